import { type Client, REST, type RequestData, type RequestMethod, type RouteLike } from 'discord.js';
import { withFilesPacked } from './multipart.js';

export type Method = `${RequestMethod}`;

/** discord.js keeps a queue for each token that it has used, by default for an hour. */
const TOKEN_QUEUE_LIFE = 30_000;

/** The bot's requests to Discord. They can all be given up at once, however long Discord has said to wait. */
export class Rest {
  private readonly forTokens: REST;
  private readonly unrepeated: REST;
  private readonly open = new Set<() => void>();
  private isClosed = false;

  constructor(private readonly client: Client) {
    // Discord leaves interaction tokens out of its limit of 50 requests a second, but discord.js would count them.
    this.forTokens = new REST({
      ...client.rest.options,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: TOKEN_QUEUE_LIFE,
    });
    this.unrepeated = new REST({ ...client.rest.options, retries: 0 });
  }

  asBot<T = unknown>(method: Method, route: RouteLike, data: RequestData = {}): Promise<T> {
    return this.request(this.client.rest, method, route, data);
  }

  /** For what has no nonce: discord.js repeats a request whose answer is lost, which would do it twice. */
  once<T = unknown>(method: Method, route: RouteLike, data: RequestData): Promise<T> {
    return this.request(this.unrepeated.setToken(this.client.token ?? ''), method, route, data);
  }

  /** For a route that holds an interaction's token. */
  byToken<T = unknown>(method: Method, route: RouteLike, data: RequestData): Promise<T> {
    return this.request(this.forTokens, method, route, { ...data, auth: false });
  }

  close(): void {
    this.isClosed = true;
    for (const giveUp of this.open) giveUp();
    for (const rest of [this.forTokens, this.unrepeated]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  private request<T>(rest: REST, method: Method, fullRoute: RouteLike, data: RequestData): Promise<T> {
    // One signal a request, since discord.js never takes its listener off again.
    const abort = new AbortController();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        abort.abort();
        reject(new Error('The bot is stopping'));
      };
      if (this.isClosed) return giveUp();
      this.open.add(giveUp);
      (
        rest.request({
          ...withFilesPacked(data),
          method: method as RequestMethod,
          fullRoute,
          signal: abort.signal,
        }) as Promise<T>
      )
        .then(resolve, reject)
        .finally(() => this.open.delete(giveUp));
    });
  }
}
