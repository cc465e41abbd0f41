// node scripts/run.mjs FILE.ts [ARGS] sets the checkout up, and then runs the file in this very process.
//
// `start` and `cli` begin with `set _=; node() { exec node "$@"; } &&`. npm hands a signal only to the script's shell,
// and Debian's sh does not pass it on, so Node has to replace that shell. To cmd.exe the prefix just sets a variable.
import { pathToFileURL } from 'node:url';
import './setup.mjs';

(await import('tsx/esm/api')).register();
process.argv.splice(1, 1);
const file = pathToFileURL(process.argv[1] ?? '');
// npm moves to the project's folder, but file arguments are relative to where the command was typed.
if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(file.href);
