import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { run } from '../../src/cli/program.js';
import { readGame, replay } from '../../src/notation/index.js';
import { LAST_CURE } from '../advisor/review/positions.js';
import { scratchFolder } from '../scratch-folder.js';

const MISSED = { position: LAST_CURE, moves: ['drive montreal', 'end', 'finish', 'end'] };

async function reviewed(content: unknown, ...flags: string[]) {
  const path = join(scratchFolder({ 'game.json': JSON.stringify(content) }), 'game.json');
  const [log, error] = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    const status = await run(['review', path, ...flags]);
    return { status, out: log.mock.calls.join('\n'), errors: error.mock.calls.join('\n') };
  } finally {
    for (const spy of [log, error]) spy.mockRestore();
  }
}

test('--json gives a line a game, and the better moves can be played from the start of their turn', async () => {
  const { status, out } = await reviewed([MISSED, { position: LAST_CURE }], '--json');
  const [missed, unplayed] = out.split('\n').map((line) => JSON.parse(line));
  expect(status).toBe(0);
  expect(missed).toEqual({
    chances: [
      { turn: 1, chance: 1 },
      { turn: 2, chance: 0 },
    ],
    turningPoints: [{ turn: 1, played: ['drive montreal', 'end'], better: expect.any(Array), gain: 1 }],
  });
  const better = [...replay(readGame({ position: LAST_CURE, moves: missed.turningPoints[0].better }))];
  expect(better.at(-1).game.status).toBe('won');
  expect(unplayed).toEqual({ chances: [{ turn: 1, chance: 1 }], turningPoints: [] });
});

test('in words it names the turn, both plans, the reason and the chances, and --image draws the graph', async () => {
  const image = join(scratchFolder({}), 'graph.png');
  const { out } = await reviewed(MISSED, '--image', image);
  expect(out).toMatch(
    /Turn 1: .*100 points.*played: drive montreal.*drive atlanta, cure red.*wins the game.*0% instead of 100%/s,
  );
  expect(readFileSync(image).subarray(1, 4).toString()).toBe('PNG');
});

test('a refused move is told apart from the review, which goes on without it', async () => {
  const { status, out, errors } = await reviewed({ ...MISSED, moves: ['direct lima', ...MISSED.moves] }, '--json');
  expect([status, JSON.parse(out).turningPoints.length]).toEqual([1, 1]);
  expect(errors).toMatch(/Move 1 .*needs the Lima card/);
});
