import type { Host, Saved, Work } from '../../host/index.js';
import type { PostRow } from '../../store/index.js';
import { type Room, readPostKey } from '../../table/index.js';
import { type PostContent, viewContextOf } from '../../views/index.js';
import { isRejected, isUnreachable } from '../errors.js';
import type { Markup } from '../markup/markup.js';
import { mentionedIn, payloadOf } from '../payload.js';
import { AfterSend } from './after-send.js';
import { digest } from './digest.js';
import { draw, Undrawable } from './drawing.js';
import { type Fallback, fallbacksFor, without } from './fallbacks.js';
import { isSent, type MessageApi } from './message-api.js';
import { type PictureCache, subjectOf } from './picture-cache.js';

/** Stands for a digest where an edit may or may not have got through. */
const UNKNOWN = '?';

/** Brings one post's message up to date. Every step can be repeated, so a failure at any point loses nothing. */
export class PostSync {
  private readonly afterSend: AfterSend;

  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messages: MessageApi,
    private readonly pictureCache: PictureCache,
    private readonly markup: Markup,
    private readonly latestIn: (channelId: string) => Saved | null,
  ) {
    this.afterSend = new AfterSend(host, work, messages);
  }

  /** False if a picture is still to follow. `isUnsure` after a failure or a restart. */
  async deliver(marked: PostRow, isUnsure: boolean): Promise<boolean> {
    const { kind, ownerId, elsewhere } = readPostKey(marked.key);
    if (kind === 'member') return this.addMember(marked, ownerId);
    try {
      const found = await this.messages.recover(marked);
      const post = isUnsure && found.shownText ? { ...found, shownText: UNKNOWN, shownPicture: UNKNOWN } : found;
      if (!(await this.attempt(post, []))) return false;
    } catch (error) {
      // What stands in another channel never holds up the game. Its next change tries again.
      if (elsewhere && isUnreachable(error)) return this.letGo(marked);
      if (!(error instanceof Undrawable) && !isRejected(error)) throw error;
      // It must not hold up the messages behind it. It stays marked, for a version of the bot that can send it.
      this.work.log.error({ error, channelId: marked.channelId, key: marked.key }, 'A message was passed over');
    }
    this.pictureCache.release(marked);
    return true;
  }

  private async addMember(post: PostRow, person: string): Promise<true> {
    const [member] = await this.host.store.people.at(post.channelId, [person]);
    if (member) await this.messages.addMember(post.channelId, member.userId);
    await this.host.store.outbox.drop(post);
    return true;
  }

  private async letGo(post: PostRow): Promise<true> {
    await this.host.store.outbox.settle(post, {});
    return true;
  }

  private async attempt(post: PostRow, fallbacks: readonly Fallback[]): Promise<boolean> {
    const { outbox } = this.host.store;
    const drawing = await draw(this.host, post, this.latestIn(post.channelId), fallbacks.includes('names'));
    // A replay is nothing without its picture.
    if (!drawing?.drawn || (drawing.drawn.frames && fallbacks.includes('picture'))) return this.remove(post);
    const drawn = without(drawing.drawn, fallbacks);
    try {
      return await this.show(post, drawing.room, drawn);
    } catch (error) {
      const fallback = fallbacksFor(error, drawn).find((each) => !fallbacks.includes(each));
      // The account of a past turn would only turn up out of place.
      if (!fallback && drawn.isFinal && isRejected(error)) await outbox.drop(post);
      if (!fallback) throw error;
      if (fallback === 'emojis') await this.markup.load();
      if (fallback === 'controls') this.work.log.error({ error, key: post.key }, 'Discord refused a message');
      if (fallback !== 'message') return this.attempt(await this.withProgress(post), [...fallbacks, fallback]);
      // Someone deleted it. Only what is still needed is posted again.
      if (drawn.isOptional && !drawn.isFinal) return this.letGo(post);
      if (!drawn.isFinal) return this.attempt(await this.messages.forget(post), [...fallbacks, fallback]);
      await outbox.drop(post);
      return true;
    }
  }

  private async remove(post: PostRow): Promise<true> {
    if (isSent(post)) await this.messages.remove(post);
    await this.host.store.outbox.drop(post);
    return true;
  }

  /** A refusal may be the answer to discord.js's second try, after a first that got through. */
  private async withProgress(post: PostRow): Promise<PostRow> {
    const stored = (await this.host.store.outbox.postsIn(post.channelId)).find(({ id }) => id === post.id);
    const { messageId, nonce, triedAt, triedText } = stored ?? post;
    return this.messages.recover({ ...post, messageId, nonce, triedAt, triedText });
  }

  private async show(marked: PostRow, room: Room, drawn: PostContent): Promise<boolean> {
    const { outbox } = this.host.store;
    const subject = subjectOf(drawn);
    const painting = marked.shownPicture === subject ? null : await this.pictureCache.picturesFor(marked, drawn);
    // Until its new picture is ready a message keeps the old one, so that the controls stay under the player's finger.
    const pictures = painting?.pictures ?? null;
    const isFinished = !painting || pictures !== null;
    if (drawn.frames && pictures?.length === 0) return this.remove(marked);
    // A board that could not be painted is told in words, and painted again at its next change.
    if (drawn.scene && drawn.textOnly && pictures?.length === 0)
      return this.show(marked, room, without(drawn, ['picture']));
    const shown = {
      shownText: digest([drawn.content, drawn.rows]),
      shownPicture: pictures ? subject : marked.shownPicture,
    };
    const reply = this.markup.apply(drawn, room.guildId, viewContextOf(room).words);
    const mentioned = mentionedIn(reply);
    const pings = drawn.isSilent ? mentioned : (drawn.ping ?? []).flatMap((key) => room.members[key]?.userId ?? []);

    const post = isSent(marked)
      ? marked
      : await this.messages.send(marked, payloadOf(reply, pictures, pings), !!drawn.isSilent);
    // A nonce that was used before may bring back the message of that earlier try.
    const isBehind = isSent(marked)
      ? shown.shownText !== marked.shownText || shown.shownPicture !== marked.shownPicture
      : marked.nonce !== null;
    if (isBehind) await this.messages.edit(post, payloadOf(reply, pictures));
    // Only an edit can name someone, such as a sleeper, beside those who are pinged.
    else if (!isSent(marked) && mentioned.some((id) => !pings.includes(id)))
      await this.messages.edit(post, payloadOf(reply, null));
    await this.afterSend.announce(post, room, drawn);

    if (!isFinished) await outbox.note(post, shown);
    else if (drawn.isFinal) await outbox.drop(post);
    else await outbox.settle(post, shown);
    return isFinished;
  }
}
