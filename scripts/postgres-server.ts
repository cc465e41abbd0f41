import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

export interface PostgresServer {
  /** Of its first database. */
  readonly url: string;
  createDatabase(): Promise<string>;
  /** Also deletes its data. */
  stop(): Promise<void>;
}

/** Debian keeps the server's programs off the PATH. */
const DEBIAN = '/usr/lib/postgresql';

function programsFolder(): string {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folder = [...(process.env.PATH ?? '').split(delimiter), ...debian].find((it) => existsSync(join(it, 'initdb')));
  if (!folder) throw new Error('This needs the PostgreSQL server. Install it, and put its initdb on the PATH.');
  return folder;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Makes an empty database on the server that `url` leads to, and gives its URL. */
export async function createDatabase(url: string): Promise<string> {
  const name = `scratch_${crypto.randomUUID().slice(0, 8)}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(name, url).href;
}

/**
 * A throw-away server on loopback. It does not sync, so it is no place for real games or for benchmarks. `files` go
 * into its data folder, by name.
 */
export async function startPostgres(files: Readonly<Record<string, string>> = {}): Promise<PostgresServer> {
  const programs = programsFolder();
  const folder = mkdtempSync(join(tmpdir(), 'pandemic-postgres-'));
  const user = unprivilegedUser();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const init = ['--auth=trust', '--username=postgres', '--encoding=UTF8', '--locale=C', '--no-sync', 'data'];
  execFileSync(join(programs, 'initdb'), init, options);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(folder, 'data', name), content, { mode: 0o600 });
    if (user) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }

  const port = await freePort();
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', '', '-F'];
  const server = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(server, 'close');
  await new Promise<void>((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (chunk) => {
      output += chunk;
      if (output.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${output}`)), reject);
  });

  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;
  return {
    url,
    createDatabase: () => createDatabase(url),
    async stop(): Promise<void> {
      // Its "fast shutdown", which waits for no client.
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
