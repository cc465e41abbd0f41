import { describe, expect, test } from 'vitest';
import { type Campaign, dealOf, settle, sheetOf, tidyName } from '../../src/campaign/index.js';
import { type Board, FUNDED_EVENTS, type Player, type Role, STARTING_CHARACTERS } from '../../src/engine/index.js';
import { after, begin, finish, moveOn, question, START, THAW, valuesOf } from './support.js';

const idsOf = (campaign: Campaign, answers = {}) => sheetOf(THAW, campaign, 2, answers).questions.map(({ id }) => id);

const withBoard = (campaign: Campaign, board: Partial<Campaign['board']>): Campaign => ({
  ...campaign,
  board: { ...campaign.board, ...board },
});

const GONE = { name: null, scars: [], upgrades: [], isLost: true };
const losing = (roles: readonly Role[]) =>
  withBoard(START, { characters: Object.fromEntries(roles.map((role) => [role, GONE])) });

const seatsWith =
  (...changes: Partial<Player>[]) =>
  (view: Board) => ({
    players: view.players.map((player, seat) => ({ ...player, ...changes[seat] })),
  });

describe('before a game', () => {
  const picks = { 'character.0': ['medic'], 'character.1': ['dispatcher'] };

  test('the first sheet waits for characters only, and then offers to name them', () => {
    expect(idsOf(START)).toEqual(['character.0', 'character.1', 'events']);
    expect(sheetOf(THAW, START, 2, {}).isComplete).toBe(false);
    expect(() => dealOf(THAW, START, 2, {}, 's')).toThrow('"character.0" has no answer');
    expect(idsOf(START, picks)).toContain('name.medic');
    expect(sheetOf(THAW, START, 2, picks).isComplete).toBe(true);
    expect(sheetOf(THAW, START, 1, picks).isComplete).toBe(false);
  });

  test('a name is kept for good, and the events are filled in next time', () => {
    const events = ['forecast', 'flexible-aid', 'airlift', 'resilient-population'];
    const { campaign } = begin(START, { ...picks, 'name.medic': ['  Doc\n Rye '], events });
    const next: Campaign = { ...campaign, stage: 'before' };
    expect(question(next, 'character.0')?.options).toContainEqual({ value: 'medic', role: 'medic', name: 'Doc Rye' });
    expect(idsOf(next, picks)).toEqual(['character.0', 'character.1', 'name.dispatcher', 'events']);
    expect(dealOf(THAW, next, 2, picks, 's').deal.roles).toEqual(['medic', 'dispatcher']);
    expect(question(next, 'events')?.answer.toSorted()).toEqual(events.toSorted());
    expect(question({ ...next, funding: 6 }, 'events')?.answer).toEqual(expect.arrayContaining(events));
    const others = question(next, 'character.0', { 'character.1': ['medic'] });
    expect(others?.options.map(({ value }) => value)).not.toContain('medic');
    expect(question(next, 'character.1', { 'character.1': ['medic'] })?.answer).toEqual(['medic']);
  });

  test('an answer that does not fit is passed over', () => {
    expect(question(START, 'character.1', { ...picks, 'character.1': ['medic'] })?.answer).toEqual([]);
    expect(question(START, 'character.0', { 'character.0': ['rigger'] })?.answer).toEqual([]);
    expect(question(START, 'events', { events: ['forecast', 'forecast', 'curfew', 'airlift'] })).toEqual(
      question(START, 'events'),
    );
  });

  test('funding sets the number of events, up to all that there are', () => {
    expect(begin({ ...START, funding: 0 }).deal.legacy?.fundedEvents).toEqual([]);
    expect(begin({ ...START, funding: 2 }).deal.legacy?.fundedEvents).toHaveLength(2);
    expect(begin({ ...START, funding: 10 }).deal.legacy?.fundedEvents).toEqual(FUNDED_EVENTS);
  });

  test('Civilians fill exactly the seats that no survivor can', () => {
    expect(valuesOf(losing(['medic']), 'character.0', {}, 4)).toEqual([
      'dispatcher',
      'generalist',
      'researcher',
      'scientist',
    ]);
    const few = losing(['medic', 'scientist', 'researcher']);
    expect(begin(few, { 'character.0': ['civilian'] }, 4).deal.roles).toEqual([
      'civilian',
      'generalist',
      'dispatcher',
      'civilian',
    ]);
    expect(dealOf(THAW, losing(STARTING_CHARACTERS), 3, {}, 's').deal.roles).toEqual(Array(3).fill('civilian'));
  });

  test('the pawns start at a chosen station, or in Atlanta if there is none', () => {
    const start = (stations: Campaign['board']['stations']) =>
      begin(withBoard(START, { stations }), { start: ['lima'] }).deal.legacy?.start;
    expect([start(['paris', 'lima']), start(['paris']), start([])]).toEqual(['lima', 'paris', 'atlanta']);
  });

  test('a win bonus is picked, and applied once', () => {
    const february = after('won');
    const station = { kind: 'build', structure: 'station', city: 'istanbul' };
    expect(begin(february, { bonus: ['loaned-lab'] }).deal.legacy?.opening).toContainEqual(station);
    expect(begin(after('won', 'lost'), { bonus: ['loaned-lab'] }).deal.legacy?.opening).toEqual(
      THAW.months[1]?.opening,
    );
    expect(idsOf(after('lost', 'lost'))).not.toContain('bonus');
  });
});

