import { deny, isSeated, WEEKLY_SETTINGS, weekAt } from '../../table/index.js';
import { finalStandings, lines, type Reply, sharedResult, weeklyPanel, withMatch } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import { type Handler, numberIn } from './arguments.js';
import { roomAt } from './threads.js';

/** The running week, or one that is over. */
export async function showWeek(context: InteractionContext, number = weekAt(context.room.world.now)): Promise<Reply> {
  const { queries, room, words, me } = context;
  const week = { guildId: room.guildId, number };
  const standings = await queries.standings(week, room.world.now);
  if (standings.seed) return finalStandings(words, standings, me);
  return weeklyPanel(context, me, standings, await queries.lastWeekPlayed(week));
}

export const attemptWeek: Handler = ({ picked, member, words }) => {
  if (picked.some(({ userId }) => userId === member.userId)) return { content: words.weekly.notYourself };
  if (picked.some(({ isBot }) => isBot)) deny('weekly-no-bot');
  return { opens: { game: { kind: 'weekly' }, invited: picked, isTapped: true } };
};

export const replayWeek: Handler = async ({ queries, room }, { args: [number] }) => {
  const { seed } = await queries.standings({ guildId: room.guildId, number: numberIn(number) }, room.world.now);
  return {
    opens: { game: { kind: 'friends', seed: seed ?? deny('sealed'), settings: WEEKLY_SETTINGS }, isTapped: true },
  };
};

export const shareResult: Handler = async (context, { args: [channelId = context.room.channelId] }) => {
  const { queries, words, server, me } = context;
  const room = await roomAt(context, channelId);
  const { ownerId, parentId } = room.thread ?? deny('stale');
  const table = await queries.finishedGame(channelId, ownerId);
  if (table?.current?.phase !== 'play') deny('stale');
  const game = withMatch({ ...context, room: await queries.withPlayers(room, table, []) }, table.current);
  if (!isSeated(game.match, me)) deny('not-seated');
  const canPost = server.channel(parentId)?.botLacks(['ViewChannel', 'SendMessages']).length === 0;
  const told = { content: lines(words.weekly[canPost ? 'shared' : 'notShared'](`<#${parentId}>`), sharedResult(game)) };
  return canPost && !room.thread?.isShared ? { asks: { kind: 'share' }, at: channelId, after: () => told } : told;
};
