import { readGame } from '../../notation/index.js';
import { type Change, type MatchChange, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import type { PersonKey } from '../person.js';
import type { Actor } from '../request.js';
import { isSeated, peopleAt } from '../seats/holders.js';
import { HOUR } from '../settings.js';
import { beginMatch } from './start.js';

/** One cure is missing. Four turns meet treating, sharing, an epidemic, an event, a flight and the cure. */
export const TUTORIAL = {
  seed: 'tutorial',
  position: {
    players: [
      { role: 'medic', hand: ['washington'] },
      { role: 'scientist', hand: ['essen', 'madrid'] },
    ],
    cured: ['yellow', 'black', 'red'],
    cubes: { chicago: { blue: 3 }, paris: { blue: 1 }, lagos: { yellow: 1 }, cairo: { black: 1 }, tokyo: { red: 1 } },
    playerDeck: [
      ...['lima', 'one-quiet-night', 'epidemic', 'milan', 'delhi', 'seoul', 'london', 'osaka'],
      ...['paris', 'cairo', 'montreal', 'tokyo', 'new-york', 'sydney', 'chicago', 'lagos'],
    ],
    infectionDeck: ['paris', 'cairo', '...', 'lima'],
  },
};

/** A tutorial never keeps a channel from a real game: it ends for its own player, or once it has been left or left lying. */
export const givesWay = ({ match, world }: MatchChange, actor: Actor): boolean =>
  match.setup.occasion === 'tutorial' &&
  (isSeated(match, actor.key) || peopleAt(match).length === 0 || world.now - match.clock.touchedAt >= HOUR);

export function startTutorial(change: Change, actor: Actor): void {
  const running = runningMatch(change);
  if (change.table.current?.phase === 'lobby' || (running && !givesWay(running, actor))) deny('channel-in-use');
  const terms = {
    id: change.fresh.id,
    seed: TUTORIAL.seed,
    people: [actor.key, actor.key],
    rules: { epidemics: 1, roles: [] },
  };
  beginMatch(
    change,
    { ...terms, occasion: 'tutorial', level: 'beginner', standing: 'unscored' },
    { game: readGame(TUTORIAL).start, facts: [] },
  );
}

/** Nobody else can take a tutorial over, so it goes with its player. Says whether there was one. */
export function dropTutorial(change: Change, person: PersonKey): boolean {
  const match = runningMatch(change)?.match;
  const isTheirs = match?.setup.occasion === 'tutorial' && isSeated(match, person);
  if (isTheirs) change.table.current = null;
  return isTheirs;
}
