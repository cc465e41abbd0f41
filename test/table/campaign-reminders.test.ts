import { expect, test } from 'vitest';
import { DAY, HOUR, peopleAt, STRANGER } from '../../src/table/index.js';
import { afterJanuary, Year } from '../support/paper-year.js';

/** A paper year starts at midnight, so this person wakes after 8 hours. */
const SLEEPER = { ...STRANGER, zone: 'UTC' };

/** Lets time pass, and gives each call to choose as its hour and its people. */
function callsIn(year: Year, duration: number) {
  const end = year.now + duration;
  const calls: string[] = [];
  while (year.dueAt !== null && year.dueAt <= end) {
    year.wait(year.dueAt - year.now);
    const { wait } = year.table.campaign;
    if (wait?.calledAt === year.now) calls.push(`${year.now / HOUR} ${wait.called}`);
  }
  year.now = end;
  return calls;
}

test('open choices get three reminders, and three more for the others once someone accepts', () => {
  const year = afterJanuary();
  expect(callsIn(year, 2 * DAY)).toEqual(['2 ann,bob', '4 ann,bob', '6 ann,bob']);
  year.agree('ann');
  expect(callsIn(year, 8 * HOUR - 1)).toEqual(['50 bob', '52 bob', '54 bob']);
});

test('whoever sleeps as the choices open is called on waking, and someone alone never', () => {
  const year = new Year(['ann', 'bob']);
  year.agree('ann', 'bob');
  year.people = { bob: SLEEPER };
  year.end('won');
  expect(callsIn(year, DAY)).toEqual(['2 ann', '4 ann', '6 ann', '8 bob']);
  expect(callsIn(new Year(['ann']), DAY)).toEqual([]);
});

test('a pause between games stops the reminders and the deadline, which goes on from where it stood', () => {
  const year = afterJanuary();
  year.agree('ann');
  year.wait(HOUR);
  expect(year.ask('cy', { kind: 'pause' })).toEqual({ why: 'not-on-team' });
  year.must('bob', { kind: 'pause' });
  expect([callsIn(year, 10 * DAY), year.campaign.stage]).toEqual([[], 'after']);
  year.must('ann', { kind: 'resume' });
  expect(year.table.campaign.wait.called).toEqual(['bob']);
  year.wait(7 * HOUR - 1);
  expect(year.campaign.stage).toBe('after');
  year.wait(1);
  expect(year.campaign.stage).toBe('before');
});

test('a channel that cannot be reached between games pauses, once', () => {
  const year = afterJanuary();
  year.agree('ann');
  year.must(null, { kind: 'unreachable' });
  expect([year.dueAt, year.ask(null, { kind: 'unreachable' })]).toEqual([null, { why: 'paused' }]);
});

test('a paused game holds the vote on abandoning its campaign', () => {
  const year = new Year(['ann', 'bob']);
  year.agree('ann', 'bob');
  year.abandon('ann');
  year.must('bob', { kind: 'pause' });
  year.wait(10 * DAY);
  year.must('ann', { kind: 'resume' });
  year.wait(8 * HOUR - 1);
  expect(year.table.campaign).not.toBeNull();
  year.wait(1);
  expect(year.table.campaign).toBeNull();
});

test('the vote on abandoning is posted again for someone who slept through it', () => {
  const year = afterJanuary();
  year.people = { bob: SLEEPER };
  year.abandon('ann');
  const pinged = () =>
    year.posts.filter((key) => key.startsWith('abandon-campaign')).map((key) => year.draw(key)?.ping);
  expect(pinged()).toEqual([[]]);
  year.wait(8 * HOUR);
  expect(pinged()).toEqual([undefined, ['bob']]);
});

test('a player can leave between games, and is then neither waited for nor seated', () => {
  const year = afterJanuary();
  year.agree('ann');
  year.must('bob', { kind: 'leave' });
  expect([year.campaign.stage, peopleAt(year.table.current)]).toEqual(['before', ['ann']]);
});

test('a month’s lobby does not close on choices that are about to stand', () => {
  const year = new Year(['ann', 'bob']);
  year.wait(7 * DAY - HOUR);
  year.agree('ann');
  year.wait(8 * HOUR);
  expect(year.table.current.phase).toBe('play');

  const idle = new Year(['ann', 'bob']);
  idle.wait(7 * DAY);
  expect(idle.table.current).toBeNull();
});
