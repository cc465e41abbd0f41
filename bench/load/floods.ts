import type { Channel, Interaction, User } from '../../src/playground/index.js';
import { isBoard } from '../rig/reading.js';
import type { Rig } from '../rig/rig.js';
import type { LiveGame } from './seed.js';
import type { Tapper } from './taps.js';

// What a flood of private looks costs another server. Each look is at another table, so none is answered from memory.

export const activeIn = ({ channel, users }: LiveGame): User | undefined =>
  users.find(({ id }) => channel.messages().findLast(isBoard)?.content.startsWith(`<@${id}>`));

/** Resolves once every one of them has been taken on. */
async function flood(games: readonly LiveGame[], command: string): Promise<void> {
  const asked = games.flatMap((game): Interaction[] => {
    const user = activeIn(game);
    return user ? [user.command(game.channel, command)] : [];
  });
  await Promise.all(asked.map(({ acknowledged }) => acknowledged));
}

/** In milliseconds, from a tap to its new board. */
export async function boardBehindRisks(tapper: Tapper, games: readonly LiveGame[]): Promise<number> {
  await flood(games, 'risk');
  return tapper.once();
}

/** In milliseconds, from lending the active seat to the bot until the next turn is posted. */
export async function botTurnBehindHints(rig: Rig, [own, ...others]: readonly LiveGame[]): Promise<number> {
  const user = own && activeIn(own);
  if (!user) throw new Error('The game to lend a seat in is waiting for no turn.');
  const boardIn = (channel: Channel): string | undefined => channel.messages().findLast(isBoard)?.id;
  const before = boardIn(own.channel);
  await flood(others, 'hint');
  const start = performance.now();
  user.command(own.channel, 'game add-bot');
  await rig.discord.until(() => boardIn(own.channel) !== before, { what: 'the turn of the bot', timeoutMs: 60_000 });
  const elapsed = performance.now() - start;
  await rig.settle();
  return elapsed;
}
