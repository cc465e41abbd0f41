import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { Failure } from '../host/failure.js';
import type { Shard } from '../store/index.js';
import { readEnvFile } from './env-file.js';
import { UNREADABLE } from './read-text.js';

// No message here quotes a value: a token may have been pasted anywhere.

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MAX_SHARDS = 4096;
const SNOWFLAKE = /^\d{17,20}$/;
const PORTAL = 'https://discord.com/developers/applications';
const COPY_THE_TOKEN = `Copy it from the Bot page of your application at ${PORTAL}`;

export const HOW_TO_GET_A_TOKEN = `Make an application at ${PORTAL}, press Reset Token under Bot, and put DISCORD_TOKEN=… in a file named .env.`;
export const NO_TOKEN = `DISCORD_TOKEN is not set. ${HOW_TO_GET_A_TOKEN}`;

export interface Settings {
  readonly token: string | null;
  readonly databaseUrl: string;
  /** For discord.js's `rest.api`: no version and no closing slash. */
  readonly apiUrl: string | null;
  readonly guildId: string | null;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Interactions a minute for each user, or 0 for no limit. */
  readonly userRateLimit: number;
  /** The ones that this process runs. */
  readonly shards: readonly Shard[];
  /** Where to serve /health and /metrics. */
  readonly health: { readonly host: string; readonly port: number } | null;
}

const text = z
  .string()
  .refine((value) => !value.includes(UNREADABLE), 'has a letter that cannot be read. Save .env as UTF-8');
/** Some keyboards type full-width digits and letters. */
const word = text.normalize('NFKC');

const wholeNumber = (least: number, most: number): z.ZodType<number, string> =>
  word
    .refine(
      (digits) => /^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most,
      `must be a whole number from ${least} to ${most}, or empty`,
    )
    .transform(Number);

const schema = z.object({
  DISCORD_TOKEN: text
    .overwrite((token) => token.replace(/^Bot\s+/i, '').replace(/^<(.*)>$/, '$1'))
    .refine((token) => !SNOWFLAKE.test(token), `holds an application id, not a token. ${COPY_THE_TOKEN}`)
    .regex(/^[\w.=+/-]+$/, `is not a token: one has only letters, digits, ".", "-" and "_". ${COPY_THE_TOKEN}`)
    .optional(),
  DATABASE_URL: text.default('file:./data/pandemic.db'),
  DISCORD_API_URL: text
    .refine(
      (url) => /^https?:\/\/[^@?#]+$/i.test(url) && URL.canParse(url),
      'must be a plain http:// or https:// address, such as http://127.0.0.1:8080/api. Leave it empty to use Discord',
    )
    .transform((url) => new URL(url).href.replace(/(?:\/v\d+)?\/*$/i, ''))
    .optional(),
  DISCORD_GUILD_ID: word
    .regex(
      SNOWFLAKE,
      'must be one server id of 17 to 20 digits. With Developer Mode on, right-click the server and choose Copy Server ID, or leave it empty',
    )
    .optional(),
  LOG_LEVEL: word
    .toLowerCase()
    .overwrite((level) => level.replace(/\.$/, '').replace(/^warning$/, 'warn'))
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
    .default('info'),
  USER_RATE_LIMIT: wholeNumber(0, 1_000_000).default(120),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS).optional(),
  // discord.js writes the list in brackets.
  SHARDS: word.transform((list) => list.replace(/^\[\s*(.*?)\s*\]$/, '$1').split(/[\s,]+/)).optional(),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: text.default('127.0.0.1'),
});

/** Pasting brings invisible characters and curly quotes along, and `docker --env-file` keeps straight ones. */
const tidy = (value = ''): string =>
  value
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“„‘‚«](.*)["'”“’‘»]$/s, '$1')
    .trim();

/** Without a list, the process runs them all. */
function shardsOf(ids: readonly string[] | undefined, count: number | undefined): Shard[] {
  if (!ids) return Array.from({ length: count ?? 1 }, (_, id) => ({ id, count: count ?? 1 }));
  if (!count) throw new Failure('SHARDS needs SHARD_COUNT, the number of shards across all processes.');
  if (!ids.every((id) => /^\d+$/.test(id) && Number(id) < count)) {
    throw new Failure(`SHARDS must be a number from 0 to ${count - 1}, or several with commas between them.`);
  }
  return [...new Set(ids.map(Number))].map((id) => ({ id, count }));
}

/**
 * The settings in the process's variables and in `.env`, or a Failure that says what is wrong. A variable of the process
 * wins even when it is empty, so that `DISCORD_TOKEN= npm start` keeps off Discord.
 */
export async function loadSettings(folder = process.cwd(), variables = process.env): Promise<Settings> {
  const path = join(folder, '.env');
  const saved = await readEnvFile(path, Object.keys(schema.shape));
  if (!saved.some(([name]) => name === 'DISCORD_TOKEN') && existsSync(`${path}.txt`)) {
    throw new Failure(`The settings are in ${path}.txt, as Notepad adds ".txt" to names. Rename that file to .env.`);
  }
  // Sorted, so that DATABASE_URL wins over another program's database_url.
  const given = [...saved, ...Object.entries(variables).sort().reverse()];
  const { data, error } = schema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name.toUpperCase(), tidy(value) || undefined])),
  );
  if (error) throw new Failure(`${error.issues[0]?.path.join()} ${error.issues[0]?.message}.`);
  return {
    token: data.DISCORD_TOKEN ?? null,
    databaseUrl: data.DATABASE_URL,
    apiUrl: data.DISCORD_API_URL ?? null,
    guildId: data.DISCORD_GUILD_ID ?? null,
    logLevel: data.LOG_LEVEL,
    userRateLimit: data.USER_RATE_LIMIT,
    shards: shardsOf(data.SHARDS, data.SHARD_COUNT),
    health: data.HEALTH_PORT ? { host: data.HEALTH_HOST, port: data.HEALTH_PORT } : null,
  };
}
