/** A replay reads these. A higher limit could hold only for entries of a later `v`. */
export const LIMITS = {
  /** In entry 0, and in all until version 3. */
  players: 100,
  /** From version 3: players' seats that have not been removed, and the highest number that one can have. */
  seats: 1000,
  seatNumber: 10_000,
  dms: 50,
  renamings: 20,
  charactersPerRoll: 50,
  charactersPerSeat: 200,
  characters: 2000,
  label: 120,
  rollsPerSet: 20,
  savedRolls: 30,
  calledCharacters: 200,
  monsters: 100,
  keptMonsters: 100,
  attacks: 6,
  damage: 9999,
  fighterNote: 40,
  modifier: 1000,
  ownRolls: 60,
  arms: 30,
  /** That one seat has waiting for the DM. */
  proposals: 10,
  /** The latest, which can be undone. */
  awards: 10,
} as const;
