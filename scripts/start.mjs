// node scripts/start.mjs [ARGS] sets the checkout up, and then runs the command line in this very process.
// It runs compiled, as an installed bot does: a TypeScript loader on every thread would cost over 100 MB.
//
// `start` and `cli` begin with `set _=; node() { exec node "$@"; } &&`. npm hands a signal only to the script's shell,
// and Debian's sh does not pass it on, so Node has to replace that shell. To cmd.exe the prefix just sets a variable.
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { read, run } from './setup.mjs';

const STAMP = 'dist/stamp';

const sources = ['src', 'commands'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
);
const stamp = String(Math.max(...[...sources, 'tsconfig.json'].map((path) => statSync(path).ctimeMs)));
if (read(STAMP) !== stamp) {
  run('node node_modules/typescript/bin/tsc --noCheck');
  writeFileSync(STAMP, stamp);
}

const main = pathToFileURL(resolve('dist/src/cli/main.js'));
// npm moves to the project's folder, but file arguments are relative to where the command was typed.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(main.href);
