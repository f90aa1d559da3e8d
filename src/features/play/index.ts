export { callPost } from './call-post.ts';
export { awaited, callLines } from './calls.ts';
export { describeLook } from './entries/sealed.ts';
export { knownModifier, livingAt, sheetOffers } from './offered-rolls.ts';
