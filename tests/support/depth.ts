/** Whether this is `npm run test:release`. Every other run takes a sample of whatever is long. */
export const FULL = process.env.TEST_DEPTH === 'full';

/** How many cases a property gets: all of them before a release, and otherwise the first fifth. */
export const runs = (full) => (FULL ? full : Math.ceil(full / 5));

/** All the items before a release, and otherwise the first and every `step`th after it. */
export const sample = (items, step) => (FULL ? items : items.filter((_, index) => index % step === 0));
