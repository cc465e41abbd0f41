import { describe, expect, test } from 'vitest';
import {
  ALL_EVENT_IDS,
  actorOf,
  answer,
  apply,
  type Choice,
  CITY_IDS,
  COLOURS,
  check,
  checkVerb,
  choices,
  cubeOf,
  cubesIn,
  DONE,
  type Game,
  isCity,
  LIST_SLOTS,
  type Move,
  MUTATION_EVENT_IDS,
  neighbours,
  type Question,
  ROLE_IDS,
  RULES,
  SCAR_IDS,
  type Seat,
  type Slot,
  STRUCTURE_IDS,
  seatsOf,
  TRAVEL,
  VERBS,
  type Verb,
} from '../../../src/engine/index.js';
import { formatMove } from '../../../src/notation/index.js';
import { gameFrom, LEGACY, moveFrom, play, VARIANTS } from '../../support/games.js';
import { diceFor, playRandomly } from '../../support/random-player.js';
import { richGame } from '../starts.js';

const GAMES = 8;

function subsets<T>(items: readonly T[], size: number, mayRepeat = false): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsets(items.slice(mayRepeat ? index : index + 1), size - 1, mayRepeat).map((rest) => [item, ...rest]),
  );
}

const upTo = <T>(most: number, items: readonly T[], mayRepeat = false): T[][] =>
  Array.from({ length: most + 1 }, (_, size) => subsets(items, size, mayRepeat)).flat();

/** The order within a list makes no difference to whether a move is legal. */
function sorted(move: Move): Move {
  const slot = LIST_SLOTS.find((list) => move[list]);
  return slot ? { ...move, [slot]: move[slot]?.toSorted() } : move;
}

const answersTo = (question: Question): readonly Choice[] =>
  question.pick === 'one' ? question.options : subsets(question.options, question.count);

function offeredMoves(game: Game, seat: Seat, verb: Verb): Move[] {
  const whole: Move[] = [];
  const open = new Map<string, Move>([['', { verb }]]);
  for (const move of open.values()) {
    const question = choices(game, seat, move);
    const answers = question ? answersTo(question) : [];
    if (!question) whole.push(move);
    else if (answers.length === 0) throw new Error(`"${formatMove(move)}" is a dead end`);
    for (const choice of answers) {
      const next = answer(move, question as Question, choice);
      open.set(formatMove(sorted(next)), next);
    }
  }
  return whole;
}

/** Every value that could make sense in a slot, and some that cannot. */
function valuesFor(game: Game, verb: Verb, slot: Slot): readonly unknown[] {
  const { hand } = game.players[actorOf(game, verb)] ?? { hand: [] };
  const infected = (colour: (typeof COLOURS)[number]) => CITY_IDS.filter((city) => cubesIn(game, city, colour) > 0);
  const top = game.hidden.infectionDeck;
  const mayPay = verb === 'drive' && game.edition === 'legacy';
  const [step] = game.agenda;
  const cardsFor: Partial<Record<Verb, () => unknown[]>> = {
    order: () => upTo(7, top.slice(0, 7)),
    drive: () =>
      (mayPay ? [...upTo(2, hand).slice(1), hand.slice(0, 3), ['osaka']] : [['osaka']]).filter(({ length }) => length),
    'quick-cure': () =>
      game.edition === 'legacy' ? game.players.flatMap((player) => upTo(6, player.hand.filter(isCity))) : [hand],
  };
  const citiesFor: Partial<Record<Verb, () => unknown[]>> = {
    'flexible-aid': () => upTo(4, [...hand.filter(isCity), 'osaka'], true),
    panic: () => upTo(5, [...(step?.kind === 'panic' ? step.chain : []), 'osaka'], true),
  };
  const values: Record<Slot, () => Iterable<unknown>> = {
    city: () => (mayPay ? new Set([...game.players.flatMap(({ city }) => neighbours(game, city)), 'osaka']) : CITY_IDS),
    from: () => new Set([...game.stations, ...Object.values(game.structures).flat(), 'osaka']),
    colour: () => COLOURS,
    remove: () => (mayPay ? ['blue'] : COLOURS),
    card: () => [...CITY_IDS, ...ALL_EVENT_IDS],
    pay: () => [...hand, 'osaka'],
    pawn: () => [...seatsOf(game), game.players.length],
    to: () => [...seatsOf(game), game.players.length],
    samples: () => [2, 3],
    role: () => ROLE_IDS,
    first: () => MUTATION_EVENT_IDS,
    scar: () => SCAR_IDS,
    structure: () => STRUCTURE_IDS,
    cards: cardsFor[verb] ?? (() => upTo(7, hand)),
    cubes: () =>
      upTo(
        2,
        ['osaka:blue', ...COLOURS.flatMap((colour) => infected(colour).map((city) => cubeOf(city, colour)))],
        true,
      ),
    cities:
      citiesFor[verb] ??
      (() => upTo(game.justCured ? 6 : 1, [...infected(game.justCured ?? 'blue'), 'santiago'], true)),
  };
  return [...values[slot]()];
}

