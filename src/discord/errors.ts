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

// Discord's codes, by what helps. Any other, such as a rate limit or an overload, passes with time.

/** Nothing can be posted in the channel until a person changes something. */
export const isUnreachable = (error: unknown): boolean =>
  hasCode(
    error,
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.InvalidGuild,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.ThreadLocked,
    Code.CannotSendAMessageInAForumChannel,
    Code.CannotSendMessagesInNonTextChannel,
    Code.CannotExecuteActionOnThisChannelType,
    Code.ChannelVerificationLevelTooHighForYouToGainAccess,
    Code.ServerNotAvailableInYourLocation,
    Code.UnderMinimumAge,
    Code.VerifyYourAccount,
    Code.TheUserAccountMustFirstBeVerified,
  );

/** The message would go without its file. */
export const isFileRefused = (error: unknown): boolean =>
  (error instanceof DiscordAPIError && error.status === 413) ||
  hasCode(
    error,
    Code.RequestEntityTooLarge,
    Code.FileUploadedExceedsMaximumSize,
    Code.InvalidFileUploaded,
    Code.ProvidedFileIsInvalid,
    Code.ProvidedFileTypeIsInvalid,
    Code.UploadedFileNotFound,
    Code.MaximumNumberOfAttachmentsInAMessageReached,
    Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
    Code.AccessToFileUploadsHasBeenLimitedForThisGuild,
  );

/** A filter objects to something in the text, which can only be a player's. */
export const isTextBlocked = (error: unknown): boolean =>
  hasCode(error, Code.MessageWasBlockedByAutomaticModeration, Code.MessageBlockedByHarmfulLinksFilter);

/** A bug, or an emoji that has been deleted. */
export const isMalformed = (error: unknown): boolean =>
  hasCode(
    error,
    Code.InvalidFormBodyOrContentType,
    Code.RequestBodyContainsInvalidJSON,
    Code.UnknownEmoji,
    Code.SpecifiedEmojiIsInvalid,
  );

/** Discord objects to this one message, and would again. */
export const isRejected = (error: unknown): boolean =>
  isFileRefused(error) || isTextBlocked(error) || isMalformed(error) || hasCode(error, Code.CannotSendAnEmptyMessage);

/** It was deleted, or is another application's since the bot's token was swapped. */
export const isMessageLost = (error: unknown): boolean =>
  hasCode(error, Code.UnknownMessage, Code.CannotEditMessageAuthoredByAnotherUser);

export const isDmRefused = (error: unknown): boolean =>
  hasCode(
    error,
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
    Code.InvalidRecipients,
    Code.UnknownUser,
  );

export const isTokenDead = (error: unknown): boolean => hasCode(error, Code.UnknownWebhook, Code.InvalidWebhookToken);
