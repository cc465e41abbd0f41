import { expect, test } from 'vitest';
import { advise } from '../../src/advisor/bot/index.js';
import { CITY_IDS, waitingFor } from '../../src/engine/index.js';
import { BOT, MINUTE } from '../../src/table/index.js';
import { PaperTable } from '../support/paper-table.js';

const AT_RISK = { cubes: { lima: { yellow: 3 } }, infectionDeck: ['...', 'lima'] };

function afterDraw(drawn: string[], bobsHand: string[], rest = {}, rules = {}) {
  const players = [{ role: 'medic' }, { role: 'scientist', hand: bobsHand }];
  const t = new PaperTable({ players, playerDeck: [...drawn, 'seoul', 'tokyo'], ...rest }, {}, rules);
  t.play('Ann', 'end');
  return t;
}

test('any event that was just drawn is asked about for two minutes, if an outbreak is possible', () => {
  const t = afterDraw(['government-grant', 'osaka'], ['airlift'], AT_RISK);
  expect(t.match.pending.window?.asks).toMatchObject([{ seat: 0, cards: ['government-grant'] }]);
  t.wait(2 * MINUTE);
  expect(t.match.view.turn).toBe(2);
  expect(afterDraw(['government-grant', 'osaka'], ['airlift']).match.view.turn).toBe(2);
});

test('a held event is asked about without an epidemic only if the coming cards can lose the game', () => {
  const asks = (rest, hand = ['one-quiet-night']) =>
    afterDraw(['lagos', 'osaka'], hand, rest).match.pending.window?.asks.flatMap(({ cards }) => cards) ?? [];
  const chain = { ...AT_RISK, cubes: { lima: { yellow: 3 }, santiago: { yellow: 3 } } };
  const apart = { ...AT_RISK, cubes: { lima: { yellow: 3 }, paris: { blue: 3 } } };
  const full = ['lagos', 'kinshasa', 'khartoum', 'johannesburg', 'miami', 'bogota', 'lima', 'santiago'];
  const short = { cubes: Object.fromEntries(full.map((city) => [city, { yellow: 3 }])), infectionDiscard: full };
  for (const rest of [{ ...AT_RISK, outbreaks: 7 }, { ...chain, outbreaks: 6 }, { ...apart, outbreaks: 6 }, short])
    expect(asks(rest)).toEqual(['one-quiet-night']);
  expect(asks({ ...AT_RISK, outbreaks: 6 })).toEqual([]);
  expect(asks({ cubes: AT_RISK.cubes, outbreaks: 7, infectionDiscard: ['lima'] })).toEqual([]);
  expect(asks({ ...AT_RISK, outbreaks: 7 }, ['government-grant'])).toEqual([]);
});

test('the event of someone who leaves during a window is left to the active player', () => {
  const t = afterDraw(['lagos', 'osaka'], ['one-quiet-night'], { ...AT_RISK, outbreaks: 7 });
  t.must('Bob', { kind: 'leave' });
  expect(t.match.pending.window?.asks).toMatchObject([{ seat: 1, state: 'handed-over' }]);
  expect(t.match.pending.call?.people).toEqual(['Ann']);
  t.must('Ann', { kind: 'play', moves: [{ verb: 'one-quiet-night' }] });
  expect(t.match.view).toMatchObject({ turn: 2, status: 'playing' });
});

test('an epidemic does not stop for a held event that changes no infection', () => {
  expect(afterDraw(['epidemic', 'osaka'], ['government-grant']).match.view.turn).toBe(2);
  const both = afterDraw(['epidemic', 'osaka'], ['government-grant', 'forecast']);
  expect(both.match.pending.window?.asks).toMatchObject([{ seat: 1, cards: ['forecast'] }]);
});

test('an epidemic stops for Airlift only if a pawn can change what follows', () => {
  const asked = (role: string, rest = {}, rules = {}, hand = []) => {
    const players = [
      { role, hand },
      { role: 'scientist', hand: ['airlift'] },
    ];
    const { window } = afterDraw(['epidemic', 'osaka'], [], { ...AT_RISK, players, ...rest }, rules).match.pending;
    return window?.asks.some(({ cards }) => cards.includes('airlift')) ?? false;
  };
  expect([asked('researcher'), asked('medic')]).toEqual([false, false]);
  expect(asked('quarantine-specialist')).toBe(true);
  expect(asked('medic', { cured: ['yellow'] })).toBe(true);
  expect(asked('medic', { cured: ['red'], cubes: { ...AT_RISK.cubes, tokyo: { red: 2 } } })).toBe(false);
  const tokyoAtThree = { cured: ['red'], cubes: { ...AT_RISK.cubes, tokyo: { red: 3 } } };
  expect(asked('medic', { ...tokyoAtThree, infectionDiscard: ['tokyo'] })).toBe(true);
  // The two infection cards are Lima and Paris, so red cannot break out.
  expect(asked('medic', { ...tokyoAtThree, infectionDiscard: ['paris'] })).toBe(false);
  expect(asked('containment-specialist', {}, { edition: 'brink' })).toBe(true);
  expect(asked('researcher', {}, { edition: 'brink' }, ['new-assignment'])).toBe(true);
  expect(asked('researcher', {}, { edition: 'legacy' })).toBe(true);
});

