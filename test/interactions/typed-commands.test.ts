import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { formatMove } from '../../src/notation/index.js';
import { denialReply } from '../../src/views/index.js';
import { gameFrom } from '../support/games.js';
import { inputOf, outcome, typistAt } from './typists.js';

const BLUE = ['atlanta', 'chicago', 'essen', 'madrid', 'milan'];

const at = (hand, { role = 'medic', cast = 0, seat = 0, ...position } = {}) =>
  typistAt(
    gameFrom({
      players: [{ role, hand }, { role: 'researcher', hand: ['paris'] }, { role: 'scientist' }],
      ...position,
    }),
    seat,
    'en',
    cast,
  );

/** The moves that a command plays, or what it says. */
function run(context, name, texts) {
  const intent = outcome(() => COMMANDS.find((command) => command.name === name).run(context, inputOf(texts)));
  if (intent.denied) return denialReply(context, context.me, intent.denied).content;
  return intent.unclear ?? intent.content ?? intent.asks.moves?.map(formatMove).join('; ') ?? intent.asks;
}

test.each([
  [[...BLUE, 'london'], { colour: 'red' }, 'The red cure takes exactly 5 fitting City cards, and the hand has 0'],
  [BLUE, { colour: '🟥' }, 'The red cure takes'],
  [BLUE, { cards: 'essen, madrid' }, 'That names 2 cards, and it takes exactly 5'],
  [[...BLUE, 'london'], { cards: 'essen madrid' }, 'That names 2 cards'],
  [[...BLUE, 'london'], { cards: `${BLUE.join(' ')} and London` }, 'That names 6 cards'],
  [[...BLUE, 'london'], { cards: 'essen essen madrid milan chicago' }, 'Essen is named twice'],
  [[...BLUE, 'lima'], { cards: 'lima essen madrid milan chicago' }, 'Lima is not a blue card'],
  [BLUE, { cards: 'london essen madrid milan chicago' }, 'Ann does not hold the London card'],
  [[...BLUE, 'london'], { cards: 'all but London' }, 'cannot hold “but”'],
  [
    [...BLUE, 'london'],
    { cards: '🟦 London, 🟦 Essen, Madrid & Mailand + Chicago' },
    'cure blue london essen madrid milan chicago',
  ],
])('with %j, /cure %j', (hand, texts, said) => expect(run(at(hand), 'cure', texts)).toContain(said));

test('a typed value is never replaced by the only legal one', () => {
  const context = at(['atlanta', 'airlift'], { cubes: { atlanta: { blue: 1 } } });
  expect(run(context, 'treat', { colour: 'red' })).toContain('Atlanta has no red cube');
  expect(run(context, 'share', { card: 'lima' })).toContain('Nobody holds the Lima card');
  const options = COMMANDS.find(({ name }) => name === 'cure').options;
  expect(outcome(() => options.cards.suggest(at([...BLUE, 'london']), '', inputOf({ colour: 'red' })))).toHaveProperty(
    'denied',
  );
});

test.each(['research station', 'Station', 'lab', 'Forschungslabor'])(
  '/build structure:%s builds a station',
  (structure) => expect(run(at(['atlanta'], { stations: ['paris'] }), 'build', { structure })).toBe('build'),
);

test.each(['Ann', 'me', 'medic'])('/share player:%s is oneself', (player) =>
  expect(run(at(['atlanta']), 'share', { player })).toContain('Ann would be both giver and taker'),
);

test.each([
  [{ city: 'tokyo', card: 'tokyo' }, 'direct tokyo'],
  [{ city: 'tokyo', card: 'tokyo', by: 'direct' }, 'direct tokyo'],
  [{ city: 'cairo', card: 'atlanta' }, 'charter cairo'],
  [{ city: 'osaka', card: 'tokyo' }, 'direct tokyo; drive osaka'],
  [{ city: 'tokyo~direct tokyo', card: 'atlanta' }, 'charter tokyo'],
  [{ city: 'chicago', pawn: 'me' }, 'drive chicago'],
  [{ city: 'lagos', card: 'tokyo' }, /^The Tokyo card does not pay for that trip to Lagos/],
  [{ city: 'tokyo', card: 'atlanta', by: 'direct' }, /^The Atlanta card does not pay/],
  [{ city: 'lagos', card: 'lima' }, /^Ann does not hold the Lima card/],
])('/move %j', (texts, said) => {
  expect(run(at(['tokyo', 'atlanta']), 'move', texts)).toMatch(
    typeof said === 'string' ? new RegExp(`^${said}$`) : said,
  );
});

test('the Operations Expert still pays with any card', () => {
  expect(run(at(['lima'], { role: 'operations-expert' }), 'move', { city: 'cairo', card: 'lima' })).toBe(
    'operations cairo pay=lima',
  );
});

test('two players with one name are told apart by role, and an emoji can be a name', () => {
  const context = at(['airlift'], { cast: 1 });
  const lift = (player) => run(context, 'event', { card: 'airlift', city: 'lima', player });
  expect(lift('Sam')).toContain('could be Sam (Medic) or sam (Researcher)');
  expect(lift('Sam (Researcher)')).toBe('play airlift lima pawn=2');
  expect(lift('🦊')).toBe('play airlift lima pawn=3');
  expect(lift('🐼')).toContain('not a name that fits here');
});

test('while a seat is covered, a refusal names whoever covers it', () => {
  const context = at([], { seat: 2, cubes: { atlanta: { blue: 1 } } });
  context.match.thisTurn = { ...context.match.thisTurn, covers: [{ seat: 0, by: 'p1' }] };
  expect(run(context, 'treat', {})).toContain('That move is for Bob to make');
});

test('a plan that only says “pass” passes an open window, and otherwise ends the turn', () => {
  const context = at(['airlift']);
  expect(run(context, 'propose', { plan: 'pass' }).idea).toEqual({ moves: [{ verb: 'end' }] });
  const window = { id: 1, asks: [{ seat: 0, cards: ['airlift'], state: 'asked' }] };
  context.match.pending = { ...context.match.pending, window, wait: { ...context.match.pending.wait, kind: 'window' } };
  expect(run(context, 'propose', { plan: 'I pass.' })).toEqual({ kind: 'pass' });
});

test.each([
  ['airlift me to paris', { card: 'airlift', details: 'me to paris' }],
  ['Airlift: Bob, Lima', { card: 'airlift', player: 'Bob', city: 'lima' }],
  ['airlift 2 lima', { card: 'airlift', player: 'Bob', city: 'lima' }],
  ['government grant lima', { card: 'government-grant', city: 'lima' }],
  ['resilient riyad', { card: 'resilient-population', city: 'riyadh' }],
  ['zähe bevölkerung riad', { card: 'resilient-population', city: 'riyadh' }],
])('an event’s details may be typed on after its name: %s', (card, apart) => {
  const context = at(['airlift', 'government-grant', 'resilient-population'], { infectionDiscard: ['riyadh'] });
  expect(run(context, 'event', apart)).toMatch(new RegExp(`^play ${apart.card} `));
  expect(run(context, 'event', { card })).toBe(run(context, 'event', apart));
});

test('so may an ability’s, and a word that fits nothing is named', () => {
  const context = at(['lima', 'airlift'], { role: 'operations-expert' });
  expect(run(context, 'ability', { name: 'operations flight to cairo with lima' })).toBe('operations cairo pay=lima');
  expect(run(context, 'event', { card: 'airlift me to narnia' })).toContain('“narnia”');
});
