import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path/posix';
import { expect, test } from 'vitest';

// Each may use those before it. docs/architecture.md says what each is for.
const FEATURES = 'tables sheet-parts ose adnd2e recipes sheets log play fight seats campaigns discord audit'.split(' ');
const LAYERS = [
  ...['rules', 'ledger', 'text', 'dice', 'server', 'ui'].map((name) => `src/${name}/`),
  ...FEATURES.map((name) => `src/features/${name}/`),
  ...['registries/', 'cli/', 'layouts/', 'pages/', 'middleware.ts', 'env.d.ts'].map((name) => `src/${name}`),
  'netlify/',
];
const layerOf = (path) => LAYERS.findIndex((folder) => path.startsWith(folder));
const featureOf = (path) => /^src\/features\/([^/]+)\//.exec(path)?.[1];

const files = globSync('{src,netlify}/**/*.{ts,mjs,astro}').map((found) => {
  const path = found.replaceAll('\\', '/');
  const source = readFileSync(path, 'utf8');
  const importsIn = (text) =>
    [...text.matchAll(/(?:from |import\(?\s?)'([^']+)'/g)].map(([, name]) =>
      name.startsWith('.') ? join(dirname(path), name) : name,
    );
  const code = source.replace(/^(import|export) type [^;]*;/gm, '');
  // `first` are loaded with the file, and not later by import().
  return {
    path,
    source,
    imports: importsIn(source),
    runs: importsIn(code),
    first: importsIn(code.replaceAll('import(', '')),
  };
});
const importsWhere = (isWrong) =>
  files.flatMap(({ path, imports }) =>
    imports.filter((name) => isWrong(path, name)).map((name) => `${path} → ${name}`),
  );

/** Every file of ours that loading one runs, itself included. It throws on a circle. */
function loadedBy(path, loaded = new Set(), trail = []) {
  if (trail.includes(path)) throw new Error(`A circle: ${[...trail.slice(trail.indexOf(path)), path].join(' → ')}`);
  const file = !loaded.has(path) && files.find((each) => each.path === path);
  if (!file) return loaded;
  for (const name of file.runs) loadedBy(name, loaded, [...trail, path]);
  return loaded.add(path);
}

test('every file is in a layer, and imports only from those before it, or from a registry', () => {
  expect(files.filter(({ path }) => layerOf(path) < 0)).toEqual([]);
  const asksRegistry = (path, name) => /^src\/(features|server)\//.test(path) && name.startsWith('src/registries/');
  expect(importsWhere((path, name) => layerOf(name) > layerOf(path) && !asksRegistry(path, name))).toEqual([]);
});

test('a feature reaches another only by its index.ts, or that of its components or its reader', () => {
  const crosses = (path, name) => featureOf(path) && featureOf(name) && featureOf(path) !== featureOf(name);
  const isIndex = (name) => /^src\/features\/[^/]+\/(components\/|reader\/)?index\.ts$/.test(name);
  expect(importsWhere(crosses)).not.toEqual([]);
  expect(importsWhere((path, name) => crosses(path, name) && !isIndex(name))).toEqual([]);
});

test('no files import each other in a circle', () => {
  const loaded = new Set();
  for (const { path } of files) loadedBy(path, loaded);
  expect(loaded.size).toBe(files.length);
});

test('the chain, the signatures and the dice can be read without any game’s rules', () => {
  expect([...loadedBy('src/ledger/chain.ts')].sort()).toEqual([
    ...'batch chain curve entry keys proof verdict verify-entry'.split(' ').map((name) => `src/ledger/${name}.ts`),
    'src/rules/dice/stream.ts',
    'src/rules/format.ts',
  ]);
});

test('what a browser may run needs nothing of Node', () => {
  expect(importsWhere((path, name) => layerOf(path) <= layerOf('src/dice/') && name.startsWith('node:'))).toEqual([]);
});

test('a cold roll loads none of the parsers of tables', () => {
  const parsers = ['htmlparser2', 'marked', 'papaparse'];
  const loadedFirst = (path) => {
    const names = new Set([path]);
    for (const name of names) for (const next of files.find((file) => file.path === name)?.first ?? []) names.add(next);
    return parsers.filter((name) => names.has(name));
  };
  expect(loadedFirst('src/features/tables/reader/index.ts')).toEqual(parsers);
  expect(loadedFirst('netlify/functions/act.ts')).toEqual([]);
});

test('only the registry knows the rulesets by name', () => {
  const isCore = (path) => /^src\/(rules\/campaign|ledger|server|cli)\//.test(path);
  expect(importsWhere((path, name) => isCore(path) && /\/rulesets\/[^/]+\//.test(name))).toEqual([]);
});

const frozen = files.filter(({ path }) => layerOf(path) <= layerOf('src/ledger/'));

test('the frozen rules need no package but zod and the hash of the dice', () => {
  const isPackage = (name) => !name.startsWith('src/');
  const packages = frozen.flatMap(({ path, imports }) =>
    path.startsWith('src/rules/') ? imports.filter(isPackage) : [],
  );
  expect(new Set(packages)).toEqual(new Set(['zod', '@noble/hashes/sha2.js']));
});

test.each([
  ['Unicode’s tables', /\\[psSP]|\.normalize\(|\.trim(Start|End)?\(|localeCompare|Intl\.(Segmenter|Collator)/],
  [
    'zod’s formats, or on its changing a value',
    /z\.(iso|base64|email|url|coerce|preprocess)|\.(overwrite|transform|default)\(/,
  ],
  ['the clock', /Date\.now|new Date\(/],
])('no replay hangs on %s', (_, pattern) => {
  const replayed = frozen.filter(({ path }) => path !== 'src/ledger/write.ts');
  expect(replayed.filter(({ source }) => pattern.test(source)).map(({ path }) => path)).toEqual([]);
});

test('pages never write', () => {
  const writers = /^src\/(server\/act|features\/campaigns\/(open|delete))\.ts$/;
  expect(
    importsWhere((path, name) => /^src\/(pages|layouts|ui)\/|\/components\//.test(path) && writers.test(name)),
  ).toEqual([]);
});

test('nothing uses Math.random, or puts text into a page as markup', () => {
  expect(files.filter(({ source }) => /Math\.random|set:html|innerHTML/.test(source)).map(({ path }) => path)).toEqual(
    [],
  );
});
