import { extractText } from 'unpdf';
import { openCampaign } from '../support/api.ts';
import { expect, test } from './fixtures.ts';

const prose = (length) =>
  `${'A tale of woe. '
    .repeat(length)
    .slice(0, length - 6)
    .trim()} Finis`;

/** The text on each page of a campaign's sheets, on both sizes of paper, which must agree. */
async function printed(page, game) {
  await page.goto(`${game.home}/print/sheets`);
  await page.evaluate(() => document.fonts.ready);
  const pagesOn = async (format) => (await extractText(new Uint8Array(await page.pdf({ format })))).text;
  return { A4: await pagesOn('A4'), Letter: await pagesOn('Letter') };
}

const count = (text, word) => text.split(word).length - 1;

test('level 0 cards that have been played go four to a page, whole, and one that cannot fit gets its own', async ({
  visitor,
  server,
}) => {
  const game = await openCampaign(server.url, { options: { charactersPerPlayer: 25 } });
  await game.act(1, { type: 'roll-character', count: 25 });
  await game.act(0, { type: 'award-xp', xp: 100 });
  for (let character = 1; character <= 25; character++) {
    const long = character === 2 && { notes: prose(2000), gear: prose(2000).replace('Finis', '') };
    await game.act(1, {
      type: 'write-sheet',
      character,
      damage: 1,
      gold: 1250,
      wearing: 'leather',
      notes: 'Finis',
      ...long,
    });
  }
  for (const pages of Object.values(await printed(await visitor(), game))) {
    expect(pages.map((text) => [count(text, 'Level 0'), count(text, 'Finis')])).toEqual([
      ...Array(6).fill([4, 4]),
      [1, 1],
    ]);
  }
});

const SCORES = { str: 16, int: 16, wis: 16, dex: 16, con: 16, cha: 16 };

for (const [ruleset, listing] of [
  ['ose-level0', { class: 'thief', level: 3, alignment: 'Neutral' }],
  ['adnd2e-house', { classes: ['fighter', 'mage', 'thief'], levels: [3, 3, 3], race: 'elf' }],
]) {
  test(`${ruleset}: 800 characters of notes fit one page, and a longer sheet is named on each`, async ({
    visitor,
    server,
  }) => {
    const game = await openCampaign(server.url, { ruleset });
    const figures = Array.from({ length: 60 }, (_, index) => ({ name: `Counter ${index}`, value: 9 }));
    const arms = Array.from({ length: 30 }, (_, index) => ({
      name: `Spear ${index} ${prose(60)}`.replace('Finis', 'x'),
      as: 'spear',
    }));
    const writings = {
      Hob: { notes: prose(800) },
      Nob: { notes: prose(2000), gear: prose(2000).replace('Finis', ''), figures, arms },
    };
    for (const [index, [name, writing]] of Object.entries(writings).entries()) {
      await game.act(0, { type: 'list-member', name, hp: 12, scores: SCORES, ...listing });
      await game.act(0, { type: 'write-sheet', character: 1001 + index, ...writing });
    }
    for (const [first, ...rest] of Object.values(await printed(await visitor(), game))) {
      expect(first).toMatch(/Hob.*Finis/s);
      expect(rest.length).toBeGreaterThan(1);
      expect(rest.filter((text) => !text.includes('Nob'))).toEqual([]);
      expect(rest.at(-1)).toContain('Finis');
    }
  });
}
