// Stands in for vitest in the bundle: it collects each file's tests, so that they can be run one at a time.
export const expect = globalThis.vitestExpect;

/** The tests of the files that have been loaded since this was last emptied. */
export const collected = [];

function withEach(define) {
  const each = (rows) => (name, body) => {
    for (const row of rows) define(name, () => (rows.every(Array.isArray) ? body(...row) : body(row)));
  };
  return Object.assign(define, { each });
}

export const describe = withEach((_, body) => body());
export const test = withEach((name, body) => collected.push({ name, body }));
