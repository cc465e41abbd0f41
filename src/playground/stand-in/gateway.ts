import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { type GatewayEvent, Intent } from './model.js';
import type { Failure } from './rest.js';
import { Session } from './session.js';
import { guildJson, userJson } from './wire.js';
import type { World } from './world.js';

const Op = {
  Heartbeat: 1,
  Identify: 2,
  Presence: 3,
  Resume: 6,
  Reconnect: 7,
  InvalidSession: 9,
  Hello: 10,
  HeartbeatAck: 11,
} as const;

const CLOSE_REASONS = {
  4001: 'Unknown opcode',
  4002: 'Error while decoding payload',
  4003: 'Not authenticated',
  4004: 'Authentication failed',
  4005: 'Already authenticated',
  4007: 'Invalid seq',
  4008: 'Rate limited',
  4010: 'Invalid shard',
  4012: 'Invalid API version',
  4013: 'Invalid intents',
  4014: 'Disallowed intents',
} as const;

const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const HEARTBEAT_MS = 41_250;
const RESUMABLE_MS = 3 * 60_000;
const DAY_MS = 24 * 3_600_000;
const DAILY_IDENTIFIES = 1000;
const FRAME_LIMIT = 4096;
const FRAMES_A_MINUTE = 120;

const frameShape = z.object({ op: z.int(), d: z.unknown() });
const identifyShape = z.object({
  token: z.string(),
  intents: z.int(),
  properties: z.object({}),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resumeShape = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

export class Gateway {
  /** When each new session began, by the injected clock. */
  readonly identifies: number[] = [];
  private readonly server = new WebSocketServer({ noServer: true, maxPayload: 16 * FRAME_LIMIT });
  private readonly sessions = new Set<Session>();
  private readonly listeners = new Set<(event: GatewayEvent) => void>();
  private held: GatewayEvent[] | undefined;
  private barriers = 0;

  constructor(
    private readonly world: World,
    private readonly shards: number,
    private readonly report: (failure: Failure, botsFault: boolean) => void,
  ) {
    world.on('dispatch', (event) => this.dispatch(event));
  }

  /** How many shards are logged in now. */
  get connected(): number {
    return this.sockets().length;
  }

  /** Hands every event to a bot in this process, until the returned function is called. */
  listen(listener: (event: GatewayEvent) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** Closes every connection with this code; after 4000 a client resumes. */
  drop(code = 4000): void {
    for (const socket of this.sockets()) {
      this.detach(socket);
      socket.close(code);
    }
  }

  /** Asks each client to reconnect and resume. */
  askToReconnect(): void {
    for (const socket of this.sockets()) send(socket, Op.Reconnect, null);
  }

  /** Ends every session, so that clients identify again and events until then are lost. */
  invalidate(): void {
    for (const socket of this.sockets()) send(socket, Op.InvalidSession, false);
    this.sessions.clear();
  }

  /** Keeps events back until the returned function is called, which may drop, repeat or reorder them. */
  holdEvents(): (rearrange?: (events: GatewayEvent[]) => GatewayEvent[]) => void {
    this.held ??= [];
    return (rearrange = (events) => events) => {
      const events = rearrange(this.held ?? []);
      this.held = undefined;
      for (const event of events) this.dispatch(event);
    };
  }

  /** A WebSocket ping, since a requested heartbeat would count against the client's 120 frames a minute. */
  async flush(): Promise<void> {
    const mark = String(++this.barriers);
    const echo = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const done = (): void => {
          socket.off('pong', onPong).off('close', done);
          resolve();
        };
        const onPong = (data: Buffer): void => {
          if (data.toString() === mark) done();
        };
        socket.on('pong', onPong).on('close', done).ping(mark);
      });
    await Promise.all(this.sockets().map(echo));
  }

  /** The answer to `GET /gateway/bot`. */
  describe(): object {
    const now = this.world.clock.now();
    const today = this.identifies.filter((at) => now - at < DAY_MS);
    const session_start_limit = {
      total: DAILY_IDENTIFIES,
      remaining: Math.max(0, DAILY_IDENTIFIES - today.length),
      reset_after: (today[0] ?? now) + DAY_MS - now,
      max_concurrency: this.shards,
    };
    return { url: this.url, shards: this.shards, session_start_limit };
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    this.server.handleUpgrade(request, stream, head, (socket) => {
      let arrivals: number[] = [];
      socket.on('error', () => socket.terminate());
      socket.on('close', (code) => {
        const session = this.detach(socket);
        if (session && (code === 1000 || code === 1001)) this.sessions.delete(session);
        this.world.emit('change');
      });
      socket.on('message', (data: Buffer) => {
        if (socket.readyState !== socket.OPEN) return;
        const now = performance.now();
        arrivals = [...arrivals.filter((at) => now - at < 60_000), now];
        this.refuse(socket, arrivals.length > FRAMES_A_MINUTE ? 4008 : this.receive(socket, data));
        this.world.emit('change');
      });
      const query = new URLSearchParams(request.url?.split('?')[1]);
      if (query.get('v') !== '10') this.refuse(socket, 4012);
      else if (query.get('encoding') !== 'json' || query.has('compress')) this.refuse(socket, 4002);
      else send(socket, Op.Hello, { heartbeat_interval: HEARTBEAT_MS });
    });
  }

  close(): void {
    for (const socket of this.server.clients) socket.terminate();
    this.server.close();
  }

  private get url(): string {
    return this.world.origin.replace('http', 'ws');
  }

  private sockets(): WebSocket[] {
    return [...this.sessions].flatMap((session) => session.socket ?? []);
  }

  private sessionOf(socket: WebSocket): Session | undefined {
    return [...this.sessions].find((session) => session.socket === socket);
  }

  private detach(socket: WebSocket): Session | undefined {
    const session = this.sessionOf(socket);
    if (session) {
      session.socket = undefined;
      session.droppedAt = this.world.clock.now();
    }
    return session;
  }

  private dispatch(event: GatewayEvent): void {
    if (this.held) {
      this.held.push(event);
      return;
    }
    for (const session of this.sessions) session.offer(event);
    for (const listener of this.listeners) listener(event);
  }

  private refuse(socket: WebSocket, code: CloseCode | undefined): void {
    if (code === undefined) return;
    // A wrong token is the operator's doing, not the bot's.
    this.report({ request: 'gateway', status: 0, code, reason: CLOSE_REASONS[code] }, code !== 4004);
    socket.close(code, CLOSE_REASONS[code]);
  }

  /** Acts on a frame, and gives the code to close with if it is wrong. */
  private receive(socket: WebSocket, data: Buffer): CloseCode | undefined {
    const frame = data.length <= FRAME_LIMIT ? parseFrame(data) : undefined;
    if (!frame) return 4002;
    const known = this.sessionOf(socket) !== undefined;
    switch (frame.op) {
      case Op.Heartbeat:
        send(socket, Op.HeartbeatAck, null);
        return undefined;
      case Op.Identify:
        return known ? 4005 : this.identify(socket, frame.d);
      case Op.Resume:
        return known ? 4005 : this.resume(socket, frame.d);
      case Op.Presence:
        return known ? undefined : 4003;
      default:
        return 4001;
    }
  }

  private identify(socket: WebSocket, payload: unknown): CloseCode | undefined {
    const { world } = this;
    const { data } = identifyShape.safeParse(payload);
    if (!data) return 4002;
    const { token, intents, shard } = data;
    if (token !== world.token) return 4004;
    if (shard[0] < 0 || shard[0] >= shard[1]) return 4010;
    if (intents < 0 || intents >= 2 ** 26) return 4013;
    if (intents & PRIVILEGED_INTENTS) return 4014;

    for (const old of this.sessions) if (!old.socket && old.shard[0] === shard[0]) this.sessions.delete(old);
    const session = new Session(randomUUID(), socket, intents, shard);
    this.sessions.add(session);
    this.identifies.push(world.clock.now());
    const guilds = [...world.guilds.values()].filter((guild) => guild.hasBot && session.owns(guild.id));
    session.send('READY', {
      v: 10,
      user: userJson(world.bot),
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
      application: { id: world.bot.id, flags: 0 },
    });
    for (const guild of guilds) {
      session.offer({ name: 'GUILD_CREATE', guildId: guild.id, intent: Intent.Guilds, data: guildJson(world, guild) });
    }
    return undefined;
  }

  private resume(socket: WebSocket, payload: unknown): CloseCode | undefined {
    const { data } = resumeShape.safeParse(payload);
    if (!data) return 4002;
    if (data.token !== this.world.token) return 4004;
    const now = this.world.clock.now();
    const session = [...this.sessions].find(
      (it) => it.id === data.session_id && now - (it.droppedAt ?? now) < RESUMABLE_MS,
    );
    if (session && data.seq > session.sequence) return 4007;
    if (!session?.resume(socket, data.seq)) send(socket, Op.InvalidSession, false);
    return undefined;
  }
}

type CloseCode = keyof typeof CLOSE_REASONS;

function send(socket: WebSocket, op: number, d: unknown): void {
  socket.send(JSON.stringify({ op, d, s: null, t: null }));
}

function parseFrame(data: Buffer): z.output<typeof frameShape> | undefined {
  try {
    return frameShape.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}
