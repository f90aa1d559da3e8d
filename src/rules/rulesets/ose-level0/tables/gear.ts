/** The book's weapons and armour, which a table's row may name. */
export const WEAPON_IDS = [
  'battle axe',
  'burning oil',
  'club',
  'crossbow',
  'dagger',
  'hand axe',
  'holy water',
  'javelin',
  'lance',
  'long bow',
  'mace',
  'pole arm',
  'short bow',
  'short sword',
  'silver dagger',
  'sling',
  'spear',
  'staff',
  'sword',
  'torch',
  'two-handed sword',
  'war hammer',
] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export const ARMOUR_IDS = ['leather', 'chainmail', 'plate'] as const;
export type ArmourId = (typeof ARMOUR_IDS)[number];

export interface BookWeapon {
  /** For the optional rule of variable damage. Without it, every weapon does 1d6. */
  die: number;
  /** In coins. 0 where the book counts it among ordinary gear. */
  weight: number;
  melee: boolean;
  /** Short, medium and long, in feet. Only missiles have one. */
  range?: readonly [number, number, number];
  twoHanded?: true;
  slow?: true;
}

export const WEAPONS: Record<WeaponId, BookWeapon> = {
  'battle axe': { die: 8, weight: 50, melee: true, twoHanded: true, slow: true },
  'burning oil': { die: 8, weight: 0, melee: false, range: [10, 30, 50] },
  club: { die: 4, weight: 50, melee: true },
  crossbow: { die: 6, weight: 50, melee: false, range: [80, 160, 240], twoHanded: true, slow: true },
  dagger: { die: 4, weight: 10, melee: true, range: [10, 20, 30] },
  'hand axe': { die: 6, weight: 30, melee: true, range: [10, 20, 30] },
  'holy water': { die: 8, weight: 0, melee: false, range: [10, 30, 50] },
  javelin: { die: 4, weight: 20, melee: false, range: [30, 60, 90] },
  lance: { die: 6, weight: 120, melee: true },
  'long bow': { die: 6, weight: 30, melee: false, range: [70, 140, 210], twoHanded: true },
  mace: { die: 6, weight: 30, melee: true },
  'pole arm': { die: 10, weight: 150, melee: true, twoHanded: true, slow: true },
  'short bow': { die: 6, weight: 30, melee: false, range: [50, 100, 150], twoHanded: true },
  'short sword': { die: 6, weight: 30, melee: true },
  'silver dagger': { die: 4, weight: 10, melee: true, range: [10, 20, 30] },
  sling: { die: 4, weight: 20, melee: false, range: [40, 80, 160] },
  spear: { die: 6, weight: 30, melee: true, range: [20, 40, 60] },
  staff: { die: 4, weight: 40, melee: true, twoHanded: true, slow: true },
  sword: { die: 8, weight: 60, melee: true },
  torch: { die: 4, weight: 0, melee: true },
  'two-handed sword': { die: 10, weight: 150, melee: true, twoHanded: true, slow: true },
  'war hammer': { die: 6, weight: 30, melee: true },
};

/** Armour classes are descending. */
export const UNARMOURED_AC = 9;
export const SHIELD_BONUS = 1;
export const SHIELD_WEIGHT = 100;
export const ARMOUR: Record<ArmourId, { title: string; ac: number; weight: number }> = {
  leather: { title: 'Leather armour', ac: 7, weight: 200 },
  chainmail: { title: 'Chainmail', ac: 5, weight: 400 },
  plate: { title: 'Plate mail', ac: 3, weight: 500 },
};
