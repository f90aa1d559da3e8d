import { admit, readAction } from '../../../registries/policy.ts';
import { TABLE_PURPOSES } from '../../../registries/table-purposes.ts';
import { type Action, type Campaign, DM, NEWEST_VERSION, plural, Refusal, refuse } from '../../../rules/index.ts';
import { SEPARATORS, type Separator } from './columns.ts';
import { type Answers, faultsOf, fingerprintOf } from './draft.ts';
import { type Aside, readGrids } from './grids.ts';
import type { Line } from './lines.ts';
import type { Previewed } from './preview.ts';

const MOST_BYTES = 1_000_000;

export const joinField = ({ at, cells }: Line): string => fingerprintOf('join', at, cells);

export interface Loading {
  tables: Previewed[];
  asides: Aside[];
  /** Stands for the text that was previewed, and how it was to be read. */
  previewed: string;
  /** Either the action, or what stops it. */
  action?: Action;
  fault?: string;
}

/** A form's fields as answers. The last of a name wins, so that a tick can follow a hidden "false". */
export function answersIn(form: Iterable<[string, unknown]>): Answers {
  const given = new Map([...form].filter((field): field is [string, string] => typeof field[1] === 'string'));
  return (field) => given.get(field);
}

/** Reads the loader's form. It makes every check that saving will, so what passes here is not refused there. */
export function loadingOf(campaign: Campaign, type: string, answers: Answers): Loading {
  const text = (answers('text') ?? '').replace(/\r\n?/g, '\n');
  const separator = (Object.keys(SEPARATORS) as Separator[]).find((each) => each === answers('separator'));
  const previewed = fingerprintOf(text.trim(), separator, answers('table'));
  const loading: Loading = { tables: [], asides: [], previewed };
  const joining = (line: Line): boolean | undefined =>
    answers(joinField(line)) ? answers(joinField(line)) === 'true' : undefined;
  try {
    const purpose = TABLE_PURPOSES.get(type) ?? refuse('malformed', 'That action loads no tables.');
    const { grids, asides } = readGrids(text, separator, joining);
    const { tables, action } = purpose(campaign, grids, answers);
    Object.assign(loading, { tables, asides });
    const used = tables.filter((table) => table.used);
    for (const { draft, questions } of used.filter((table) => table.draft.doubts[0])) {
      const [field, hint] = [`${draft.key}.accepted`, draft.doubts.join(' ')];
      questions.unshift({ field, label: 'Load it all the same', value: answers(field) === 'true' });
      if (answers(field) === 'true') draft.notes.push(hint);
      else draft.faults.push(`${hint} Tick “Load it all the same” if that will do.`);
    }
    const faults = used.flatMap(({ draft }) => faultsOf(draft)).length;
    if (faults > 0)
      refuse('malformed', `There ${faults > 1 ? 'are' : 'is'} ${plural(faults, 'fault')} to mend, marked below.`);
    if (used.length === 0) refuse('malformed', 'Every table is left out. Choose one to load.');
    if (new TextEncoder().encode(JSON.stringify(action)).length > MOST_BYTES) {
      refuse('malformed', 'Together these tables come to more than 1 MB. Load them one at a time.');
    }
    admit({ campaign, by: DM, entry: '', v: NEWEST_VERSION }, readAction(campaign, action));
    return { ...loading, action };
  } catch (error) {
    if (error instanceof Refusal) return { ...loading, fault: error.message };
    throw error;
  }
}

/** The action that the loader's form asks for. A text that has not been previewed is never loaded. */
export function loadedAction(campaign: Campaign, type: string, form: FormData | URLSearchParams): Action {
  const { action, fault = '', previewed } = loadingOf(campaign, type, answersIn(form));
  const file = form.get('file');
  if (previewed !== form.get('_previewed') || (file instanceof File && file.size > 0)) {
    refuse('not-now', 'The text has changed since its preview, so here is the new one. Check it, and save again.');
  }
  return action ?? refuse('malformed', fault);
}
