export interface ApiRequest {
  method: string;
  /** Decoded, without `/api/v10` and the query. */
  path: string;
  /** As the OpenAPI file writes it, such as `/channels/{channel_id}/messages`. */
  route: string;
  query: Record<string, string>;
  /** The JSON body, or an upload's `payload_json`. */
  body: unknown;
  files: { name: string; size: number }[];
  /** By the injected clock. */
  at: number;
  /** Set once it is answered. */
  status?: number;
}

/** A pattern is tried on a line such as `POST /channels/123/messages`. */
export type Match = RegExp | ((request: ApiRequest) => boolean);

export interface Answer {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

export type Fault =
  | { kind: 'answer'; answer: Answer }
  | { kind: 'reset' }
  | { kind: 'hold'; accepted: boolean; wait(request: ApiRequest): Promise<void> };

export interface Hold {
  /** Resolves when the request has arrived and is being held. */
  reached: Promise<ApiRequest>;
  release(): void;
}

/** Each fault hits the next request that matches, or the next `times` of them. */
export class Faults {
  private planned: { match: Match; fault: Fault; times: number }[] = [];

  rateLimit(match: Match, { seconds = 0.01, times = 1 } = {}): void {
    const body = { message: 'You are being rate limited.', retry_after: seconds, global: false };
    const headers = { 'retry-after': String(seconds), 'x-ratelimit-scope': 'user' };
    this.planned.push({ match, times, fault: { kind: 'answer', answer: { status: 429, body, headers } } });
  }

  /** Answers with an error and does nothing. discord.js tries a 5xx four times before it gives up. */
  fail(match: Match, { status = 500, code = 0, times = 1 } = {}): void {
    const body = { code, message: 'Injected fault' };
    this.planned.push({ match, times, fault: { kind: 'answer', answer: { status, body } } });
  }

  /** Carries the request out, then resets the connection instead of answering. */
  resetAfterAccepting(match: Match, { times = 1 } = {}): void {
    this.planned.push({ match, times, fault: { kind: 'reset' } });
  }

  /** Holds the request until released; with `accepted`, carries it out and holds only the answer. */
  hold(match: Match, { accepted = false } = {}): Hold {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    const reached = new Promise<ApiRequest>((resolve) => {
      const wait = (request: ApiRequest): Promise<void> => {
        resolve(request);
        return released;
      };
      this.planned.push({ match, times: 1, fault: { kind: 'hold', accepted, wait } });
    });
    return { reached, release };
  }

  /** Drops the faults that have not happened yet. */
  clear(): void {
    this.planned = [];
  }

  take(request: ApiRequest): Fault | undefined {
    const line = `${request.method} ${request.path}`;
    const plan = this.planned.find(({ match }) => (match instanceof RegExp ? line.search(match) >= 0 : match(request)));
    if (plan && --plan.times <= 0) this.planned = this.planned.filter((it) => it !== plan);
    return plan?.fault;
  }
}
