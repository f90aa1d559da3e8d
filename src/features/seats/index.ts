export { sameName } from './joined.ts';
export { typedNames } from './names.ts';
