import { idAt } from '../../corpus.ts';
import { anyMove } from '../moves.ts';
import { core } from '../release.ts';

const MOST_TRIES = 200_000;
const KEYS = { sign: 'A'.repeat(43), dice: 'A'.repeat(128) };
const issueKey = (seat, issue) => ({ seat, issue, hash: 'A'.repeat(43) });

export const groups = [];
let proofs = 0;

/** Starts a group of cases, which a test reports under this name. */
export function group(name) {
  groups.push({ name, steps: [] });
}

/** A replay does not check proofs, so a count can stand in for one. */
export const nextProof = () => Buffer.from((++proofs).toString(16).padStart(12, '0'), 'hex');

/** Plays a plan on one stand-in proof after another, until its outcome is the wanted one. */
function playUntil(plan, wanted) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const used = [];
    const faces = () => {
      used.push(wanted.proof ?? nextProof());
      return core.faceStream(used.at(-1));
    };
    const { campaign, draws, result } = core.play(plan, { faces, issueKey });
    if (wanted.proof || wanted(result, draws[0]?.dice)) {
      return { campaign, result, draws: draws.map((draw, at) => ({ ...draw, proof: used[at].toString('base64url') })) };
    }
  }
  throw new Error(`No dice give ${wanted}`);
}

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof core.Refusal) return undefined;
    throw error;
  }
}

/** A campaign at one moment. Any number of actions can be tried from it, and each is recorded as a case. */
export class Point {
  constructor(index = null, campaign = null) {
    Object.assign(this, { index, campaign });
  }

  /** The point that follows, or undefined if the release refuses. `wanted` tests the result and dice, or has a `proof`. */
  try(by, asked, wanted = () => true) {
    const { steps } = groups.at(-1);
    const action = JSON.parse(JSON.stringify(asked));
    const allowed = unlessRefused(() => this.#plan(by, action, idAt(steps.length)));
    if (!allowed) return this.refused(by, action);
    const step = { after: this.index, by, action: allowed.action };
    const { draws, result, campaign: next } = playUntil(allowed.plan, wanted);
    steps.push({ ...step, draws, result });
    return Object.assign(new Point(steps.length - 1, next), { from: this, by, action: step.action, result });
  }

  #plan(by, asked, entry) {
    const { campaign } = this;
    if (!campaign) return { action: asked, plan: core.planOpening(idAt(0), core.findRuleset(asked.ruleset.id), asked) };
    const action = core.parseAction(campaign, asked);
    return { action, plan: core.planAction({ campaign, by, entry }, action) };
  }

  refused(by, action) {
    groups.at(-1).steps.push({ after: this.index, by, action, refused: true });
  }

  act(by, action, wanted = undefined) {
    const next = this.try(by, action, wanted);
    if (!next) throw new Error(`The release refuses ${JSON.stringify(action).slice(0, 300)}`);
    return next;
  }

  /** Freezes the characters as they now are, for what only a sheet would show. */
  pin() {
    groups.at(-1).steps[this.index].state = { characters: this.campaign.characters };
  }

  /** Random play. `visit` sees each point that is reached. */
  wander(length, moves = undefined, visit = () => {}) {
    let point = this;
    for (let count = 0; count < length; count++) {
      const next = point.try(...anyMove(point.campaign, moves));
      if (next) visit(next);
      point = next ?? point;
    }
    return point;
  }
}

export function open(id, options = {}, players = ['Mira', 'Tom']) {
  const all = { ...core.defaultOptions(core.findRuleset(id)), ...options };
  const settings = { name: 'Mill', ruleset: { id, version: 1 }, players, options: all, keys: KEYS, expires: null };
  return new Point().act(0, { type: 'open-campaign', ...settings });
}

/** The faces under a label, in the dice of one draw. */
export const facesOf = (dice, label) => dice.find((each) => each.label === label)?.faces ?? [];
