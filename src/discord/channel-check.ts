import {
  type APIChannel,
  type APIMessage,
  type APIUser,
  ChannelType,
  DiscordAPIError,
  MessageFlags,
  type REST,
  Routes,
} from 'discord.js';
import type { Picture } from '../render/index.js';
import { VOTE_FOR } from '../views/index.js';
import { Code, hasCode, isFileRefused } from './errors.js';
import { payloadOf } from './payload.js';

export interface Finding {
  readonly step: string;
  readonly result: 'ok' | 'failed' | 'skipped';
  readonly text: string;
}

const TITLE = 'pandemic-bot doctor';
const NOTICE = `A test by \`${TITLE}\`. It goes away in a moment.`;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
const WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** Its message says what to mend. */
class Problem extends Error {}

/** `lacking` is what the step needs, for when Discord says only that something is missing. */
function remedyFor(error: unknown, lacking: string): string {
  if (hasCode(error, Code.MissingPermissions, Code.MissingAccess)) return lacking;
  if (hasCode(error, Code.UnknownChannel))
    return 'There is no such channel. In Discord, use Copy Link on the channel, and give that.';
  if (hasCode(error, Code.ThreadLocked)) return 'The thread is locked. Unlock it.';
  if (isFileRefused(error)) return 'Discord takes no uploads here, so boards will be text. Its support can say why.';
  if (hasCode(error, Code.MessageWasBlockedByAutomaticModeration)) return 'AutoMod blocks the bot. Exempt its role.';
  if (error instanceof DiscordAPIError) return `Discord answered ${error.code}, "${error.message}".`;
  return error instanceof Problem ? error.message : `${(error as Error).message}. Check the network, and try again.`;
}

const allow = (permission: string): string => `Allow the bot ${permission} in this channel.`;

/** Tries in one channel each kind of request that a game makes, on a message of its own. */
export class ChannelCheck {
  constructor(
    private readonly rest: REST,
    private readonly channelId: string,
    private readonly report: (finding: Finding) => void,
  ) {}

  async run(board: Picture): Promise<void> {
    const channel = await this.see();
    const message = channel && (await this.post(channel));
    if (!channel || !message) return this.report({ step: 'The rest', result: 'skipped', text: 'Mend that first.' });
    const route = Routes.channelMessage(this.channelId, message.id);
    await this.step('Board', 'A picture was attached.', allow('Attach Files'), () =>
      this.rest.patch(route, payloadOf({ content: NOTICE }, [board])),
    );
    await this.step('Edit', 'The message was changed.', allow('View Channel'), () =>
      this.rest.patch(route, payloadOf({ content: `${NOTICE} Edited.` }, null)),
    );
    await this.vote(message);
    const thread = await this.openThread(channel, message);
    const closed = await this.openPrivateThread(channel);
    await this.cleanUp(message, [thread ?? [], closed ?? []].flat());
  }

  private see(): Promise<APIChannel | null> {
    const lacking = `${allow('View Channel')} It must be in the server; a private thread needs it mentioned once, and a voice channel needs Connect.`;
    return this.step('Channel', 'The bot can see it.', lacking, async () => {
      const channel = (await this.rest.get(Routes.channel(this.channelId))) as APIChannel;
      if ([...THREADS, ...VOICE, ...WITH_THREADS].includes(channel.type)) return channel;
      throw new Problem('Games cannot be played in this kind of channel. Name a text channel, or a post in a forum.');
    });
  }

  private post({ type }: APIChannel): Promise<APIMessage | null> {
    const sending = THREADS.includes(type) ? 'Send Messages in Threads' : 'Send Messages';
    const lacking = allow(VOICE.includes(type) ? `Connect and ${sending}` : sending);
    return this.step('Post', 'A message was sent.', lacking, () => this.send(this.channelId));
  }

