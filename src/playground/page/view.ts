// What the page is sent. Its scripts take their types from here.
import type { Option } from '../stand-in/checks/commands.js';
import type { Button, Menu } from '../stand-in/checks/components.js';
import { Flag } from '../stand-in/checks/message.js';
import type { Runnable } from '../stand-in/command-input.js';
import { attachmentPath, isPicture } from '../stand-in/download.js';
import type { Message, Ping } from '../stand-in/model.js';
import { asMenu } from '../stand-in/pickers.js';
import type { World } from '../stand-in/world.js';
import type { Scene } from './scene.js';

const RECENT_PINGS = 100;
const RECENT_REFUSALS = 3;

export interface MessageView extends Pick<Message, 'id' | 'authorId' | 'content' | 'embeds' | 'cause'> {
  rows: (Button | Menu)[][];
  at: number;
  edited: boolean;
  private: boolean;
  loading: boolean;
  silent: boolean;
  mentionsMe: boolean;
  /** The users that came with it. Any other mention shows as an unknown user. */
  mentions: string[];
  files: { name: string; url: string; size: number; alt: string | undefined; picture: boolean }[];
  reactions: { emoji: string; count: number; mine: boolean }[];
}

export interface CommandView {
  name: string;
  description: string;
  options: Option[];
}

export interface View {
  now: number;
  userId: string;
  channelId: string;
  bot: { id: string; name: string; online: boolean };
  users: { id: string; name: string; locale: string; manageChannels: boolean }[];
  channels: { id: string; name: string; kind: 'text' | 'forum' | 'thread' | 'dm'; parentId: string | undefined }[];
  roles: { id: string; name: string }[];
  commands: CommandView[];
  /** The bot's requests are slow. */
  isSlow: boolean;
  messages: MessageView[];
  /** Everyone's, oldest first. */
  pings: Ping[];
  warnings: string[];
}

/** The chat as one user sees it in one channel. An unknown user or channel gives the first. */
export function viewOf(scene: Scene, userId: string | null, channelId: string | null): View {
  const { standIn, users } = scene;
  const viewer = users.find((it) => it.id === userId) ?? users[0];
  const channels = viewer ? scene.channelsOf(viewer) : [];
  // Someone else's DM stands for one's own, so that switching user stays in the DMs.
  const wanted = users.some((it) => it.dm.id === channelId) ? viewer?.dm : channels.find((it) => it.id === channelId);
  const { user, channel } = scene.seat(viewer?.id ?? null, (wanted ?? channels[0])?.id ?? null);
  return {
    now: standIn.world.clock.now(),
    userId: user.id,
    channelId: channel.id,
    bot: { id: standIn.applicationId, name: standIn.world.bot.name, online: standIn.gateway.connected > 0 },
    users: users.map(({ state: { id, name, locale, manageChannels } }) => ({ id, name, locale, manageChannels })),
    channels: channels.map(({ id, name, state }) => ({
      id,
      name,
      kind: state.thread ? 'thread' : state.forum ? 'forum' : state.guildId ? 'text' : 'dm',
      parentId: state.thread?.parentId,
    })),
    roles: [...standIn.world.guilds.values()].flatMap(({ roles }) => roles.map(({ id, name }) => ({ id, name }))),
    isSlow: standIn.rest.delayMs > 0,
    commands: user.commands(channel).map((it) => commandView(it, user.state.locale)),
    messages: channel.messages(user).map((message) => messageView(standIn.world, message, user.id)),
    pings: standIn.pings.slice(-RECENT_PINGS),
    warnings: [
      ...scene.warnings,
      ...standIn.refusals.slice(-RECENT_REFUSALS).map((it) => `The stand-in refused ${it.request}: ${it.reason}`),
    ],
  };
}

/** Descriptions and choices in the viewer's language. Names stay, since the line is typed and sent by them. */
function commandView({ name, command, branches, options }: Runnable, locale: string): CommandView {
  const described = (node: Pick<Option, 'description' | 'description_localizations'>): string =>
    node.description_localizations?.[locale] ?? node.description;
  return {
    name,
    description: described(branches.at(-1) ?? command),
    options: options.map((option) => ({
      ...option,
      description: described(option),
      choices: option.choices?.map((it) => ({ ...it, name: it.name_localizations?.[locale] ?? it.name })),
    })),
  };
}

/** A pick that the viewer's client has kept shows as the menu's default. */
function rowsSeen(world: World, message: Message, viewerId: string): MessageView['rows'] {
  return message.components.map((row) =>
    row.components.map((control) => {
      if (control.type === 2) return control;
      const menu = control.type === 3 ? control : asMenu(world, control, viewerId, world.channel(message.channelId));
      const kept = world.picks.of(message, viewerId, menu.custom_id);
      return kept
        ? { ...menu, options: menu.options.map((it) => ({ ...it, default: kept.includes(it.value) })) }
        : menu;
    }),
  );
}

function messageView(world: World, message: Message, viewerId: string): MessageView {
  const { id, authorId, content, embeds, cause, flags, reactions } = message;
  return {
    id,
    authorId,
    content,
    rows: rowsSeen(world, message, viewerId),
    embeds,
    cause,
    at: message.createdAt,
    edited: message.editedAt !== undefined,
    private: message.privateTo !== undefined,
    loading: (flags & Flag.Loading) !== 0,
    silent: (flags & Flag.Silent) !== 0,
    mentions: message.mentions,
    mentionsMe: message.mentions.includes(viewerId),
    files: message.attachments.map((file) => ({
      name: file.name,
      url: attachmentPath(message, file),
      size: file.bytes.length,
      alt: file.alt,
      picture: isPicture(file.contentType),
    })),
    reactions: [...new Set(reactions.map((it) => it.emoji))].map((emoji) => {
      const all = reactions.filter((it) => it.emoji === emoji);
      return { emoji, count: all.length, mine: all.some((it) => it.userId === viewerId) };
    }),
  };
}
