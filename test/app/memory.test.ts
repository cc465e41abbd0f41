import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('this Node knows every V8 flag that the bot sets', () => {
  const module = JSON.stringify(new URL('../../src/app/memory.ts', import.meta.url).href);
  const script = `(await import(${module})).keepMemorySmall();`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});
