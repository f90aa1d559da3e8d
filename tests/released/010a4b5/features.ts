// Names what a log uses of version 2 of the record. It imports no source, so that the maker can use it too.

/** Version 1 could name no character past this one. */
const FIRST_LIMIT = 200;

/** The release gave each entry the lowest version that could say it. So a 2 with no other cause is a corrected rule. */
function isCorrected({ v, action }) {
  const numbers = [action.character, ...(action.characters ?? []).map(({ number }) => number)];
  const hasAddedField = action.type === 'list-member' && (action.hp || action.race || action.scores);
  return v === 2 && !hasAddedField && !numbers.some((number) => number > FIRST_LIMIT);
}

function stepFeatures({ steps, levels }) {
  const used = [...steps, ...(levels?.steps ?? [])].filter(({ off }) => !off);
  return used.flatMap((step) => [`step ${step.kind}`, ...(step.how ? [`step change: ${step.how}`] : [])]);
}

/** Each feature is given bare, and also after the name of the log's ruleset. */
export function featuresIn(entries) {
  const ruleset = entries[0].action.ruleset.id;
  const features = entries.flatMap((entry) => {
    const { type, ...fields } = entry.action;
    return [
      type,
      ...Object.keys(fields).map((name) => `${type}.${name}`),
      ...Object.entries(fields.options ?? {}).map(([name, value]) => `option ${name}: ${value}`),
      ...(fields.recipe ? stepFeatures(fields.recipe) : []),
      ...(isCorrected(entry) ? [`corrected ${type}`] : []),
    ];
  });
  return new Set(features.flatMap((feature) => [feature, `${ruleset} ${feature}`]));
}
