import { capitalised } from '../../../rules/index.ts';
import { CLASS_IDS } from '../../../rules/rulesets/adnd2e-house/tables/classes.ts';
import { MAX_LEVEL } from '../../../rules/rulesets/adnd2e-house/tables/experience.ts';
import { RACE_IDS } from '../../../rules/rulesets/adnd2e-house/tables/races.ts';

export type Menu = { value: string | number; text: string }[];

export const menuOf = (values: readonly (string | number)[]): Menu =>
  values.map((value) => ({ value, text: capitalised(String(value)) }));

export const RACE_MENU = menuOf(RACE_IDS);
export const CLASS_MENU = menuOf(CLASS_IDS);
export const OPTIONAL_CLASS_MENU: Menu = [{ value: '', text: 'None' }, ...CLASS_MENU];
export const LEVEL_MENU = menuOf(Array.from({ length: MAX_LEVEL }, (_, index) => `${index + 1}`));
