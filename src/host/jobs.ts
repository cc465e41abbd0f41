import { type Job, jobsOf, type Room, type SystemRequest } from '../table/index.js';
import { backOff } from './clock.js';
import type { Host } from './host.js';
import type { Work } from './work.js';

/** Does one kind of job, and gives what to report to the table. */
export type Workers = {
  readonly [K in Job['kind']]: (job: Extract<Job, { kind: K }>, room: Room) => Promise<SystemRequest>;
};

const MAX_TRIES = 8;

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

  private pickUp(channelId: string, failures = 0): Promise<void> {
    return this.work.run('A job', async () => {
      const room = this.isStopped ? null : await this.host.rooms.find(channelId);
      if (room) await Promise.all(jobsOf(room, room.world).map((job) => this.attempt(job, room, failures)));
    });
  }

  private async attempt(job: Job, room: Room, failures: number): Promise<void> {
    const { channelId } = room;
    const key = `${channelId} ${job.kind} ${job.id}`;
    if (this.taken.has(key)) return;
    this.taken.add(key);
    try {
      const decision = await this.host.report(channelId, await this.workers[job.kind](job as never, room));
      if (decision?.ok === false && decision.denial.why === 'illegal')
        throw new Error(`Refused: ${decision.denial.refusal.rule}`);
      this.taken.delete(key);
    } catch (error) {
      this.work.log.warn({ error, channelId, job: job.kind }, 'A job failed');
      if (failures + 1 < MAX_TRIES) {
        this.host.clock.at(this.host.clock.now() + backOff(failures + 1), () => {
          this.taken.delete(key);
          return this.pickUp(channelId, failures + 1);
        });
        return;
      }
      this.taken.delete(key);
      await this.host.report(channelId, { kind: 'unreachable' });
    }
  }
}
