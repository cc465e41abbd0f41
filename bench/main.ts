import { command } from '../scripts/command.js';

interface Benchmark {
  /** Takes minutes, so it runs only by name. */
  readonly isLong?: true;
  run(count?: number): Promise<void>;
}

// Each is loaded only when it runs, so that none pays for another's start-up.
const BENCHMARKS: Record<string, Benchmark> = {
  engine: { run: async () => (await import('./engine.js')).benchEngine() },
  typing: { isLong: true, run: async () => (await import('./typing.js')).benchTyping() },
  picture: { run: async () => (await import('./picture.js')).benchPicture() },
  'risk-time': { run: async () => (await import('./risk.js')).benchRiskTime() },
  risk: { isLong: true, run: async () => (await import('./risk.js')).benchRisk() },
  'game-files': { isLong: true, run: async () => (await import('./game-files.js')).benchGameFiles() },
  votes: { isLong: true, run: async () => (await import('./votes.js')).benchVotes() },
  group: { isLong: true, run: async (games) => (await import('./group.js')).benchGroup('none', games) },
  plans: { isLong: true, run: async (games) => (await import('./group.js')).benchGroup('plans', games) },
  aids: { isLong: true, run: async (games) => (await import('./group.js')).benchGroup('all', games) },
  meetings: { isLong: true, run: async (games) => (await import('./meetings.js')).benchMeetings(games) },
  phone: { isLong: true, run: async (games) => (await import('./phone.js')).benchPhone(games) },
};

const isCount = (word: string): boolean => /^[1-9]\d*$/.test(word);
const program = command('bench')
  .argument('[words...]', `any of ${Object.keys(BENCHMARKS).join(', ')}, and a number of games for the long ones`)
  .parse();
const words = program.args;
const count = words.find(isCount);
const asked = words.filter((word) => !isCount(word));
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) program.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
const quick = Object.keys(BENCHMARKS).filter((name) => !BENCHMARKS[name]?.isLong);
for (const name of asked.length > 0 ? asked : quick) await BENCHMARKS[name]?.run(count ? Number(count) : undefined);
