// Takes an action that was allowed, and tries each field at and just past each bound that its schema states.
import { range } from '../random.ts';
import { core, z } from '../release.ts';

const around = (...bounds) =>
  bounds.filter((bound) => Math.abs(bound) < 1e9).flatMap((bound) => [bound - 1, bound, bound + 1]);

function valuesFor(schema, value) {
  if (schema.enum) return [...schema.enum, 'other', ''];
  if (typeof value === 'boolean') return [true, false, 'true', 1];
  if (typeof value === 'number') return [...around(schema.minimum, schema.maximum, value), value + 0.5, String(value)];
  if (Array.isArray(value)) {
    const lengths = [0, 1, ...around(schema.maxItems, value.length)];
    return [...lengths.map((length) => Array.from({ length }, (_, at) => value[at % value.length] ?? 0)), {}];
  }
  if (typeof value === 'object') return [{ ...value, more: 1 }, {}, []];
  const lengths = around(schema.maxLength);
  const long = lengths.flatMap((length) => [
    'a'.repeat(length),
    '🎲'.repeat(length),
    'a'.repeat(length - 2).concat('🎲'),
    'a'.repeat(length - 1).concat('🎲'),
  ]);
  return ['', 'a', 7, ...long, ...(schema.maxLength ? ['a\0b'] : [])];
}

/** Copies of a value with one part changed. `isNew` is asked once for each part, by its path. */
function* variants(schema, value, path, isNew) {
  const isList = Array.isArray(value);
  for (const [key, inner] of Object.entries(value).slice(0, isList ? 1 : undefined)) {
    const part = (isList ? schema.items : schema.properties?.[key]) ?? {};
    if (part.const && key === 'type') continue;
    const put = (other) => (isList ? value.with(0, other) : { ...value, [key]: other });
    if (isNew(`${path}.${key}`)) yield* [...(isList ? [] : [undefined]), null, ...valuesFor(part, inner)].map(put);
    if (typeof inner !== 'object') continue;
    for (const other of variants(part, inner, `${path}.${key}`, isNew)) yield put(other);
  }
}

/** Gives a function that takes a point, and tries the near misses of the action that led to it, for each field once. */
export function nearMisses() {
  const seen = new Set();
  const isNew = (path) => !seen.has(path) && seen.add(path);
  return ({ from, by, action }) => {
    const { schema } = core.ruleFor(from.campaign, action);
    const tries = [...variants(z.toJSONSchema(schema), action, action.type, isNew)].map((other) => [by, other]);
    if (isNew(action.type)) tries.push([by, { ...action, more: 1 }]);
    if (isNew(`${action.type} by the DM: ${by === 0}`)) {
      const named = 'character' in action ? { seat: by, ...action } : action;
      tries.push(...[0, 1, 2, from.campaign.seats.length].map((seat) => [seat, named]));
    }
    for (const [seat, other] of tries) from.try(seat, other);
  };
}

export function missOpening({ from, action }) {
  const text = { maxLength: 80 };
  const { properties } = z.toJSONSchema(core.optionsSchema(core.findRuleset(action.ruleset.id)));
  const { type: _, ruleset, expires, keys, players, ...rest } = action;
  const changes = [
    ...variants({ properties: { name: text, options: { properties } } }, rest, '', () => true),
    ...[[], [''], ['a'.repeat(80)], ['a'.repeat(81)], [7], 'Mira', undefined].map((other) => ({
      ...rest,
      players: other,
    })),
    ...[undefined, '', 'soon', '2030-01-01', '2030-01-01T00:00:00.000Z', '2030-01-01T00:00:00+01:00'].map((other) => ({
      ...rest,
      expires: other,
    })),
    { ...rest, ruleset: { ...ruleset, more: 1 } },
    { ...rest, keys: { ...keys, more: 1 } },
    { ...rest, more: 1 },
  ];
  for (const change of changes) from.try(0, { type: action.type, ruleset, expires, keys, players, ...change });
}

/** The code points on each side of every run that the release would not write as it stands. */
export function missCharacters(point) {
  const roll = (label) => ({ type: 'roll-dice', notation: 'd6', label });
  const { schema } = core.ruleFor(point.campaign, roll(''));
  // NFC is left to policy, so it is left out of this.
  const isWritten = (text) => schema.safeParse(roll(text)).data?.label === text.normalize('NFC');
  const texts = [...range(0, 0x10001), 0x10fffe, 0x10ffff].map((code) => `1${String.fromCodePoint(code)}2`);
  const written = texts.map(isWritten);
  const edges = texts.filter(
    (_, at) => at < 0x7f || at > 0x10000 || [-2, -1, 1, 2].some((by) => written[at + by] !== written[at]),
  );
  for (const text of [...edges, ' a', 'a ', 'a  b', ' ']) {
    if (isWritten(text)) point.act(1, roll(text));
    else point.refused(1, roll(text));
  }
}
