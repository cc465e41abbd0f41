import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type APIMessage, type APIUser, type Client, GatewayDispatchEvents, Routes } from 'discord.js';
import { backOff, type Host, Queues, type Work } from '../../host/index.js';
import { openProposals, peopleAt, postKey, type Room, type SystemRequest, type Votes } from '../../table/index.js';
import { VOTE_AGAINST, VOTE_FOR } from '../../views/index.js';
import { Code, hasCode } from '../errors.js';

const SIDES = [VOTE_FOR, VOTE_AGAINST];
const PAGE = 100;
const NORMAL = '0';
const SUPER = '1';
const CALM_CHECK = 50;
const MAX_TRIES = 8;
/** In place of a message's id. */
const EVERY_PROPOSAL = '*';

/** The emoji without its skin tone. */
const plain = (emoji: string | null | undefined): string => (emoji ?? '').replace(/[\u{1f3fb}-\u{1f3ff}\ufe0f]/gu, '');

/** A proposal and its message, once that is sent. */
type VotedMessage = readonly [proposal: number, messageId: string | null];

interface ReactionEvent {
  readonly channel_id: string;
  readonly message_id: string;
  readonly user_id?: string;
  readonly message_author_id?: string;
  readonly emoji?: { readonly name: string | null };
}

/**
 * Counts the votes on proposals. An event only says that a message needs counting; the count always comes from Discord,
 * so it is right whichever events were missed, repeated or out of order.
 */
export class VoteCounter {
  /** For each channel that is being counted, the messages whose reactions have changed since their last count. */
  private readonly uncounted = new Map<string, Set<string>>();
  /** One count at a time in a channel, so that a slow one cannot overwrite a newer one. */
  private readonly counts = new Queues();
  private readonly stopping = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly host: Host,
    private readonly work: Work,
    /** The least time between two counts in one channel. */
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
    this.stopping.abort();
  }

  /** Counts every open vote, after a time in which events were lost. Live turns go first. */
  async catchUp(): Promise<void> {
    for (const channelId of await this.host.store.tables.channelsWith('hasVotes')) {
      while (this.host.isBusy && !this.isStopped) await this.rest(CALM_CHECK);
      await this.update(channelId, [EVERY_PROPOSAL]);
    }
  }

  /** The answer to a recount, which alone can play a plan. */
  tally(room: Room, gameId: string, proposals: readonly number[], job: number): Promise<SystemRequest> {
    return this.counts.add(room.channelId, async () => {
      const votes = await this.count(room, await this.messagesOf(room, gameId, proposals));
      return { kind: 'tally', gameId, job, votes };
    });
  }

  private get isStopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async rest(duration: number): Promise<void> {
    await sleep(duration, null, { signal: this.stopping.signal }).catch(() => {});
  }

  private notice(event: ReactionEvent): void {
    const { channel_id: channelId, message_id: messageId, user_id: userId, emoji } = event;
    const me = this.client.user?.id;
    const isVote = !emoji || SIDES.includes(plain(emoji.name));
    if (!isVote || userId === me || (event.message_author_id ?? me) !== me || this.isStopped) return;
    if (this.uncounted.get(channelId)?.add(messageId)) return;
    const uncounted = new Set([messageId]);
    this.uncounted.set(channelId, uncounted);
    void this.work.run('Counting votes', async () => {
      while (uncounted.size > 0) {
        const messageIds = [...uncounted];
        uncounted.clear();
        if (await this.update(channelId, messageIds)) await this.rest(this.interval);
      }
      this.uncounted.delete(channelId);
    });
  }

  /** Says whether there was anything to count. No further event need come, so a count that fails is tried again. */
  private async update(channelId: string, messageIds: readonly string[], failures = 0): Promise<boolean> {
    if (this.isStopped) return false;
    try {
      return await this.counts.add(channelId, () => this.refresh(channelId, messageIds));
    } catch (error) {
      const { clock } = this.host;
      this.work.log.warn({ error, channelId }, 'Votes could not be counted');
      const retry = (): Promise<void> =>
        this.work.run('Counting votes', () => this.update(channelId, messageIds, failures + 1));
      if (failures + 1 < MAX_TRIES) clock.at(clock.now() + backOff(failures + 1), retry);
      return true;
    }
  }

  private async refresh(channelId: string, messageIds: readonly string[]): Promise<boolean> {
    const room = await this.host.rooms.find(channelId);
    if (room?.current?.phase !== 'play') return false;
    const open = openProposals(room.current);
    const messages = await this.messagesOf(
      room,
      room.current.id,
      open.map(({ id }) => id),
    );
    const wanted = messages.filter(([, id]) => id && (messageIds.includes(EVERY_PROPOSAL) || messageIds.includes(id)));
    const votes = await this.count(room, wanted);
    const isNews = open.some((each) => !isDeepStrictEqual(each.votes, votes[each.id] ?? each.votes));
    if (isNews) await this.host.report(channelId, { kind: 'tally', gameId: room.current.id, job: null, votes });
    return wanted.length > 0;
  }

  private async messagesOf({ channelId }: Room, gameId: string, proposals: readonly number[]): Promise<VotedMessage[]> {
    const posts = await this.host.store.outbox.postsIn(channelId);
    return proposals.map((id) => [
      id,
      posts.find(({ key }) => key === postKey('proposal', gameId, id))?.messageId ?? null,
    ]);
  }

  private async count(room: Room, voted: readonly VotedMessage[]): Promise<Record<number, Votes>> {
    const votes: Record<number, Votes> = {};
    for (const [id, messageId] of voted)
      votes[id] = this.votesOf(room, messageId ? await this.votersOn(room.channelId, messageId) : []);
    return votes;
  }

  /** Someone who is on both sides counts for neither. */
  private votesOf({ current, members }: Room, [pro = new Set(), contra = new Set()]: readonly Set<string>[]): Votes {
    const side = (own: Set<string>, other: Set<string>): [string[], number] => {
      const voters = [...own].filter((userId) => !other.has(userId));
      const seated = peopleAt(current).filter((key) => voters.includes(members[key]?.userId ?? ''));
      return [seated, voters.length - seated.length];
    };
    const [[up, othersUp], [down, othersDown]] = [side(pro, contra), side(contra, pro)];
    return { up, down, othersUp, othersDown };
  }

  /** The users for and against. Only the emoji that are on the message are fetched. */
  private async votersOn(channelId: string, messageId: string): Promise<Set<string>[]> {
    const sides = new Map(SIDES.map((emoji) => [emoji, new Set<string>()]));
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
