import { risksOf } from '../../../src/advisor/risk/index.js';
import {
  apply,
  type City,
  type Fact,
  freeScars,
  type Game,
  type HandCard,
  imagine,
  isEpidemic,
  type Move,
  type MutationEvent,
  type PublicView,
  playerAt,
  type Scar,
  waitingFor,
} from '../../../src/engine/index.js';

function idleMove(game: Game, isSwapped: boolean): Move {
  const waiting = waitingFor(game);
  const step = game.agenda[0];
  if (step?.kind === 'order') return { verb: 'order', cards: step.cards };
  if (waiting?.for === 'discard') return { verb: 'discard', card: playerAt(game, waiting.seat).hand[0] as HandCard };
  if (step?.kind === 'resolve') return { verb: 'resolve', first: step.cards[isSwapped ? 1 : 0] as MutationEvent };
  if (step?.kind === 'scar') return { verb: 'scar', scar: freeScars(game.players)[0] as Scar };
  if (step?.kind === 'relocate') return { verb: 'relocate', city: game.stations[0] as City };
  if (step?.kind === 'panic') return { verb: 'panic', cities: step.chain.slice(0, step.count) };
  return { verb: waiting?.for === 'action' ? 'end' : 'continue' };
}

/** Answers one wait without doing anything. `isSwapped` picks the order of two Mutation events. */
export function passTime(game: Game, isSwapped: boolean): { game: Game; facts: readonly Fact[] } {
  const result = apply(game, idleMove(game, isSwapped));
  if (!result.ok) throw new Error(`An idle move was refused: ${JSON.stringify(result.refusal)}`);
  return result;
}

function restOfTurn(start: Game, isSwapped: boolean): Fact[] {
  const facts: Fact[] = [];
  for (let game = start; game.status === 'playing' && game.turn === start.turn; ) {
    const result = passTime(game, isSwapped);
    facts.push(...result.facts);
    game = result.game;
  }
  return facts;
}

const unlosable = (game: Game): Game => ({
  ...game,
  outbreaks: -1000,
  supply: Object.fromEntries(game.colours.map((colour) => [colour, 1000])),
});

const BY_CARD = ['card', 'epidemic', 'mutation', 'mutation-threatens', 'mutation-spreads'];

export interface Comparison {
  readonly figure: string;
  readonly chance: number;
  readonly frequency: number;
}

/** Each chance in `risksOf`, beside how often it came true over imagined deals played through the engine. */
export function compare(view: PublicView, deals: number): Comparison[] {
  const drawn = new Map<City, number>();
  let [epidemics, outbreaks] = [0, 0];
  for (let index = 0; index < deals; index += 1) {
    const game = imagine(view, String(index));
    const isSwapped = index % 2 === 1;
    const { playerDeck } = game.hidden;
    if (game.status === 'playing' && playerDeck.length >= 2 && playerDeck.slice(0, 2).some(isEpidemic)) epidemics += 1;
    let facts = restOfTurn(game, isSwapped);
    if (facts.some(({ kind }) => kind === 'outbreak')) outbreaks += 1;

    // A city's chance is that of its card being due, so a turn that a loss cut short is played again to its end.
    if (facts.some(({ kind }) => kind === 'lost')) facts = restOfTurn(unlosable(game), isSwapped);
    const cities = new Set<City>();
    for (const fact of facts) if (fact.kind === 'infected' && BY_CARD.includes(fact.cause)) cities.add(fact.city);
    for (const city of cities) drawn.set(city, (drawn.get(city) ?? 0) + 1);
  }
  const risks = risksOf(view);
  return [
    { figure: 'epidemic', chance: risks.epidemic, frequency: epidemics / deals },
    { figure: 'outbreak', chance: risks.outbreak, frequency: outbreaks / deals },
    ...risks.endangered.map(({ city, chance }) => ({
      figure: city,
      chance,
      frequency: (drawn.get(city) ?? 0) / deals,
    })),
  ];
}

export const errorOf = ({ chance, frequency }: Comparison): number => Math.abs(chance - frequency);
