import { sha256 } from '@noble/hashes/sha2.js';
import { defaultOptions } from '../../../src/registries/options.ts';
import { admit, readAction } from '../../../src/registries/policy.ts';
import { planOpening } from '../../../src/rules/campaign/open.ts';
import { play } from '../../../src/rules/campaign/play.ts';
import { charactersLeft } from '../../../src/rules/campaign/seats.ts';
import { faceStream } from '../../../src/rules/dice/stream.ts';
import { NEWEST_VERSION } from '../../../src/rules/format.ts';
import { Refusal } from '../../../src/rules/refusal.ts';
import { findRuleset } from '../../../src/rules/rulesets/registry.ts';

/** A campaign played in memory, for Mira (seat 1) and Tom (seat 2). Each slot has fixed dice, as it does on a server. */
export function table(options = {}, id = 'ose-level0', recipe = undefined) {
  const ruleset = findRuleset({ id, version: 1 });
  const slots = [];
  const host = {
    faces(slot) {
      slots.push(slot);
      return faceStream(sha256(Buffer.from(slot)));
    },
    issueKey: (seat, issue) => ({ seat, issue, hash: `${seat}.${issue}` }),
  };
  const opening = {
    type: 'open-campaign',
    name: 'Mill',
    ruleset: { id, version: 1 },
    players: ['Mira', 'Tom'],
    options: { ...defaultOptions(ruleset), ...options },
    keys: { sign: '', dice: '' },
    expires: null,
    ...(recipe && { recipe }),
  };
  const game = {
    slots,
    /** The id of each new entry. */
    entry: 'entry',
    campaign: play(planOpening('campaign', ruleset, opening, NEWEST_VERSION), host).campaign,
    left: (seat) => charactersLeft(game.campaign, seat),
    act(by, type, fields = {}) {
      const action = readAction(game.campaign, { type, ...fields });
      const { campaign, ...played } = play(
        admit({ campaign: game.campaign, by, entry: game.entry, v: NEWEST_VERSION }, action),
        host,
      );
      game.campaign = campaign;
      return { by, action, ...played };
    },
    /** "kind: message". It throws if the action is allowed, or if it was refused after a draw. */
    refusal(by, type, fields = {}) {
      const drawn = slots.length;
      try {
        game.act(by, type, fields);
      } catch (error) {
        if (error instanceof Refusal && slots.length === drawn) return `${error.kind}: ${error.message}`;
        throw error;
      }
      throw new Error(`${type} was allowed.`);
    },
  };
  return game;
}
