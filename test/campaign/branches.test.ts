import { describe, expect, test } from 'vitest';
import {
  briefing,
  debriefing,
  endingOf,
  epiloguesOf,
  openDecision,
  settle,
  takeSide,
} from '../../src/campaign/index.js';
import { CITY_IDS, deal, neighbours } from '../../src/engine/index.js';
import { after, begin, finish, moveOn, THAW, valuesOf, wonUntil } from './support.js';

const DECISIONS = THAW.months.flatMap(({ decision }) => decision ?? []);
const SIDES = DECISIONS.map(({ sides }) => sides.map(({ id }) => id));
const EVERY_WAY = SIDES.reduce((ways, sides) => ways.flatMap((way) => sides.map((id) => [...way, id])), [[]]);

const gameOf = (campaign) => deal(begin(campaign).deal).game;

describe('a decision', () => {
  const march = wonUntil(3);

  test('is put once its month is over, won or lost, and holds up the upgrades', () => {
    const lostOnce = finish(march, 'lost');
    const lostTwice = finish(moveOn(lostOnce), 'lost');
    expect([lostOnce, lostTwice, finish(march, 'won')].map((each) => openDecision(THAW, each))).toEqual([
      null,
      DECISIONS[0],
      DECISIONS[0],
    ]);
    expect(() => settle(THAW, lostTwice, {})).toThrow('decision');
  });

  test('is taken once, and only between its own sides', () => {
    const open = finish(march, 'won');
    expect(() => takeSide(THAW, open, 'boil-lockets')).toThrow('not a side');
    expect(() => takeSide(THAW, takeSide(THAW, open, 'keep-sailing'), 'close-harbours')).toThrow('not a side');
  });

  test('changes every later game, and none before', () => {
    const crosses = (campaign) => neighbours(gameOf(campaign), 'london').includes('new-york');
    const closed = ['close-harbours', 'bury-lockets'];
    expect([3, 4, 12].map((month) => crosses(wonUntil(month, closed)))).toEqual([true, false, false]);
    expect([5, 6, 12].map((month) => gameOf(wonUntil(month, closed)).adaptations.black)).toEqual([
      undefined,
      'seeping',
      'seeping',
    ]);
    const sailing = gameOf(wonUntil(6, ['keep-sailing', 'boil-lockets']));
    expect([neighbours(sailing, 'london').includes('new-york'), sailing.leaks, sailing.adaptations]).toEqual([
      true,
      ['new-york'],
      { black: 'hardy' },
    ]);
  });

  test('raises panic at once, lets no city fall, and leaves no station to a city that riots', () => {
    const open = finish(march, 'won', () => ({ panic: { london: 1, madrid: 4 }, stations: ['london', 'lima'] }));
    const withLondon = { ...open, board: { ...open.board, stations: ['atlanta', 'london'] } };
    const taken = takeSide(THAW, withLondon, 'close-harbours');
    expect(taken.board).toMatchObject({ panic: { london: 2, madrid: 4 }, stations: ['atlanta'] });
    expect(valuesOf(taken, 'station.1', { 'upgrade.1': ['starting-station'] })).toEqual(['lima']);
  });
});

test('the month after a win is not the month after a loss', () => {
  const [won, lost] = [after('won'), after('lost', 'lost')].map((each) => briefing(THAW, each));
  expect([won.objectives[1].cities, lost.objectives[1].cities]).toEqual([
    ['sydney', 'sao-paulo', 'london'],
    ['jakarta', 'lagos', 'london'],
  ]);
  expect(briefing(THAW, after('lost', 'won')).notes).toEqual(won.notes);
  expect(lost.notes).not.toEqual(won.notes);
});

test('a branch’s month keeps its own title and scene in the chronicle', () => {
  const told = (side: string) => {
    const year = wonUntil(12, [side]);
    return debriefing(THAW, year, year.chronicle.at(-1));
  };
  expect([told('carry-flour').title.en, told('tow-ice').title.en]).toEqual(['A Thousand Ovens', 'The Long Tow']);
  expect(told('tow-ice').text.en).toContain('last lighthouse');
});

test.each(['won', 'lost'] as const)(
  'every way through a year that is %s deals, reads short, and has its ending',
  (result) => {
    const endings = EVERY_WAY.map((sides) => {
      let campaign = after();
      while (campaign.stage !== 'over') {
        const { text, notes } = briefing(THAW, campaign);
        for (const language of ['en', 'de'])
          expect([text, ...notes].map((each) => each[language]).join(' ').length).toBeLessThan(560);
        campaign = moveOn(
          finish(campaign, result, ({ status, outbreaks }) => {
            expect([status, outbreaks]).toEqual(['playing', 0]);
            return {};
          }),
          {},
          sides,
        );
      }
      const ending = endingOf(THAW, campaign);
      expect(ending.when.chose.toSorted()).toEqual(sides.slice(2).toSorted());
      expect(ending.from > 0).toBe(result === 'won');
      return ending;
    });
    expect(new Set(endings).size).toBe(4);
  },
);

test('a year that was never put its decisions ends by its score alone', () => {
  const over = wonUntil(13);
  const chronicle = over.chronicle.map(({ side: _side, ...chapter }) => chapter);
  const withFallen = (count: number) => {
    const panic = Object.fromEntries(CITY_IDS.slice(0, count).map((city) => [city, 5]));
    return endingOf(THAW, { ...over, chronicle, board: { ...over.board, panic } }).title.en;
  };
  expect([0, 15, 25, 35].map(withFallen)).toEqual(["One Summer's Layer", 'Daily Bread', 'A Long Winter', 'Embers']);
});

test('an epilogue names what there is, says its other words where there is nothing, and leaves braces in a name alone', () => {
  const names = { team: '{lost} and $&', lost: '', diseases: 'Rust', fallen: '' };
  const text = epiloguesOf(THAW, wonUntil(13, ['keep-sailing']), 'en', names).join('\n');
  expect(text).toContain('in pencil: {lost} and $&.');
  expect(text).toContain('test tubes: Rust.');
  expect(text).toContain('Everyone who set out came home.');
  expect(text).toContain('The ships never stopped.');
  expect(text).not.toContain('The harbours open');
});
