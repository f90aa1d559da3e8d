import type { Action } from '../../../rules/campaign/rule.ts';
import type { Log } from '../../outline.ts';
import type { Site } from '../../site.ts';
import type { Deadline } from '../deadline.ts';
import type { Interaction, Options } from '../interaction.ts';
import type { Reply } from '../reply.ts';

export interface Visit extends Interaction {
  site: Site;
  origin: string;
  deadline: Deadline;
}

/** A command from someone who holds a seat. */
export interface Seated extends Visit {
  head: Log;
  seat: number;
}

/** A command that needs one more word from its sender. Each answer is a button, and runs it again with these options. */
export interface Question {
  lines: string[];
  answers: { label: string; options: Options }[];
}

/** What a command comes to. It only ever says what to do: `run.ts` does the writing. */
export type Outcome = { action: Action } | { reply: Reply } | { question: Question };

/** A completion. Picking it sends `value`. */
export interface Choice {
  name: string;
  value: string;
}

export interface Command {
  run(seated: Seated): Outcome | Promise<Outcome>;
  choices?(seated: Seated, typed: string): Choice[];
}

export const isSealed = (options: Options): boolean => options.sealed === 'true';
