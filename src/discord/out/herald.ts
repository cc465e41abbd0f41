import type { Host, Work } from '../../host/index.js';
import { type Drawn, voiceOf } from '../../messages/index.js';
import { personOf, type Room } from '../../table/index.js';
import { Code, hasCode } from '../errors.js';
import { payloadOf } from '../payload.js';
import type { Messenger, SentPost } from './messenger.js';

const isUnwelcome = (error: unknown): boolean =>
  hasCode(error, Code.CannotSendMessagesToThisUser, Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds);

/** What follows from a post having arrived: direct messages, the clock, and the reactions to vote with. */
export class Herald {
  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messenger: Messenger,
  ) {}

  async announce(post: SentPost, room: Room, drawn: Drawn): Promise<void> {
    const isNew = post.shownText === null;
    if (isNew) this.tellDirectly(post, room, drawn);
    await this.startClock(post, room, drawn);
    if (isNew) await this.messenger.react(post, drawn.reactions ?? []);
  }

  /** Nobody's time runs until they have been told. */
  private async startClock({ channelId, key }: SentPost, { round }: Room, { ping = [] }: Drawn): Promise<void> {
    if (round?.phase === 'play' && !round.ending && round.wait.post === key && round.wait.since === null)
      await this.host.report(channelId, { kind: 'delivered', post: key, pinged: ping });
  }

  /** The ping in the channel is the one that counts, so nothing waits for these. */
  private tellDirectly(post: SentPost, room: Room, { ping = [] }: Drawn): void {
    for (const person of ping) {
      const userId = room.members[person]?.userId;
      if (!userId || personOf(room.world, person).dms !== 'on') continue;
      const payload = payloadOf({ content: voiceOf(room).words.call.direct(`<#${room.channelId}>`) }, null);
      void this.work.run('A direct message', () =>
        this.messenger.direct(userId, payload, post).catch(async (error) => {
          if (isUnwelcome(error)) await this.host.store.people.prefer(person, { dms: 'off' });
          else this.work.log.warn({ error }, 'A direct message could not be sent');
        }),
      );
    }
  }
}
