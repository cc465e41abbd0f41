import type { Channel, Interaction, Message, OptionValues, User } from '../../src/playground/index.js';
import type { Offer } from '../rig/reading.js';

/** An interaction, and what to make of its private answer once the bot is at rest. */
export interface Deed {
  readonly interaction: Interaction;
  conclude(): void;
}

/** Gets nothing if no answer came. */
type Reader = (answer: Message | undefined) => void;

export function command(user: User, channel: Channel, name: string, values: OptionValues = {}, read?: Reader): Deed {
  const interaction = user.command(channel, name, values);
  return { interaction, conclude: () => read?.(interaction.replies[0]) };
}

const looksOf = ({ content, components }: Message): string => JSON.stringify([content, components]);

/** A private message is answered by being redrawn. An edit that changes nothing may be a late copy of the last answer. */
export function tap(user: User, { message, use }: Pick<Offer, 'message' | 'use'>, read?: Reader): Deed {
  const before = looksOf(message);
  const interaction = use(user);
  const redrawn = (): Message | undefined => (message.privateTo && looksOf(message) !== before ? message : undefined);
  return { interaction, conclude: () => read?.(interaction.replies[0] ?? redrawn()) };
}
