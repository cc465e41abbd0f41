import type { Host, Work } from '../../host/index.js';
import { personOf, type Room, readPostKey } from '../../table/index.js';
import { type PostContent, viewContextOf } from '../../views/index.js';
import { isDmRefused } from '../errors.js';
import { payloadOf } from '../payload.js';
import type { MessageApi, SentPost } from './message-api.js';

/** What follows from a post having arrived: direct messages, the clock, and the reactions to vote with. */
export class AfterSend {
  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messages: MessageApi,
  ) {}

  async announce(post: SentPost, room: Room, drawn: PostContent): Promise<void> {
    const isNew = post.shownText === null;
    if (isNew) this.tellDirectly(post, room, drawn);
    await this.startClock(post, room, drawn);
    if (isNew) await this.messages.react(post, drawn.reactions ?? []);
  }

  /** Nobody's time runs until they have been told. */
  private async startClock({ channelId, key }: SentPost, { current }: Room, { ping = [] }: PostContent): Promise<void> {
    if (
      current?.phase === 'play' &&
      !current.ending &&
      current.pending.wait.post === key &&
      current.pending.wait.since === null
    )
      await this.host.report(channelId, { kind: 'delivered', post: key, pinged: ping });
  }

  /** The ping in the channel is the one that counts, so nothing waits for these. */
  private tellDirectly(post: SentPost, room: Room, { ping = [] }: PostContent): void {
    const { call } = viewContextOf(room).words;
    const tell = readPostKey(post.key).kind === 'end' ? call.directEnd : call.direct;
    for (const person of ping) {
      const userId = room.members[person]?.userId;
      if (!userId || personOf(room.world, person).dms !== 'on') continue;
      const payload = payloadOf({ content: tell(`<#${room.channelId}>`) }, null, []);
      void this.work.run('A direct message', () =>
        this.messages.direct(userId, payload, post).catch(async (error) => {
          if (isDmRefused(error)) await this.host.store.people.prefer(person, { dms: 'off' });
          else this.work.log.warn({ error }, 'A direct message could not be sent');
        }),
      );
    }
  }
}
