import type { Action, Campaign } from '../../../rules/index.ts';
import type { Answers, TableDraft } from './draft.ts';
import type { Grid } from './sections.ts';

/** One field of the preview, with its present answer: a tick, a menu or a line of text. */
export interface PreviewField {
  field: string;
  label: string;
  hint?: string;
  value: string | boolean;
  options?: Record<string, string>;
}

/** One table of the preview. */
export interface Previewed {
  title: string;
  draft: TableDraft;
  /** What its columns may be, besides the roll. */
  roles: Record<string, string>;
  questions: PreviewField[];
  /** The faults of a table that is left out stop nothing. */
  used: boolean;
}

/** Turns the grids in a text, and the DM's answers so far, into an action. */
export type Purpose = (
  campaign: Campaign,
  grids: readonly Grid[],
  answers: Answers,
) => { tables: Previewed[]; action: Action };