function conceivableMoves(game: Game, verb: Verb): Move[] {
  const { takes, mayTake = [] } = RULES[verb];
  return [...takes, ...mayTake].reduce(
    (moves: Move[], slot) => [
      ...(takes.includes(slot) ? [] : moves),
      ...valuesFor(game, verb, slot).flatMap((value) => moves.map((move) => ({ ...move, [slot]: value }))),
    ],
    [{ verb }],
  );
}

/** The same for two spellings of one move, such as with and without the mover's own pawn. */
function effectOf(game: Game, move: Move): string {
  const result = apply(game, sorted(move));
  return JSON.stringify(result.ok ? [result.facts, sorted(move).cards] : [formatMove(move), result.refusal]);
}

function compare(game: Game, verb: Verb): number {
  const seats = seatsOf(game).filter((seat) => choices(game, seat).options.includes(verb));
  const offered = seats.flatMap((seat) => offeredMoves(game, seat, verb));
  const accepted = checkVerb(game, verb) ? [] : conceivableMoves(game, verb).filter((move) => !check(game, move));
  const effects = (moves: Move[]) => [...new Set(moves.map((move) => effectOf(game, move)))].sort();
  if (offered.length + accepted.length > 0) expect(effects(offered), verb).toEqual(effects(accepted));
  return offered.length;
}

describe('the moves that are offered are exactly those that are accepted', () => {
  test('in random games of every mix of edition and challenges', () => {
    const dice = diceFor('choices');
    const compared = new Set<Verb>();
    for (const variant of [...VARIANTS, LEGACY].flatMap((each) => Array<typeof each>(GAMES).fill(each))) {
      for (const { before, move } of playRandomly(richGame(variant, dice), dice)) {
        // Trying every verb is slow, so it is done now and then, and wherever a kind of move is made for the first time.
        if (compared.has(move.verb) && dice.below(12) > 0) continue;
        for (const verb of VERBS) if (compare(before, verb) > 0) compared.add(verb);
      }
    }
    expect(VERBS.filter((verb) => !compared.has(verb) && verb !== 'resolve' && verb !== 'relocate')).toEqual([]);
  });

  test('for pawns that are held back', () => {
    const players = [
      { role: 'operations-expert', hand: ['airlift', 'special-orders', 'atlanta', 'lima'] },
      { role: 'medic', city: 'paris' },
    ];
    const position = {
      players,
      cubes: { atlanta: { blue: 2 } },
      stations: ['atlanta', 'paris'],
      strain: 'blue',
      strainEffects: ['government-interference'],
    };
    const { game } = play(gameFrom(position, { edition: 'brink', virulentStrain: true }), 'play special-orders pawn=2');
    expect([...TRAVEL, 'airlift' as const].map((verb) => compare(game, verb))).toEqual([5, 2, 0, 1, 0, 0, 47]);
  });

  test('for the rarest moves', () => {
    const players = [
      {
        role: 'field-operative',
        hand: ['paris', 'essen', 'milan', 'london', 'madrid', 'lima', 'tokyo'],
        samples: { blue: 3, purple: 3 },
      },
      { role: 'medic', hand: ['rapid-vaccine-deployment'] },
    ];
    const cubes = {
      paris: { blue: 3 },
      milan: { blue: 2 },
      istanbul: { blue: 1 },
      chicago: { blue: 1 },
      lima: { purple: 1 },
    };
    const game = gameFrom({ players, cubes, playerDeck: MUTATION_EVENT_IDS }, { edition: 'brink', mutation: true });
    // Blue: 1 + C(5,3). Purple, with Lima: C(6,4) + C(6,2).
    expect(compare(game, 'cure')).toBe(11 + 30);
    expect(
      compare(play(game, 'cure blue paris essen milan samples=3').game, 'rapid-vaccine-deployment'),
    ).toBeGreaterThan(10);
    expect(compare(play(game, 'end').game, 'resolve')).toBe(2);

    const doomed = {
      players: [{ role: 'medic', city: 'lima', scars: ['airsick', 'forgetful'] }, { role: 'scientist' }],
      cubes: { lima: { yellow: 3 } },
      stations: ['atlanta', 'paris'],
      playerDeck: ['osaka', 'seoul'],
      infectionDeck: ['lima', '...'],
    };
    expect(compare(play(gameFrom(doomed, LEGACY), 'end', 'continue').game, 'relocate')).toBe(2);
  });
});

