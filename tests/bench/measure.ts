import { setTimeout } from 'node:timers/promises';

/** The length of the log that is verified. A shorter one gives a quick look. */
export const ROLLS = Number(process.env.BENCH_ROLLS ?? 10_000);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** In milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs each kind of work in turn, so that other load on the machine falls on all alike. Gives each one's median. */
export async function interleaved(rounds, works, warmUp = 0, pauseMs = 0) {
  const times = works.map(() => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, work] of works.entries()) {
      times[index].push(await timed(work));
      if (pauseMs) await setTimeout(pauseMs);
    }
  }
  return times.map((each) => median(each.slice(warmUp)));
}

export const ms = (time) => (time < 1000 ? `${time.toFixed(1)} ms` : `${(time / 1000).toFixed(1)} s`);
export const atMost = (limit) => ({ words: `at most ${limit}`, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ words: `at least ${limit}`, holds: (value) => value >= limit });
export const under = (limit) => ({ words: `under ${limit}`, holds: (value) => value < limit });

/** Prints a figure. One that misses its target fails the run. */
export function report(what, value, target, detail) {
  const missed = target && !target.holds(value);
  if (missed) process.exitCode = 1;
  const verdict = target ? `${missed ? 'MISSED' : 'ok'}: ${target.words}` : '';
  const figure = String(Number(value.toPrecision(3)));
  console.log(`  ${what.padEnd(58)} ${figure.padStart(6)}  ${verdict.padEnd(20)} ${detail ?? ''}`.trimEnd());
}
