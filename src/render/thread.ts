import { Worker } from 'node:worker_threads';

export type Reply = { readonly data: Uint8Array } | { readonly error: Error };

interface Limits {
  /** For one job, from its start. */
  readonly timeoutMs: number;
  /** Stops the worker after this long with no job. */
  readonly idleMs?: number;
}

interface Waiting<Job> {
  readonly job: Job;
  readonly resolve: (data: Buffer) => void;
  readonly reject: (error: unknown) => void;
}

function startWorker(script: URL): Worker {
  // Flags such as --input-type are meant for the main script, and would stop a worker from starting.
  // Each picture leaves megabytes of pixels behind, which a small nursery gets rid of sooner.
  const options = { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 12 } };
  if (!script.pathname.endsWith('.ts')) return new Worker(script, options);
  // A worker does not inherit the loader that runs the TypeScript source of a checkout.
  const load = `const { register } = await import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))});
    register();
    await import(${JSON.stringify(script.href)});`;
  return new Worker(new URL(`data:text/javascript,${encodeURIComponent(load)}`), options);
}

/** Runs jobs in order on a worker that starts on demand. A crash or a hang costs only the job at hand. */
export class Thread<Job> {
  readonly #script: URL;
  readonly #limits: Limits;
  readonly #queue: Waiting<Job>[] = [];
  #worker: Worker | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(script: URL, limits: Limits) {
    this.#script = script;
    this.#limits = limits;
  }

  run(job: Job): Promise<Buffer> {
    if (this.#isClosed) return Promise.reject(new Error('The painter is closed.'));
    return new Promise((resolve, reject) => {
      if (this.#queue.push({ job, resolve, reject }) === 1) this.#next();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const { reject } of this.#queue.splice(0)) reject(new Error('The painter is closed.'));
    await this.#stop();
  }

  #next(): void {
    clearTimeout(this.#timer);
    const { timeoutMs, idleMs } = this.#limits;
    const [first] = this.#queue;
    if (!first) {
      this.#worker?.unref();
      if (idleMs !== undefined) this.#timer = setTimeout(() => this.#stop(), idleMs).unref();
      return;
    }
    // This timer also keeps the process alive while a job is owed.
    this.#timer = setTimeout(() => this.#fail(new Error(`Drawing took more than ${timeoutMs} ms.`)), timeoutMs);
    try {
      this.#worker ??= this.#start();
      this.#worker.postMessage(first.job);
    } catch (error) {
      this.#settle({ error: new Error('Drawing could not start.', { cause: error }) });
    }
  }

  #start(): Worker {
    const worker = startWorker(this.#script);
    const isCurrent = (): boolean => worker === this.#worker;
    return worker
      .on('message', (reply: Reply) => isCurrent() && this.#settle(reply))
      .on('error', (error) => isCurrent() && this.#fail(error))
      .on('exit', (code) => isCurrent() && this.#fail(new Error(`The drawing thread stopped with code ${code}.`)));
  }

  #settle(reply: Reply): void {
    const waiting = this.#queue.shift();
    if ('error' in reply) waiting?.reject(reply.error);
    else waiting?.resolve(Buffer.from(reply.data.buffer, reply.data.byteOffset, reply.data.length));
    this.#next();
  }

  #fail(error: Error): void {
    void this.#stop();
    this.#settle({ error });
  }

  async #stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
