/** The `v` of every new entry. The first change to the record after a release raises it by one. */
export const NEWEST_VERSION = 3;

/** A time in UTC, as `toISOString` writes it. The fraction of a second is optional. */
export const TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?Z$/;
