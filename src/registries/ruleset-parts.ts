import type { APIContext } from 'astro';
import type { Entry } from '../ledger/entry.ts';
import type { Campaign, Character } from '../rules/index.ts';
import type { View } from '../server/view.ts';
import type { ActionFormState } from '../ui/forms/form.ts';
import type { Sheet } from './ruleset-views.ts';

// biome-ignore lint/suspicious/noExplicitAny: this is how Astro types what a component returns
type Component<Props> = (props: Props) => any;

export interface CharacterProps {
  campaign: Campaign;
  character: Character;
}

export interface SheetProps extends CharacterProps {
  /** Set on the page for printing, where nothing can be unfolded. */
  paper?: boolean | undefined;
}

export interface StepsProps {
  view: View;
  character: Character;
  /** The seat that this browser acts as: the holder's if it has it, else the DM's. */
  actor: number;
}

export type Visitor = Pick<APIContext, 'url' | 'cookies' | 'redirect'>;

/** What a ruleset adds to the pages. */
export interface RulesetComponents {
  /** The whole sheet, for the character's page and for paper. Its slot goes under the hit points. */
  Sheet?: Component<SheetProps>;
  /** A line or two at the foot of a character's card. */
  CardSummary?: Component<CharacterProps>;
  /** The forms for a living character's next steps. */
  Steps?: Component<StepsProps>;
  /** The fields that a ruleset adds to the form for writing on a sheet. */
  Writing?: Component<{ campaign: Campaign; sheet: Sheet; form: ActionFormState }>;
  /** Forms of the ruleset's own, among those for writing on a sheet. */
  Editing?: Component<CharacterProps & { actor: number }>;
  /** Answers a request for a character's page in its place, where the address has something to be kept. */
  intercept?(page: Visitor, character: Character): Response | undefined;
  /** A page of the DM's desk, under the tab `deskTitle`. */
  Desk?: Component<{ view: View }>;
  deskTitle?: string;
  /** The rules as this campaign plays them, for its Rules tab. Without it, the tab links to the ruleset's page. */
  Rules?: Component<{ view: View }>;
  /** What a ruleset adds to an entry's page. */
  EntryNotes?: Component<{ view: View; entry: Entry }>;
  /** Shown under the options. */
  OptionNotes?: Component<object>;
}
