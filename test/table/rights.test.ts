import { expect, test } from 'vitest';
import { decide, STRANGER } from '../../src/table/index.js';
import { PaperTable } from '../support/paper-table.js';

const players = [{ role: 'medic' }, { role: 'scientist' }];

test('whoever allows it at any time can be covered at once, and nobody else', () => {
  const t = new PaperTable({ players });
  const coverWith = (cover) => {
    const world = { ...t.room.world, people: { Ann: { ...STRANGER, cover } } };
    const request = { by: { key: 'Bob', isManager: false }, asks: { kind: 'cover' } } as const;
    return decide(t.table, request, world, { id: '', seed: '' }).ok;
  };
  expect([coverWith('any-time'), coverWith('overdue')]).toEqual([true, false]);
});

test('a manager with no seat abandons a game at once, and an onlooker not at all', () => {
  const t = new PaperTable({ players });
  const abandonAs = (isManager: boolean) => {
    const request = { by: { key: 'Eve', isManager }, asks: { kind: 'abandon', agrees: true, vote: null } } as const;
    return decide(t.table, request, t.room.world, { id: '', seed: '' });
  };
  expect(abandonAs(true)).toMatchObject({ table: { current: { ending: { result: 'abandoned' } } } });
  expect(abandonAs(false)).toEqual({ ok: false, denial: { why: 'not-seated' } });
});
