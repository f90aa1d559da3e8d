export { default as Entries } from './Entries.astro';
export { default as Thrown } from './Thrown.astro';
