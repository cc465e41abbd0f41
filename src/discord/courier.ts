import type { Host, Work } from '../host/index.js';
import { type Drawn, voiceOf } from '../messages/index.js';
import type { PostRow } from '../store/index.js';
import { personOf, type Room } from '../table/index.js';
import { digest } from './digest.js';
import { draw, Undrawable } from './drawing.js';
import { Code, hasCode, isRejected, isTooLarge } from './errors.js';
import { isSent, type Messenger, type SentPost } from './messenger.js';
import { payloadOf } from './payload.js';
import { type Studio, subjectOf } from './studio.js';

/** What to do without, once Discord has refused a message. `message` is the one that was there before. */
type Cut = 'message' | 'replay' | 'picture' | 'names' | 'controls';

/** The cuts that may help, the mildest first. */
function cutsFor(error: unknown, { scene, frames }: Drawn): Cut[] {
  const picture: Cut[] = scene ? ['picture'] : [];
  if (isTooLarge(error)) return frames ? ['replay', 'picture'] : picture;
  if (hasCode(error, Code.UnknownMessage)) return ['message'];
  if (hasCode(error, Code.MissingPermissions)) return picture;
  if (hasCode(error, Code.MessageWasBlockedByAutomaticModeration)) return ['names'];
  return hasCode(error, Code.InvalidFormBodyOrContentType) ? ['controls', ...picture] : [];
}

/** Stands for a digest where an edit may or may not have got through. */
const UNKNOWN = '?';

/** Brings one post's message up to date. Every step can be repeated, so a failure at any point loses nothing. */
export class Courier {
  constructor(
    private readonly host: Host,
    private readonly work: Work,
    private readonly messenger: Messenger,
    private readonly studio: Studio,
  ) {}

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
    if (post.shownText === null) this.tellDirectly(post, room, drawn);
    await this.startClock(post, room, drawn);
    if (post.shownText === null) await this.messenger.react(post, drawn.reactions ?? []);

    if (!isFinished) await outbox.note(post, shown);
    else if (drawn.isFinal) await outbox.drop(post);
    else await outbox.settle(post, shown);
    return isFinished;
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

function without(drawn: Drawn, cuts: readonly Cut[]): Drawn {
  const { scene: _scene, frames: _frames, ...text } = drawn;
  return { ...(cuts.includes('picture') ? text : drawn), ...(cuts.includes('controls') && { rows: [] }) };
}

const isUnwelcome = (error: unknown): boolean =>
  hasCode(error, Code.CannotSendMessagesToThisUser, Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds);
