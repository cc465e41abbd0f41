import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.js';

const BIOME = resolve('node_modules/@biomejs/biome/bin/biome');
const RULES = ['noRestrictedImports', 'noUndeclaredDependencies', 'useNodejsImportProtocol'];
const settings = Object.fromEntries(
  ['package.json', 'biome.json', 'biome.imports.jsonc', '.gitignore'].map((name) => [name, readFileSync(name, 'utf8')]),
);

/** What the project's own Biome settings say to the imports of one file. */
function objections(file: string, source: string) {
  const cwd = scratchFolder({ ...settings, [file]: source });
  const { stdout, stderr } = spawnSync(process.execPath, [BIOME, 'lint', '--reporter=json', file], {
    cwd,
    encoding: 'utf8',
  });
  const { summary, diagnostics } = JSON.parse(stdout);
  expect(summary.unchanged, stderr).toBe(1);
  return diagnostics
    .filter(({ category, severity }) => severity === 'error' && RULES.some((rule) => category.endsWith(rule)))
    .map(({ message }) => message);
}

test.each([
  ['src/table/a.ts', "import { a } from '../engine/a.js'; import './b/c.js'; import { z } from 'zod/mini';"],
  ['src/engine/a.ts', "import 'node:crypto'; // import 'node:fs';\nconst text = \"import 'discord.js'\";"],
  ['src/views/a.ts', "import '../host/a.js'; import { B } from 'discord-api-types/v10';"],
  ['src/store/a.ts', "import '../generated/sqlite/client.js'; import 'node:fs'; import 'pg';"],
  ['commands/a.ts', "import '../src/interactions/a.js';"],
  ['src/discord/in/a.ts', "import '../../interactions/a.js'; import 'discord.js';"],
  ['src/cli/a.ts', "import '../../commands/a.js'; import '../playground/a.js';"],
])('%s may say %s', (file, source) => {
  expect(objections(file, source)).toEqual([]);
});

test.each([
  ['src/engine/a.ts', "import type { A } from '../table/a.js';", 'no later folder'],
  ['src/engine/deep/a.ts', "export * from '../../text/a.js';", 'no later folder'],
  ['src/host/a.ts', "import type { A } from '../views/index.js';", 'no later folder'],
  ['src/views/panels/a.ts', "import '../../interactions/a.js';", 'no later folder'],
  ['src/interactions/a.ts', "export { a } from '../../commands/a.js';", 'no later folder'],
  ['commands/a.ts', "import '../src/cli/a.js';", 'no later folder'],
  ['commands/a.ts', "import 'discord.js';", 'no Discord'],
  ['src/table/a.ts', "await import('node:fs/promises');", 'no I/O'],
  ['src/text/a.ts', "import 'fs';", 'node: protocol'],
  ['src/render/a.ts', "import type { A } from 'discord-api-types/v10';", 'no Discord'],
  ['src/views/a.ts', "import { type A } from 'discord.js';", 'no Discord client'],
  ['src/host/a.ts', "import '../generated/sqlite/client.js';", 'no database'],
  ['src/host/a.ts', "import '@prisma/client/runtime';", 'no database'],
  ['src/playground/a.ts', "import '../engine/a.js';", 'no folder of the bot'],
  ['src/cli/a.ts', "import '../../test/a.js';", 'src/cli imports no'],
  ['src/cli/a.ts', "import 'vitest';", 'vitest'],
  ['src/utils/a.ts', "import '../engine/a.js';", 'Give this folder a place'],
])('%s may not say %s', (file, source, why) => {
  expect(objections(file, source)).toEqual([expect.stringContaining(why)]);
});
