import { type DestinationStream, type Logger, pino } from 'pino';

const HIDDEN = '[hidden]';

/** A second line of defence, for text that a library has put into a message. */
const SECRET_SHAPES: readonly RegExp[] = [
  // A bot token; an interaction's token in a route; a password in a URL; a game's seed.
  /(?<![\w-])[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}/g,
  /(?<=\/(?:webhooks|interactions)\/\d{1,20}\/)[\w.%=-]+/g,
  /(?<=:\/\/[^\s:/@"]{0,99}:)[^\s/"\\]+(?=@)/g,
  /(?<![\da-f])[\da-f]{32}(?![\da-f])/g,
];

interface PrismaFields {
  readonly code?: unknown;
  readonly meta?: { readonly driverAdapterError?: { readonly cause?: { kind?: string; originalCode?: string } } };
}

const framesOf = ({ stack = '', message }: Error): string[] =>
  stack
    .replace(message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));

/** Prisma and the drivers quote a failed query's arguments and rows, and a save holds the order of the decks. */
function safeDatabaseError(error: Error & PrismaFields): object {
  const { name, code, meta, cause } = error;
  const { kind, originalCode } = { ...meta?.driverAdapterError?.cause, ...(cause as object) };
  return { name, code, kind, driverCode: originalCode, stack: framesOf(error).join('\n') };
}

/** Only these fields are kept: an error of discord.js also holds its request, with the interaction's token in the URL. */
function safeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  if (/^(PrismaClient|DriverAdapter)/.test(error.name)) return safeDatabaseError(error);
  const { name, message, stack, cause } = error;
  return {
    name,
    message,
    code: (error as { code?: unknown }).code,
    stack,
    ...(cause !== undefined && { cause: safeError(cause) }),
  };
}

/** One JSON object a line. Log a failure as `{ error }`. */
export function createLog(level: string, token?: string, destination: DestinationStream = process.stderr): Logger {
  const censor = (line: string): string =>
    SECRET_SHAPES.reduce((text, shape) => text.replace(shape, HIDDEN), token ? line.replaceAll(token, HIDDEN) : line);
  const serializers = { error: safeError, err: safeError };
  return pino({ level, base: null, serializers, hooks: { streamWrite: censor } }, destination);
}
