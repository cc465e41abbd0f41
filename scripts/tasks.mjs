import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generate } from './generate.mjs';
import { binOf, ROOT, runStep, StepFailure } from './project.mjs';
import { setUp } from './setup.mjs';

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const TASKS = {
  setup: () => {},
  generate,
  build,
  cli,
  tsx: ([script = '', ...args]) => runTypeScript(script, args),
  vitest: (args) => runHere(binOf('vitest'), args),
};

/**
 * Sets the checkout up, then runs a task.
 * @param {string[]} argv The task's name and its arguments.
 * @returns {Promise<void>}
 */
export async function runTask([name = '', ...args]) {
  try {
    const task = TASKS[name];
    if (!task) throw new StepFailure(`Name one of these tasks: ${Object.keys(TASKS).join(', ')}.`);
    await setUp();
    await task(args);
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/**
 * `npm install` builds too, so a type error must not fail this: that is the job of `check:types`.
 * @returns {void}
 */
function build() {
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  runStep(process.execPath, [binOf('typescript', 'tsc'), '--noCheck'], 'Could not compile the source into dist/.');
}

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
function cli(args) {
  // npm moves to the project's folder, but file arguments are relative to where the command was typed.
  if (process.env.npm_lifecycle_event === 'cli' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  return runTypeScript('src/cli/main.ts', args);
}

/**
 * @param {string} script
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function runTypeScript(script, args) {
  const { register } = await import('tsx/esm/api');
  register({ tsconfig: join(ROOT, 'tsconfig.json') });
  await runHere(resolve(ROOT, script), args);
}

/**
 * Runs a program in this very process, so that signals, stdin and the exit status need no forwarding.
 * @param {string} path
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function runHere(path, args) {
  process.argv = [process.execPath, path, ...args];
  await import(pathToFileURL(path).href);
}
