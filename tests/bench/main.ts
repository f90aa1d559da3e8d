import { cpus, loadavg } from 'node:os';
import { browser } from './browser.ts';
import { decade } from './decade.ts';
import { lighthouse } from './lighthouse.ts';
import { load } from './load.ts';
import { ms, timed } from './measure.ts';
import { rolling } from './rolling.ts';
import { cold, crowd, growth } from './serving.ts';
import { verifying } from './verifying.ts';
import { worst } from './worst.ts';

const PARTS = { verifying, browser, rolling, crowd, load, growth, cold, lighthouse, worst, decade };

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: npm run bench -- [PART…]\nThe parts are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of asked) {
  console.log(`${name} (load average ${loadavg()[0].toFixed(1)})`);
  console.log(`  (${ms(await timed(PARTS[name]))})`);
}
console.log(`Done in ${Math.round(process.uptime())} s.`);
