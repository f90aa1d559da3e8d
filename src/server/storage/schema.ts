/**
 * For SQLite and for `DATABASE_URL`. Netlify Database gets the same from `netlify/database/migrations`,
 * and a test holds the two equal. Every column but `jws` is worked out from it, to find entries by.
 */
export const SCHEMA = `CREATE TABLE IF NOT EXISTS entries (
  campaign TEXT NOT NULL,
  seq INTEGER NOT NULL,
  id TEXT NOT NULL UNIQUE,
  seat INTEGER NOT NULL,
  type TEXT NOT NULL,
  request TEXT,
  about TEXT NOT NULL,
  erase_after TEXT,
  jws TEXT NOT NULL,
  PRIMARY KEY (campaign, seq)
);
CREATE INDEX IF NOT EXISTS entries_by_request ON entries (campaign, seat, request) WHERE request IS NOT NULL;
CREATE INDEX IF NOT EXISTS entries_by_seat ON entries (campaign, seat, type, seq);
CREATE INDEX IF NOT EXISTS entries_to_erase ON entries (erase_after) WHERE erase_after IS NOT NULL;
CREATE TABLE IF NOT EXISTS snapshots (
  campaign TEXT PRIMARY KEY,
  shape TEXT NOT NULL,
  head TEXT NOT NULL
);
`;
