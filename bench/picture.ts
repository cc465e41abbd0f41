import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { CITY_IDS } from '../src/engine/index.js';
import { drawWhole } from '../src/render/draw.js';
import { createPainter, type Scene } from '../src/render/index.js';
import { MAX_FRAMES } from '../src/render/painter.js';
import { advised, crowded, crowdedLegacy, laden, playedGame } from '../test/render/scenes.js';

interface Sample {
  readonly ms: number;
  /** Of all threads. Unlike `ms`, it leaves out waiting for a core. */
  readonly cpuMs: number;
  readonly bytes: number;
}

async function timed(make: () => Promise<Buffer>): Promise<Sample> {
  await setImmediate();
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  const { length } = await make();
  const { user, system } = process.cpuUsage(cpu);
  return { ms: performance.now() - start, cpuMs: (user + system) / 1000, bytes: length };
}

const median = (samples: readonly Sample[], key: keyof Sample): number =>
  samples.map((sample) => sample[key]).sort((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;

function summary(samples: readonly Sample[]): string {
  const most = (key: keyof Sample): number => Math.max(...samples.map((sample) => sample[key]));
  return `median ${median(samples, 'ms').toFixed(0)} ms (CPU ${median(samples, 'cpuMs').toFixed(0)}), slowest ${most('ms').toFixed(0)} ms, largest ${(most('bytes') / 1000).toFixed(0)} KB`;
}

const report = (label: string, figures: string): void => console.log(`  ${label.padEnd(36)}${figures}`);

/** Prints the time and size of pictures, beside the plain way: drawn whole, and encoded as the default PNG. */
export async function benchPicture(): Promise<void> {
  const boards = ['a', 'b', 'c'].flatMap(playedGame);
  const worst = CITY_IDS.map((city) => laden(crowded(city), 'mixed'));
  const late = CITY_IDS.map(
    (city): Scene => ({ ...advised(laden(crowdedLegacy(city), 'mixed')), language: 'de', theme: 'dark' }),
  );
  const painter = createPainter();
  const paint = (scene: Scene): Promise<Sample> => timed(async () => (await painter.paint(scene)).data);
  const paintPlainly = (scene: Scene): Promise<Sample> => timed(() => drawWhole(scene).canvas.encode('png'));
  const paintAll = async (scenes: readonly Scene[]): Promise<Sample[]> => {
    const samples: Sample[] = [];
    for (const scene of scenes) samples.push(await paint(scene));
    return samples;
  };

  console.log('Picture');
  try {
    const warmUp = playedGame('warm-up');
    const [first] = await paintAll(warmUp);
    report('first board, starting the thread', `${first?.ms.toFixed(0)} ms`);

    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    report(`${worst.length} most crowded boards`, `${summary(await paintAll(worst))} (aim: at most 250 KB)`);
    report('the same in a campaign, with advice', summary(await paintAll(late)));
    report('close-ups', summary(await paintAll(boards.map((scene) => ({ ...scene, closeUp: scene.view.active })))));

    // No two of these frames have much in common, which is the worst case for size.
    const frames = [...worst, ...worst].slice(0, MAX_FRAMES);
    const [replay, meanwhile] = await Promise.all([
      timed(async () => (await painter.animate(frames)).data),
      paintAll(boards),
    ]);
    await setTimeout(5);
    delay.disable();
    report(
      `replay of ${frames.length} crowded frames`,
      `${replay.ms.toFixed(0)} ms, ${(replay.bytes / 1e6).toFixed(1)} MB (aim: under 8 MB)`,
    );
    report('boards during the replay', summary(meanwhile));
    report('longest event-loop delay', `${(delay.max / 1e6).toFixed(1)} ms (aim: at most 20 ms)`);

    // Last, since the plain way leaves its garbage on this thread.
    for (const scene of warmUp) await paintPlainly(scene);
    // Turn about, so that other load on the machine falls on both alike.
    const [quick, plain]: [Sample[], Sample[]] = [[], []];
    for (const scene of boards) {
      quick.push(await paint(scene));
      plain.push(await paintPlainly(scene));
    }
    report(`${boards.length} boards of three games`, summary(quick));
    report('the same, the plain way', summary(plain));
    report(
      'share of the plain CPU time',
      `${(median(quick, 'cpuMs') / median(plain, 'cpuMs')).toFixed(2)} (aim: at most 0.33)`,
    );
  } finally {
    await painter.close();
  }
}
