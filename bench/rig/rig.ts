import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import Sqlite from 'libsql';
import { StandIn } from '../../src/playground/index.js';
import type { Launch, Order, Usage } from './protocol.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PATIENCE_MS = 180_000;

export interface LogLine {
  readonly msg: string;
  readonly error?: { readonly name?: string; readonly stack?: string };
}

/** The bot runs as plain JavaScript, as it does once installed. The loader would slow every start and add to its memory. */
function compile(folder: string): void {
  for (const name of ['node_modules', 'assets', 'prisma'])
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  const config = {
    extends: join(ROOT, 'tsconfig.json'),
    compilerOptions: { rootDir: ROOT, outDir: 'dist', noCheck: true, sourceMap: false },
    include: ['src', 'commands', 'bench/rig'].map((name) => join(ROOT, name)),
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', folder], { stdio: 'inherit' });
}

function parsed(line: string): LogLine {
  try {
    return JSON.parse(line);
  } catch {
    return { msg: line };
  }
}

/** A stand-in for Discord, a database, and the bot in a process of its own, all on one clock. */
export class Rig {
  readonly folder = mkdtempSync(join(tmpdir(), 'pandemic-trial-'));
  readonly databaseUrl: string;
  readonly isPostgres: boolean;
  /** The bot's warnings and errors. */
  readonly log: LogLine[] = [];
  discord!: StandIn;
  launches = 0;
  private clockOffset = 0;
  private child: ChildProcess | null = null;

  private constructor(postgresUrl: string | undefined) {
    this.databaseUrl = postgresUrl ?? join(this.folder, 'trial.db');
    this.isPostgres = postgresUrl !== undefined;
  }

  /** On SQLite, unless it is given an empty PostgreSQL database. */
  static async open(postgresUrl?: string): Promise<Rig> {
    const rig = new Rig(postgresUrl);
    compile(rig.folder);
    rig.discord = await StandIn.start({ clock: rig, logLimit: 100_000 });
    return rig;
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  get isRunning(): boolean {
    return this.child !== null;
  }

  /** Resolves once the bot answers. */
  launch({ seed, ...options }: Pick<Launch, 'seed' | 'isSketchy' | 'planted'>): Promise<Usage> {
    const { databaseUrl, clockOffset } = this;
    const { token, apiUrl } = this.discord;
    const launch: Launch = { ...options, token, apiUrl, databaseUrl, clockOffset, seed: `${seed}-${++this.launches}` };
    this.child = fork(join(this.folder, 'dist/bench/rig/child.js'), [JSON.stringify(launch)], {
      execArgv: [],
      stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
    });
    if (this.child.stderr) createInterface(this.child.stderr).on('line', (line) => this.log.push(parsed(line)));
    return this.hear();
  }

  async kill(): Promise<void> {
    const { child } = this;
    this.child = null;
    if (child?.kill('SIGKILL')) await once(child, 'exit');
  }

  weigh(): Promise<Usage> {
    return this.order({ kind: 'weigh' });
  }

  /** Resolves once the bot has dealt with every event so far. */
  async settle(): Promise<Usage> {
    await this.discord.flush();
    return this.order({ kind: 'idle' });
  }

  advance(by: number): Promise<Usage> {
    this.clockOffset += by;
    return this.order({ kind: 'advance', by });
  }

  /** For SQLite. On a connection of its own, beside the bot's. */
  withDatabase<T>(use: (db: Sqlite.Database) => T): T {
    const db = new Sqlite(this.databaseUrl);
    try {
      db.exec('PRAGMA busy_timeout = 30000');
      return use(db);
    } finally {
      db.close();
    }
  }

  async close(): Promise<void> {
    await this.kill();
    await this.discord.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private order(order: Order): Promise<Usage> {
    const answer = this.hear();
    // If it cannot be sent the bot has exited, which `hear` reports.
    this.child?.send(order, () => {});
    return answer;
  }

  private async hear(): Promise<Usage> {
    const { child } = this;
    const exited = (): Error => new Error(`The bot exited. It last logged ${JSON.stringify(this.log.slice(-12))}`);
    if (!child?.connected) throw exited();
    const done = new AbortController();
    const timeout = setTimeout(() => done.abort(new Error('The bot never came to rest.')), PATIENCE_MS);
    try {
      const [usage] = await Promise.race([
        once(child, 'message', done),
        once(child, 'close', done).then(() => Promise.reject(exited())),
      ]);
      return usage as Usage;
    } finally {
      clearTimeout(timeout);
      done.abort();
    }
  }
}
