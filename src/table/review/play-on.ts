import { deal } from '../../engine/index.js';
import { formatMove } from '../../notation/index.js';
import type { Change } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import { beginMatch } from '../play/start.js';
import type { Actor, PersonRequest } from '../request.js';
import { isSeated } from '../seats/holders.js';
import { needUnsealed } from '../weekly/seal.js';
import { playThrough } from './record.js';

type PlayOn = Extract<PersonRequest, { kind: 'play-on' }>;

/** A campaign's result stands, and the tutorial has its own way to try again. */
export const canPlayOn = ({ setup }: MatchState): boolean => setup.occasion === 'casual';

/** The team plays on together while the deal is still on its table. Later, or as an onlooker, one tries it alone. */
function peopleFor({ table: { current } }: Change, actor: Actor, game: MatchState): (PersonKey | null)[] {
  const isOnTable = current?.phase === 'play' && current.setup.seedHash === game.setup.seedHash;
  if (isOnTable && isSeated(current, actor.key)) return current.seats.map(({ person }) => person);
  return game.seats.map(({ person }) => (person === BOT ? BOT : actor.key));
}

/** Takes a finished game up again as one of its turns starts. Its cards are known by now, so it is not scored. */
export function playOn(change: Change, actor: Actor, { game, moves, turn }: PlayOn): void {
  const { current } = change.table;
  if (current && (current.phase === 'lobby' || !current.ending)) deny('channel-in-use');
  if (!game.ending || !canPlayOn(game)) deny('stale');
  needUnsealed(game, change.world.now);
  const { rules, level } = game.setup;
  const { seed } = game.ending;
  const before = playThrough(deal({ ...rules, seed }).game, moves, turn);
  if (before?.last.turn !== turn || before.last.status !== 'playing') deny('stale');
  const people = peopleFor(change, actor, game);
  beginMatch(
    change,
    { id: change.fresh.id, occasion: 'casual', standing: 'unscored', seed, people, rules, level },
    { game: before.last, facts: [] },
    before.moves.map(formatMove),
  );
}
