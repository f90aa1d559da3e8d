import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import robotsParser from 'robots-parser';
import { expect, test } from 'vitest';
import { secured } from '../../src/server/http/headers.ts';
import { ROOT } from '../support/server.ts';

const SITE = 'https://dice.test';
const robots = robotsParser(`${SITE}/robots.txt`, readFileSync(join(ROOT, 'public/robots.txt'), 'utf8'));
const PREVIEWED = ['/', '/preview.png', '/r/x', '/r/x/picture.png', '/join/x/y'];
const CAMPAIGN = ['/c/x', '/c/x/audit?page=2'];
const openTo = (agent) => [...PREVIEWED, ...CAMPAIGN, '/api/x'].filter((path) => robots.isAllowed(SITE + path, agent));

test.each(['Googlebot', 'bingbot', 'GPTBot', 'meta-externalagent', 'Unheard-of/1.0'])(
  '%s is kept out of campaigns, and can still preview a roll',
  (agent) => expect(openTo(agent)).toEqual(PREVIEWED),
);

test.each([
  'Discordbot/2.0',
  'Slackbot-LinkExpanding',
  'Twitterbot/1.0',
  'facebookexternalhit/1.1',
  'Discourse Forum Onebox',
  'XenForo/2.x',
])('%s can preview a campaign too', (agent) => expect(openTo(agent)).toEqual([...PREVIEWED, ...CAMPAIGN]));

test('a crawler is told not to walk from one roll to the next', () => {
  expect(secured(new Response()).headers.get('X-Robots-Tag')).toBe('noindex, nofollow');
});
