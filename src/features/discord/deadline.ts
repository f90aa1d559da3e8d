import { problem } from '../../server/problem.ts';

/** An id holds the milliseconds since the start of 2015, above its lowest 22 bits. */
const DISCORD_EPOCH = Date.UTC(2015, 0, 1);
/** Discord waits 3 seconds from when it made the interaction, and an answer needs some of that to reach it. */
const DEAD_AT_MS = 2700;
/** How long to wait for a reply, and the age at which to stop waiting. Completions cannot be deferred. */
const PATIENCE = { answer: { ms: 1000, untilAge: 2000 }, choices: { ms: 2000, untilAge: 2500 } };

/** The time that Discord gives for a first answer. A cold start has used some of it before any of this code runs. */
export class Deadline {
  readonly #madeAt: number;
  #deferredAt: number | undefined;

  constructor(interactionId: string) {
    this.#madeAt = Number(BigInt(interactionId) >> 22n) + DISCORD_EPOCH;
  }

  /** It stops growing once the answer is deferred. */
  get #age(): number {
    return (this.#deferredAt ?? Date.now()) - this.#madeAt;
  }

  get isMissed(): boolean {
    return this.#age > DEAD_AT_MS;
  }

  /** One that is missed has no more to lose, so it gets the whole wait. */
  patienceFor(what: keyof typeof PATIENCE): number {
    const { ms, untilAge } = PATIENCE[what];
    return this.isMissed ? ms : Math.max(0, Math.min(ms, untilAge - this.#age));
  }

  noteDeferral(): void {
    this.#deferredAt = Date.now();
  }

  /** Whoever sees “did not respond” will roll again, so no die may be thrown for them. The words show only if our clock is fast. */
  check(): void {
    if (!this.isMissed) return;
    const late = `${(this.#age / 1000).toFixed(1)} seconds old`;
    console.error(`A command from Discord was ${late} by this server’s clock, and was not carried out.`);
    problem(
      408,
      `That was ${late} when Rollbook came to it, so nothing was rolled. Try again. If this goes on, ask the host to check the server’s clock.`,
    );
  }
}

export const timeIn = (ms: number): string => new Date(Date.now() + ms).toISOString();
