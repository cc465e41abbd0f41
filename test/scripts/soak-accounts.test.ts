import { describe, expect, test } from 'vitest';
import { accountFor } from '../../bench/soak/accounts.js';
import { parseMove } from '../../src/notation/index.js';

/** The bot's moves are marked with a star, and one that takes the last action with a full stop. */
const replay = (moves) =>
  moves.map((text) => ({
    move: parseMove(text.replace(/[*.]/, '')).move,
    isUnasked: text.includes('*') || text === 'continue',
    actionsLeft: text.includes('.') ? 0 : 1,
  }));

const typed = (verb, isConfirmed = true) => ({ kind: 'move', asked: { verbs: [verb] }, isConfirmed });
const tapped = (counter, city, ...verbs) => ({ kind: 'move', asked: { city, verbs }, isConfirmed: false, counter });
const exported = (...moves) => ({ kind: 'export', moves, counters: [] });
const undo = { kind: 'undo', isConfirmed: true };
const plan = (city) => ({ kind: 'standing', asked: { city, verbs: [] } });
const account = (...entries) => accountFor(entries, replay);
const trip = ['drive chicago', 'drive montreal', 'treat blue'];

describe('the soak accepts', () => {
  test('a move whose answer was lost, played or not', () => {
    expect(account(typed('treat', false), typed('end'), exported('end'))).toMatchObject({ length: 1 });
    expect(account(typed('treat', false), typed('end'), exported('treat blue', 'end'))).toMatchObject({ length: 2 });
  });

  test('the bot’s turn between two of a player’s', () => {
    const moves = exported('end', 'continue', 'drive miami*', 'end*', 'drive chicago');
    expect(account(typed('end'), tapped(4, 'chicago'), moves)).toMatchObject({ length: 5 });
  });

  test('an Undo of a whole trip, which puts the counter up', () => {
    const entries = [tapped(0, 'montreal', 'treat'), exported(...trip), undo, tapped(4, 'miami')];
    expect(account(...entries, exported('drive miami'))).toMatchObject({ undos: 1, ahead: 4 });
  });

  test('a plan that is played again after an Undo whose answer was lost', () => {
    const played = exported('drive miami');
    expect(account(plan('miami'), played, { ...undo, isConfirmed: false }, played)).toMatchObject({ ahead: 2 });
  });

  test('a plan that plays itself, and ends a spent turn', () => {
    expect(account(plan('miami'), exported('drive miami.', 'end'))).toMatchObject({ plans: 1, length: 2 });
  });
});

describe('the soak finds', () => {
  const tooOften = /more often than asked for/;
  const differs = /differs from the one before it, or from the board/;
  const treatedTwice = [typed('treat'), typed('treat'), exported('treat blue', 'treat blue'), undo];

  test.each([
    ['a confirmed move that is lost', [typed('treat'), typed('end'), exported('end')], /"treat" was confirmed/],
    ['a move played twice', [typed('treat'), exported('treat blue', 'treat blue')], tooOften],
    ['a treat too many on arrival', [tapped(0, 'montreal', 'treat'), exported(...trip, 'treat blue')], tooOften],
    ['a stale tap that counts', [typed('treat'), tapped(0, 'miami'), exported('treat blue', 'drive miami')], tooOften],
    ['a move for a player amid the bot’s', [exported('drive miami*', 'play one-quiet-night', 'end*')], tooOften],
    ['an Undo that is lost', [...treatedTwice, exported('treat blue', 'treat blue')], tooOften],
    ['an Undo that counts twice', [...treatedTwice, exported()], differs],
    [
      'an Undo of half a trip',
      [tapped(0, 'montreal', 'treat'), exported(...trip), undo, exported(...trip.slice(0, 2))],
      tooOften,
    ],
    [
      'an Undo past a drawn card',
      [typed('end'), exported('end', 'continue'), undo, exported()],
      /nothing to take back/,
    ],
    ['a past that changes', [typed('treat'), exported('treat blue'), exported('treat red')], differs],
    ['a board behind an Undo', [...treatedTwice, { ...exported('treat blue'), counters: [2] }], differs],
    ['a plan played twice', [plan('miami'), typed('end'), exported('drive miami', 'end', 'drive miami')], tooOften],
    ['a plan that ends a turn early', [plan('miami'), exported('drive miami', 'end')], tooOften],
  ])('%s', (_, entries, finding) => expect(account(...entries)).toMatch(finding));
});
