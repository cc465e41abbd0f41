import type { Member, PersonRequest, Preferences, Stamp } from '../table/index.js';
import type { Reply } from '../views/index.js';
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
