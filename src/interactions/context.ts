import type { Thinker } from '../advisor/index.js';
import type { Queries, Reviews } from '../host/index.js';
import { deny, type Member, type OpenMatch, type PersonKey, type Preferences } from '../table/index.js';
import { type Mover, moverOf, type ViewContext, withMatch } from '../views/index.js';
import type { PickedUser, ServerView } from './server.js';

/** All that a command or a control has to hand: the table as last saved, in the reader's language, and who they are. */
export interface InteractionContext extends ViewContext {
  readonly queries: Queries;
  readonly reviews: Reviews;
  readonly thinker: Pick<Thinker, 'hints'>;
  readonly member: Member;
  /** `GUEST` for someone whom the bot has never stored. */
  readonly me: PersonKey;
  readonly preferences: Preferences;
  readonly isManager: boolean;
  readonly hasPlayed: boolean;
  readonly server: ServerView;
  /** In a menu of users. */
  readonly picked: readonly PickedUser[];
}

export type GameContext = InteractionContext & Mover & { readonly me: PersonKey };

function matchAt({ room: { current } }: InteractionContext): OpenMatch {
  return current?.phase === 'play' ? current : deny(current ? 'not-started' : 'no-game');
}

/** The channel's game, running or over. */
export const gameAt = (context: InteractionContext): GameContext => ({
  ...context,
  ...moverOf(withMatch(context, matchAt(context)), context.me),
  me: context.me,
});

export const runningGame = (context: InteractionContext): GameContext =>
  matchAt(context).ending ? deny('game-over') : gameAt(context);
