import { DAY } from '../settings.js';

const WEEK = 7 * DAY;
/** Weeks begin on Mondays at 00:00 UTC, and 1970 began on a Thursday. */
const FIRST_MONDAY = 4 * DAY;

export const weekAt = (time: number): number => Math.floor((time - FIRST_MONDAY) / WEEK);

export const weekStart = (week: number): number => FIRST_MONDAY + week * WEEK;

export const weekEnd = (week: number): number => weekStart(week + 1);
