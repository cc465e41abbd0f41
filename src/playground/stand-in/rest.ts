import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, mishap, refusal } from './errors.js';
import { type Answer, type ApiRequest, Faults } from './faults.js';
import { type Payload, readPayload } from './payload.js';
import type { Call, Routes } from './routes/route.js';
import type { World } from './world.js';

const PREFIX = '/api/v10';

/** A further check of each request. Gives what is wrong with it, if anything. */
export type Validator = (request: ApiRequest) => string[];

export interface Failure {
  /** Such as `POST /channels/123/messages`. */
  request: string;
  /** The HTTP status; 0 where there was none. */
  status: number;
  /** Discord's error code, or the gateway's close code. */
  code: number;
  reason: string;
}

/** A request, however it came. */
export interface Sent extends Payload {
  method: string;
  /** With `/api/v10` and the query. */
  url: string;
  authorization: string | undefined;
}

interface Route {
  method: string;
  template: string;
  pattern: RegExp;
  handle: Routes[string];
}

const blankRequest = (method: string): ApiRequest => ({
  method,
  path: '',
  route: '',
  query: {},
  body: undefined,
  files: [],
  at: 0,
});

/** Takes each request through authorisation, faults and checks to its route, and keeps the record. */
export class Rest {
  readonly faults = new Faults();
  readonly requests: ApiRequest[] = [];
  /** Real time that each request spends on its way. */
  delayMs = 0;
  private readonly routes: Route[];

  constructor(
    private readonly world: World,
    routes: Routes,
    private readonly validate: Validator | undefined,
    private readonly report: (failure: Failure, botsFault: boolean) => void,
  ) {
    this.routes = Object.entries(routes).map(([key, handle]) => {
      const [method = '', template = ''] = key.split(' ');
      return { method, template, handle, pattern: new RegExp(`^${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`) };
    });
  }

  async serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url = '' } = incoming;
    const request = blankRequest(method);
    let answer: Answer | undefined;
    try {
      answer = await this.answer(request, url, incoming.headers.authorization, () => readPayload(incoming));
    } catch (error) {
      // A client that died in mid-request has asked for nothing.
      if (!incoming.complete && incoming.destroyed) return;
      answer = this.failure(request, error);
    }
    if (answer) {
      const { status, body, headers } = answer;
      request.status = status;
      response.writeHead(status, { ...headers, ...(body !== undefined && { 'content-type': 'application/json' }) });
      response.end(JSON.stringify(body));
    } else {
      incoming.socket.resetAndDestroy();
    }
    this.world.emit('change');
  }

  /** Serves a request from this process, with no socket. Gives no answer where a connection would be reset. */
  async call({ method, url, authorization, ...payload }: Sent): Promise<Answer | undefined> {
    const request = blankRequest(method);
    const answer = await this.answer(request, url, authorization, async () => payload).catch((error) =>
      this.failure(request, error),
    );
    if (answer) request.status = answer.status;
    this.world.emit('change');
    return answer;
  }

  /** Gives no answer when the connection is to be reset. */
  private async answer(
    request: ApiRequest,
    address: string,
    authorization: string | undefined,
    read: () => Promise<Payload>,
  ): Promise<Answer | undefined> {
    const { world } = this;
    const url = new URL(address, world.origin);
    request.path = decodeURIComponent(url.pathname.replace(PREFIX, ''));
    request.query = Object.fromEntries(url.searchParams);
    const { body, files } = await read();
    if (this.delayMs > 0) await sleep(this.delayMs);
    const route = this.routes.find((it) => it.method === request.method && it.pattern.test(request.path));
    request.route = route?.template ?? '';
    request.body = body;
    request.files = files.map(({ name, bytes }) => ({ name, size: bytes.length }));
    request.at = world.clock.now();
    world.log(this.requests, request);

    if (!route || !url.pathname.startsWith(PREFIX)) throw refusal('noSuchRoute');
    const tokenInPath = /^\/(interactions|webhooks)\//.test(route.template);
    if (!tokenInPath && authorization !== `Bot ${world.token}`) throw mishap('unauthorized');

    const fault = this.faults.take(request);
    const params = route.pattern.exec(request.path)?.groups;
    const call: Call = { param: (name) => params?.[name] ?? '', query: request.query, body, files, disturbed: !!fault };
    switch (fault?.kind) {
      case undefined:
        return this.carryOut(route, call, request);
      case 'answer':
        this.injected(request, fault.answer.status);
        return fault.answer;
      case 'reset':
        this.carryOut(route, call, request);
        this.injected(request, 0);
        return undefined;
      case 'hold': {
        const early = fault.accepted ? this.carryOut(route, call, request) : undefined;
        await fault.wait(request);
        return early ?? this.carryOut(route, call, request);
      }
    }
  }

  private carryOut(route: Route, call: Call, request: ApiRequest): Answer {
    try {
      const problems = (this.validate?.(request) ?? []).map((message) => ({ path: [], message }));
      if (problems.length > 0) throw refusal('invalidBody', problems);
      const body = route.handle(call);
      return { status: body === undefined ? 204 : 200, body };
    } catch (error) {
      return this.failure(request, error);
    }
  }

  private injected({ method, path }: ApiRequest, status: number): void {
    this.report({ request: `${method} ${path}`, status, code: 0, reason: 'Injected fault' }, false);
  }

  private failure({ method, path }: ApiRequest, error: unknown): Answer {
    const request = `${method} ${path}`;
    if (error instanceof ApiError) {
      const { status, code, message, problems, body } = error;
      const details = problems.map((it) => (it.path.length > 0 ? `${it.path.join('.')}: ${it.message}` : it.message));
      this.report({ request, status, code, reason: [message, ...details].join('\n') }, error.botsFault);
      return { status, body };
    }
    // The stand-in's own fault, which must not pass unseen either.
    this.report({ request, status: 500, code: 0, reason: String(error instanceof Error ? error.stack : error) }, true);
    return { status: 500, body: { code: 0, message: '500: Internal Server Error' } };
  }
}
