import type { PostContent } from '../../views/index.js';
import { Code, hasCode, isFileRefused, isMalformed, isMessageLost, isTextBlocked } from '../errors.js';

/** What to do without, once Discord has refused a message. `message` and `emojis` are those that it had before. */
export type Fallback = 'message' | 'emojis' | 'picture' | 'names' | 'controls';

/** The fallbacks that may help, the mildest first. */
export function fallbacksFor(error: unknown, { scene, frames }: PostContent): Fallback[] {
  const picture: Fallback[] = scene || frames ? ['picture'] : [];
  if (isFileRefused(error) || hasCode(error, Code.MissingPermissions)) return picture;
  if (isMessageLost(error)) return ['message'];
  if (isTextBlocked(error)) return ['names'];
  return isMalformed(error) ? ['emojis', 'controls', ...picture] : [];
}

export function without(drawn: PostContent, fallbacks: readonly Fallback[]): PostContent {
  const { scene: _scene, frames: _frames, ...text } = drawn;
  return {
    ...(fallbacks.includes('picture') ? { ...text, content: text.textOnly?.() ?? text.content } : drawn),
    ...(fallbacks.includes('controls') && { rows: [] }),
  };
}