describe('walking a move', () => {
  /** Gives the answers in turn, keeping the move as text between them. Returns each text and the slots asked for. */
  function walk(game: Game, verb: Verb, ...answers: Choice[]): string[] {
    const seat = actorOf(game, verb);
    let text = formatMove({ verb });
    const texts = answers.map((choice) => {
      expect(check(game, moveFrom(text))).not.toBeNull();
      const question = choices(game, seat, moveFrom(text)) as Question;
      expect(question.options).toEqual(expect.arrayContaining([choice].flat()));
      text = formatMove(answer(moveFrom(text), question, choice));
      return text;
    });
    expect([choices(game, seat, moveFrom(text)), check(game, moveFrom(text))]).toEqual([null, null]);
    return texts;
  }

  const hand = ['paris', 'essen', 'milan', 'london', 'madrid', 'lima', 'remote-treatment'];
  const game = gameFrom(
    {
      players: [{ role: 'field-operative', hand, samples: { blue: 3 } }, { role: 'medic' }],
      cubes: { lima: { purple: 1, yellow: 2 } },
    },
    { edition: 'brink', mutation: true },
  );

  test('a list ends when it is full, or at "done"', () => {
    expect(walk(game, 'remote-treatment', 'lima:yellow', 'lima:yellow')).toEqual([
      'play remote-treatment lima:yellow ...',
      'play remote-treatment lima:yellow lima:yellow',
    ]);
    expect(walk(game, 'remote-treatment', 'lima:purple', DONE).at(-1)).toBe('play remote-treatment lima:purple');
  });

  test('"no samples" is kept until the cards are chosen', () => {
    expect(walk(game, 'cure', 'blue', 0, hand.slice(0, 5) as Choice).slice(1)).toEqual([
      'cure blue samples=0',
      'cure blue paris essen milan london madrid',
    ]);
  });

  test('a purple cure asks first for a card that shows purple', () => {
    expect(choices(game, 0, moveFrom('cure purple'))?.options).toEqual(['lima']);
    expect(walk(game, 'cure', 'purple', 'lima', hand.slice(0, 4) as Choice).slice(1)).toEqual([
      'cure purple lima ...',
      'cure purple lima paris essen milan london',
    ]);
  });

  test('a Dispatcher who names the city first is offered only the pawns that can get there', () => {
    const players = [{ role: 'dispatcher' }, { role: 'medic', city: 'lima' }];
    expect(choices(gameFrom({ players }), 0, moveFrom('drive santiago'))).toMatchObject({ slot: 'pawn', options: [1] });
  });
});
