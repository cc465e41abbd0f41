import pLimit from 'p-limit';
import type { Thinker } from '../../advisor/index.js';
import type { WeekId } from '../../store/index.js';
import { placesOf, type WeekStandings, weekEnd } from '../../table/index.js';
import { backOff } from '../clock.js';
import type { Host } from '../host.js';
import type { Work } from '../work.js';
import { playPar } from './par.js';

/** Posts a week's standings in a server's home. It must be safe to repeat. */
export type PostStandings = (guildId: string, home: string, standings: WeekStandings) => Promise<void>;

/** Sees each week that a team has begun through: the bot plays it for par, and at its end the standings are posted. */
export class WeekKeeper {
  /** Each with what cancels its timer. */
  private readonly weeks = new Map<string, () => void>();
  private readonly onePar = pLimit(1);
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly thinker: Pick<Thinker, 'advise'>,
    private readonly postStandings: PostStandings,
  ) {
    host.onCommit(({ week }) => week && this.keep(week));
  }

  async start(): Promise<void> {
    for (const week of await this.host.store.weeks.unclosed()) this.keep(week);
  }

  stop(): void {
    this.isStopped = true;
    for (const cancel of this.weeks.values()) cancel();
  }

  private keep(week: WeekId): void {
    if (this.weeks.has(keyOf(week))) return;
    this.weeks.set(keyOf(week), () => {});
    // A week can do without a par, so its end is dealt with even if that fails.
    void this.work.run('Playing for par', () =>
      this.onePar(() => this.findPar(week)).finally(() => this.closeAt(week, weekEnd(week.number), 0)),
    );
  }

  private async findPar(week: WeekId): Promise<void> {
    const { weeks } = this.host.store;
    const seed = this.isStopped ? null : await weeks.seedForPar(week);
    const par = seed && (await playPar(seed, this.thinker, () => this.isStopped));
    if (par) await weeks.notePar(week, par);
  }

  private closeAt(week: WeekId, time: number, failures: number): void {
    if (this.isStopped) return;
    const { clock } = this.host;
    const close = (): Promise<void> =>
      this.close(week).catch((error) => {
        this.closeAt(week, clock.now() + backOff(failures + 1), failures + 1);
        throw error;
      });
    if (time <= clock.now()) void this.work.run('Closing a week', close);
    else
      this.weeks.set(
        keyOf(week),
        clock.at(time, () => this.work.run('Closing a week', close)),
      );
  }

  private async close(week: WeekId): Promise<void> {
    const { store, clock } = this.host;
    const { home } = await store.setups.of(week.guildId);
    const standings = await store.weeks.standings(week, clock.now());
    if (home && placesOf(standings).length > 0) await this.postStandings(week.guildId, home, standings);
    await store.weeks.close(week);
    this.weeks.delete(keyOf(week));
  }
}

const keyOf = ({ guildId, number }: WeekId): string => `${guildId} ${number}`;
