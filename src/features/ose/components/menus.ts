import { capitalised } from '../../../rules/index.ts';
import { CLASS_IDS, SPELLS } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { ALIGNMENTS } from '../../../rules/rulesets/ose-level0/tables/level0.ts';

type Menu = { value: string; text: string }[];

export const menuOf = (values: readonly string[]): Menu => values.map((value) => ({ value, text: capitalised(value) }));

export const ALIGNMENT_MENU = menuOf(ALIGNMENTS);
export const CLASS_MENU = menuOf(CLASS_IDS);
export const SPELL_MENU: Menu = [{ value: '', text: 'Roll for it' }, ...menuOf(SPELLS)];
