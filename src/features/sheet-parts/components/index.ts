export { default as ArmourFields } from './ArmourFields.astro';
export { default as Boxes } from './Boxes.astro';
