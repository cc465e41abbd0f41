import { openSeats, peopleAt, type Room } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { menu } from '../components/controls.js';
import { nameOf, plainName } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { termsOf } from './card.js';

const SHOWN = 8;

const isLobby = ({ current }: Room): number => Number(current?.phase === 'lobby');

/** Adds other people's games with room in them, lobbies first and the newest channel first. */
export function withOpenSeats(context: ViewContext, mine: Reply, rooms: readonly Room[]): Reply {
  const { games, card } = context.words;
  const open = rooms
    .toSorted((a, b) => isLobby(b) - isLobby(a) || Number(BigInt(b.channelId) - BigInt(a.channelId)))
    .slice(0, SHOWN)
    .map((room) => {
      const there = { ...context, room };
      const { current, channelId } = room;
      const isCampaign = current?.phase === 'lobby' ? current.isCampaign : !!current?.setup.campaign;
      const [host = null] = peopleAt(current);
      const state = [isCampaign && context.words.newGame.kinds.campaign, !isLobby(room) && card.underWay];
      const note = [card.openSeats(openSeats(room)), ...state, termsOf(there, isCampaign)].filter(Boolean).join(' · ');
      const label =
        peopleAt(current)
          .map((person) => plainName(there, person))
          .join(', ') || plainName(there, host);
      return { value: channelId, label, note, line: `<#${channelId}> · ${nameOf(there, host)}\n-# ${note}` };
    });
  if (open.length === 0) return mine;
  return {
    content: lines(mine.content, `**${games.openSeats}**`, ...open.map(({ line }) => line)),
    rows: [menu(controlId(null, ['enter']), games.takeSeat, open)],
  };
}
