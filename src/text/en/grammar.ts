import { joining, percentOf } from '../phrasing.js';

// Lists and numbers.

export const and = joining('en-GB', 'conjunction');

export const or = joining('en-GB', 'disjunction');

export const some = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const percent = (chance: number): string => `${percentOf(chance)}%`;
