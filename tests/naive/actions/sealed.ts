// docs/record/play.md and docs/record/tables.md: "Sealed rolls".
import { type Rules, rule, sinceVersion3 } from '../campaign.ts';
import { CONTROLS, throwControlled } from '../controls.ts';
import { sha256 } from '../crypto.ts';
import * as is from '../shapes.ts';
import { rollTable } from '../tables.ts';
import { must } from '../verdict.ts';
import { notations, SET } from './rolls.ts';

const ASKED = {
  label: is.optional(is.label),
  modifier: is.optional(is.whole(-10_000, 10_000)),
  notation: is.optional(is.notation),
  table: is.optional(is.name),
  rolls: is.optional(SET),
  name: is.optional(is.label),
  ...CONTROLS,
};

export const SEALED: Rules = {
  'seal-roll': rule(
    { dm: true, since: 2 },
    { hash: is.hex, box: is.matching(/^[\w.-]{1,4096}$/) },
    ({ campaign, version }, { hash }) => ({
      number: campaign.seals.push({
        hash,
        version,
        revealed: false,
        criticals: campaign.options.criticals,
        tables: campaign.tables,
      }),
    }),
  ),

  'reveal-roll': rule({ dm: true, since: 2 }, { number: is.whole(1), salt: is.salt, ...ASKED }, (turn, action) => {
    const { number, salt, modifier, notation, table, rolls, name } = action;
    const seal = turn.campaign.seals[number - 1];
    must(seal && !seal.revealed, 'no such sealed roll');
    seal.revealed = true;
    const values: Record<string, unknown> = {
      ...action,
      rolls: rolls?.map((roll) => [roll.notation, roll.label ?? '']),
    };
    const asked = Object.keys(ASKED)
      .filter((field) => field in action)
      .sort()
      .map((field) => [field, values[field]]);
    const sealed = JSON.stringify([`rollbook/v2/seal/${turn.campaign.id}/${number}`, salt, ...asked.flat()]);
    must(sha256(sealed).toString('hex') === seal.hash, 'a reveal that is not what was sealed');

    const stream = turn.draw(`seat/0/sealed/${number}`);
    const kinds = [notation, rolls, table].filter((kind) => kind !== undefined);
    must(kinds.length === 1 && (rolls || name === undefined), 'a reveal of nothing, or of two things');
    sinceVersion3(turn, rolls, turn.signed.opened);
    if (table === undefined) {
      must(modifier === undefined, 'a modifier with no table');
      const thrown = throwControlled(turn, rolls ? notations(rolls) : [notation ?? ''], action, stream, {
        criticals: seal.criticals,
      });
      return rolls ? { rolls: thrown } : thrown[0];
    }
    must(!Object.keys(CONTROLS).some((control) => control in action), 'a table with controls');
    return rollTable(seal.tables, table, stream, { modifier, version: seal.version, signed: turn.signed });
  }),
};
