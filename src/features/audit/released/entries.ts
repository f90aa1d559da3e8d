// What ac75f81 (version 1) and 010a4b5 (version 2) said of an entry. Frozen.
import type { Draw, Entry } from '../../../ledger/entry.ts';
import { describeAction, shownBy } from '../../../registries/entries.ts';
import { type Campaign, figure, listed, plural, quote, seatName, titleOf } from '../../../rules/index.ts';
import { stillSealed } from '../../../server/sealing.ts';
import { charactersIn, ownerOf } from '../../../server/subjects.ts';
import { rollStanding, type Version } from './characters.ts';
import { repeatLine } from './counts.ts';
import { insideTexts, tableRowText, tableThrowText, throwText, totalsText, workingLines } from './dice.ts';

function sealsLine(campaign: Campaign): string {
  const left = stillSealed(campaign).length;
  return `The DM has sealed ${plural(campaign.seals.length, 'roll')}, and ${left ? figure(left) : 'none'} ${left > 1 ? 'are' : 'is'} still sealed`;
}

function firstXpTitle(campaign: Campaign, entry: Entry): string {
  const refs = charactersIn(entry);
  const whom =
    refs.length > 3 ? `each of ${plural(refs.length, 'character')}` : listed(refs.map((ref) => titleOf(campaign, ref)));
  const xp = `${figure(Number(entry.action.xp))} XP`;
  return entry.action.type === 'award-xp' ? `The DM awarded ${xp} to ${whom}` : `The DM took back ${xp} from ${whom}`;
}

/** A call's title ended in its notation, and a listing's had no warning after it. */
function releasedTitle(today: string, { action }: Entry): string {
  if (action.type === 'call-roll') return `${today.slice(0, today.lastIndexOf('”') + 1)}, ${action.notation}`;
  if (action.type !== 'list-member') return today;
  return today.replace(/(\) as a (?:henchman|player character)(?:, \w+)?)\. .*$/, '$1');
}

/** Its title, then its lines, some of them empty. Whatever is not a roll in play is still worded as it was then. */
export function entryWords(v: Version, campaign: Campaign, entry: Entry): [string, ...string[]] {
  const { by, action, result, draws } = entry;
  const shown = shownBy(campaign, entry);
  if (v === 1 && (action.type === 'award-xp' || action.type === 'take-back-xp')) return [firstXpTitle(campaign, entry)];
  if (shown.kind !== 'throw' && shown.kind !== 'table') {
    const { headline, detail } = describeAction(campaign, entry);
    return [releasedTitle(headline, entry), detail, rollStanding(v, campaign, entry)];
  }
  const isReveal = action.type === 'reveal-roll';
  const [character] = charactersIn(entry);
  const who = character ? titleOf(campaign, character) : seatName(campaign, by);
  const did = isReveal ? `The DM revealed sealed roll ${action.number}:` : `${who} rolled`;
  const seals = isReveal ? sealsLine(campaign) : '';
  if (shown.kind === 'table') {
    const row = [isReveal && shown.label && `For ${quote(shown.label)}`, tableRowText(shown.roll)].filter(Boolean);
    return [
      `${did} ${tableThrowText(shown.roll, shown.modifier)}`,
      row.join('. '),
      insideTexts(shown.roll).join('; '),
      seals,
    ];
  }
  const { rolls, name, call, freeRoll } = shown;
  const seat = ownerOf(entry);
  const behalf = seat === by ? '' : ` (${character ? 'by the DM, ' : ''}on behalf of ${seatName(campaign, seat)})`;
  const title =
    action.type === 'add-monsters'
      ? `The DM rolled ${listed(rolls.map(({ totals }) => totalsText(totals)))} on ${result.notation} for ${quote(String(action.name))}`
      : `${did} ${rolls.length > 3 ? `a set of ${rolls.length} rolls` : listed(rolls.map(throwText))}${behalf}`;
  if (v === 1) {
    const label = rolls[0]?.label ?? '';
    const free = `Free roll ${freeRoll}, not called for${label && `. The roller’s own label: ${quote(label)}`}`;
    return [title, call ? `One try, called for by the DM: ${quote(label)}` : free];
  }
  return [
    title,
    name ? `For ${quote(name)}` : '',
    ...workingLines(rolls, draws[0] as Draw),
    call ? 'Called for by the DM' : '',
    seals || repeatLine(campaign, entry) || (character ? 'The DM called for this roll, and it had one try' : ''),
  ];
}
