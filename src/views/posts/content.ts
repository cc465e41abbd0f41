import type { Scene } from '../../render/index.js';
import type { PersonKey } from '../../table/index.js';
import type { Reply } from '../components/reply.js';

/** A message for the channel. */
export interface PostContent extends Reply {
  /** Who is notified, if it is sent as a new message. */
  readonly ping?: readonly PersonKey[];
  /** It raises no notification at all. */
  readonly isSilent?: boolean;
  /** It will never change again. */
  readonly isFinal?: boolean;
  /** The game does without it: if it is deleted or cannot be posted, it is let go. */
  readonly isOptional?: boolean;
  /** An animation in place of a scene, to be added once it is made. */
  readonly frames?: readonly Scene[];
  readonly reactions?: readonly string[];
}
