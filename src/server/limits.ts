/** The server's own limits. Those that a replay reads are in `campaign/limits.ts`. */
export const MAX_BODY_BYTES = 512 * 1024;
export const MAX_ENTRIES = 50_000;
export const MAX_IDEMPOTENCY_KEY = 200;
export const PRACTICE_DAYS = 7;
