import { type Options, Tinypool } from 'tinypool';

/** A worker does not inherit the loader that runs the TypeScript source of a checkout. */
function loaderFlags(): string[] {
  const source = `(await import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))})).register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(source)}`];
}

export type PoolOptions = Pick<Options, 'resourceLimits'>;

/** Worker threads that run the exports of the module `name` beside the module at `base`. */
export function openPool(name: string, base: string, threads: number, options: PoolOptions = {}): Tinypool {
  const isSource = base.endsWith('.ts');
  const pool = new Tinypool({
    ...options,
    filename: new URL(`${name}.${isSource ? 'ts' : 'js'}`, base).href,
    // Only workers that start with the pool keep the process alive for a job, and reject it if they fail to load.
    minThreads: threads,
    maxThreads: threads,
    // Flags such as --input-type are meant for the main script, and would stop a worker from starting.
    execArgv: isSource ? loaderFlags() : [],
    // A worker that waits on atomics never returns to its event loop, where native memory is freed.
    useAtomics: false,
  });
  // Tinypool takes no notice of a worker that ends without an error, and would go on handing it jobs.
  for (const worker of pool.threads) {
    worker.once('exit', (code: number) => {
      if (pool.threads.includes(worker)) worker.emit('error', new Error(`A worker thread stopped with code ${code}.`));
    });
  }
  // A crash rejects the job at hand. One with no job at hand must not end the process.
  pool.on('error', () => {});
  return pool;
}
