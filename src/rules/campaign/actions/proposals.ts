// A player fills in a character that was made elsewhere, and the DM accepts it or not.
import { Roller } from '../../dice/roller.ts';
import { entryField, line, MAX_NOTE } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import type { Character, CharacterRef, Ruling } from '../../rulesets/ruleset.ts';
import { bareRef } from '../characters.ts';
import { LIMITS } from '../limits.ts';
import { type Rule, rule, type Turn } from '../rule.ts';
import { type Campaign, DM, type Proposal } from '../state.ts';
import { FATE_ACTIONS } from './fates.ts';
import { noDice } from './ruleset-actions.ts';

const proposalField = entryField.describe('The id of the `propose-member` entry.');

/** The character that listing these fields would add. It refuses what `list-member` does. */
export function wouldList(
  listing: Ruling,
  { campaign, entry, v }: Omit<Turn, 'by'>,
  fields: Proposal['fields'],
): Character {
  return listing.plan({ game: campaign, entry, v }, fields).resolve(new Roller(noDice)).changed?.[0] as Character;
}

function taken(campaign: Campaign, id: string): { proposal: Proposal; campaign: Campaign } {
  const { proposals = [] } = campaign;
  const proposal =
    proposals.find(({ entry }) => entry === id) ?? refuse('not-found', 'That character is no longer waiting.');
  return { proposal, campaign: { ...campaign, proposals: proposals.filter((each) => each !== proposal) } };
}

export interface Answered {
  seat: number;
  name: string;
  characters?: CharacterRef[];
}

export function proposalActions(listing: Ruling): Record<string, Rule> {
  const { member: _, status: __, ...fields } = listing.fields;
  const propose = rule({
    since: 3,
    by: 'anyone',
    fields,
    plan(turn, { type: _, ...given }) {
      const { campaign, by, entry } = turn;
      const { proposals = [] } = campaign;
      if (by === DM) refuse('malformed', 'The DM adds a character at once, by “list-member”.');
      if (proposals.filter(({ seat }) => seat === by).length >= LIMITS.proposals)
        refuse('not-now', `You have ${LIMITS.proposals} characters waiting for the DM. Withdraw one first.`);
      wouldList(listing, turn, given);
      return () => ({
        campaign: { ...campaign, proposals: [...proposals, { entry, seat: by, fields: given }] },
        result: {},
      });
    },
  });
  const accept = rule({
    since: 3,
    by: 'dm',
    fields: { proposal: proposalField },
    plan(turn, action) {
      const { proposal, campaign } = taken(turn.campaign, action.proposal);
      const character = wouldList(listing, turn, proposal.fields);
      const handing = FATE_ACTIONS['hand-over'].plan(
        { ...turn, campaign: { ...campaign, characters: [...campaign.characters, character] } },
        { seat: character.seat, character: character.number, to: proposal.seat },
      );
      const result: Answered = {
        seat: proposal.seat,
        name: String(proposal.fields.name),
        characters: [bareRef(character)],
      };
      return (host) => ({ campaign: handing(host).campaign, result });
    },
  });
  const decline = rule({
    since: 3,
    by: 'anyone',
    fields: { proposal: proposalField, reason: line(MAX_NOTE).optional() },
    plan(turn, action) {
      const { proposal, campaign } = taken(turn.campaign, action.proposal);
      if (turn.by !== DM && turn.by !== proposal.seat) refuse('forbidden', 'That character is another player’s.');
      const result: Answered = { seat: proposal.seat, name: String(proposal.fields.name) };
      return () => ({ campaign, result });
    },
  });
  return { 'propose-member': propose, 'accept-member': accept, 'decline-member': decline };
}
