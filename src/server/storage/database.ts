import { problem } from '../problem.ts';

export type Value = string | number | null;

/** Single statements only, with `$1` placeholders: Netlify's serverless driver has no session. */
export interface Database {
  query<Row>(sql: string, values?: Value[]): Promise<Row[]>;
  close(): Promise<void>;
}

/** Connects on first use, and again after a failure to connect. Every fault of the storage becomes a 503. */
export function reconnecting(connect: () => Promise<Database>): Database {
  let connection: Promise<Database> | undefined;
  return {
    async query<Row>(sql: string, values?: Value[]): Promise<Row[]> {
      try {
        connection ??= connect().catch((error: unknown) => {
          connection = undefined;
          throw error;
        });
        return await (await connection).query<Row>(sql, values);
      } catch (error) {
        console.error(`Storage failed: ${error}`);
        return problem(
          503,
          'Rollbook cannot reach its database. Send the same request again: it will never count twice.',
        );
      }
    },
    close: async () => (await connection)?.close(),
  };
}
