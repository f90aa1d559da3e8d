import { SPELLS } from '../../../rules/rulesets/ose-level0/tables/classes.ts';
import { ALIGNMENTS } from '../../../rules/rulesets/ose-level0/tables/level0.ts';
import { menuOf } from '../../sheet-parts/index.ts';

export const ALIGNMENT_MENU = menuOf(ALIGNMENTS);
export const SPELL_MENU = [{ value: '', text: 'Roll for it' }, ...menuOf(SPELLS)];
