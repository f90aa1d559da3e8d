// docs/record/sheets.md: "Listed characters". docs/record/figures.md: "Bringing a character".
// What a member's figures may be is each ruleset's own, and is passed over.
import {
  addresses,
  type Campaign,
  type Character,
  characterAt,
  isListed,
  type Rules,
  rule,
  type Turn,
} from '../campaign.ts';
import * as is from '../shapes.ts';
import { must } from '../verdict.ts';
import { handOver, held, NAMED } from './characters.ts';

const ROLE = is.oneOf('player', 'henchman');
const MEMBER = is.having({
  name: is.name,
  member: is.optional(is.whole(1)),
  role: is.optional(ROLE),
  status: is.optional(is.oneOf('alive', 'dead', 'retired')),
});

function readMember(turn: Turn, action: unknown): is.Of<typeof MEMBER> {
  must(MEMBER(action), 'an action with a wrong field');
  turn.passOver('the ruleset’s part of a listed character');
  turn.campaign.rulesetActions++;
  return action;
}

function newMember({ characters }: Campaign): Character {
  const character: Character = { seat: 0, number: 1001 + characters.filter(isListed).length, holder: 0, fate: 'alive' };
  characters.push(character);
  return character;
}

function memberAt(campaign: Campaign, member: number): Character {
  const character = characterAt(campaign, 0, 1000 + member);
  must(character.fate !== 'void', 'a void character');
  return character;
}

function answerProposal({ campaign, by }: Turn, id: string): { seat: number; name: string; henchman: boolean } {
  const proposal = campaign.proposals.get(id);
  must(proposal && [0, proposal.seat].includes(by.number), 'no such proposal');
  campaign.proposals.delete(id);
  return proposal;
}

export const LISTED: Rules = {
  'list-member': (turn, action) => {
    const { member, role, status } = readMember(turn, action);
    must(turn.by.number === 0, 'an action that is only the DM’s');
    const character = member ? memberAt(turn.campaign, member) : newMember(turn.campaign);
    if (role) character.henchman = role === 'henchman';
    if (status && character.holder === 0 && character.creditor === undefined) character.fate = status;
    return {};
  },

  'unlist-member': rule({ dm: true }, { member: is.whole(1) }, ({ campaign }, { member }) => {
    Object.assign(memberAt(campaign, member), { fate: 'void', brought: false });
  }),

  'set-role': rule({ dm: true, since: 2 }, { ...NAMED, role: ROLE }, (turn, action) => {
    const character = held(turn, action);
    must(character.fate === 'alive', 'a character that is not alive');
    character.henchman = action.role === 'henchman';
  }),

  'propose-member': (turn, action) => {
    const { name, member, role, status } = readMember(turn, action);
    const { proposals } = turn.campaign;
    turn.needs(3);
    must(turn.by.number > 0 && !member && !status, 'a proposal by the DM, or with a wrong field');
    must([...proposals.values()].filter(({ seat }) => seat === turn.by.number).length < 10, 'too many proposals');
    proposals.set(turn.id, { seat: turn.by.number, name, henchman: role === 'henchman' });
    return {};
  },

  'accept-member': rule({ dm: true, since: 3 }, { proposal: is.id }, (turn, { proposal }) => {
    const { seat, name, henchman } = answerProposal(turn, proposal);
    const character = Object.assign(newMember(turn.campaign), { henchman });
    handOver(turn, character, seat);
    return { seat, name, characters: addresses([character]) };
  }),

  'decline-member': rule({ since: 3 }, { proposal: is.id, reason: is.optional(is.note) }, (turn, { proposal }) => {
    const { seat, name } = answerProposal(turn, proposal);
    return { seat, name };
  }),
};
