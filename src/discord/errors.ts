import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export const Code = RESTJSONErrorCodes;

export const hasCode = (error: unknown, ...codes: readonly number[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(Number(error.code));

/** Trying again is of no use until a person changes something. */
export const isUnreachable = (error: unknown): boolean =>
  hasCode(
    error,
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.ThreadLocked,
  );
