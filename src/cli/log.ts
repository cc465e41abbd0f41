import { type Logger, pino } from 'pino';

/** Only these fields are kept: an error of discord.js also holds its request, with the interaction's token in the URL. */
function safeError(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  const { name, message, stack, cause } = error;
  return {
    name,
    message,
    code: (error as { code?: unknown }).code,
    stack,
    ...(cause !== undefined && { cause: safeError(cause) }),
  };
}

export const createLog = (level: string): Logger =>
  pino({ level, base: null, serializers: { error: safeError } }, process.stderr);
