import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { importViolations } from '../../scripts/import-rules.js';
import { scratchFolder } from '../scratch-folder.js';

const manifest = JSON.stringify({ dependencies: { 'discord.js': '1', 'discord-api-types': '1', zod: '1' } });
const project = (file: string, source: string) => scratchFolder({ 'package.json': manifest, [file]: source });

test.each([
  ['src/table/a.ts', "import { a } from '../engine/a.js'; import './b/c.js'; import { z } from 'zod/mini';"],
  ['src/engine/a.ts', "// import 'node:fs';\nconst text = \"import 'discord.js'\";"],
  ['src/views/a.ts', "import type { A } from 'discord.js'; import { B } from 'discord-api-types/v10';"],
  ['src/store/a.ts', "import '../generated/sqlite/client.js'; import 'node:fs';"],
  ['commands/a.ts', "import '../src/interactions/a.js';"],
  ['src/discord/in/a.ts', "import '../../interactions/a.js'; import 'discord.js';"],
  ['src/cli/a.ts', "import '../../commands/a.js'; import '../playground/a.js';"],
])('%s may say %s', (file, source) => {
  expect(importViolations(project(file, source))).toEqual([]);
});

test.each([
  ['src/engine/a.ts', "import type { A } from '../table/a.js';", 'src/table comes after src/engine'],
  ['src/engine/deep/a.ts', "export * from '../../text/a.js';", 'src/text comes after'],
  ['src/engine/a.ts', "type A = import('../text/a.js').A;", 'src/text comes after'],
  ['commands/a.ts', "import 'discord.js';", 'knows nothing of Discord'],
  ['src/interactions/a.ts', "export { a } from '../../commands/a.js';", 'commands comes after'],
  ['commands/a.ts', "import '../src/cli/a.js';", 'src/cli comes after'],
  ['src/table/a.ts', "await import('node:fs/promises');", 'no I/O'],
  ['src/text/a.ts', "import 'fs';", 'no I/O'],
  ['src/render/a.ts', "import type { A } from 'discord.js';", 'knows nothing of Discord'],
  ['src/views/a.ts', "import { type A } from 'discord.js';", 'only `import type`'],
  ['src/host/a.ts', "import '../generated/sqlite/client.js';", 'only src/store'],
  ['src/host/a.ts', "import '@prisma/client/runtime';", 'only src/store'],
  ['src/playground/a.ts', "import '../engine/a.js';", 'the playground knows nothing'],
  ['src/cli/a.ts', "import '../../test/a.js';", 'outside the source folders'],
  ['src/cli/a.ts', "import 'vitest';", 'not in the "dependencies"'],
  ['src/utils/a.ts', '', 'no place in the order'],
])('%s may not say %s', (file, source, why) => {
  expect(importViolations(project(file, source))).toEqual([expect.stringContaining(why)]);
});

test('the check fails with the file and the line', () => {
  const root = project('src/engine/a.ts', "\nimport 'node:fs';");
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-imports.ts', root], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('src/engine/a.ts:2: imports node:fs') });
});
