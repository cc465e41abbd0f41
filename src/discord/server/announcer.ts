import {
  type APIMessage,
  type APIMessageTopLevelComponent,
  ChannelType,
  type Client,
  ComponentType,
  Routes,
} from 'discord.js';
import type { Host } from '../../host/index.js';
import type { WeekStandings } from '../../table/index.js';
import { type Words, wordsIn } from '../../text/index.js';
import { finalStandings, type Reply, weekTitle } from '../../views/index.js';
import { isTextBlocked, isUnreachable } from '../errors.js';
import type { Markup } from '../markup/markup.js';
import { digest } from '../out/digest.js';
import { payloadOf } from '../payload.js';
import type { Rest } from '../rest.js';
import type { ThreadMaker } from '../threads/thread-maker.js';

const SEARCHED = 100;

const controlIds = (rows: readonly APIMessageTopLevelComponent[] = []): string =>
  rows
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((control) => ('custom_id' in control ? control.custom_id : []))
    .join();

const nameless = (standings: WeekStandings): WeekStandings => ({
  ...standings,
  attempts: standings.attempts.map((attempt) => ({
    ...attempt,
    entrants: attempt.entrants.map(({ key }) => ({ key, name: '…' })),
  })),
});

/** Posts what belongs to a server and to no table, and so has no outbox. */
export class Announcer {
  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly rest: Rest,
    private readonly markup: Markup,
    private readonly threads: ThreadMaker,
  ) {}

  async wordsOf(guildId: string): Promise<Words> {
    const { defaults } = await this.host.store.setups.of(guildId);
    return wordsIn(defaults.language ?? this.client.guilds.cache.get(guildId)?.preferredLocale);
  }

  /** Sent again soon with the same `occasion`, it arrives once. */
  async send(guildId: string, channelId: string, reply: Reply, words: Words, occasion: string): Promise<void> {
    const { body } = payloadOf(this.markup.apply(reply, guildId, words), null);
    const nonce = digest([channelId, occasion]);
    await this.rest.asBot('POST', Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true } });
  }

  /** Also after a long outage: a message with the same controls among the channel's latest is taken for it. */
  async sendOnce(guildId: string, channelId: string, reply: Reply, words: Words): Promise<void> {
    const query = new URLSearchParams({ limit: String(SEARCHED) });
    const latest = await this.rest.asBot<APIMessage[]>('GET', Routes.channelMessages(channelId), { query });
    const ids = controlIds(reply.rows);
    if (latest.some(({ author, components }) => author.id === this.client.user?.id && controlIds(components) === ids))
      return;
    await this.send(guildId, channelId, reply, words, ids);
  }

  /** Where the bot cannot post they are let go, since `/weekly` has them too. */
  async postStandings(guildId: string, home: string, standings: WeekStandings): Promise<void> {
    const words = await this.wordsOf(guildId);
    const post = (reply: Reply): Promise<void> =>
      this.client.channels.cache.get(home)?.type === ChannelType.GuildForum
        ? this.threads.announce(guildId, home, weekTitle(words, standings.week), payloadOf(reply, null))
        : this.sendOnce(guildId, home, reply, words);
    await post(finalStandings(words, standings))
      .catch((error) =>
        isTextBlocked(error) ? post(finalStandings(words, nameless(standings))) : Promise.reject(error),
      )
      .catch((error) => isUnreachable(error) || isTextBlocked(error) || Promise.reject(error));
  }
}
