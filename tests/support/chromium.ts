import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of these programs that is installed. */
export const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** Undefined leaves it to Playwright's own download. */
export const CHROMIUM = process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');

/** The same engine without a window's toolbars, which full Chromium builds anew for each visitor. */
export const HEADLESS_SHELL = process.env.CHROMIUM ?? onPath('chromium-headless-shell') ?? CHROMIUM;
