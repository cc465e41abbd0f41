import type { Host, Work } from '../../host/index.js';
import type { Drawn } from '../../messages/index.js';
import type { PostRow } from '../../store/index.js';
import type { Room } from '../../table/index.js';
import { isRejected } from '../errors.js';
import { payloadOf } from '../payload.js';
import { type Cut, cutsFor, without } from './cuts.js';
import { digest } from './digest.js';
import { draw, Undrawable } from './drawing.js';
import { Herald } from './herald.js';
import { isSent, type Messenger } from './messenger.js';
import { type Studio, subjectOf } from './studio.js';

/** Stands for a digest where an edit may or may not have got through. */
const UNKNOWN = '?';

/** Brings one post's message up to date. Every step can be repeated, so a failure at any point loses nothing. */
export class Courier {
  private readonly herald: Herald;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messenger: Messenger,
    private readonly studio: Studio,
  ) {
    this.herald = new Herald(host, work, messenger);
  }

  /** False if a picture is still to follow. `isUnsure` after a failure or a restart. */
  async deliver(marked: PostRow, isUnsure: boolean): Promise<boolean> {
    const found = await this.messenger.recover(marked);
    const post = isUnsure && found.shownText ? { ...found, shownText: UNKNOWN, shownPicture: UNKNOWN } : found;
    try {
      if (!(await this.attempt(post, []))) return false;
    } catch (error) {
      if (!(error instanceof Undrawable) && !isRejected(error)) throw error;
      // It must not hold up the messages behind it. It stays marked, for a version of the bot that can send it.
      this.work.log.error({ error, channelId: post.channelId, key: post.key }, 'A message was passed over');
    }
    this.studio.release(post);
    return true;
  }

  private async attempt(post: PostRow, cuts: readonly Cut[]): Promise<boolean> {
    const { outbox } = this.host.store;
    const drawing = await draw(this.host, post.channelId, post.key, cuts.includes('names'));
    if (!drawing?.drawn) {
      if (isSent(post)) await this.messenger.remove(post);
      await outbox.drop(post);
      return true;
    }
    const drawn = without(drawing.drawn, cuts);
    try {
      return await this.show(post, drawing.room, drawn, cuts.includes('replay'));
    } catch (error) {
      const cut = cutsFor(error, drawn).find((each) => !cuts.includes(each));
      // The account of a past turn would only turn up out of place.
      if (!cut && drawn.isFinal && isRejected(error)) await outbox.drop(post);
      if (!cut) throw error;
      if (cut === 'controls') this.work.log.error({ error, key: post.key }, 'Discord refused a message');
      if (cut !== 'message') return this.attempt(await this.withProgress(post), [...cuts, cut]);
      // Someone deleted it. Only what is still needed is posted again.
      if (!drawn.isFinal) return this.attempt(await this.messenger.forget(post), [...cuts, cut]);
      await outbox.drop(post);
      return true;
    }
  }

  /** A refusal may be the answer to discord.js's second try, after a first that got through. */
  private async withProgress(post: PostRow): Promise<PostRow> {
    const stored = (await this.host.store.outbox.postsIn(post.channelId)).find(({ id }) => id === post.id);
    const { messageId, nonce, triedAt, triedText } = stored ?? post;
    return this.messenger.recover({ ...post, messageId, nonce, triedAt, triedText });
  }

  private async show(marked: PostRow, room: Room, drawn: Drawn, isReplayCut: boolean): Promise<boolean> {
    const { outbox } = this.host.store;
    const subject = subjectOf(drawn);
    const painting = marked.shownPicture === subject ? null : await this.studio.picturesFor(marked, drawn);
    const isFinished = painting?.isFinished ?? true;
    // Until its new picture is ready a message keeps the old one, so that the controls stay under the player's finger.
    const pictures = painting?.pictures?.slice(0, isReplayCut ? 1 : undefined) ?? null;
    const shown = {
      shownText: digest([drawn.content, drawn.rows]),
      shownPicture: pictures ? `${subject}${isFinished ? '' : ' so far'}` : marked.shownPicture,
    };
    const pings = (drawn.ping ?? []).flatMap((person) => room.members[person]?.userId ?? []);
    const payload = payloadOf(drawn, pictures, pings);

    const post = isSent(marked) ? marked : await this.messenger.send(marked, payload, !!drawn.isSilent);
    // A nonce that was used before may bring back the message of that earlier try.
    const isBehind = isSent(marked)
      ? shown.shownText !== marked.shownText || shown.shownPicture !== marked.shownPicture
      : marked.nonce !== null;
    if (isBehind) await this.messenger.edit(post, payload);
    await this.herald.announce(post, room, drawn);

    if (!isFinished) await outbox.note(post, shown);
    else if (drawn.isFinal) await outbox.drop(post);
    else await outbox.settle(post, shown);
    return isFinished;
  }
}
