// docs/record/play.md and docs/record/tables.md: "Sealed rolls".
import { type Rules, rule } from '../campaign.ts';
import { sha256 } from '../crypto.ts';
import { throwRolls } from '../notation/throw.ts';
import * as is from '../shapes.ts';
import { rollTable } from '../tables.ts';
import { must } from '../verdict.ts';
import { read } from './rolls.ts';

const ASKED = {
  label: is.optional(is.label),
  modifier: is.optional(is.whole(-10_000, 10_000)),
  notation: is.optional(is.notation),
  table: is.optional(is.name),
};

export const SEALED: Rules = {
  'seal-roll': rule(
    { dm: true, since: 2 },
    { hash: is.matching(/^[0-9a-f]{64}$/), box: is.matching(/^[\w.-]{1,4096}$/) },
    ({ campaign, version }, { hash }) => ({
      number: campaign.seals.push({ hash, version, revealed: false, tables: campaign.tables }),
    }),
  ),

  'reveal-roll': rule(
    { dm: true, since: 2 },
    { number: is.whole(1), salt: is.matching(/^[\w-]{22}$/), ...ASKED },
    (turn, { number, salt, label, modifier, notation, table }) => {
      const seal = turn.campaign.seals[number - 1];
      must(seal && !seal.revealed, 'no such sealed roll');
      seal.revealed = true;
      const asked = Object.entries({ label, modifier, notation, table }).filter(([, value]) => value !== undefined);
      const sealed = JSON.stringify([`rollbook/v2/seal/${turn.campaign.id}/${number}`, salt, ...asked.flat()]);
      must(sha256(sealed).toString('hex') === seal.hash, 'a reveal that is not what was sealed');

      const stream = turn.draw(`seat/0/sealed/${number}`);
      if (notation !== undefined) {
        must(table === undefined && modifier === undefined, 'a reveal of both notation and a table');
        return throwRolls(read(turn, [notation]), stream)[0];
      }
      must(table !== undefined, 'a reveal of nothing');
      return rollTable(seal.tables, table, stream, { modifier, version: seal.version, signed: turn.signed });
    },
  ),
};