describe('after a game', () => {
  test('pending scars are chosen, each only once at a table', () => {
    const campaign = finish(START, 'lost', seatsWith({ scars: ['airsick', 'pending'] }, { scars: ['pending'] }));
    expect(valuesOf(campaign, 'scar.0.2')).not.toContain('airsick');
    expect(valuesOf(campaign, 'scar.1.1', { 'scar.0.2': ['forgetful'] })).not.toContain('forgetful');
    expect(() => settle(THAW, campaign, {})).toThrow('"scar.0.2" has no answer');
    const next = moveOn(campaign, { 'scar.0.2': ['forgetful'], 'scar.1.1': ['bad-back'] });
    const scars = [['airsick', 'forgetful'], ['bad-back']];
    expect(begin(next).deal.legacy?.characters.map((marks) => marks.scars)).toEqual(scars);
    expect(next.chronicle[0]?.characters.map((fate) => fate.scars)).toEqual(scars);
  });

  test('only the kinds of upgrade with a legal option are offered, and none answers itself', () => {
    const plain = finish(START, 'won');
    expect(valuesOf(plain, 'upgrade.1')).toEqual(['unfunded-event', 'character-upgrade']);
    expect(question(plain, 'upgrade.1')).toMatchObject({ answer: [], isPermanent: true });
    const wiped = finish(START, 'lost', seatsWith({ role: 'civilian' }, { role: 'civilian' }));
    expect(valuesOf(wiped, 'upgrade.1')).toEqual(['unfunded-event']);
    const spent = withBoard(START, { unfundedEvents: { lima: 'overtime', paris: 'clean-sweep' } });
    const nothing = finish(spent, 'lost', seatsWith({ role: 'civilian' }, { role: 'civilian' }));
    expect(sheetOf(THAW, nothing, 2, {})).toEqual({ stage: 'after', questions: [], isComplete: true });
  });

  test('an eradicated disease is named once, and mutates in order', () => {
    const eradicating = (campaign: Campaign) => finish(campaign, 'won', () => ({ eradicated: ['red'] }));
    const twice = { 'upgrade.1': ['positive-mutation'], 'upgrade.2': ['positive-mutation'] };
    const first = moveOn(eradicating(START), { ...twice, 'disease.red': ['Rust'] });
    expect(first.board).toMatchObject({ diseaseNames: { red: 'Rust' }, positiveMutations: { red: 2 } });
    expect(idsOf(eradicating(first))).not.toContain('disease.red');
    const second = moveOn(eradicating(first), twice);
    expect(begin(second).deal.legacy?.positiveMutations).toEqual({ red: 4 });
    expect(valuesOf(eradicating(second), 'upgrade.1')).not.toContain('positive-mutation');
  });

  test('a station and an unfunded event carry into the next game', () => {
    const campaign = finish(START, 'won', () => ({ stations: ['atlanta', 'cairo'] }));
    const answers = {
      'upgrade.1': ['starting-station'],
      'upgrade.2': ['unfunded-event'],
      'event.2': ['overtime'],
      'card.2': ['lima'],
    };
    expect(valuesOf(campaign, 'upgrade.2', answers)).not.toContain('starting-station');
    const next = settle(THAW, campaign, answers);
    expect(begin(next).deal.legacy).toMatchObject({
      stations: ['atlanta', 'cairo'],
      unfundedEvents: { lima: 'overtime' },
    });
    expect(valuesOf(finish(next, 'won'), 'card.2', { ...answers, 'event.2': ['clean-sweep'] })).not.toContain('lima');
  });

  test('a character upgrade fills a slot, or replaces one once they are full', () => {
    const forMedic = (slot: number, upgrade: string) => ({
      [`upgrade.${slot}`]: ['character-upgrade'],
      [`skill.${slot}`]: [upgrade],
      [`taker.${slot}`]: ['medic'],
    });
    const full = moveOn(finish(START, 'won'), { ...forMedic(1, 'pilot'), ...forMedic(2, 'archive-access') });
    const campaign = finish(full, 'won');
    expect(valuesOf(campaign, 'taker.1', forMedic(1, 'pilot'))).toEqual(['scientist']);
    const next = moveOn(campaign, {
      ...forMedic(1, 'early-riser'),
      'replaced.1': ['pilot'],
      'upgrade.2': ['unfunded-event'],
    });
    expect(begin(next).deal.legacy?.characters[0]?.upgrades).toEqual(['archive-access', 'early-riser']);
  });
});

test.each([
  ['\u202eevil\u0000', 'evil'],
  ['👩‍🔬 Ada', '👩‍🔬 Ada'],
  ['x'.repeat(24), 'x'.repeat(24)],
  ['x'.repeat(25), null],
  [' \u200b\u200d ', null],
])('the name %j is kept as %j', (text, name) => expect(tidyName(text)).toBe(name));
