import { type APIMessage, MessageFlags, Routes } from 'discord.js';
import type { Work } from '../../host/index.js';
import type { Painter } from '../../render/index.js';
import type { Reply } from '../../views/index.js';
import { Code, hasCode, ignoring, isRejected } from '../errors.js';
import { type Payload, payloadOf } from '../payload.js';
import { isInTime, painted } from '../pictures.js';
import type { Rest } from '../rest.js';

interface Asked {
  readonly applicationId: string;
  readonly token: string;
}

/** The deferred reply to a command, or the private message that was tapped. */
const ORIGINAL = '@original';

/** Answers an interaction where only its user sees it. */
export class PrivateReplies {
  constructor(
    private readonly rest: Rest,
    private readonly painter: Painter,
    private readonly work: Work,
  ) {}

  /** Never rejects. A private answer has no other way to go, and whatever it reports has been saved. */
  async say(asked: Asked, reply: Reply, isNew: boolean): Promise<void> {
    const { scene } = reply;
    const painting = scene ? painted(this.work, () => this.painter.paint(scene)) : Promise.resolve([]);
    const isReady = await isInTime(painting);
    try {
      const id = await this.put(asked, isNew ? null : ORIGINAL, payloadOf(reply, isReady ? await painting : []));
      const late = isReady ? [] : await painting;
      if (late.length > 0) await this.addLate(asked, id, reply, payloadOf(reply, late));
    } catch (error) {
      this.work.log.warn({ error }, 'A private answer could not be sent');
    }
  }

  /** Falls back on the bare text if Discord refuses the rest. Gives the message's id. */
  private async put(asked: Asked, id: string | null, payload: Payload): Promise<string> {
    try {
      return await this.write(asked, id, payload);
    } catch (error) {
      // They have dismissed the message that was to be redrawn.
      if (id && hasCode(error, Code.UnknownMessage)) return this.put(asked, null, payload);
      if (!isRejected(error)) throw error;
      this.work.log.error({ error }, 'Discord refused a private answer');
      return this.write(asked, id, payloadOf({ content: payload.body.content ?? '' }, []));
    }
  }

  /** Unless they have dismissed the message meanwhile, or tapped on to something else in it. */
  private async addLate(asked: Asked, id: string, { content }: Reply, payload: Payload): Promise<void> {
    const route = Routes.webhookMessage(asked.applicationId, asked.token, id);
    const now = await this.rest.byToken<APIMessage>('GET', route, {}).catch(ignoring(Code.UnknownMessage));
    if (now?.content === content.trim()) await this.write(asked, id, payload);
  }

  private async write({ applicationId, token }: Asked, id: string | null, { body, files }: Payload): Promise<string> {
    const message = await (id
      ? this.rest.byToken<APIMessage>('PATCH', Routes.webhookMessage(applicationId, token, id), { body, files })
      : this.rest.byToken<APIMessage>('POST', Routes.webhook(applicationId, token), {
          body: { ...body, flags: MessageFlags.Ephemeral },
          files,
        }));
    return id ?? message.id;
  }
}
