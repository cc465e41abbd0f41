import { isSeated, type Lobby, sleepersAmong } from '../../table/index.js';
import { seedText } from '../components/names.js';
import { lines } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import type { PostContent } from '../posts/content.js';

/** The mentions of those who are invited and have no seat yet, and which of them this copy of the lobby pings. */
export function invitedTo({ room }: ViewContext, lobby: Lobby): { mentions: string[]; ping: string[] } {
  const awaited = (lobby.invited ?? []).filter(({ person }) => !isSeated(lobby, person));
  const added = awaited.flatMap(({ person, copy }) => (copy === lobby.copy ? person : []));
  const sleepers = sleepersAmong(room.world, added);
  return {
    mentions: awaited.flatMap(({ person }) => (room.members[person] ? `<@${room.members[person].userId}>` : [])),
    ping: added.filter((person) => !sleepers.includes(person)),
  };
}

/** Adds to a lobby's message what `/new` can ask for. */
export function withInvitation(context: ViewContext, lobby: Lobby, post: PostContent): PostContent {
  const { newGame } = context.words;
  const { mentions, ping } = invitedTo(context, lobby);
  const seed = lobby.seed !== undefined && `-# ${newGame.seed(seedText(lobby.seed))}`;
  if ((mentions.length === 0 && !seed) || lobby.week !== undefined) return post;
  return {
    ...post,
    content: lines(mentions.length > 0 && newGame.invited(mentions), post.content, seed),
    ...(ping.length > 0 && { ping: [...(post.ping ?? []), ...ping], isSilent: false }),
  };
}
