import { Refusal } from '../../refusal.ts';

/** A step's place in `steps` or in the steps of `levels`, from 0, or another part of the recipe. */
export type Where =
  { list: 'steps' | 'levels'; index: number } | 'recipe' | 'modifiers' | 'levels' | 'rolls' | 'tables' | 'sheet';

export class RecipeFault extends Refusal {
  readonly where: Where;
  readonly reason: string;

  constructor(where: Where, reason: string) {
    const part =
      typeof where === 'string'
        ? `In the ${where}`
        : `${where.list === 'steps' ? 'Step' : 'Level step'} ${where.index + 1}`;
    super('malformed', `${part}: ${reason}`);
    this.where = where;
    this.reason = reason;
  }
}

/** Puts any refusal down to one part of the recipe. */
export function within<T>(where: Where, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal && !(error instanceof RecipeFault) ? new RecipeFault(where, error.message) : error;
  }
}
