// Puts what the release accepted and refused to a replay. It imports no source, so that a mutant's replay will do too.
import { payloadOf } from '../corpus.ts';
import { corpusLogs, idAt, loadJson } from './corpus.ts';
import { asReleased, releasedState } from './state.ts';

/** The signed logs in the form of cases, with what was refused along the way and the state at the end. */
function playedGroups() {
  const campaigns = loadJson('campaigns');
  return corpusLogs().map(({ campaign, entries }) => {
    const { name, refused, state } = campaigns.find(({ id }) => id === campaign);
    const steps = entries.map(payloadOf).map(({ seq, id, by, action, draws, result }) => {
      return { after: seq === 0 ? null : seq - 1, campaign, id, by, action, draws, result };
    });
    steps.at(-1).state = state;
    return {
      name: `${state.ruleset.id}: ${name}`,
      steps: [...steps, ...refused.map((each) => ({ ...each, refused: true }))],
    };
  });
}

/** Groups of steps. A step is tried on the head that the step numbered `after` left, so a group is a tree. */
export const caseGroups = () => [...loadJson('cases'), ...playedGroups()];

/** The path of the first part of `old` that `now` lacks or has otherwise. `now` may have more fields. */
export function lostFrom(old, now, path = '') {
  if (typeof old !== 'object' || old === null)
    return old === now ? undefined : `${path} is ${JSON.stringify(now)}, and was ${JSON.stringify(old)}`;
  if (typeof now !== 'object' || now === null || (Array.isArray(old) && old.length !== now.length))
    return `${path} has another shape`;
  for (const key of Object.keys(old)) {
    const lost = lostFrom(old[key], now[key], `${path}.${key}`);
    if (lost) return lost;
  }
  return undefined;
}

/** Replays a step as an entry of version `v`. `wrong` says how the answer differs from the release's, if it does. */
export function tryStep(replay, head, step, index, v = 1) {
  const { by, action, draws = [], result = {}, id = idAt(index), campaign = head?.campaign.id ?? idAt(0) } = step;
  const place = { seq: head ? head.seq + 1 : 0, prev: head?.hash ?? null };
  const entry = {
    v,
    campaign,
    id,
    ...place,
    at: '2025-01-01T00:00:00.000Z',
    by,
    request: null,
    action,
    draws,
    result,
  };
  try {
    const next = replay(head, id, entry);
    if (step.refused) return { wrong: 'it is allowed' };
    return {
      head: next,
      wrong: step.state && lostFrom(releasedState(step.state), asReleased(next.campaign), 'the state'),
    };
  } catch ({ status, message }) {
    // An action that is now allowed would fail too, for want of dice and a result, so the reason matters.
    const isRefusal = status === 'fault' && message.startsWith('the rules do not allow it');
    return step.refused && isRefusal ? { refusal: message } : { wrong: message };
  }
}
