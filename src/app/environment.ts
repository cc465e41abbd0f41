import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { Failure } from '../host/failure.js';
import type { Shard } from '../store/index.js';
import { readText } from './read-text.js';

// No message here quotes a value: a token may have been pasted anywhere.

const NAMES = [
  'DISCORD_TOKEN',
  'DATABASE_URL',
  'DISCORD_API_URL',
  'DISCORD_GUILD_ID',
  'LOG_LEVEL',
  'USER_RATE_LIMIT',
  'SHARDS',
  'SHARD_COUNT',
  'HEALTH_PORT',
  'HEALTH_HOST',
] as const;
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const DEFAULT_DATABASE_URL = 'file:./data/pandemic.db';
const MAX_FILE_BYTES = 1_000_000;
const DEFAULT_RATE_LIMIT = 120;
const MAX_RATE_LIMIT = 1_000_000;
const MAX_SHARDS = 4096;
const MAX_PORT = 65_535;

export const HOW_TO_GET_A_TOKEN =
  'Make an application at https://discord.com/developers/applications, press Reset Token under Bot, and put DISCORD_TOKEN=… in a file named .env.';
export const NO_TOKEN = `DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`;

const QUOTES = '"\'`“”„‘’‚«»';
const QUOTED = new RegExp(`^[${QUOTES}](.*)[${QUOTES}]$`, 's');
const QUOTED_THEN_COMMENT = new RegExp(`^[${QUOTES}](.*?)[${QUOTES}][;,]?\\s*(?:#.*)?$`);
const STRAY_QUOTE = new RegExp(`^[${QUOTES}]|[${QUOTES}]$`);
const SHELL_PREFIX = /^(?:(?:export|setx?)\s+|\$env:)/i;
const INVISIBLE = /\p{Cf}/gu;
const TOKEN_SHAPE = /[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/;

type Name = (typeof NAMES)[number];
type Values = Partial<Record<Name, string>>;
export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Environment {
  readonly token: string | null;
  readonly databaseUrl: string;
  /** For discord.js's `rest.api`: no version and no closing slash. */
  readonly apiUrl: string | null;
  readonly guildId: string | null;
  readonly logLevel: LogLevel;
  /** Interactions a minute for each user, or 0 for no limit. */
  readonly userRateLimit: number;
  /** The ones that this process runs. */
  readonly shards: readonly Shard[];
  /** Where to serve /health and /metrics. */
  readonly health: { readonly host: string; readonly port: number } | null;
}

/**
 * The settings in the process's variables and in `.env`, or a Failure that says what is wrong. A variable of the process
 * wins even when it is empty, so that `DISCORD_TOKEN= npm start` keeps off Discord.
 */
export function loadEnvironment(cwd: string, processEnv: NodeJS.ProcessEnv): Environment {
  const values = { ...fileValues(cwd), ...processValues(processEnv) };
  return {
    token: values.DISCORD_TOKEN ? token(values.DISCORD_TOKEN) : null,
    databaseUrl: values.DATABASE_URL || DEFAULT_DATABASE_URL,
    apiUrl: values.DISCORD_API_URL ? apiUrl(values.DISCORD_API_URL) : null,
    guildId: values.DISCORD_GUILD_ID ? guildId(values.DISCORD_GUILD_ID.normalize('NFKC')) : null,
    logLevel: values.LOG_LEVEL ? logLevel(values.LOG_LEVEL) : 'info',
    userRateLimit: values.USER_RATE_LIMIT
      ? wholeNumber('USER_RATE_LIMIT', values.USER_RATE_LIMIT, MAX_RATE_LIMIT, 0)
      : DEFAULT_RATE_LIMIT,
    shards: shards(values),
    health: values.HEALTH_PORT
      ? { host: values.HEALTH_HOST || '127.0.0.1', port: wholeNumber('HEALTH_PORT', values.HEALTH_PORT, MAX_PORT) }
      : null,
  };
}

function processValues(processEnv: NodeJS.ProcessEnv): Values {
  const values: Values = {};
  for (const name of NAMES) {
    const value = processEnv[name] ?? Object.entries(processEnv).find(([key]) => key.toUpperCase() === name)?.[1];
    // cmd.exe and `docker --env-file` keep the quotes.
    if (value !== undefined) values[name] = unquote(value.replace(INVISIBLE, ''));
  }
  return values;
}

function fileValues(cwd: string): Values {
  const path = join(cwd, '.env');
  const values = existsSync(path) ? parseFile(path) : {};
  if (!values.DISCORD_TOKEN && existsSync(`${path}.txt`)) {
    throw new Failure(`The settings are in ${path}.txt, as Notepad adds ".txt" to names. Rename that file to .env.`);
  }
  return values;
}

function parseFile(path: string): Values {
  const values: Values = {};
  for (const [index, line] of readText(path, MAX_FILE_BYTES).split('\n').entries()) {
    Object.assign(values, parseLine(line, `Line ${index + 1} of ${path}`));
  }
  return values;
}

/** Line by line, since dotenv passes over what it cannot read, and a setting would go missing without a word. */
function parseLine(typed: string, place: string): Values {
  const line = unwrap(typed.replace(INVISIBLE, '').trim().replace(SHELL_PREFIX, ''));
  const [, key = '', rest = ''] = /^([\w-]*)\s*(.*)$/s.exec(line) ?? [];
  const name = NAMES.find((known) => known === key.toUpperCase().replaceAll('-', '_'));
  if (!name) {
    if (!line.startsWith('#') && !line.includes('=') && TOKEN_SHAPE.test(line)) {
      throw new Failure(`${place} looks like a token with no name. Write it as DISCORD_TOKEN=your-token, on one line.`);
    }
    return {};
  }
  if (!/^[=:]/.test(rest)) throw new Failure(`${place} has no "=" after ${name}. Write it as ${name}=value.`);

  const text = rest.slice(1).trim();
  // dotenv knows no smart quotes, and in double ones it would turn the \n of C:\new into a line break.
  const value = QUOTED_THEN_COMMENT.exec(text)?.[1]?.trim() ?? unquotedValue(name, text, place);
  // An empty setting left over from .env.example does not undo a filled one.
  return value ? { [name]: value } : {};
}

function unquotedValue(name: Name, text: string, place: string): string {
  if (/^[^#]*[^#\s]#/.test(text)) {
    throw new Failure(`${place}: "#" starts a comment. Put the value of ${name} in quotes, or a space before the "#".`);
  }
  const value = parse(`${name}=${text}`)[name] ?? '';
  if (STRAY_QUOTE.test(value)) throw new Failure(`${place}: the quotes around ${name} do not pair up. Remove them.`);
  return value;
}

/** cmd.exe's habit of quoting name and value together: set "NAME=value". */
function unwrap(line: string): string {
  return /^"[\w-]+=.*"$/.test(line) ? line.slice(1, -1) : line;
}

function unquote(value: string): string {
  return value.trim().replace(QUOTED, '$1').trim();
}

function token(value: string): string {
  const bare = unquote(value.replace(/^Bot(?:\s+|$)/i, '')).replace(/^<(.*)>$/, '$1');
  const advice = 'Copy it from the Bot page of your application at https://discord.com/developers/applications.';
  if (/^\d{17,20}$/.test(bare)) throw new Failure(`DISCORD_TOKEN holds an application id, not a token. ${advice}`);
  if (!/^[\w.=+/-]+$/.test(bare)) {
    throw new Failure(`DISCORD_TOKEN is not a token: one has only letters, digits, ".", "-" and "_". ${advice}`);
  }
  return bare;
}

function apiUrl(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new Failure(
      'DISCORD_API_URL must be a plain http:// or https:// address, such as http://127.0.0.1:8080/api. Leave it empty to use Discord.',
    );
  }
  return url.origin + url.pathname.replace(/(?:\/v\d+)?\/*$/i, '');
}

function guildId(value: string): string {
  if (/^\d{17,20}$/.test(value)) return value;
  throw new Failure(
    'DISCORD_GUILD_ID must be one server id of 17 to 20 digits. With Developer Mode on, right-click the server and choose Copy Server ID, or leave it empty.',
  );
}

function logLevel(value: string): LogLevel {
  const typed = value
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.$/, '')
    .replace(/^warning$/, 'warn');
  const level = LOG_LEVELS.find((known) => known === typed);
  if (!level) throw new Failure(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  return level;
}

function wholeNumber(name: Name, value: string, most: number, least = 1): number {
  const digits = value.normalize('NFKC');
  if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
  throw new Failure(`${name} must be a whole number from ${least} to ${most}, or empty.`);
}

/** SHARDS is a list, with or without the brackets that discord.js writes. Without it, the process runs them all. */
function shards({ SHARDS, SHARD_COUNT }: Values): Shard[] {
  const count = SHARD_COUNT ? wholeNumber('SHARD_COUNT', SHARD_COUNT, MAX_SHARDS) : 1;
  if (!SHARDS) return Array.from({ length: count }, (_, id) => ({ id, count }));
  if (!SHARD_COUNT) throw new Failure('SHARDS needs SHARD_COUNT, the number of shards across all processes.');
  const ids = SHARDS.normalize('NFKC')
    .replace(/^\[(.*)\]$/, '$1')
    .trim()
    .split(/\s*,\s*|\s+/);
  if (!ids.every((id) => /^\d+$/.test(id) && Number(id) < count)) {
    throw new Failure(`SHARDS must be a number from 0 to ${count - 1}, or several with commas between them.`);
  }
  return [...new Set(ids.map(Number))].map((id) => ({ id, count }));
}
