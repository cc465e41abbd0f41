import { type Game, publicView, waitingFor } from '../../src/engine/index.js';
import { decide, defaultSettings, openTable } from '../../src/table/index.js';
import { moverOf, viewContextOf, withMatch } from '../../src/views/index.js';

const WORLD = { now: 0, people: {}, outages: [] };

const STARTED = [
  { kind: 'join', seats: 2 },
  { kind: 'start', fill: null },
].reduce(
  (table, asks) =>
    decide(table, { by: { key: 'p0', isManager: false }, asks }, WORLD, { id: 'abcdefghijkl', seed: 's' }).table,
  { settings: defaultSettings('en'), current: null, campaign: null, pastCampaigns: [], shelvedGames: {} },
);

/** What the player in a seat has to hand at a table with this game, with no Discord and no database. */
export function moverAt(game: Game, seat = game.active, { language = 'en', name = 'Player', facts = [] } = {}) {
  const keys = game.players.map((_, each) => `p${each}`);
  const { settings, current } = openTable(structuredClone(STARTED));
  const match = {
    ...current,
    view: publicView(game),
    seats: keys.map((person) => ({ person, lastHolder: null, offer: null })),
    turn: { number: game.turn, seat: game.active, entries: [{ by: null, moves: [], facts }], copy: 0 },
    pending: {
      ...current.pending,
      wait: { ...current.pending.wait, since: 0, kind: waitingFor(game)?.for === 'action' ? 'turn' : 'choice' },
    },
  };
  const members = Object.fromEntries(
    keys.map((key, each) => [key, { userId: `90000000000000000${each}`, name: `${name}${'ABCDE'[each]}` }]),
  );
  const room = { settings, current: match, members, world: WORLD, channelId: '1', guildId: '2' };
  return moverOf(withMatch(viewContextOf(room, language), match), keys[seat]);
}
