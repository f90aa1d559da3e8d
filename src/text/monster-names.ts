import type { Call } from '../rules/index.ts';

/** Monsters that share a name are numbered: "Goblin 1", "Goblin 2". */
export function monsterNames({ monsters }: Call): string[] {
  const kinds = Map.groupBy(monsters, ({ name }) => name);
  return monsters.map((monster) => {
    const kind = kinds.get(monster.name) ?? [];
    return kind.length > 1 ? `${monster.name} ${kind.indexOf(monster) + 1}` : monster.name;
  });
}
