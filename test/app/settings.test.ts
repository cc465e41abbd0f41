import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSettings } from '../../src/app/settings.js';
import { Failure } from '../../src/host/failure.js';
import { scratchFolder } from '../scratch-folder.js';

const TOKEN = ['A'.repeat(26), 'b1-c_2', 'Z'.repeat(38)].join('.');
const DEFAULTS = {
  token: null,
  databaseUrl: 'file:./data/pandemic.db',
  apiUrl: null,
  guildId: null,
  logLevel: 'info',
  shards: [{ id: 0, count: 1 }],
  health: null,
  userRateLimit: 120,
};
const load = (file: string | Uint8Array, variables = {}) => loadSettings(scratchFolder({ '.env': file }), variables);

test('no file, empty values and the example file all give the defaults', async () => {
  expect(await loadSettings(scratchFolder(), {})).toEqual(DEFAULTS);
  expect(await load('DISCORD_TOKEN=\nDATABASE_URL=""\nLOG_LEVEL= # later\nOTHER=1')).toEqual(DEFAULTS);
  expect(await load(readFileSync('.env.example'))).toEqual(DEFAULTS);
});

test.each([
  'DISCORD_TOKEN=@',
  '  DISCORD_TOKEN =\t@  ',
  'DISCORD_TOKEN="@"',
  "DISCORD_TOKEN=' @ ' # it's mine",
  'DISCORD_TOKEN=“@”',
  'DISCORD_TOKEN=‘@’ # mine',
  'DISCORD_TOKEN=<@>',
  'DISCORD_TOKEN=@ # mine',
  'DISCORD_TOKEN: @',
  'DISCORD_TOKEN=Bot @',
  'DISCORD_TOKEN="bot  @"',
  'DISCORD_TOKEN=\u00a0@\u200b',
  'discord_token=@',
  'Discord-Token=@',
  'LOG_LEVEL=info\rDISCORD_TOKEN=@\r',
  'export DISCORD_TOKEN=@',
  '\uFEFFDISCORD_TOKEN=@\r\n',
  'DISCORD_TOKEN=@\nDISCORD_TOKEN=',
  'DISCORD_TOKEN=old\nDISCORD_TOKEN=@\n# DISCORD_TOKEN=older',
])('finds the token in %j', async (file) => {
  expect((await load(file.replace('@', TOKEN))).token).toBe(TOKEN);
});

test('reads the UTF-16 that PowerShell writes', async () => {
  expect((await load(Buffer.from(`\uFEFFDISCORD_TOKEN=${TOKEN}\r\n`, 'utf16le'))).token).toBe(TOKEN);
});

test('reads a file that was saved as ANSI, unless that would change a value', async () => {
  const ansi = (text: string) => Buffer.from(text, 'latin1');
  expect((await load(ansi(`# Schlüssel\r\nDISCORD_TOKEN=${TOKEN}\r\n`))).token).toBe(TOKEN);
  await expect(load(ansi('DATABASE_URL=Zoë.db'))).rejects.toThrow(/^DATABASE_URL .* Save \.env as UTF-8\.$/);
});

test.each([
  ['DATABASE_URL="C:\\new\\run.db"', { databaseUrl: 'C:\\new\\run.db' }],
  ['DATABASE_URL="Zoë\'s games #2.db"', { databaseUrl: "Zoë's games #2.db" }],
  ['USER_RATE_LIMIT=0', { userRateLimit: 0 }],
  ['DISCORD_API_URL=http://127.0.0.1:8080/api/', { apiUrl: 'http://127.0.0.1:8080/api' }],
  ['DISCORD_API_URL=HTTP://127.0.0.1:8080/api/v10/', { apiUrl: 'http://127.0.0.1:8080/api' }],
  ['DISCORD_API_URL=http://127.0.0.1:8080', { apiUrl: 'http://127.0.0.1:8080' }],
  ['DISCORD_GUILD_ID=123456789012345678', { guildId: '123456789012345678' }],
  ['DISCORD_GUILD_ID=１２３456789012345678', { guildId: '123456789012345678' }],
  ['LOG_LEVEL=ｄｅｂｕｇ.', { logLevel: 'debug' }],
  ['LOG_LEVEL=Warning', { logLevel: 'warn' }],
])('reads %s', async (file, settings) => {
  expect(await load(file)).toEqual({ ...DEFAULTS, ...settings });
});

