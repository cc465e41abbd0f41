import type { OptionValues } from '../../src/playground/index.js';

/** How a party likes to play. */
export interface Style {
  readonly name: string;
  readonly people: number;
  /** The command that opens a game. */
  readonly opens: readonly [name: string, values?: OptionValues];
  /** They sit in a thread that the bot did not make. */
  readonly hasOwnThread?: true;
  /** They add the bot in the lobby. */
  readonly addsBot?: true;
  readonly settings?: OptionValues;
}

/** The first is in a thread from the start, so that even one table has a thread to archive. */
export const STYLES: readonly Style[] = [
  // Someone alone plays two seats, so that even the end of a turn could count twice.
  { name: 'alone, in their own thread', people: 1, opens: ['join', { seats: 2 }], hasOwnThread: true },
  { name: 'two, in a channel', people: 2, opens: ['join'] },
  { name: 'three, by /new, with votes', people: 3, opens: ['new'], settings: { edition: 'brink', votes: 'majority' } },
  { name: 'with the bot, by /new', people: 1, opens: ['new', { kind: 'bot' }] },
  { name: 'a campaign, by /new', people: 2, opens: ['new', { kind: 'campaign' }] },
  { name: 'the weekly deal', people: 2, opens: ['weekly'] },
  { name: 'two and the bot, in a channel', people: 2, opens: ['join'], addsBot: true, settings: { edition: 'brink' } },
  { name: 'a campaign with the bot, in a channel', people: 1, opens: ['campaign new'], addsBot: true },
];

export const isWeekly = ({ opens: [command] }: Style): boolean => command === 'weekly';
