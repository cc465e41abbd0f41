import type { Member, ServerSetup } from '../../table/index.js';
import { asText } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import type { ChannelView, PickedUser } from '../server.js';
import { Unclear } from '../typing/names.js';

/** The server's role, if a ping would reach it. */
export function roleToPing({ server, words }: InteractionContext, { role }: ServerSetup): string {
  const found = role ? server.role(role) : null;
  if (!role || !found?.isPingable) throw new Unclear(found ? words.setup.cannotPing : words.newGame.noRole);
  return role;
}

/** Those who were picked, if they can all play in the channel. */
export function guestsFor(
  { words }: InteractionContext,
  picked: readonly PickedUser[],
  channel: ChannelView,
): Member[] {
  if (picked.some(({ isBot }) => isBot)) throw new Unclear(words.newGame.noBots);
  const outside = picked.filter(({ userId }) => !channel.isSeenBy(userId)).map(({ name }) => asText(name));
  if (outside.length > 0) throw new Unclear(words.newGame.cannotSee(outside, `<#${channel.id}>`));
  return picked.map(({ userId, name }) => ({ userId, name }));
}
