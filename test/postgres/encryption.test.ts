import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { type PostgresServer, startPostgres } from '../../scripts/postgres-server.js';
import { inspectDatabase } from '../../src/store/index.js';
import { rowsAt, scratchUrl } from '../store/scratch.js';
import { runCli } from '../support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'pandemic-certificates-'));
const read = (name: string) => readFileSync(join(folder, name), 'utf8');

/** Signed by the authority `ca`, unless it is that one or `other`. */
function certify(name: string, subject: string) {
  const signer = ['ca', 'other'].includes(name) ? '' : ' -CA ca.crt -CAkey ca.key';
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=${subject} -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', (args + signer).split(' '), { cwd: folder, stdio: 'pipe' });
}

const servers: Record<string, PostgresServer> = {};
const serve = (name: string) =>
  startPostgres({
    'postgresql.auto.conf': "ssl = on\nssl_ca_file = 'ca.crt'",
    'pg_hba.conf': 'hostssl template1 all 127.0.0.1/32 cert\nhostssl all all 127.0.0.1/32 trust',
    'server.crt': read(`${name}.crt`),
    'server.key': read(`${name}.key`),
    'ca.crt': read('ca.crt'),
  });

beforeAll(async () => {
  certify('ca', 'authority');
  certify('other', 'localhost');
  certify('signed', 'localhost');
  certify('misnamed', 'db.invalid');
  certify('client', 'postgres');
  for (const name of ['other', 'signed', 'misnamed']) servers[name] = await serve(name);
}, 300_000);

afterAll(async () => {
  await Promise.all(Object.values(servers).map((server) => server.stop()));
  rmSync(folder, { recursive: true });
});

function urlOf(server: string, rest: string) {
  const { port } = new URL(servers[server].url);
  return `postgres://postgres:secret@localhost:${port}/${rest.replaceAll('=./', `=${folder}/`)}`;
}

const OWN_AUTHORITY = /authority that the bot does not know.*sslrootcert=FILE.*sslmode=no-verify/;

test.each([
  ['other', 'postgres?sslmode=require', OWN_AUTHORITY, 'postgres?sslmode=require&sslrootcert=./other.crt'],
  ['signed', 'postgres?sslmode=require', OWN_AUTHORITY, 'postgres?sslmode=no-verify'],
  ['signed', 'postgres?sslrootcert=./other.crt', OWN_AUTHORITY, 'postgres?sslrootcert=./ca.crt'],
  ['signed', 'postgres?sslrootcert=system', OWN_AUTHORITY, 'postgres?sslmode=no-verify&sslrootcert=system'],
  [
    'signed',
    'postgres?sslrootcert=./secret',
    /sslrootcert.* cannot be read \(ENOENT\)/,
    'postgres?sslrootcert=./ca.crt',
  ],
  ['signed', 'postgres?sslrootcert=./', /sslrootcert.* cannot be read \(EISDIR\)/, 'postgres?sslrootcert=./ca.crt'],
  ['signed', 'postgres', /set sslmode=verify-full/, 'postgres?sslmode=verify-full&sslrootcert=./ca.crt'],
  [
    'misnamed',
    'postgres?sslrootcert=./ca.crt',
    /db\.invalid.*uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE/,
    'postgres?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=./ca.crt',
  ],
  [
    'signed',
    'template1?sslrootcert=./ca.crt',
    /sslcert=FILE&sslkey=FILE/,
    'template1?sslrootcert=./ca.crt&sslcert=./client.crt&sslkey=./client.key',
  ],
  [
    'signed',
    'template1?sslrootcert=./ca.crt&sslcert=./client.crt&sslkey=./other.key',
    /files that sslcert and sslkey name/,
    'template1?sslrootcert=./ca.crt&sslcert=./client.crt&sslkey=./client.key',
  ],
])('at the %s server, %s is told its cause, and the advice mends it', async (server, rest, advice, mended) => {
  const warn = vi.spyOn(process, 'emitWarning');
  const { message } = await inspectDatabase(urlOf(server, rest)).catch((error) => error);
  expect(message).toMatch(advice);
  expect(message).not.toMatch(/secret|is running/);
  const db = await rowsAt(urlOf(server, mended));
  expect(await db.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`).toEqual([{ ssl: true }]);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});

test('sslrootcert=system connects to a server whose authority Node trusts', async () => {
  const { done } = runCli(['doctor'], {
    DISCORD_TOKEN: '',
    DATABASE_URL: urlOf('signed', 'postgres?sslmode=verify-full&sslrootcert=system'),
    NODE_EXTRA_CA_CERTS: join(folder, 'ca.crt'),
  });
  expect((await done).stdout).toMatch(/^ok +Database: postgres:\/\/localhost/m);
});

test('a server without encryption is named as such', async () => {
  const url = await scratchUrl();
  await expect(inspectDatabase(`${url}?sslmode=require`)).rejects.toThrow(/does not support SSL.*sslmode=disable/);
  expect(await inspectDatabase(`${url}?sslmode=disable`)).toMatchObject({ isEmpty: true });
});
