// docs/record-format.md: steps 5 and 6 of "Verifying".
import { isDeepStrictEqual } from 'node:util';
import { CALLS } from './actions/calls.ts';
import { CHARACTERS } from './actions/characters.ts';
import { ROLLS } from './actions/rolls.ts';
import { SEALED } from './actions/sealed.ts';
import { newSeat, openCampaign, SEATS } from './actions/seats.ts';
import { TABLES } from './actions/tables.ts';
import { type Campaign, openSeat, type Rule } from './campaign.ts';
import { bytes, type Group, Stream } from './crypto.ts';
import { checkFaces, type Draw, type Entry } from './entry.ts';
import { namesUnknownRuleset, RULESETS } from './rulesets.ts';
import { CannotCheck, must } from './verdict.ts';

const COMMON = new Map(Object.entries({ ...SEATS, ...ROLLS, ...CALLS, ...SEALED, ...TABLES, ...CHARACTERS }));

export const beforeEntry0 = (id: string): Campaign => ({
  id,
  ruleset: '',
  options: { charactersPerPlayer: 0, replacements: '' },
  seats: [newSeat(0, 'The DM')],
  characters: [],
  hasListed: false,
  calls: [],
  seals: [],
  tables: new Map(),
  openTables: new Set(),
});

function ruleFor({ ruleset, hasListed }: Campaign, { seq, action, draws, v }: Entry): Rule {
  const { type } = action;
  must(typeof type === 'string', 'an action with no type');
  must((seq === 0) === (type === 'open-campaign'), 'entry 0, and no other, opens the campaign');
  if (seq === 0) {
    if (namesUnknownRuleset(action)) throw new CannotCheck('an unknown ruleset');
    return openCampaign;
  }
  must(ruleset !== 'dice-only' || !Object.hasOwn(CHARACTERS, type), 'a character in a campaign with none');
  if (hasListed && v >= 2 && Object.hasOwn(CHARACTERS, type)) throw new CannotCheck('listed characters');
  const common = COMMON.get(type);
  if (common) return common;
  if (!RULESETS[ruleset]?.own.includes(type)) throw new CannotCheck(`an unknown action, ${type}`);
  return (turn) => {
    turn.passOver(`the ruleset’s action ${type}`);
    turn.campaign.hasListed ||= type === 'list-member';
    for (const { slot } of draws) turn.drawAsSigned(slot);
    return turn.signed;
  };
}

/** Applies the entry to the campaign. Returns what was passed over, if anything. */
export function replay(campaign: Campaign, entry: Entry): string | undefined {
  const rule = ruleFor(campaign, entry);
  const thrown: Group[][] = [];
  let needed = 1;
  let passedOver: string | undefined;

  const nextDraw = (slot: string): Draw => {
    const draw = entry.draws[thrown.length];
    must(draw?.slot === slot, `the rules call for the slot ${slot}`);
    return draw;
  };
  const result = rule(
    {
      campaign,
      by: openSeat(campaign, entry.by),
      version: entry.v,
      signed: entry.result,
      draw(slot) {
        const stream = new Stream(bytes(nextDraw(slot).proof));
        thrown.push(stream.dice);
        return stream;
      },
      drawAsSigned(slot) {
        const draw = nextDraw(slot);
        checkFaces(draw);
        thrown.push(draw.dice);
      },
      needs(version) {
        needed = Math.max(needed, version);
      },
      passOver(what) {
        passedOver = what;
      },
    },
    entry.action,
  );

  must(needed <= entry.v, 'an entry that uses something later than its version');
  const signedDice = entry.draws.map(({ dice }) => dice);
  must(isDeepStrictEqual(thrown, signedDice), 'other dice than the rules give');
  // Through JSON, which drops the fields that are undefined and the sign of a zero.
  must(isDeepStrictEqual(JSON.parse(JSON.stringify(result)), entry.result), 'another result than the rules give');
  return passedOver;
}
