export const ARMOUR_IDS = [
  'padded',
  'leather',
  'studded leather',
  'ring mail',
  'brigandine',
  'scale mail',
  'hide',
  'chain mail',
  'splint mail',
  'banded mail',
  'bronze plate mail',
  'plate mail',
  'field plate',
  'full plate',
] as const;
export type ArmourId = (typeof ARMOUR_IDS)[number];

/** A shield improves any of these by 1. */
export const ARMOUR_CLASS: Record<ArmourId | 'none', number> = {
  none: 10,
  padded: 8,
  leather: 8,
  'studded leather': 7,
  'ring mail': 7,
  brigandine: 6,
  'scale mail': 6,
  hide: 6,
  'chain mail': 5,
  'splint mail': 4,
  'banded mail': 4,
  'bronze plate mail': 4,
  'plate mail': 3,
  'field plate': 2,
  'full plate': 1,
};
