import type { Member, NewGame, PersonRequest, Preferences, ServerSetup, Stamp } from '../table/index.js';
import type { Modal, Reply } from '../views/index.js';
import type { InteractionContext } from './context.js';
import type { PickedUser } from './server.js';

/** A request for the channel's table. */
export interface TableIntent {
  readonly asks: PersonRequest;
  readonly stamp?: Stamp | undefined;
  /** The table's channel, if it is not the one in which they ask. */
  readonly at?: string;
  /** Those whom the request is addressed to. */
  readonly guests?: readonly Member[];
  /** What to say privately once the request is carried out, in place of the usual receipt. Null for the usual. */
  readonly after?: (context: InteractionContext) => Reply | null | Promise<Reply | null>;
}

/** A game to open in a thread of its own. */
export interface Opening {
  readonly game: NewGame;
  readonly name?: string | undefined;
  readonly invited?: readonly PickedUser[];
  readonly pingsRole?: boolean;
  /** A tap may come twice, so a like thread that is still waiting will do. */
  readonly isTapped?: true;
}

/** What a command or a tap comes to: a private answer, or a change that the router has the host make. */
export type Intent =
  | Reply
  | TableIntent
  | { readonly prefers: Partial<Preferences>; readonly reply?: Reply }
  | { readonly forgets: true }
  | { readonly opens: Opening }
  | { readonly setsUp: Partial<ServerSetup> };

/** How Discord is told, within its three seconds, that a command or a tap has arrived. */
export type Acknowledgement = Responder<never>['acknowledge'];

/**
 * A command or a handler, with how it is acknowledged.
 *
 * - `reply`: a private message shows that the bot is working, and becomes the answer.
 * - `update`: nothing shows until the tapped message changes. Any answer follows privately.
 * - `modal`: the modal is itself the acknowledgement, so `run` must be quick and can change nothing. It may refuse instead.
 */
export type Responder<Given extends unknown[]> =
  | {
      readonly acknowledge: 'reply' | 'update';
      run(context: InteractionContext, ...given: Given): Intent | Promise<Intent>;
    }
  | { readonly acknowledge: 'modal'; run(context: InteractionContext, ...given: Given): Modal | Reply };
