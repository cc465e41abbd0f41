import { readPlan, Unclear } from '../../src/interactions/index.js';
import { formatMove } from '../../src/notation/index.js';
import { PaperTable } from '../support/paper-table.js';

const cubes = {
  atlanta: { blue: 3 },
  chicago: { blue: 3, red: 1 },
  montreal: { blue: 1 },
  'new-york': { blue: 2 },
  washington: { blue: 1 },
  miami: { yellow: 2 },
};
const BLUE = ['atlanta', 'chicago', 'essen', 'madrid', 'milan'];

/** Ann is active in each. */
export const TABLES = {
  /** A Scientist and a Researcher in Atlanta. */
  home: () =>
    new PaperTable({
      players: [
        { role: 'scientist', hand: ['atlanta', 'lima', 'st-petersburg', 'los-angeles', 'airlift'] },
        { role: 'researcher', hand: ['paris', 'essen', 'government-grant', 'one-quiet-night'] },
      ],
      cubes,
      stations: ['atlanta', 'tokyo'],
    }),
  london: () =>
    new PaperTable({
      players: [
        { role: 'scientist', city: 'london', hand: ['paris'] },
        { role: 'medic', city: 'london', hand: ['london'] },
      ],
      cubes: { london: { blue: 2, red: 1 }, paris: { blue: 3 }, 'new-york': { blue: 1 } },
    }),
  /** Five blue cards, one step from the station. */
  curer: () =>
    new PaperTable({
      players: [{ role: 'medic', city: 'chicago', hand: [...BLUE, 'lima'] }, { role: 'researcher' }],
      cubes,
    }),
  dispatcher: () =>
    new PaperTable({
      players: [
        { role: 'dispatcher', hand: ['cairo'] },
        { role: 'medic', city: 'miami' },
        { role: 'scientist', city: 'tokyo' },
      ],
      cubes,
    }),
  /** A Researcher who can give any card. */
  giver: () =>
    new PaperTable({
      players: [{ role: 'researcher', hand: [...BLUE, 'lima', 'airlift'] }, { role: 'medic' }],
      cubes,
    }),
};

/** A plan as notation, an aim as its fields, or the refusal. Ann types. */
export function reading(table: PaperTable, typed: string, me = 'Ann') {
  try {
    const idea = readPlan({ ...table.context, me }, table.match.view, typed);
    return 'aim' in idea ? `aim ${Object.values(idea.aim).join(' ')}` : idea.moves.map(formatMove).join('; ');
  } catch (error) {
    if (error instanceof Unclear) return `refused: ${error.message}`;
    throw error;
  }
}
