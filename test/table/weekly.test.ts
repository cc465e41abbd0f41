import { expect, test } from 'vitest';
import { CITY_IDS, deal, matchedSeed } from '../../src/engine/index.js';
import { toDraft } from '../../src/engine/state/copies.js';
import { restack } from '../../src/engine/state/infection-deck.js';
import { placesOf, WEEKLY_RULES, weekAt, weekEnd } from '../../src/table/index.js';
import { weeklyLimit } from '../../src/table/weekly/limits.js';

test('a week runs from Monday at 00:00 UTC', () => {
  const monday = Date.UTC(2027, 0, 4);
  expect(weekEnd(weekAt(monday - 1))).toBe(monday);
  expect(weekEnd(weekAt(monday))).toBe(Date.UTC(2027, 0, 11));
});

test('wins rank by turns and then outbreaks, losses by cures and then turns, and equals share a place', () => {
  const win = (turns: number, outbreaks: number) => ({ isWin: true, turns, outbreaks, cures: 4 });
  const loss = (cures: number, turns: number, outbreaks = 8) => ({ isWin: false, turns, outbreaks, cures });
  const scores = [win(14, 7), win(15, 0), win(15, 1), win(15, 1), loss(3, 5), loss(2, 24), loss(2, 24, 0), loss(2, 9)];
  const attempts = [null, ...scores].reverse().map((score) => ({ score, entrants: [{ key: 'k', name: 'N' }] }));
  const placed = placesOf({ attempts: [...attempts, { score: win(1, 0), entrants: [] }] });
  expect(placed.map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 6, 6, 8]);
  expect(placed.map(({ score }) => [score.turns, score.cures])).toEqual(
    scores.map(({ turns, cures }) => [turns, cures]),
  );
  expect(placed[1].score.outbreaks).toBe(0);
});

/** The top of the deck after each of these discard piles is reshuffled in turn. */
function reshuffles(seed: string, ...piles: string[][]) {
  const draft = toDraft(deal({ ...WEEKLY_RULES, seed }).game);
  return piles.map((pile) => {
    draft.infectionDiscard = pile;
    restack(draft);
    return draft.hidden.infectionDeck.slice(0, pile.length);
  });
}

test('a team whose pile lacks a card gets the others in the same order, and the same reshuffle after it', () => {
  const [pile, next] = [CITY_IDS.slice(0, 14), CITY_IDS.slice(5, 15)];
  const compare = (seed: string) => {
    const [full, later] = reshuffles(seed, pile, next);
    return [reshuffles(seed, pile.slice(1), next), [full.filter((card) => card !== pile[0]), later]];
  };
  const [short, expected] = compare(matchedSeed('a'));
  expect(short).toEqual(expected);
  expect(compare('a')[0]).not.toEqual(compare('a')[1]);
  const [once, again] = reshuffles(matchedSeed('a'), pile, pile);
  expect(once).not.toEqual(again);
});

test('a matched reshuffle keeps cards that come twice', () => {
  const pile = ['mutation', 'mutation', 'paris', 'lima'];
  expect(reshuffles(matchedSeed('a'), pile)[0].toSorted()).toEqual(pile.toSorted());
});

test('whoever asked a friend, and taps Join themselves, is told that the friend has to', () => {
  const lobby = { phase: 'lobby', week: weekAt(0), seats: [{ person: 'ann', role: null }] };
  expect(weeklyLimit(lobby, 'ann', { kind: 'join' }, 0)).toBe('weekly-awaits-friend');
  expect(weeklyLimit(lobby, 'cy', { kind: 'join' }, 0)).toBe('weekly-team');
});
