import { joining, percentOf } from '../phrasing.js';

// Lists and numbers.

export const and = joining('de', 'conjunction');

export const or = joining('de', 'disjunction');

export const some = (count: number, one: string, many: string): string => `${count} ${count === 1 ? one : many}`;

export const percent = (chance: number): string => `${percentOf(chance)}\u00a0%`;
