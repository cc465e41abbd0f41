import { CITY_IDS } from '../../engine/index.js';
import type { Stamp } from '../../table/index.js';

// Posted controls outlive a release. One that can no longer be read is answered with the present controls.
const FORMAT = '1';

export const ACTIONS = [
  ...['join', 'leave', 'start', 'bot', 'set', 'settings', 'roles', 'rematch', 'tutorial', 'board'],
  ...['move', 'move!', 'route', 'route!', 'treat', 'travel', 'actions', 'events', 'undo', 'end-ahead'],
  ...['pass', 'hand-over', 'time', 'watch', 'consent'],
  ...['side', 'side!', 'names', 'names!', 'character'],
  ...['choose', 'accept', 'chronicle', 'abandon-campaign', 'restore', 'admit'],
  ...['pause', 'resume', 'cover', 'seat', 'offer', 'abandon'],
  ...['draft', 'post', 'aim', 'plan', 'withdraw', 'hint', 'hinted'],
  ...['more', 'position', 'close-up', 'piles', 'risk', 'history', 'help', 'export', 'me', 'forget', 'cancel'],
  ...['review', 'play-on'],
  ...['team', 'claim', 'meeting', 'wish', 'prepare', 'note', 'note!', 'own-note'],
  ...['hours', 'hours!'],
  ...['new', 'here', 'enter', 'invite', 'ping', 'zone', 'setup', 'weekly', 'attempt', 'replay', 'share'],
] as const;

export type ActionName = (typeof ACTIONS)[number];

/** What a control was drawn for: a state of the game, or of somebody's draft. */
export interface ControlStamp extends Stamp {
  readonly draft?: number;
}

export interface Tap {
  /** Null for a control that belongs to no game. */
  readonly stamp: ControlStamp | null;
  readonly action: ActionName;
  readonly args: readonly string[];
}

type Word = string | number;
export type ControlWords = readonly [ActionName, ...Word[]];

// Six cities in full would not fit Discord's 100 characters. A code comes from the city's own id, so it never shifts.
const CITY_CODES = new Map<string, string>(CITY_IDS.map((city) => [city, `#${city.slice(0, 4)}`]));
const CODED_CITIES = new Map([...CITY_CODES].map(([city, code]) => [code, city]));

/** Words as they travel in a control's id, or in the value of a menu's entry. */
export const encode = (words: readonly Word[]): string =>
  words.map((word) => CITY_CODES.get(String(word)) ?? word).join('.');

const decode = (text: string): string[] =>
  text === '' ? [] : text.split('.').map((word) => CODED_CITIES.get(word) ?? word);

const MARKS = { c: 'counter', m: 'moment', d: 'draft' } as const;

/** A menu's chosen values continue its words. `place` tells apart controls of one message that are otherwise alike. */
export function controlId(stamp: ControlStamp | null, words: ControlWords | readonly [], place: Word = ''): string {
  const state = Object.entries(MARKS).map(([letter, field]) =>
    stamp?.[field] === undefined ? '' : `${letter}${stamp[field]}`,
  );
  return [FORMAT, stamp?.gameId ?? '', state.join(''), place, encode(words)].join('|');
}

/** An id is input like any other. Null if this bot never wrote it. */
export function readTap(id: string, values: readonly string[] = []): Tap | null {
  const [, gameId, letter, number, words = ''] = /^1\|([\w-]*)\|(?:([cmd])(\d{1,9}))?\|[\w-]*\|([^|]*)$/.exec(id) ?? [];
  const [action, ...args] = [words, ...values].flatMap(decode);
  if (gameId === undefined || !ACTIONS.includes(action as ActionName)) return null;
  if (args.some((word) => word.startsWith('#'))) return null;
  const state = letter ? { [MARKS[letter as keyof typeof MARKS]]: Number(number) } : {};
  return { stamp: gameId ? { gameId, ...state } : null, action: action as ActionName, args };
}
