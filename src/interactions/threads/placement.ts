import type { NewGame, ThreadPlace } from '../../table/index.js';
import type { InteractionContext } from '../context.js';
import type { ChannelView, Permission } from '../server.js';

const IN_THE_THREAD: readonly Permission[] = [
  'SendMessagesInThreads',
  'AttachFiles',
  'ReadMessageHistory',
  'AddReactions',
];

/** In the channel that holds it. A card is posted there, and a forum's post is a message. */
const TO_MAKE: Readonly<Record<ThreadPlace['type'], readonly Permission[]>> = {
  public: ['SendMessages', 'CreatePublicThreads'],
  private: ['CreatePrivateThreads'],
  forum: ['SendMessages'],
};

/** Of the permissions that depend on another, only that one is named. */
export function lackingIn(parent: ChannelView, ...types: ThreadPlace['type'][]): Permission[] {
  const needed = new Set([...types.flatMap((type) => TO_MAKE[type]), ...IN_THE_THREAD]);
  return parent.botLacks(['ViewChannel']).length > 0 ? ['ViewChannel'] : parent.botLacks([...needed]);
}

export interface Placement {
  readonly parent: ChannelView;
  readonly place: ThreadPlace;
  readonly lacking: readonly Permission[];
}

function placeIn(parent: ChannelView, here: ChannelView | null, kind: NewGame['kind']): Placement {
  // A learner's mistakes and the week's cards are nobody else's business.
  const isOwn = kind === 'tutorial' || kind === 'weekly';
  const type = parent.kind === 'forum' ? 'forum' : isOwn ? 'private' : 'public';
  const canPostHere = here?.kind === 'text' && here.botLacks(['ViewChannel', 'SendMessages']).length === 0;
  const cardIn = isOwn ? null : type === 'public' ? parent.id : canPostHere ? here.id : null;
  return { parent, place: { parentId: parent.id, type, cardIn }, lacking: lackingIn(parent, type) };
}

/** Where a game's thread goes: the server's home, or else where it was asked for. Null if neither can hold it. */
export function placementOf(context: InteractionContext, home: string | null, kind: NewGame['kind']): Placement | null {
  const { server, room, member } = context;
  const here = server.channel(room.channelId);
  const nearest = here?.parentId ? server.channel(here.parentId) : here;
  const atHome = home ? server.channel(home) : null;
  const placements = [atHome?.isSeenBy(member.userId) && atHome.isPlayable ? atHome : null, nearest]
    .flatMap((parent) => (parent?.kind === 'text' || (parent?.kind === 'forum' && kind !== 'weekly') ? parent : []))
    .map((parent) => placeIn(parent, here, kind));
  return placements.find(({ lacking }) => lacking.length === 0) ?? placements[0] ?? null;
}
