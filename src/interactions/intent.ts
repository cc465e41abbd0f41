import type { Member, PersonRequest, Preferences, Stamp } from '../table/index.js';
import type { Modal, Reply } from '../views/index.js';
import type { InteractionContext } from './context.js';

/** A request for the channel's table. */
export interface TableIntent {
  readonly asks: PersonRequest;
  readonly stamp?: Stamp | undefined;
  /** Someone whom the request is addressed to. */
  readonly guest?: Member;
  /** What to say privately once the request is carried out, in place of the usual receipt. Null for the usual. */
  readonly after?: (context: InteractionContext) => Reply | null | Promise<Reply | null>;
}

/** What a command or a tap comes to: a private answer, or a change that the router has the host make. */
export type Intent = Reply | TableIntent | { readonly prefers: Partial<Preferences> } | { readonly forgets: true };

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
