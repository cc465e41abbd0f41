// What `replay` spends on the files that are hardest to refuse, and on the largest that it plays.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const game = (moves = '[]'): string => `{"seed":"a","rules":{"players":2,"epidemics":4},"moves":${moves}}`;
const list = (entry: string, length: number): string => `[${`${entry},`.repeat(length - 1)}${entry}]`;

const FILES: Readonly<Record<string, () => string>> = {
  'One game': () => game(),
  '9,000,000 numbers as moves': () => game(list('1', 9_000_000)),
  '200,000 games': () => list(game(), 200_000),
  '20,000,000 opening brackets': () => '['.repeat(20_000_000),
  '10,000 games': () => list(game(), 10_000),
  '1,990,000 refused moves': () => list(game(list('"x"', 10_000)), 199),
};

const REPORT = `process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

export function benchGameFiles(): void {
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-game-files-'));
  const path = join(folder, 'game.json');
  const flags = ['--import', 'tsx', '--import', `data:text/javascript,${REPORT}`];
  try {
    for (const [name, write] of Object.entries(FILES)) {
      writeFileSync(path, write());
      const { status, stderr } = spawnSync(process.execPath, [...flags, 'src/cli/main.ts', 'replay', path, '--json'], {
        stdio: ['ignore', 'ignore', 'pipe'],
        encoding: 'utf8',
      });
      const usage: NodeJS.ResourceUsage = JSON.parse(stderr.slice(stderr.lastIndexOf('{')));
      const seconds = ((usage.userCPUTime + usage.systemCPUTime) / 1e6).toFixed(1);
      console.log(`${name}: status ${status}, ${seconds} s of CPU, at most ${Math.round(usage.maxRSS / 1024)} MB`);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
