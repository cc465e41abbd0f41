import { NotSaved, UnreadableSave } from '../store/index.js';
import { type Job, jobsOf, type Room, type SystemRequest } from '../table/index.js';
import { backOff } from './clock.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

/** Does one kind of job, and gives what to report to the table. */
export type Workers = {
  readonly [K in Job['kind']]: (job: Extract<Job, { kind: K }>, room: Room) => Promise<SystemRequest>;
};

interface Tries {
  /** The job's own. The database is waited for, however long it takes. */
  readonly failures: number;
  readonly delays: number;
}

const MAX_TRIES = 8;

/** Pauses the game, with the reason. */
const GIVING_UP: Readonly<Record<Job['kind'], SystemRequest>> = {
  think: { kind: 'bot-failed' },
  recount: { kind: 'unreachable' },
  'roll-call': { kind: 'unreachable' },
};

/** Runs what the tables wait on, outside their queues. The table drops an answer that comes too late. */
export class Jobs {
  private readonly taken = new Set<string>();
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly workers: Workers,
  ) {
    host.onCommit(({ channelId, hasJobs }) => hasJobs && this.pickUp(channelId));
  }

  async start(): Promise<void> {
    for (const channelId of await this.host.store.tables.channelsWith('hasJobs')) this.pickUp(channelId);
  }

  stop(): void {
    this.isStopped = true;
  }

  private pickUp(channelId: string, tries: Tries = { failures: 0, delays: 0 }): Promise<void> {
    return this.work.run('A job', async () => {
      if (this.isStopped) return;
      const room = await this.host.rooms.find(channelId).catch((error) => {
        if (!(error instanceof UnreadableSave)) this.later(channelId, tries);
        throw error;
      });
      if (room) await Promise.all(jobsOf(room, room.world).map((job) => this.attempt(job, room, tries)));
    });
  }

  private later(channelId: string, { failures, delays }: Tries, release = (): void => {}): void {
    const { clock } = this.host;
    clock.at(clock.now() + backOff(delays + 1), () => {
      release();
      return this.pickUp(channelId, { failures, delays: delays + 1 });
    });
  }

  private async attempt(job: Job, room: Room, tries: Tries): Promise<void> {
    const { channelId } = room;
    const key = `${channelId} ${job.kind} ${job.id}`;
    if (this.taken.has(key)) return;
    this.taken.add(key);
    try {
      const answer =
        tries.failures < MAX_TRIES ? await this.workers[job.kind](job as never, room) : GIVING_UP[job.kind];
      const decision = await this.host.report(channelId, answer);
      if (decision?.ok === false && decision.denial.why === 'illegal')
        throw new Error(`Refused: ${decision.denial.refusal.rule}`);
      this.taken.delete(key);
    } catch (error) {
      this.work.log.warn({ error, channelId, job: job.kind }, 'A job failed');
      const isDatabaseUp = await this.host.store.lease.check().then(
        () => !(error instanceof NotSaved),
        () => false,
      );
      const failures = tries.failures + Number(isDatabaseUp);
      this.later(channelId, { ...tries, failures }, () => this.taken.delete(key));
    }
  }
}
