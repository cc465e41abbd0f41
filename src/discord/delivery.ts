import { setTimeout as sleep } from 'node:timers/promises';
import { backOff, type Host, type Work } from '../host/index.js';
import { type Drawn, voiceOf } from '../messages/index.js';
import type { Painter, Picture } from '../render/index.js';
import { type PostRow, UnreadableSave } from '../store/index.js';
import { personOf, type Room } from '../table/index.js';
import { draw } from './drawing.js';
import { Code, hasCode, isUnreachable } from './errors.js';
import { digest, type Messenger } from './messenger.js';
import { payloadOf } from './payload.js';

/** After this long the text and the controls go ahead, and the picture follows. */
const PICTURE_PATIENCE = 2000;
const MAX_FAILURES = 12;

/** What to leave out, once Discord has refused a message with it. */
interface Cuts {
  readonly picture?: true;
  readonly names?: true;
  readonly controls?: true;
}

function cutFor(error: unknown): keyof Cuts | null {
  if (hasCode(error, Code.MissingPermissions, Code.RequestEntityTooLarge, Code.FileUploadedExceedsMaximumSize))
    return 'picture';
  if (hasCode(error, Code.MessageWasBlockedByAutomaticModeration)) return 'names';
  return hasCode(error, Code.InvalidFormBodyOrContentType) ? 'controls' : null;
}