  private async vote({ id }: APIMessage): Promise<void> {
    const { rest, channelId } = this;
    const emoji = encodeURIComponent(VOTE_FOR);
    const canRead = await this.step('History', 'The message was read back.', allow('Read Message History'), () =>
      rest.get(Routes.channelMessage(channelId, id)).then(() => true),
    );
    if (!canRead) return this.report({ step: 'Reactions', result: 'skipped', text: 'They need the history.' });
    const hasReacted = await this.step('React', 'A reaction was added.', allow('Add Reactions'), () =>
      rest.put(Routes.channelMessageOwnReaction(channelId, id, emoji)).then(() => true),
    );
    if (!hasReacted) return this.report({ step: 'Votes', result: 'skipped', text: 'There is no reaction to read.' });
    await this.step('Votes', 'The reactions were read.', allow('Read Message History'), async () => {
      const voters = (await rest.get(Routes.channelMessageReaction(channelId, id, emoji))) as APIUser[];
      if (voters.length === 0) throw new Problem('The reaction was gone at once. Does another bot remove reactions?');
    });
  }

  private async openThread({ type }: APIChannel, { id }: APIMessage): Promise<APIChannel | null> {
    if (!WITH_THREADS.includes(type)) {
      this.report({ step: 'Thread', result: 'skipped', text: 'This kind of channel holds none.' });
      return null;
    }
    const aside = 'Games in the channel itself work without it.';
    const thread = await this.step(
      'Thread',
      'A thread was opened.',
      `${allow('Create Public Threads')} ${aside}`,
      () => this.rest.post(Routes.threads(this.channelId, id), { body: { name: TITLE } }) as Promise<APIChannel>,
    );
    if (!thread) return null;
    await this.step('In the thread', 'A message was sent.', `${allow('Send Messages in Threads')} ${aside}`, async () =>
      this.rest.delete(Routes.channelMessage(thread.id, (await this.send(thread.id)).id)),
    );
    return thread;
  }

  private async openPrivateThread({ type }: APIChannel): Promise<APIChannel | null> {
    if (type !== ChannelType.GuildText) return null;
    const body = { name: TITLE, type: ChannelType.PrivateThread };
    return this.step(
      'Private thread',
      'A private thread was opened.',
      `${allow('Create Private Threads')} The deal of the week needs it.`,
      () => this.rest.post(Routes.threads(this.channelId), { body }) as Promise<APIChannel>,
    );
  }

  /** Deleting a thread takes Manage Threads, which no game needs. Its creator may still put it away. */
  private putAway({ id }: APIChannel): Promise<'archived' | 'still open' | null> {
    return this.rest.delete(Routes.channel(id)).then(
      () => null,
      () =>
        this.rest.patch(Routes.channel(id), { body: { archived: true } }).then(
          () => 'archived',
          () => 'still open',
        ),
    );
  }

  private async cleanUp({ id }: APIMessage, threads: readonly APIChannel[]): Promise<void> {
    const { rest, channelId } = this;
    const left = (await Promise.all(threads.map((thread) => this.putAway(thread)))).find((state) => state !== null);
    const done = left
      ? `The message was deleted. Each empty thread "${TITLE}" is ${left}; deleting it takes Manage Threads.`
      : 'Nothing is left.';
    await this.step('Clean-up', done, 'Delete the test message by hand.', () =>
      rest.delete(Routes.channelMessage(channelId, id)),
    );
  }

  private send(channelId: string): Promise<APIMessage> {
    const body = { ...payloadOf({ content: NOTICE }, null).body, flags: MessageFlags.SuppressNotifications };
    return this.rest.post(Routes.channelMessages(channelId), { body }) as Promise<APIMessage>;
  }

  /** Null if it fails. */
  private async step<T>(step: string, done: string, lacking: string, attempt: () => Promise<T>): Promise<T | null> {
    try {
      const outcome = await attempt();
      this.report({ step, result: 'ok', text: done });
      return outcome;
    } catch (error) {
      this.report({ step, result: 'failed', text: remedyFor(error, lacking) });
      return null;
    }
  }
}
