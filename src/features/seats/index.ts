export { type Joined, joinedCampaigns, sameName } from './joined.ts';
export { nameFacts } from './name-facts.ts';
export { typedNames } from './names.ts';
export { checkNamesLookDifferent } from './policy.ts';
export { isOwnDm } from './recruiting.ts';
