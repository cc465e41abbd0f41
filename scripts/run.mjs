// The way in for npm scripts: node scripts/run.mjs TASK [ARGS].
// It keeps to syntax that old versions of Node can parse, so that they get as far as the message.
//
// `start` and `cli` begin with `set _=; node() { exec node "$@"; } &&`. npm hands a signal only to the script's shell,
// and Debian's sh does not pass it on, so Node has to replace that shell. To cmd.exe the prefix just sets a variable.
import { readFileSync } from 'node:fs';

const range = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).engines.node;

/**
 * @param {string} clause "^20.19" or ">=24"
 * @returns {boolean}
 */
function nodeSatisfies(clause) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  const [leastMajor = 0, leastMinor = 0] = clause
    .replace(/[^\d.]/g, '')
    .split('.')
    .map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && clause.includes('>=');
}

if (range.split('||').some(nodeSatisfies)) {
  import('./tasks.mjs').then(({ runTask }) => runTask(process.argv.slice(2)));
} else {
  console.error(
    `pandemic-bot needs Node ${range}, and this is ${process.versions.node}. Install the LTS version from https://nodejs.org.`,
  );
  process.exitCode = 1;
}
