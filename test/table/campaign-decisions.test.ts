import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/table/index.js';
import { MANAGER, TEAM, Year } from '../support/paper-year.js';

const [CLOSE, SAIL] = ['close-harbours', 'keep-sailing'];

/** March is won, and its decision is open. */
function atTheHarbours(team: string[]) {
  const year = new Year(team);
  const most = team.slice(0, Math.floor(team.length / 2) + 1);
  for (let month = 1; month <= 3; month += 1) {
    year.agree(...most);
    year.end('won');
    if (month < 3) year.agree(...most);
  }
  return year;
}

const vote = (year: Year, key: string, side: string) => year.ask(key, { kind: 'take-side', side });
const taken = (year: Year) => year.campaign.chronicle[2].side;

function untilDeadline(year: Year) {
  for (let days = 0; days < 4 && !taken(year); days += 1) year.wait(DAY);
}

describe('the vote on a decision', () => {
  test('takes more than half of the players for one side, counts a second tap once, and lets a vote change', () => {
    const year = atTheHarbours(TEAM);
    for (const key of ['ann', 'ann', 'bob']) vote(year, key, CLOSE);
    vote(year, 'cy', SAIL);
    vote(year, 'di', SAIL);
    expect([taken(year), year.sheet]).toEqual([undefined, null]);
    vote(year, 'ann', SAIL);
    expect([taken(year), year.sheet.stage, year.table.campaign.choices.accepted]).toEqual([SAIL, 'after', []]);
    expect(vote(year, 'bob', CLOSE)).toEqual({ why: 'decision-closed' });
  });

  test('is never settled by the clock alone', () => {
    const year = atTheHarbours(['ann', 'bob']);
    untilDeadline(year);
    expect(taken(year)).toBeUndefined();
  });

  test.each([
    ['more votes', { ann: CLOSE, bob: SAIL, cy: SAIL }, SAIL],
    ['the earlier of as many', { bob: SAIL, ann: CLOSE }, SAIL],
    ['a player’s vote over a manager’s', { [MANAGER]: CLOSE, di: SAIL }, SAIL],
    ['a manager’s vote where no player has voted', { [MANAGER]: CLOSE }, CLOSE],
  ])('goes at its deadline to %s', (_, votes, side) => {
    const year = atTheHarbours(TEAM);
    for (const [key, each] of Object.entries(votes)) expect(vote(year, key, each)).toBeNull();
    expect(taken(year)).toBeUndefined();
    untilDeadline(year);
    expect(taken(year)).toBe(side);
  });

  test('is not for a stranger, and offers no other side', () => {
    const year = atTheHarbours(['ann', 'bob']);
    expect([vote(year, 'eve', CLOSE), vote(year, 'ann', 'tow-ice')]).toEqual([
      { why: 'not-on-team' },
      { why: 'decision-closed' },
    ]);
  });

  test('loses the vote of someone who leaves or is forgotten, and with the last vote its deadline', () => {
    const year = atTheHarbours(TEAM);
    vote(year, 'ann', CLOSE);
    vote(year, 'bob', CLOSE);
    year.must('ann', { kind: 'leave' });
    year.must(null, { kind: 'forget', person: 'bob' });
    expect(JSON.stringify(year.table.campaign)).not.toContain('"bob"');
    untilDeadline(year);
    expect(taken(year)).toBeUndefined();
  });

  test('is put again when an abandoned campaign is taken back', () => {
    const year = atTheHarbours(['ann', 'bob']);
    for (const key of ['ann', 'bob']) year.abandon(key);
    year.restore('ann');
    for (const key of ['ann', 'bob']) vote(year, key, CLOSE);
    expect(taken(year)).toBe(CLOSE);
  });
});
