import type { PersonKey, Room } from '../../table/index.js';
import { awaitedPeople, campaignPause, deadlineOf, isSeated, yetToAccept } from '../../table/index.js';
import { nameOf, when } from '../components/names.js';
import type { Reply } from '../components/reply.js';
import { fit } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { withMatch } from '../context.js';

const isAtTable = ({ current }: Room): boolean => current !== null && (current.phase === 'lobby' || !current.ending);

/** A campaign that waits for the choices after a game. */
function choicesLine(context: ViewContext, me: PersonKey): { rank: number; text: string } {
  const { room, words } = context;
  const awaited = yetToAccept(room);
  const isMine = !campaignPause(room) && awaited.includes(me);
  const others = campaignPause(room)
    ? words.games.paused
    : words.games.theirs(awaited.map((person) => nameOf(context, person)));
  return { rank: isMine ? 2 : 1, text: `<#${room.channelId}> · ${isMine ? `**${words.games.yours}**` : others}` };
}

/** A person's lobbies and games, those that wait for them first. */
export function gamesPanel(context: ViewContext, me: PersonKey, rooms: readonly Room[]): Reply {
  const { words } = context;
  const games = rooms
    .filter((room) =>
      isAtTable(room) ? isSeated(room.current, me) : !!room.campaign?.wait && room.campaign.seats.includes(me),
    )
    .map((room) => {
      const { current, channelId, world } = room;
      if (!isAtTable(room)) return choicesLine({ ...context, room }, me);
      if (current?.phase !== 'play') return { rank: 1, text: `<#${channelId}> · ${words.games.lobby}` };
      const there = withMatch({ ...context, room }, current);
      const awaited = awaitedPeople(current);
      const deadline = deadlineOf(there, world);
      const isMine = !current.clock.pause && awaited.includes(me);
      const state = current.clock.pause
        ? words.games.paused
        : isMine
          ? `**${words.games.yours}**`
          : words.games.theirs(awaited.map((person) => nameOf(there, person)));
      const parts = [
        `<#${channelId}>`,
        words.turn.title(current.turn.number),
        state,
        deadline !== null && words.games.due(when(deadline)),
      ];
      return { rank: isMine ? 2 : 1, text: parts.filter(Boolean).join(' · ') };
    });
  return { content: games.length > 0 ? fit(games.sort((a, b) => b.rank - a.rank)) : words.games.none };
}
