import type { Drawn } from '../../messages/index.js';
import { Code, hasCode, isTooLarge } from '../errors.js';

/** What to do without, once Discord has refused a message. `message` is the one that was there before. */
export type Cut = 'message' | 'replay' | 'picture' | 'names' | 'controls';

/** The cuts that may help, the mildest first. */
export function cutsFor(error: unknown, { scene, frames }: Drawn): Cut[] {
  const picture: Cut[] = scene ? ['picture'] : [];
  if (isTooLarge(error)) return frames ? ['replay', 'picture'] : picture;
  if (hasCode(error, Code.UnknownMessage)) return ['message'];
  if (hasCode(error, Code.MissingPermissions)) return picture;
  if (hasCode(error, Code.MessageWasBlockedByAutomaticModeration)) return ['names'];
  return hasCode(error, Code.InvalidFormBodyOrContentType) ? ['controls', ...picture] : [];
}

export function without(drawn: Drawn, cuts: readonly Cut[]): Drawn {
  const { scene: _scene, frames: _frames, ...text } = drawn;
  return { ...(cuts.includes('picture') ? text : drawn), ...(cuts.includes('controls') && { rows: [] }) };
}
