/** A replay reads these. A higher limit could hold only for entries of a later `v`. */
export const LIMITS = {
  players: 100,
  renamings: 20,
  charactersPerRoll: 50,
  charactersPerSeat: 200,
  characters: 2000,
  label: 120,
  rollsPerSet: 20,
  savedRolls: 30,
  calledCharacters: 200,
  monsters: 100,
  modifier: 1000,
} as const;
