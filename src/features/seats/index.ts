export { type Joined, joinedCampaigns, sameName } from './joined.ts';
export { nameFacts } from './name-facts.ts';
export { typedNames } from './names.ts';
export { checkNamesLookDifferent, isNameUnused } from './policy.ts';
export { isOwnDm, recruitingOf } from './recruiting.ts';
