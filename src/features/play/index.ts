export { callPost, postToCopy } from './call-post.ts';
export { awaited, callLines, ORDERS, type Order, sorted } from './calls.ts';
export { describeLook } from './entries/sealed.ts';
export { callableRolls, figuresToName, livingAt, sheetOffers, soleCharacter } from './offered-rolls.ts';
