import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export const Code = RESTJSONErrorCodes;

export const hasCode = (error: unknown, ...codes: readonly number[]): boolean =>
  error instanceof DiscordAPIError && codes.includes(Number(error.code));

/** For `catch`: these answers are as good as success. */
export const ignoring =
  (...codes: readonly number[]) =>
  (error: unknown): void => {
    if (!hasCode(error, ...codes)) throw error;
  };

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

export const isTooLarge = (error: unknown): boolean =>
  (error instanceof DiscordAPIError && error.status === 413) ||
  hasCode(error, Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize);

/** Discord objects to this one message, and would again. */
export const isRejected = (error: unknown): boolean =>
  isTooLarge(error) ||
  hasCode(
    error,
    Code.InvalidFormBodyOrContentType,
    Code.CannotSendAnEmptyMessage,
    Code.MessageWasBlockedByAutomaticModeration,
  );

export const isTokenDead = (error: unknown): boolean => hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken);