test('two epidemics stop for Resilient Population before each shuffle, and for other events between and after', () => {
  const t = afterDraw(['epidemic', 'epidemic'], ['resilient-population', 'airlift'], {
    cured: ['red'],
    cubes: { tokyo: { red: 3 } },
  });
  const stops: string[] = [];
  while (t.match.pending.window) {
    stops.push(`${waitingFor(t.match.view)?.for}: ${t.match.pending.window.asks.flatMap(({ cards }) => cards)}`);
    t.must('Bob', { kind: 'pass' });
  }
  expect(stops).toEqual([
    'intensify: resilient-population',
    'draw: airlift',
    'intensify: resilient-population',
    'infection: airlift',
  ]);
});

test('any turn stops for a station that would meet the last objective', () => {
  const needing = (count: number) =>
    afterDraw(
      ['paris', 'osaka'],
      ['government-grant'],
      { objectives: [{ kind: 'network', count }] },
      { edition: 'legacy' },
    );
  expect(needing(3).match.view.turn).toBe(2);
  const t = needing(2);
  t.play('Bob', 'play government-grant cairo');
  expect(t.match).toMatchObject({ view: { turn: 1 }, ending: { result: 'won' } });
});

test('an epidemic stops for no event if no outbreak or shortage can follow, except at a card’s last chance', () => {
  // The epidemic's city is shielded, so nothing on the board can break out.
  const quiet = (hand: string[], rest = {}) => {
    const players = [
      { role: 'quarantine-specialist', city: 'lima' },
      { role: 'scientist', hand },
    ];
    return afterDraw(['epidemic', 'osaka'], hand, { players, infectionDeck: ['...', 'lima'], ...rest });
  };
  expect(quiet(['one-quiet-night', 'forecast', 'airlift']).match.view.turn).toBe(2);
  expect(quiet(['resilient-population']).match.pending.window?.asks).toHaveLength(1);
  const scarce = Object.fromEntries(
    'paris essen milan london madrid chicago montreal washington new-york'
      .split(' ')
      .map((city) => [city, { blue: 2 }]),
  );
  expect(quiet(['one-quiet-night'], { cubes: scarce }).match.pending.window?.asks).toHaveLength(1);
});

test('once one event has removed every danger, the other holders are no longer waited for', () => {
  const stopAfter = (...moves) => {
    const players = [
      { role: 'quarantine-specialist', hand: ['airlift', 'forecast'] },
      { role: 'scientist', hand: ['one-quiet-night'] },
    ];
    const piles = { infectionDiscard: ['paris', 'essen', 'osaka'], infectionDeck: ['...', 'lima'] };
    const t = afterDraw(['epidemic', 'osaka'], [], { players, ...piles });
    for (const move of moves) t.play('Ann', typeof move === 'string' ? move : move(t.match.view));
    return t.match.view.turn === 1 && t.match.pending.window?.asks.find(({ seat }) => seat === 1)?.state;
  };
  const ordered = (limaAt: number) => (view) =>
    `order ${view.known.layers
      .flat()
      .slice(0, 6)
      .filter((card) => card !== 'lima')
      .toSpliced(limaAt, 0, 'lima')
      .join(' ')}`;
  expect(stopAfter('play airlift lima')).toBe(false);
  expect(stopAfter('play airlift cairo')).toBe('open');
  expect(stopAfter('play forecast', ordered(5))).toBe(false);
  expect(stopAfter('play forecast', ordered(0))).toBe('open');
});

test('the bot, asked about its own event, leaves a person’s to them', () => {
  const players = [
    { role: 'medic', hand: ['one-quiet-night'] },
    { role: 'scientist', hand: ['airlift'] },
  ];
  const t = new PaperTable({ players, playerDeck: ['epidemic', ...CITY_IDS], ...AT_RISK, outbreaks: 6 });
  t.must('Bob', { kind: 'offer-seat', seat: 1, to: BOT });
  t.play('Ann', 'end');
  const [{ id, situation }] = t.jobs;
  expect(advise({ ...situation, ownEventsOnly: false }).moves).toContainEqual({ verb: 'one-quiet-night' });
  t.report({ kind: 'advice', job: id, advice: advise(situation) });
  expect(t.match.view.players[0].hand).toContain('one-quiet-night');
  expect(t.match.pending.window.asks[0]).toMatchObject({ seat: 0, state: 'open' });
});

test.each(['airlift', 'one-quiet-night', 'forecast', 'remote-treatment', 'commercial-travel-ban'])(
  'asked in a window for its own card, the bot leaves a person’s %s alone',
  (event) => {
    const players = [
      { role: 'quarantine-specialist', city: 'tokyo', hand: [event] },
      { role: 'scientist', hand: ['government-grant'] },
    ];
    const position = {
      players,
      cubes: { lima: { yellow: 3 }, santiago: { yellow: 3 } },
      outbreaks: 7,
      infectionDeck: ['lima', 'santiago', '...'],
      playerDeck: ['osaka', 'seoul', 'cairo', 'delhi', 'paris', 'essen'],
    };
    const t = new PaperTable(position, { interrupts: 'always' }, { edition: 'brink' });
    t.play('Ann', 'end');
    const { view } = t.match;
    const known = {
      ...view.known,
      layers: [['lima', 'santiago'], view.known.layers[0].filter((card) => !position.cubes[card])],
    };
    const { moves } = advise({ view: { ...view, known }, seat: 1, willing: [0], ownEventsOnly: true });
    expect(moves.map(({ verb }) => verb)).not.toContain(event);
  },
);
