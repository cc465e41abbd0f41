import { type APIMessage, MessageFlags, type RouteLike, Routes } from 'discord.js';
import type { Clock, Work } from '../../host/index.js';
import type { Painter, Picture } from '../../render/index.js';
import type { Words } from '../../text/index.js';
import type { Share } from '../../threads/index.js';
import type { Reply } from '../../views/index.js';
import { Code, hasCode, ignoring, isFileRefused, isMalformed, isTextBlocked } from '../errors.js';
import type { Markup } from '../markup/markup.js';
import { payloadOf } from '../payload.js';
import { isInTime, painted } from '../pictures.js';
import type { Rest } from '../rest.js';
import type { Asking } from './input.js';
import { OpenPanels } from './open-panels.js';

/** The deferred reply to an interaction, or the private message that was tapped. */
export const ORIGINAL = '@original';

/** Where an answer goes, and in what language. */
export interface Recipient {
  readonly asking: Asking;
  readonly words: Words;
  /** The message to redraw, or null for a new one. */
  readonly messageId: string | null;
}

interface Written {
  readonly to: Recipient;
  readonly message: APIMessage;
}

const routeOf = ({ asking, messageId }: Recipient): RouteLike =>
  messageId
    ? Routes.webhookMessage(asking.applicationId, asking.token, messageId)
    : Routes.webhook(asking.applicationId, asking.token);

/** Answers an interaction where only its user sees it. */
export class PrivateReplies {
  private readonly panels: OpenPanels;

  constructor(
    private readonly rest: Rest,
    private readonly markup: Markup,
    private readonly painter: Painter,
    private readonly work: Work,
    clock: Clock,
  ) {
    this.panels = new OpenPanels(rest, clock, work);
  }

  /** Gives where it now stands. Never rejects: it has no other way to go, and whatever it reports has been saved. */
  async say(recipient: Recipient, reply: Reply): Promise<Recipient> {
    const painting = this.picturesOf(reply, { owner: recipient.asking.user.id, isLive: false });
    const isReady = await isInTime(painting);
    try {
      const { to, message } = await this.put(recipient, reply, isReady ? await painting : []);
      const owner = `${to.asking.channelId} ${to.asking.user.id}`;
      // A file stays until its reader has fetched and dismissed it.
      await this.panels.replace(owner, { messageId: message.id, route: routeOf(to) }, !!reply.file);
      const late = isReady ? [] : await painting;
      if (late.length > 0 && (await this.stillShows(to, message))) await this.put(to, reply, late);
      return to;
    } catch (error) {
      this.work.log.warn({ error }, 'A private answer could not be sent');
      return recipient;
    }
  }

  private async picturesOf({ scene, graph }: Reply, share: Share): Promise<Picture[]> {
    if (scene) return painted(this.work, () => this.painter.paint(scene, share));
    return graph ? painted(this.work, () => this.painter.plot(graph, share)) : [];
  }

  /** Goes without whatever part Discord refuses. */
  private async put(to: Recipient, reply: Reply, pictures: readonly Picture[]): Promise<Written> {
    const { trouble } = to.words;
    try {
      return await this.write(to, reply, pictures);
    } catch (error) {
      // They have dismissed the message that was to be redrawn.
      if (to.messageId && hasCode(error, Code.UnknownMessage))
        return this.put({ ...to, messageId: null }, reply, pictures);
      if (isFileRefused(error)) return this.write(to, reply.file ? { content: trouble.noUploads } : reply, []);
      if (isTextBlocked(error)) return this.write(to, { content: trouble.blocked, rows: reply.rows ?? [] }, []);
      if (!isMalformed(error)) throw error;
      await this.markup.load();
      return this.write(to, reply, pictures).catch((error) => {
        this.work.log.error({ error }, 'Discord refused a private answer');
        return this.write(to, { content: reply.content }, []);
      });
    }
  }

  /** They may have dismissed the message meanwhile, or tapped on to something else in it. */
  private async stillShows(to: Recipient, { content }: APIMessage): Promise<boolean> {
    const now = await this.rest.byToken<APIMessage>('GET', routeOf(to), {}).catch(ignoring(Code.UnknownMessage));
    return now?.content === content;
  }

  private async write(to: Recipient, reply: Reply, pictures: readonly Picture[]): Promise<Written> {
    const { body, files } = payloadOf(this.markup.apply(reply, to.asking.guildId ?? '', to.words), pictures);
    const message = await this.rest.byToken<APIMessage>(to.messageId ? 'PATCH' : 'POST', routeOf(to), {
      body: to.messageId ? body : { ...body, flags: MessageFlags.Ephemeral },
      files,
    });
    return { to: { ...to, messageId: to.messageId ?? message.id }, message };
  }
}
