import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));

/** Undefined leaves it to Playwright's own download. */
export const CHROMIUM = process.env.CHROMIUM ?? onPath.find(existsSync);
