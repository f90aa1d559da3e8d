export { default as NameFacts } from './NameFacts.astro';
