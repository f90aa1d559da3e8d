// One run of the rules as they are, which notes what each step reaches and the head that it leaves.
import { caseGroups, lostFrom, tryStep } from '../released/ac75f81/cases.ts';
import { loadJson, ORIGIN } from '../released/ac75f81/corpus.ts';
import { loadWatched, resetTurns } from './program.ts';

const answers = loadJson('answers');

/** A step and, where it ends a signed log, the sheets that the API then gave. */
export function run({ replay, characterJson }, head, { step, index }) {
  resetTurns();
  const outcome = tryStep(replay, head, step, index);
  if (!step.state || outcome.wrong) return outcome;
  const { campaign } = outcome.head;
  const { body } = answers.find(({ path }) => path === `/api/campaigns/${campaign.id}/characters`) ?? {};
  const sheets = campaign.characters.map((character) => characterJson(ORIGIN, campaign, character));
  return { ...outcome, wrong: body && lostFrom(body.characters, JSON.parse(JSON.stringify(sheets))) };
}

/**
 * Gives every step as a trial, the trials that reach each site, and the sites that are reached on loading.
 * A trial is `typical` unless an earlier one looks much like it.
 */
export function baseline(nodes) {
  let reached = new Set();
  const watched = loadWatched(nodes, (site) => reached.add(site));
  // A catalogue is built on first use and then kept, so that is part of loading.
  Object.values(watched.RULESETS).forEach(watched.catalogueOf);
  const found = { trials: [], reaching: new Map(), atLoad: reached };
  const looks = new Set();
  for (const { name, steps } of caseGroups()) {
    const start = found.trials.length;
    for (const [index, step] of steps.entries()) {
      reached = new Set();
      const parent = step.after === null ? undefined : found.trials[start + step.after];
      const { head, refusal, wrong } = run(watched, parent?.head ?? null, { step, index });
      if (wrong) throw new Error(`Case ${index} of “${name}” fails with no mutant: ${wrong}`);
      // An opening puts the ruleset's first state into the campaign without reading it.
      if (!parent) JSON.stringify(head);
      const ruleset = parent?.ruleset ?? step.action.ruleset.id;
      const size = Math.round(4 * Math.log2(JSON.stringify(step.action).length));
      const look = [step.action.type, refusal?.replace(/\d+|“.*”/g, '').slice(-30) ?? size, reached.size >> 3].join();
      const typical = Boolean(step.state) || !looks.has(look);
      const trial = { step, index, place: start + index, parent, next: [], head, refusal, ruleset, typical };
      looks.add(look);
      parent?.next.push(trial);
      found.trials.push(trial);
      for (const site of reached) (found.reaching.get(site) ?? found.reaching.set(site, []).get(site)).push(trial);
    }
  }
  return found;
}
