import { setTimeout as sleep } from 'node:timers/promises';
import { type APIMessage, type APIUser, type Client, GatewayDispatchEvents, Routes } from 'discord.js';
import type { Host, Work } from '../host/index.js';
import { VOTE_AGAINST, VOTE_FOR } from '../messages/index.js';
import {
  openProposals,
  peopleAt,
  postKey,
  type Room,
  readPostKey,
  type SystemRequest,
  type Votes,
} from '../table/index.js';
import { Code, hasCode } from './errors.js';

const PAGE = 100;
const NORMAL = '0';
const SUPER = '1';
const CALM_CHECK = 50;

/** The emoji without its skin tone. */
const plain = (emoji: string | null | undefined): string => (emoji ?? '').replace(/[\u{1f3fb}-\u{1f3ff}\ufe0f]/gu, '');

interface ReactionEvent {
  readonly message_id: string;
  readonly user_id?: string;
  readonly message_author_id?: string;
  readonly emoji?: { readonly name: string | null };
}

/**
 * Counts the votes on proposals. An event only says that a message needs counting; the count always comes from Discord,
 * so it is right whichever events were missed, repeated or out of order.
 */
export class Ballots {
  private readonly counting = new Map<string, { isAgain: boolean }>();
  private isStopped = false;

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly work: Work,
    /** The least time between two counts of one message. */
    private readonly interval: number,
  ) {
    const { MessageReactionAdd, MessageReactionRemove, MessageReactionRemoveAll, MessageReactionRemoveEmoji } =
      GatewayDispatchEvents;
    // Straight from the gateway: discord.js keeps quiet about messages and channels that it has not cached.
    for (const event of [
      MessageReactionAdd,
      MessageReactionRemove,
      MessageReactionRemoveAll,
      MessageReactionRemoveEmoji,
    ]) {
      client.ws.on(event, (data: ReactionEvent) => this.notice(data));
    }
  }

  stop(): void {
    this.isStopped = true;
  }

  /** Counts every open vote, after a time in which events were lost. Live turns go first. */
  async catchUp(): Promise<void> {
    for (const channelId of await this.host.store.tables.channelsWith('hasVotes')) {
      while (this.host.isBusy && !this.isStopped) await sleep(CALM_CHECK);
      if (this.isStopped) return;
      await this.work.run('Counting votes', () => this.update(channelId, () => true));
    }
  }

  /** `job` is the recount that this answers, if any. */
  async tally(room: Room, round: string, proposals: readonly number[], job: number | null): Promise<SystemRequest> {
    const posts = await this.host.store.outbox.postsIn(room.channelId);
    const votes: Record<number, Votes> = {};
    for (const id of proposals) {
      const messageId = posts.find(({ key }) => key === postKey('proposal', round, id))?.messageId;
      votes[id] = this.votesOf(room, messageId ? await this.votersOn(room.channelId, messageId) : []);
    }
    return { kind: 'tally', round, job, votes };
  }

  private notice({ message_id: messageId, user_id: userId, message_author_id: authorId, emoji }: ReactionEvent): void {
    const me = this.client.user?.id;
    if (
      userId === me ||
      (authorId && authorId !== me) ||
      (emoji && ![VOTE_FOR, VOTE_AGAINST].includes(plain(emoji.name)))
    )
      return;
    const state = this.counting.get(messageId) ?? { isAgain: true };
    state.isAgain = true;
    if (this.counting.has(messageId)) return;
    this.counting.set(messageId, state);
    void this.work.run('Counting votes', async () => {
      try {
        const post = await this.host.store.outbox.showing(messageId);
        const { kind, number } = readPostKey(post?.key ?? '');
        while (post && kind === 'proposal' && state.isAgain && !this.isStopped) {
          state.isAgain = false;
          await this.update(post.channelId, (id) => id === number);
          await sleep(this.interval);
        }
      } finally {
        this.counting.delete(messageId);
      }
    });
  }

  private async update(channelId: string, isWanted: (proposal: number) => boolean): Promise<void> {
    const room = await this.host.find(channelId);
    if (room?.round?.phase !== 'play') return;
    const ids = openProposals(room.round)
      .map(({ id }) => id)
      .filter(isWanted);
    if (ids.length > 0) await this.host.report(channelId, await this.tally(room, room.round.id, ids, null));
  }

  /** Someone who is on both sides counts for neither. */
  private votesOf({ round, members }: Room, [pro = new Set(), contra = new Set()]: readonly Set<string>[]): Votes {
    const side = (own: Set<string>, other: Set<string>): [string[], number] => {
      const voters = [...own].filter((userId) => !other.has(userId));
      const seated = peopleAt(round).filter((key) => voters.includes(members[key]?.userId ?? ''));
      return [seated, voters.length - seated.length];
    };
    const [[up, othersUp], [down, othersDown]] = [side(pro, contra), side(contra, pro)];
    return { up, down, othersUp, othersDown };
  }

  /** The users for and against. Only the emoji that are on the message are fetched. */
  private async votersOn(channelId: string, messageId: string): Promise<Set<string>[]> {
    const sides = new Map([VOTE_FOR, VOTE_AGAINST].map((emoji) => [emoji, new Set<string>()]));
    const message = (await this.client.rest.get(Routes.channelMessage(channelId, messageId)).catch((error) => {
      if (!hasCode(error, Code.UnknownMessage)) throw error;
    })) as APIMessage | undefined;
    for (const { emoji, me, count_details: counts } of message?.reactions ?? []) {
      const side = emoji.id ? undefined : sides.get(plain(emoji.name));
      const types = [...(counts.normal > Number(me) ? [NORMAL] : []), ...(counts.burst > 0 ? [SUPER] : [])];
      for (const type of side ? types : []) {
        const route = Routes.channelMessageReaction(channelId, messageId, encodeURIComponent(emoji.name ?? ''));
        for await (const user of this.everyone(route, type)) if (!user.bot) side?.add(user.id);
      }
    }
    return [...sides.values()];
  }

  private async *everyone(route: `/${string}`, type: string): AsyncGenerator<APIUser> {
    for (let after: string | undefined = '0'; after; ) {
      const page = (await this.client.rest.get(route, {
        query: new URLSearchParams({ type, after, limit: String(PAGE) }),
      })) as APIUser[];
      yield* page;
      after = page.length === PAGE ? page.at(-1)?.id : undefined;
    }
  }
}
