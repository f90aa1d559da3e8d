import * as z from 'zod';
import { readDice } from '../../../dice/reader/read.ts';
import { get } from '../../../server/api/route.ts';
import { rollsShape } from '../../../server/api/shapes.ts';
import { Problem, problem, problemDocument } from '../../../server/problem.ts';

export const getDice = get(
  {
    path: '/api/dice',
    summary: 'Read a line of dice as people type it. Nothing is rolled',
    parameters: [{ name: 'text', in: 'query', description: 'Such as `1d20+5 attack; 1d8+3 damage`. Write + as %2B.' }],
    schema: z.object({ rolls: rollsShape }),
    errors: [400],
  },
  async ({ url }) => {
    const read = readDice(url.searchParams.get('text') ?? '');
    if (read.kind === 'rolls') return Response.json({ rolls: read.rolls });
    if (read.kind === 'refused') problem(400, read.message);
    return problemDocument(new Problem(400, read.message), { readings: read.readings });
  },
);
