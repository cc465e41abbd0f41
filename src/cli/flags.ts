import { InvalidArgumentError } from '@commander-js/extra-typings';

/** The exit status of a command that was called wrongly. */
export const BAD_USAGE = 2;

export const wholeNumber =
  (least: number, most = Number.POSITIVE_INFINITY) =>
  (digits: string): number => {
    if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most) return Number(digits);
    const range = Number.isFinite(most) ? `from ${least} to ${most}` : `of ${least} or more`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

/** Commander would take the next flag for a forgotten value, and `--image --json` would write a file named --json. */
export function text(value: string): string {
  if (value.startsWith('--')) throw new InvalidArgumentError('That is a flag, so the value is missing.');
  return value;
}

/** An id, or the channel's mention or link, which are what a phone copies. */
export function channelId(typed: string): string {
  const id = /^(?:<#|https:\/\/[\w.]+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(typed.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError('It must be a channel’s id or link. In Discord, use Copy Link on the channel.');
}
