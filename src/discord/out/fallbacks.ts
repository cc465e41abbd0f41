import type { PostContent } from '../../views/index.js';
import { Code, hasCode, isTooLarge } from '../errors.js';

/** What to do without, once Discord has refused a message. `message` is the one that was there before. */
export type Fallback = 'message' | 'replay' | 'picture' | 'names' | 'controls';

/** The fallbacks that may help, the mildest first. */
export function fallbacksFor(error: unknown, { scene, frames }: PostContent): Fallback[] {
  const picture: Fallback[] = scene ? ['picture'] : [];
  if (isTooLarge(error)) return frames ? ['replay', 'picture'] : picture;
  if (hasCode(error, Code.UnknownMessage)) return ['message'];
  if (hasCode(error, Code.MissingPermissions)) return picture;
  if (hasCode(error, Code.MessageWasBlockedByAutomaticModeration)) return ['names'];
  return hasCode(error, Code.InvalidFormBodyOrContentType) ? ['controls', ...picture] : [];
}

export function without(drawn: PostContent, fallbacks: readonly Fallback[]): PostContent {
  const { scene: _scene, frames: _frames, ...text } = drawn;
  return { ...(fallbacks.includes('picture') ? text : drawn), ...(fallbacks.includes('controls') && { rows: [] }) };
}
