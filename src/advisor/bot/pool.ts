import { Tinypool } from 'tinypool';

/** A worker does not inherit the loader that runs the TypeScript source of a checkout. */
function loaderFlags(): string[] {
  const source = `(await import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))})).register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(source)}`];
}

/** Worker threads that run the exports of the module `name` beside the module at `base`. */
export function openPool(name: string, base: string, threads: number): Tinypool {
  const isSource = base.endsWith('.ts');
  const script = new URL(`${name}.${isSource ? 'ts' : 'js'}`, base).href;
  const pool = new Tinypool({
    filename: script,
    // Only workers that start with the pool keep the process alive for a job, and reject it if they fail to load.
    minThreads: threads,
    maxThreads: threads,
    // Flags such as --input-type are meant for the main script, and would stop a worker from starting.
    execArgv: isSource ? loaderFlags() : [],
  });
  // A crash rejects the job at hand. One with no job at hand must not end the process.
  pool.on('error', () => {});
  return pool;
}
