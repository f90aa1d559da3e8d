export { default as Ask } from './Ask.astro';
export { default as Loader } from './Loader.astro';
export { csvPath } from './paths.ts';
export { default as TableBox } from './TableBox.astro';
export { default as TableGrid } from './TableGrid.astro';
export { default as TableThrown } from './TableThrown.astro';
