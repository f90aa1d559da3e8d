export { callPost, postToCopy } from './call-post.ts';
export { awaited, callLines, type Order, sorted } from './calls.ts';
export { describeLook } from './entries/sealed.ts';
export { knownModifier, livingAt, sheetOffers } from './offered-rolls.ts';
