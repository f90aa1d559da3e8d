export { default as Controls } from './box/Controls.astro';
export { default as Offers } from './box/Offers.astro';
export { default as CalledFields } from './calls/CalledFields.astro';
export { default as CallsAway } from './calls/CallsAway.astro';
export { default as Result } from './Result.astro';
