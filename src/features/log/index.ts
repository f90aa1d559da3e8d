export { type Link, linksIn, MAX_LINKS, type Target } from './links.ts';
export { characterPost, entryPost, funnelPost } from './posts.ts';
export { describeRollStanding, describeStanding } from './standing.ts';
export { workedRolls } from './throws.ts';
export { describeRun, runsIn } from './tries.ts';
export { triesAround } from './tries-around.ts';
export { type Witness, witnessesIn, witnessText } from './witness.ts';
