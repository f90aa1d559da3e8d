// What version 2 added, by the release's own schemas, in the words of `../features.ts`.
import { core } from './release.ts';

/** No schema shows these. They are the actions whose rules call `version.allows(2)`. */
const CORRECTED = [
  ...['record-death', 'retire-character', 'revive-character', 'void-character', 'hand-over'].map(
    (type) => `corrected ${type}`,
  ),
  ...['award-xp', 'take-back-xp'].map((type) => `corrected ${type}`),
  ...['roll-character', 'set-presets', 'list-member', 'update-levels'].map((type) => `adnd2e-house corrected ${type}`),
  'ose-level0 corrected roll-character',
];

function actionsOf(ruleset) {
  return [...core.catalogueOf(ruleset)].flatMap(([type, { since, fields }]) => {
    const isCommon = type in core.COMMON_ACTIONS;
    const name = isCommon ? type : `${ruleset.id} ${type}`;
    const isNew = since === 2 || (ruleset.id === 'recipe' && !isCommon);
    const added = Object.keys(fields).filter((field) => isNew || core.ADDED.get(fields[field]));
    return [...(isNew ? [name] : []), ...added.map((field) => `${name}.${field}`)];
  });
}

function optionsOf({ options }) {
  const added = Object.entries(options).filter(([, field]) => core.ADDED.get(field));
  return added.flatMap(([name, field]) => field.unwrap().options.map((value) => `option ${name}: ${value}`));
}

const rulesets = Object.values(core.RULESETS);
const steps = core.stepField.options.flatMap(({ shape }) => [
  `step ${shape.kind.value}`,
  ...(shape.how?.options.map((how) => `step change: ${how}`) ?? []),
]);

const all = new Set([...rulesets.flatMap(actionsOf), ...rulesets.flatMap(optionsOf), ...steps, ...CORRECTED]);
// A recipe's levels have no class, so every value is refused.
all.delete('recipe gain-level.class');

export const VERSION_2 = [...all];
