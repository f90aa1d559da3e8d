import {
  type Campaign,
  type Character,
  canBeNamed,
  type FigureKind,
  figure,
  type SheetFigure,
  sheetFigures,
  signed,
} from '../../rules/index.ts';

export interface MenuItem {
  value: string;
  text: string;
  group?: string;
}

const GROUPS: Partial<Record<FigureKind, string>> = { modifier: 'Modifiers', score: 'Scores', own: 'Your own' };

export function shownFigures(campaign: Campaign, character: Character): SheetFigure[] {
  return sheetFigures(campaign, character).all.filter(({ kind }) => kind !== 'hidden');
}

export function valueText({ kind }: SheetFigure, value: number): string {
  return kind === 'modifier' ? signed(value) : figure(value);
}

/** Each with what it is now: "Dexterity modifier (+2)". */
export function figureMenu(figures: readonly SheetFigure[], blank: string): MenuItem[] {
  const items = figures.map((each) => ({
    value: each.name,
    text: `${each.name} (${valueText(each, each.value)})`,
    group: GROUPS[each.kind] ?? 'Other numbers',
  }));
  return [{ value: '', text: blank }, ...items];
}

/** Those that a roll can use. */
export function rollableFigures(campaign: Campaign, character: Character): SheetFigure[] {
  const usable = shownFigures(campaign, character).filter(
    ({ name, kind }) => canBeNamed(name) && kind !== 'xp' && kind !== 'gold',
  );
  return usable.toSorted((a, b) => Number(b.kind === 'modifier') - Number(a.kind === 'modifier'));
}
