import { type Host, Queues, takeRolePing } from '../../host/index.js';
import {
  deny,
  isSeated,
  isUnstartedBy,
  MAX_OPEN_LOBBIES,
  MAX_ROLE_PINGS_AN_HOUR,
  type Member,
  type NewGame,
  type Room,
  type ServerSetup,
  type ThreadPlace,
  weekAt,
} from '../../table/index.js';
import { wordsIn } from '../../text/index.js';
import { asText, gameLink, lines, playHereOffer, type Reply, when, withZoneOffer } from '../../views/index.js';
import type { InteractionContext } from '../context.js';
import type { Opening } from '../intent.js';
import { Unclear } from '../typing/names.js';
import { guestsFor, roleToPing } from './guests.js';
import { type Placement, placementOf } from './placement.js';

/** What the opener needs of Discord. */
export interface Threads {
  /** Safe to repeat: a thread that was made and never got its table is used in place of a new one. */
  make(guildId: string, place: ThreadPlace, name: string): Promise<{ id: string } | { refused: 'no-access' | 'full' }>;
  hasMember(threadId: string, userId: string): Promise<boolean>;
  /** Resolves once the thread shows its game. */
  shown(threadId: string): Promise<unknown>;
}

/** The thread to point to, and what to say of it. */
interface Opened {
  readonly room: Room;
  readonly text: string;
}

const isLearning = ({ current }: Room): boolean =>
  current?.phase === 'play' && current.setup.occasion === 'tutorial' && !current.ending;

/** Opens a game in a thread of its own. */
export class Opener {
  /** By server, so that limits hold, and a thread that is about to get its table is not taken for a leftover. */
  private readonly queues = new Queues();

  constructor(
    private readonly host: Host,
    private readonly threads: Threads,
  ) {}

  async open(context: InteractionContext, interactionId: string, opening: Opening): Promise<Reply> {
    const { guildId } = context.room;
    const setup = await context.queries.setup(guildId);
    const answer = await this.queues.add(guildId, () => this.findOrMake(context, interactionId, opening, setup));
    if ('content' in answer) return answer;
    await this.threads.shown(answer.room.channelId);
    const there = { ...context, room: answer.room };
    return withZoneOffer(there, context.preferences, gameLink(there, answer.text, setup));
  }

  private async findOrMake(
    context: InteractionContext,
    interactionId: string,
    opening: Opening,
    setup: ServerSetup,
  ): Promise<Opened | Reply> {
    const { newGame, permissions } = context.words;
    const { game } = opening;
    const role = opening.pingsRole ? roleToPing(context, setup) : null;
    const earlier = await this.earlierOf(context, opening);
    if (earlier) return { room: earlier, text: newGame.already(`<#${earlier.channelId}>`) };
    const placement = placementOf(context, setup.home, game.kind);
    if (!placement)
      return playHereOffer(context, newGame.refused[game.kind === 'weekly' ? 'no-private' : 'no-threads'], game);
    const lacking = placement.lacking.map((name) => permissions[name]);
    if (lacking.length > 0) return playHereOffer(context, newGame.lacks(lacking, `<#${placement.parent.id}>`), game);
    // The welcome may stand in a channel that is only to be read.
    if (!placement.parent.isPlayable) return { content: newGame.refused['read-only'] };
    const guests = guestsFor(context, opening.invited ?? [], placement.parent);
    if (game.kind === 'weekly') await this.needUnplayed(context, [context.member, ...guests]);
    return this.make(context, interactionId, opening, placement, guests, role);
  }

  /** A thread of theirs that will do, as after a double tap. Refuses one more than the limit. */
  private async earlierOf(
    context: InteractionContext,
    { game, isTapped, invited = [] }: Opening,
  ): Promise<Room | null> {
    const { queries, server, member, words } = context;
    const { key } = (await queries.person(member.userId)) ?? {};
    if (!key) return null;
    const rooms = (await queries.roomsOf(key)).filter((room) => room.thread && server.channel(room.channelId));
    if (game.kind === 'tutorial') return rooms.find((room) => isLearning(room) && isSeated(room.current, key)) ?? null;
    const waiting = rooms.filter((room) => isUnstartedBy(room, key) && !isLearning(room));
    const isAlike = ({ thread, current, members }: Room): boolean =>
      thread?.kind === game.kind &&
      (game.kind !== 'weekly' || (current?.phase === 'lobby' && invited.length > 0)) &&
      (current?.phase !== 'lobby' || current.seed === game.seed) &&
      invited.every(({ userId }) => Object.values(members).some((each) => each.userId === userId));
    const alike = isTapped && waiting.find(isAlike);
    if (alike) return alike;
    // The week's one attempt is a limit of its own.
    if (waiting.length < MAX_OPEN_LOBBIES || (game.kind === 'weekly' && invited.length === 0)) return null;
    throw new Unclear(
      words.newGame.tooMany(
        MAX_OPEN_LOBBIES,
        waiting.map(({ channelId }) => `<#${channelId}>`),
      ),
    );
  }

  /** The deal itself holds this too. Asking first saves a thread. */
  private async needUnplayed({ queries, room, words }: InteractionContext, team: readonly Member[]): Promise<void> {
    const { guildId, world } = room;
    const { attempts } = await queries.standings({ guildId, number: weekAt(world.now) }, world.now);
    // Of someone who was forgotten nothing is stored, but Discord still has them in their thread.
    const withForgotten = attempts.filter(({ players, entrants }) => entrants.length < players);
    for (const { userId, name } of team) {
      const known = await queries.person(userId);
      const isIn = await Promise.all(withForgotten.map(({ channelId }) => this.threads.hasMember(channelId, userId)));
      if (isIn.includes(true) || attempts.some(({ entrants }) => entrants.some(({ key }) => key === known?.key)))
        throw new Unclear(words.weekly.hasPlayed(asText(name)));
    }
  }

  private async make(
    context: InteractionContext,
    interactionId: string,
    { game, name }: Opening,
    { place }: Placement,
    guests: readonly Member[],
    role: string | null,
  ): Promise<Opened | Reply> {
    const { room, words, member, server } = context;
    const { guildId } = room;
    const made = await this.threads.make(guildId, place, name ?? (await this.nameFor(context, game, guests)));
    if ('refused' in made) return playHereOffer(context, words.newGame.refused[made.refused], game);
    const freeAt = role ? await takeRolePing(this.host, guildId) : null;
    const asks = { kind: 'open', game, place, role: freeAt ? null : role, invited: [] } as const;
    const { decision, room: opened } = await this.host.submit(
      { guildId, channelId: made.id, language: server.language },
      { interactionId, member, isManager: false, asks, guests },
    );
    if (decision?.ok === false) deny(decision.denial);
    const unpinged = freeAt !== null && words.newGame.pingsUsed(MAX_ROLE_PINGS_AN_HOUR, when(freeAt));
    return { room: opened, text: lines(words.newGame.ready(`<#${made.id}>`), unpinged) };
  }

  /** Everyone reads it, so it is in the language that the table will have. */
  private async nameFor(context: InteractionContext, { kind }: NewGame, guests: readonly Member[]): Promise<string> {
    const { queries, room, server, member } = context;
    const { language = server.language } = (await queries.setup(room.guildId)).defaults;
    const words = wordsIn(language);
    return words.newGame.names[kind](
      words.list([member, ...(kind === 'weekly' ? guests : [])].map(({ name }) => name)),
    );
  }
}
