import type { Run } from '../../../../rules/rulesets/recipe/making.ts';
import type { OpenChoice } from '../../question.ts';
import type { Asking } from '../../steps/view.ts';

/** The picks in a page's address, if they were made for this choice. `pick` may be repeated, or numbered. */
export function picksIn({ searchParams }: URL, { number, picks }: OpenChoice): (number | undefined)[] | undefined {
  if (searchParams.get('choice') !== String(number)) return undefined;
  const typed = searchParams.has('pick')
    ? searchParams.getAll('pick')
    : picks.map((_, slot) => searchParams.get(`pick.${slot}`));
  return typed.map((text) => (/^-?\d{1,7}$/.test(text ?? '') ? Number(text) : undefined));
}

export interface PickerProps {
  run: Run;
  waiting: OpenChoice;
  asking: Asking;
  picks: readonly (number | undefined)[];
}
