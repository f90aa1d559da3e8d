import { type HouseSheet, type SheetLine, shownSections } from './types.ts';

function printed({ label, value, source }: SheetLine): string {
  return `${label}: ${value} [${source.kind}: ${source.text}]`;
}

export function sheetText(sheet: HouseSheet): string[] {
  const pools = sheet.pools.map(({ faces }, index) => `Pool ${index + 1}: ${faces.join(' ')}`);
  const scores = sheet.scores.flatMap((score) => {
    const effects = score.effects.map(({ label, value }) => `${label}: ${value}`).join('; ');
    return effects ? [printed(score), `  ${effects}`] : [printed(score)];
  });
  const parts = [
    { title: 'Abilities', lines: scores },
    ...shownSections(sheet).map(({ title, lines }) => ({ title, lines: lines.map(printed) })),
    { title: 'Dice', lines: pools },
    { title: 'Warnings', lines: [...sheet.oddities, ...sheet.warnings] },
  ];
  const body = parts.flatMap(({ title, lines }) => (lines.length > 0 ? ['', title, ...lines] : []));
  return [sheet.name ?? 'Unnamed', sheet.description, ...body];
}
