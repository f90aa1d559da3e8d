import type { Armoury, ListedWeapon, Use } from '../../../sheets/weapons.ts';

const [MELEE, THROWN, MISSILE, EITHER] = [['melee'], ['thrown'], ['missile'], ['melee', 'thrown']] as const;

const weapon = (uses: readonly Use[], damage: string, large: string): ListedWeapon => ({ uses, damage, large });

export const armoury: Armoury = {
  hasLargeFoes: true,
  list: {
    'bastard sword': weapon(MELEE, '1d8', '1d12'),
    'bastard sword, two-handed': weapon(MELEE, '2d4', '2d8'),
    'battle axe': weapon(MELEE, '1d8', '1d8'),
    blowgun: weapon(MISSILE, '1d3', '1d2'),
    'broad sword': weapon(MELEE, '2d4', '1d6+1'),
    club: weapon(EITHER, '1d6', '1d3'),
    dagger: weapon(EITHER, '1d4', '1d3'),
    dart: weapon(THROWN, '1d3', '1d2'),
    flail: weapon(MELEE, '1d6+1', '2d4'),
    halberd: weapon(MELEE, '1d10', '2d6'),
    'hand axe': weapon(EITHER, '1d6', '1d4'),
    'heavy crossbow': weapon(MISSILE, '1d4+1', '1d6+1'),
    javelin: weapon(THROWN, '1d6', '1d6'),
    knife: weapon(EITHER, '1d3', '1d2'),
    'light crossbow': weapon(MISSILE, '1d4', '1d4'),
    'long bow': weapon(MISSILE, '1d6', '1d6'),
    'long bow, sheaf arrows': weapon(MISSILE, '1d8', '1d8'),
    'long sword': weapon(MELEE, '1d8', '1d12'),
    mace: weapon(MELEE, '1d6+1', '1d6'),
    'medium lance': weapon(MELEE, '1d6+1', '2d6'),
    'morning star': weapon(MELEE, '2d4', '1d6+1'),
    quarterstaff: weapon(MELEE, '1d6', '1d6'),
    scimitar: weapon(MELEE, '1d8', '1d8'),
    'short bow': weapon(MISSILE, '1d6', '1d6'),
    'short sword': weapon(MELEE, '1d6', '1d8'),
    sickle: weapon(MELEE, '1d4+1', '1d4'),
    'sling, bullets': weapon(MISSILE, '1d4+1', '1d6+1'),
    'sling, stones': weapon(MISSILE, '1d4', '1d4'),
    spear: weapon(EITHER, '1d6', '1d8'),
    trident: weapon(EITHER, '1d6+1', '3d4'),
    'two-handed sword': weapon(MELEE, '1d10', '3d6'),
    'war hammer': weapon(EITHER, '1d4+1', '1d4'),
  },
};

/** An elf has +1 to hit with these, and a halfling with slings and whatever it throws. */
export const ELF_WEAPONS = ['long bow', 'long bow, sheaf arrows', 'short bow', 'long sword', 'short sword'];
export const SLINGS = ['sling, bullets', 'sling, stones'];
