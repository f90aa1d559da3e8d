export { default as Entries } from './Entries.astro';
export { default as Mark } from './Mark.astro';
export { default as Thrown } from './Thrown.astro';