/** Empties the outbox: one channel's messages one at a time, in order. */
export class Delivery {
  private readonly flushes = new Map<string, { isAgain: boolean; done: Promise<void> }>();
  private readonly retries = new Map<string, () => void>();
  private isStopped = false;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messenger: Messenger,
    private readonly painter: Painter,
  ) {
    host.onCommit(({ channelId, hasPosts }) => hasPosts && void this.flush(channelId));
  }

  async start(): Promise<void> {
    for (const channelId of await this.host.store.outbox.channelsWaiting()) void this.flush(channelId);
  }

  stop(): void {
    this.isStopped = true;
    for (const cancel of this.retries.values()) cancel();
  }

  /** Resolves once what is being sent to the channel has gone out, or failed. */
  async settled(channelId: string): Promise<void> {
    await this.flushes.get(channelId)?.done;
  }

  private flush(channelId: string, failures = 0): Promise<void> {
    const running = this.flushes.get(channelId);
    if (running) {
      running.isAgain = true;
      return running.done;
    }
    this.retries.get(channelId)?.();
    this.retries.delete(channelId);
    const state = { isAgain: true, done: Promise.resolve() };
    this.flushes.set(channelId, state);
    state.done = this.work.run('A delivery', async () => {
      try {
        while (state.isAgain && !this.isStopped) {
          state.isAgain = false;
          const post = await this.host.store.outbox.next(channelId);
          if (post) await this.deliver(post, {});
          state.isAgain ||= post !== null;
        }
        this.flushes.delete(channelId);
      } catch (error) {
        await this.giveWay(channelId, error, failures + 1).finally(() => this.flushes.delete(channelId));
      }
    });
    return state.done;
  }

  /** The outbox keeps what was not sent, and the table's next change tries again in any case. */
  private async giveWay(channelId: string, error: unknown, failures: number): Promise<void> {
    const { clock } = this.host;
    this.work.log.warn({ error, channelId }, 'A message could not be delivered');
    if (error instanceof UnreadableSave || this.isStopped) return;
    if (isUnreachable(error) || failures >= MAX_FAILURES) await this.host.report(channelId, { kind: 'unreachable' });
    else
      this.retries.set(
        channelId,
        clock.at(clock.now() + backOff(failures), () => this.flush(channelId, failures)),
      );
  }

  private async deliver(marked: PostRow, cuts: Cuts): Promise<void> {
    const { outbox } = this.host.store;
    const post = await this.messenger.recover(marked);
    const drawing = await draw(this.host, post.channelId, post.key, !!cuts.names);
    if (!drawing?.drawn) {
      if (post.messageId) await this.messenger.remove(post.channelId, post.messageId);
      return outbox.drop(post);
    }
    const { room, drawn } = drawing;
    try {
      await this.show(post, room, cuts.controls ? { ...drawn, rows: [] } : drawn, !cuts.picture);
    } catch (error) {
      const cut = cutFor(error);
      if (cut === 'controls') this.work.log.error({ error, key: post.key }, 'Discord refused a message');
      const current = (await outbox.postsIn(post.channelId)).find(({ id }) => id === post.id) ?? post;
      if (cut && !cuts[cut])
        return this.deliver({ ...current, revision: post.revision, triedAt: null }, { ...cuts, [cut]: true });
      if (!hasCode(error, Code.UnknownMessage) || !current.nonce) throw error;
      // Someone deleted it. What is still needed is posted again.
      await (drawn.isFinal ? outbox.drop(post) : this.messenger.forget(post));
    }
  }

  private async show(marked: PostRow, room: Room, drawn: Drawn, hasPictures: boolean): Promise<void> {
    const { channelId, key } = marked;
    const shown = { shownText: digest([drawn.content, drawn.rows]), shownPicture: digest(hasPictures && drawn.scene) };
    const isNewPicture = !marked.messageId || shown.shownPicture !== marked.shownPicture;
    const painting = isNewPicture ? this.paint(hasPictures && drawn.scene && this.painter.paint(drawn.scene)) : null;
    const inTime = await this.race(painting);
    const pings = (drawn.ping ?? []).flatMap((person) => room.members[person]?.userId ?? []);
    const payload = payloadOf(drawn, painting && (inTime ?? []), pings);

    let post = marked;
    if (!post.messageId) {
      post = await this.messenger.send(post, payload, !!drawn.isSilent);
      this.sendDirect(room, drawn);
    } else if (isNewPicture || shown.shownText !== post.shownText) {
      await this.messenger.edit(channelId, post.messageId, payload);
    }
    const messageId = post.messageId as string;
    const wait = room.round?.phase === 'play' && !room.round.ending && room.round.wait;
    if (wait && wait.post === key && wait.since === null)
      await this.host.report(channelId, { kind: 'delivered', post: key, pinged: drawn.ping ?? [] });
    if (post.shownText === null) await this.messenger.react(channelId, messageId, drawn.reactions ?? []);

    const replay = await this.paint(hasPictures && isNewPicture && drawn.frames && this.painter.animate(drawn.frames));
    const pictures = [...((await painting) ?? []), ...replay];
    if (pictures.length > (inTime?.length ?? 0))
      await this.messenger.edit(channelId, messageId, payloadOf(drawn, pictures));
    await this.host.store.outbox.settle(post, shown);
    if (drawn.isFinal) await this.host.store.outbox.drop(post);
  }

  /** A picture that cannot be drawn leaves the message as text. */
  private async paint(painting: Promise<Picture> | false | undefined): Promise<Picture[]> {
    try {
      return painting ? [await painting] : [];
    } catch (error) {
      this.work.log.error({ error }, 'A picture could not be drawn');
      return [];
    }
  }

  private async race(painting: Promise<Picture[]> | null): Promise<Picture[] | null> {
    const giveUp = new AbortController();
    const patience = sleep(PICTURE_PATIENCE, null, { signal: giveUp.signal }).catch(() => null);
    return Promise.race([painting, patience]).finally(() => giveUp.abort());
  }

  /** The ping in the channel is the one that counts, so nothing waits for these. */
  private sendDirect(room: Room, { ping = [] }: Drawn): void {
    const reply = { content: voiceOf(room).words.call.direct(`<#${room.channelId}>`) };
    for (const key of ping) {
      const userId = room.members[key]?.userId;
      if (!userId || personOf(room.world, key).dms !== 'on') continue;
      void this.work.run('A direct message', () =>
        this.messenger.direct(userId, payloadOf(reply, null)).catch(async (error) => {
          if (
            !hasCode(
              error,
              Code.CannotSendMessagesToThisUser,
              Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
            )
          )
            throw error;
          await this.host.store.people.prefer(key, { dms: 'off' });
        }),
      );
    }
  }
}