test('variables of the process win, even empty ones, and none is changed', async () => {
  const variables = Object.freeze({ DISCORD_TOKEN: '', log_level: '"debug"' });
  const before = { ...process.env };
  const settings = await load(`DISCORD_TOKEN=${TOKEN}\nLOG_LEVEL=error\nDATABASE_URL=games.db`, variables);
  expect(settings).toEqual({ ...DEFAULTS, logLevel: 'debug', databaseUrl: 'games.db' });
  expect({ ...process.env }).toEqual(before);
});

test.each([
  ['\nDISCORD_TOKEN @', /Line 2 of .* NAME=value/],
  ['SET Discord_Token=@', /Line 1 of .* NAME=value/],
  ['set "DISCORD_TOKEN=@"', /Line 1 of .* NAME=value/],
  ['$env:DISCORD_TOKEN = "@"', /Line 1 of .* NAME=value/],
  ['DISCORD_TOKEN="@";', /DISCORD_TOKEN is not a token/],
  ['DISCORD_TOKEN=\n@', /Line 2 of .* NAME=value/],
  ['DISCORD_TOKEN="@', /DISCORD_TOKEN is not a token/],
  ['DISCORD_TOKEN=my token is @', /DISCORD_TOKEN is not a token/],
  ['DISCORD_TOKEN=123456789012345678', /an application id/],
  ['DATABASE_URL=games#2.db', /"#", which starts a comment/],
  ['DISCORD_API_URL=localhost:8080', /DISCORD_API_URL must be/],
  ['DISCORD_API_URL=http://bot:@@127.0.0.1/api', /DISCORD_API_URL must be/],
  ['DISCORD_GUILD_ID=@', /DISCORD_GUILD_ID must be/],
  ['DISCORD_GUILD_ID=1.23457E+17', /DISCORD_GUILD_ID must be/],
  ['LOG_LEVEL=@', /LOG_LEVEL must be one of trace, /],
])('says what is wrong with %j, and keeps the token to itself', async (file, cause) => {
  const failure = await load(file.replace('@', TOKEN)).catch((error) => error);
  expect(failure).toBeInstanceOf(Failure);
  expect(failure.message).toMatch(cause);
  expect(failure.message).not.toContain(TOKEN);
});

test('points out the .env.txt that Notepad saved, unless .env has a token', async () => {
  const saved = { '.env.txt': `DISCORD_TOKEN=${TOKEN}` };
  await expect(loadSettings(scratchFolder(saved), {})).rejects.toThrow('Rename that file to .env');
  await expect(loadSettings(scratchFolder({ ...saved, '.env': 'DISCORD_TOKEN=' }), {})).rejects.toThrow('Notepad');
  expect((await loadSettings(scratchFolder({ ...saved, '.env': 'DISCORD_TOKEN=new' }), {})).token).toBe('new');
});

test.each([
  ['SHARDS=1\nSHARD_COUNT=4', [1]],
  ['SHARDS=[0, 3]\nSHARD_COUNT=4', [0, 3]],
  ['SHARDS=2,2 1\nSHARD_COUNT=４', [2, 1]],
  ['SHARD_COUNT=4', [0, 1, 2, 3]],
])('%j names shards', async (file, ids) => {
  expect((await load(file)).shards).toEqual(ids.map((id) => ({ id, count: 4 })));
});

test('the health endpoints listen on loopback unless told otherwise, and only with a port', async () => {
  expect((await load('HEALTH_PORT=9464')).health).toEqual({ host: '127.0.0.1', port: 9464 });
  expect((await load('HEALTH_PORT=9464\nHEALTH_HOST=::')).health).toEqual({ host: '::', port: 9464 });
  expect((await load('HEALTH_HOST=::')).health).toBeNull();
});

test.each([
  ['SHARDS=1', /^SHARDS needs SHARD_COUNT/],
  ['SHARDS=2\nSHARD_COUNT=2', /^SHARDS must be a number from 0 to 1/],
  ['SHARDS=[]\nSHARD_COUNT=2', /^SHARDS must be/],
  ['SHARD_COUNT=auto', /^SHARD_COUNT must be a whole number/],
  ['SHARD_COUNT=0', /^SHARD_COUNT must be a whole number/],
  ['USER_RATE_LIMIT=-1', /^USER_RATE_LIMIT must be a whole number from 0/],
  ['HEALTH_PORT=65536', /^HEALTH_PORT must be a whole number/],
])('refuses %j', async (file, message) => {
  await expect(load(file)).rejects.toThrow(message);
});
