import { and, some } from './grammar.js';

// A campaign's decisions, its characters and its ending.

export const decision = {
  call: 'the team has a decision to take.',
  costsStations: (cities: readonly string[]): string => `That would cost the starting station in ${and(cities)}.`,
  open: 'The decision is permanent, and stands once more than half of you vote for one side.',
  closes: (time: string): string =>
    `Failing that, the side with more votes stands ${time}, or in a tie the earlier vote.`,
  confirm: (side: string): string => `Your vote settles it for the rest of the year: **${side}**.`,
  settle: 'Settle it',
  noted: 'Your vote is in. You can change it until the decision stands.',
  taken: (side: string): string => `The team decided: **${side}**.`,
};

export const character = {
  read: 'Read a character’s sheet…',
  playedBy: (name: string): string => `played by ${name}`,
  record: (games: number, wins: number): string =>
    games > 0 ? `${some(games, 'game')}, ${wins} won` : 'has not played yet',
  skills: (count: number, slots: number): string => `Skills ${count}/${slots}`,
  scars: (count: number, slots: number): string => `Scars ${count}/${slots}`,
  nextScarIsLast: 'One more outbreak in this character’s city, and they are lost.',
  lost: (month: string, city: string | null): string => `Lost in ${month}${city ? `, in ${city}` : ''}.`,
  inTurn: (first: string, last: string): string => `${first}, then ${last}`,
};

export const year = {
  others: (count: number): string => `${count} more`,
  /** The words in the closing picture. */
  picture: {
    points: 'Points',
    games: (count: number): string => some(count, 'game'),
    lostIn: (city: string | null): string => (city ? `lost in ${city}` : 'lost'),
    results: { first: 'Won', second: 'Won at the second attempt', lost: 'Lost' },
    fallen: 'Fallen',
    rioting: 'Rioting',
    closed: 'Closed link',
    team: 'The team',
    decisions: 'Decisions',
    diseases: 'Diseases',
  },
};
