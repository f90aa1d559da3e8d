// docs/record-format.md: steps 5 and 6 of "Verifying".
import { isDeepStrictEqual } from 'node:util';
import { CALLS } from './actions/calls.ts';
import { CHARACTERS, dieInRecipe, held, NAMED } from './actions/characters.ts';
import { FIGHTS } from './actions/fights.ts';
import { LISTED } from './actions/listed.ts';
import { ROLLS } from './actions/rolls.ts';
import { SEALED } from './actions/sealed.ts';
import { newSeat, openCampaign, SEATS } from './actions/seats.ts';
import { SHEETS } from './actions/sheets.ts';
import { SIGN_UP } from './actions/sign-up.ts';
import { TABLES } from './actions/tables.ts';
import { type Campaign, openSeat, type Rule, type Seat } from './campaign.ts';
import { bytes, type Group, Stream } from './crypto.ts';
import { checkFaces, type Draw, type Entry } from './entry.ts';
import { namesUnknownRuleset, RULESETS } from './rulesets.ts';
import * as is from './shapes.ts';
import { CannotCheck, must } from './verdict.ts';

const ON_CHARACTERS = { ...CHARACTERS, ...LISTED, ...SHEETS };
const COMMON = new Map(
  Object.entries({ ...SEATS, ...SIGN_UP, ...ROLLS, ...CALLS, ...FIGHTS, ...SEALED, ...TABLES, ...ON_CHARACTERS }),
);

export const beforeEntry0 = (id: string): Campaign => ({
  id,
  ruleset: '',
  options: { charactersPerPlayer: 0, replacements: '', criticals: 'none' },
  seats: [newSeat(0, 'The DM')],
  characters: [],
  rulesetActions: 0,
  proposals: new Map(),
  dms: new Set(),
  dmsEverAdded: 0,
  keptMonsters: new Set(),
  calls: [],
  seals: [],
  tables: new Map(),
  openTables: new Set(),
});

function ruleFor({ ruleset }: Campaign, { seq, action, draws }: Entry): Rule {
  const { type } = action;
  must(typeof type === 'string', 'an action with no type');
  must((seq === 0) === (type === 'open-campaign'), 'entry 0, and no other, opens the campaign');
  if (seq === 0) {
    if (namesUnknownRuleset(action)) throw new CannotCheck('an unknown ruleset');
    return openCampaign;
  }
  must(ruleset !== 'dice-only' || !Object.hasOwn(ON_CHARACTERS, type), 'a character in a campaign with none');
  const common = COMMON.get(type);
  if (common) return common;
  if (!RULESETS[ruleset]?.own.includes(type)) throw new CannotCheck(`an unknown action, ${type}`);
  return (turn) => {
    turn.passOver(`the ruleset’s action ${type}`);
    turn.campaign.rulesetActions++;
    for (const { slot } of draws) turn.drawAsSigned(slot);
    if (turn.signed.died && is.having(NAMED)(action)) dieInRecipe(turn, held(turn, action));
    return turn.signed;
  };
}

function actingSeat(campaign: Campaign, { by, dm, action }: Entry): Seat {
  must(dm === undefined || (by === 0 && campaign.dms.has(dm)), 'no such added DM');
  return action.type === 'sign-up' ? newSeat(by, '') : openSeat(campaign, by);
}

/** Applies the entry to the campaign. Returns what was passed over, if anything. */
export function replay(campaign: Campaign, entry: Entry): string | undefined {
  const rule = ruleFor(campaign, entry);
  const thrown: Group[][] = [];
  let needed = entry.dm === undefined ? 1 : 3;
  let passedOver: string | undefined;

  const nextDraw = (slot: string): Draw => {
    const draw = entry.draws[thrown.length];
    must(draw?.slot === slot, `the rules call for the slot ${slot}`);
    return draw;
  };
  const result = rule(
    {
      campaign,
      id: entry.id,
      by: actingSeat(campaign, entry),
      dm: entry.dm,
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
