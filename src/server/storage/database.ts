import { Problem, problem } from '../problem.ts';

export type SqlValue = string | number | null;

/** Single statements only, with `$1` placeholders: Netlify's serverless driver has no session. */
export interface Database {
  query<Row>(sql: string, values?: SqlValue[]): Promise<Row[]>;
  /** Clears the engine's own copies of what was erased, where it keeps some and can be told to. */
  scrub?(): Promise<void>;
  close(): Promise<void>;
}

/** `$2, $3, $4` for three values from the second on. */
export function placeholders(values: unknown[], from: number): string {
  return values.map((_, index) => `$${from + index}`).join(', ');
}

const FULL =
  'Rollbook’s database is full, so nothing can be stored until its host makes room. What is there is safe, and nothing was rolled.';

export const UNREACHABLE =
  'Rollbook cannot reach its database. Try again shortly: a roll sent again from the same form, or with the same Idempotency-Key, never counts twice.';

/** As SQLite, Postgres and the system each say it. */
function isFull(error: unknown): boolean {
  const { errcode, code = '' } = error as { errcode?: number; code?: string };
  return errcode === 13 || ['53100', 'ENOSPC', 'EDQUOT'].includes(code);
}

/** Connects on first use, and again after a failure to connect. Every fault of the storage becomes a 503. */
export function reconnecting(connect: () => Promise<Database>): Database {
  let connection: Promise<Database> | undefined;

  async function connected<T>(work: (database: Database) => Promise<T> | T): Promise<T> {
    try {
      connection ??= connect().catch((error: unknown) => {
        connection = undefined;
        throw error;
      });
      return await work(await connection);
    } catch (error) {
      if (error instanceof Problem) throw error;
      // Not the whole error, whose details can hold an entry's dice. A refused connection may have only a code.
      const { message, code } = error as NodeJS.ErrnoException;
      console.error(`Storage failed: ${message || code}`);
      return problem(503, isFull(error) ? FULL : UNREACHABLE);
    }
  }

  return {
    query: (sql, values) => connected((database) => database.query(sql, values)),
    scrub: () => connected((database) => database.scrub?.()),
    close: async () => (await connection)?.close(),
  };
}

/** Refuses every statement but a SELECT, so that no feature has to remember to. */
export function readOnly(database: Database, why: string): Database {
  return {
    query: async (sql, values) => (/^\s*SELECT\b/.test(sql) ? database.query(sql, values) : problem(503, why)),
    close: () => database.close(),
  };
}
