export { default as ArmourFields } from './ArmourFields.astro';
export { default as Boxes } from './Boxes.astro';
export { default as ListingFold } from './ListingFold.astro';
export { default as ScoreFields } from './ScoreFields.astro';
