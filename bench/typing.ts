import { COMMANDS } from '../commands/index.js';
import type { AnyCommand, InteractionContext } from '../src/interactions/index.js';
import { viewContextOf } from '../src/views/index.js';
import { inputOf, outcome, positions, typistAt } from '../test/interactions/typists.js';
import { gameFrom } from '../test/support/games.js';
import { Year } from '../test/support/paper-year.js';

const TIMES = 5;
const AIM_MS = 20;
const CHEAP_MS = 10;
const LONGEST_TEXT = 200;

/** Each is repeated up to the option's length. U+FDFA is the character that grows most when it is normalised. */
const FILLINGS = [
  ...[
    '\ufdfa',
    '\ufdfa ',
    'a',
    'a ',
    'san ',
    'q',
    'é',
    'a\u0301\u0301',
    '1 ',
    '9',
    ',',
    '. ',
    '/',
    'a/',
    '=',
    '-',
    '🦊',
    '🟦',
    '👩‍🔬',
    '🇩🇪',
  ],
  ...[
    'chicgao ',
    'chi was mia ',
    'new yrok > ',
    'go atlanta; ',
    'treat ',
    'fly ',
    'Bob and ',
    'x2 ',
    '22-',
    '10pm ',
    'paris, ',
    ' · ',
  ],
];

/** What costs most is a search for routes, so these ask for as many as a plan can. */
const TEXTS = [
  ...['', 'a', 'go', 'fly', 'charter l', 'airlift', 'Tokyo', 'Amstredamm', 'Portland, Maine', 'Johanesbrug'],
  ...['go lagos; end', 'go chicago > montreal > new york > london', 'treat chicago, treat miami', 'treat; build lagos'],
  ...['treat; aim cure blue', 'airlift lima; go Bob to Cy', 'forecast', 'drive to sydney', 'drive chicago', 'gov'],
  ...[
    'airlift lima; aim give blue from Bob to Cy',
    'airlift lima; aim give lagos to Cy',
    'airlift lima; aim give blue to Cy',
    'go chicago; aim take blue from Bob',
    '🟥 Tokyo · 1 action · spends Lima',
  ],
];

const hand = ['atlanta', 'chicago', 'essen', 'madrid', 'milan', 'airlift', 'government-grant'];
const others = [
  { role: 'medic', city: 'cairo', hand: ['paris', 'london', 'new-york', 'montreal', 'lagos'] },
  { role: 'scientist', city: 'tokyo' },
  { role: 'researcher', city: 'lima' },
];

/** A full hand in the roles with most ways to travel, and positions from random games of every edition. */
function tables(): InteractionContext[] {
  const stations = ['atlanta', 'cairo', 'tokyo', 'lima'];
  const cubes = { atlanta: { blue: 2 }, chicago: { blue: 3 }, miami: { yellow: 1 } };
  const hardest = ['dispatcher', 'operations-expert'].map((role) =>
    gameFrom({ players: [{ role, hand }, ...others], stations, cubes }),
  );
  const played = [...positions(8, 7)].filter((_, at) => at % 7 === 6).map(({ game }) => game);
  return [...hardest, ...played].map((game, at) =>
    typistAt(game, game.active, at % 2 ? 'de' : 'en'),
  ) as InteractionContext[];
}

function once(work: () => unknown): number {
  const before = process.cpuUsage();
  outcome(work);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

interface Cost {
  readonly label: string;
  readonly median: number;
  /** CPU time counts the compiler's and the collector's threads too, and this run has least of them. */
  readonly least: number;
}

/** Only a dear case is run again. */
function costOf(label: string, work: () => unknown): Cost {
  const first = once(work);
  const times = first < CHEAP_MS ? [first] : Array.from({ length: TIMES }, () => once(work)).sort((a, b) => a - b);
  return { label, median: times[Math.floor(times.length / 2)] ?? 0, least: times[0] ?? 0 };
}

function dearestOf(costs: readonly Cost[]): string {
  const by = (figure: 'median' | 'least'): string => {
    const dearest = costs.reduce((a, b) => (b[figure] > a[figure] ? b : a));
    return `${figure} ${dearest[figure].toFixed(1)} ms (${dearest.label})`;
  };
  return `${by('median')}; ${by('least')}`;
}

/** What the other options hold, where this one is not read without them. */
const BESIDE: Record<string, Record<string, string>> = {
  event: { card: 'airlift' },
  move: { city: 'tokyo' },
};

function costsOf(command: AnyCommand, name: string, contexts: readonly InteractionContext[]): Cost[] {
  const { max = LONGEST_TEXT, suggest } = command.options[name] ?? {};
  const long = FILLINGS.map((filling) => [...filling.repeat(max)].slice(0, max).join(''));
  const short = FILLINGS.map((filling) => [...filling.repeat(max)].slice(0, 90).join(''));
  // A bot that has run for a minute has compiled this code, so it is compiled here first.
  for (const text of [...TEXTS, ...short]) {
    const input = inputOf({ ...BESIDE[command.name], [name]: text });
    for (const context of contexts.slice(0, 4)) {
      outcome(() => command.run(context, input));
      outcome(() => suggest?.(context, text, input));
    }
  }
  return [...long, ...short, ...TEXTS].flatMap((text) => {
    const input = inputOf({ ...BESIDE[command.name], [name]: text });
    return contexts.flatMap((context, table): Cost[] => {
      const label = `${JSON.stringify([...text].slice(0, 24).join(''))} at table ${table + 1}`;
      return [
        costOf(`run ${label}`, () => command.run(context, input)),
        costOf(`suggest ${label}`, () => suggest?.(context, text, input)),
      ];
    });
  });
}

/** The dearest text for each option that is parsed, when it is sent and while it is typed. */
export function benchTyping(): void {
  const contexts = tables();
  const year = new Year(['ann', 'bob']);
  year.must('ann', { kind: 'choose', question: year.sheet.questions[0].id, values: ['medic'] });
  const naming = [viewContextOf(year.room('en')) as InteractionContext];
  const all: Cost[] = [];
  for (const command of COMMANDS) {
    for (const [name, { suggest }] of Object.entries(command.options)) {
      if (!suggest && name !== 'quiet') continue;
      const costs = costsOf(command, name, command.name === 'campaign name' ? naming : contexts);
      all.push(...costs);
      console.log(`/${command.name} ${name}: ${dearestOf(costs)}`);
    }
  }
  const over = all.filter(({ median }) => median > AIM_MS).length;
  console.log(`Typing: ${over} of ${all.length.toLocaleString('en')} cases over ${AIM_MS} ms; ${dearestOf(all)}`);
}
