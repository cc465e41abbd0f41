// node scripts/run.mjs FILE.ts [ARGS] sets the checkout up, and then runs a script or a benchmark from its source.
import { pathToFileURL } from 'node:url';
import './setup.mjs';

(await import('tsx/esm/api')).register();
process.argv.splice(1, 1);
await import(pathToFileURL(process.argv[1] ?? '').href);
