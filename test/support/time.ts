import type { TestTable } from './table.js';

/** Who was pinged since the last look. */
export const pinged = ({ discord, users }: TestTable) =>
  discord.pings.splice(0).map(({ userId }) => users.find(({ id }) => id === userId)?.name);

/** A time as messages write it. */
export const stamp = (time: number) => `<t:${time / 1000}:R>`;

/** Seats with these hands, all in Atlanta. */
export const players = (...hands: string[][]) =>
  hands.map((hand, seat) => ({ role: ['scientist', 'researcher', 'medic', 'dispatcher'][seat], hand }));

/** Hours that are quiet at noon in London, where a test table's clock starts, and end at 20:00. */
export const ASLEEP = { zone: 'Europe/London', quiet: '12:15-20:00' };
