import type { WebSocket } from 'ws';
import type { GatewayEvent } from './model.js';

const REPLAY_LIMIT = 2000;

/** One identified shard. It outlives its socket, and keeps recent events for a resume. */
export class Session {
  /** By the injected clock; undefined while it has a socket. */
  droppedAt: number | undefined;
  sequence = 0;
  private readonly recent: string[] = [];

  constructor(
    readonly id: string,
    public socket: WebSocket | undefined,
    private readonly intents: number,
    readonly shard: readonly [id: number, count: number],
  ) {}

  /** DMs go to shard 0. */
  owns(guildId: string | undefined): boolean {
    const [id, count] = this.shard;
    return id === (guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(count)));
  }

  offer({ name, guildId, intent, data }: GatewayEvent): void {
    if ((this.intents & intent) === intent && this.owns(guildId)) this.send(name, data);
  }

  send(name: string, data: object): void {
    const frame = JSON.stringify({ op: 0, s: ++this.sequence, t: name, d: data });
    if (this.recent.push(frame) > REPLAY_LIMIT) this.recent.shift();
    this.socket?.send(frame);
  }

  /** Sends what came after `seen` down a new socket. False when some of that is no longer kept. */
  resume(socket: WebSocket, seen: number): boolean {
    const missed = this.sequence - seen;
    if (missed > this.recent.length) return false;
    this.socket?.terminate();
    this.socket = socket;
    this.droppedAt = undefined;
    for (const frame of this.recent.slice(this.recent.length - missed)) socket.send(frame);
    this.send('RESUMED', {});
    return true;
  }
}
