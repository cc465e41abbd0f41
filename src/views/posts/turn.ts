import { placeOf } from '../../advisor/index.js';
import { twistText } from '../../campaign/index.js';
import { activePlayer, MAX_OUTBREAKS, playerAt } from '../../engine/index.js';
import type { Scene } from '../../render/index.js';
import {
  awaitedPeople,
  BOT,
  type FinishedTurn,
  isAsleep,
  isSolo,
  openProposals,
  type PersonKey,
  personOf,
  playerOf,
  turnPost,
} from '../../table/index.js';
import { boardRows } from '../board/controls.js';
import { guidance } from '../board/guidance.js';
import { citiesAtThree, statusLines } from '../board/status.js';
import { waitingLine } from '../board/waiting.js';
import { mention, nameOf, roleAt, whoIn } from '../components/names.js';
import { fit, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { moverOf } from '../moves/mover.js';
import { proposalLine } from '../proposals/post.js';
import { recap } from '../story/recap.js';
import { account, factsOf, type StoryContext } from '../story/story.js';
import type { PostContent } from './content.js';

export const storyContextOf = (context: MatchViewContext): StoryContext => ({
  words: context.words,
  who: whoIn(context),
  twist: (id) => twistText(context.room.world.content, id, context.language),
});

/** Nobody is pinged in their quiet hours, or at a table of their own. */
export const awake = ({ match, room: { world } }: MatchViewContext, people: readonly PersonKey[]): PersonKey[] =>
  isSolo(match) || match.clock.pause ? [] : people.filter((person) => !isAsleep(personOf(world, person), world.now));

/** The first line, which is all that a phone's notification shows. */
export function headline(context: MatchViewContext): string {
  const { match, words } = context;
  const { view } = match;
  const player = playerOf(match, view.active);
  const threes = citiesAtThree(view).map((city) => words.cities[city]);
  return [
    player === null || player === BOT
      ? words.turn.theirs(nameOf(context, player))
      : isSolo(match)
        ? words.turn.alone
        : words.turn.yours(mention(context, player)),
    words.status.roleIn(roleAt(context, view.active), words.cities[activePlayer(view).city]),
    words.turn.outbreaks(view.outbreaks, MAX_OUTBREAKS),
    threes.length > 0 && words.turn.atThree(threes),
  ]
    .filter(Boolean)
    .join(' · ');
}

const hashLine = ({ match, words }: MatchViewContext): string | false =>
  match.setup.occasion !== 'tutorial' && `-# ${words.turn.seedHash(match.setup.seedHash)}`;

/** The active player's role is left to the guidance, beside their hand. */
function introduction(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const others = match.view.players.filter((_, seat) => seat !== match.view.active);
  return [
    ...ranked(8, hashLine(context)),
    ...ranked(6, ...others.map(({ role }) => `-# **${words.roles[role]}**: ${words.roleLines[role]}`)),
  ];
}

/** `before` holds the turns since the active player's last one, that one included. */
export function boardScene({ match, language, settings }: MatchViewContext, before: readonly FinishedTurn[]): Scene {
  const aims = openProposals(match).flatMap(({ aim }) => (aim && placeOf(match.view, aim)) ?? []);
  const last = before.filter(({ number }) => number > 0).slice(-1);
  return { view: match.view, language, theme: settings.theme, changes: factsOf(...last, match.turn), aims };
}

/** They know what they did themselves, but may have left before the cards were turned. */
const withoutDeeds = (turn: FinishedTurn): FinishedTurn => ({
  ...turn,
  entries: turn.entries.map((entry) => ({ ...entry, facts: entry.facts.filter((fact) => !('seat' in fact)) })),
});

function boardLines(context: MatchViewContext, before: readonly FinishedTurn[]): RankedLine[] {
  const { match, words } = context;
  const teller = storyContextOf(context);
  const missed = before
    .filter(({ number }) => number > 0)
    .map((turn) => (turn.seat === match.view.active ? withoutDeeds(turn) : turn));
  const story = recap(teller, missed).map(({ text, rank }) => ({ text: `> ${text}`, rank }));
  const preview = before
    .at(-1)
    ?.entries.at(-1)
    ?.facts.findLast((fact) => fact.kind === 'previewed');
  const now = account(teller, match.turn, (person) => nameOf(context, person));
  return [
    ...ranked(10, headline(context)),
    ...(match.turn.number === 1 ? introduction(context) : story),
    ...statusLines(context),
    ...ranked(8, !!preview?.cards.length && words.turn.nextInfections(preview.cards)),
    ...ranked(6, ...openProposals(match).map((proposal) => proposalLine(context, proposal))),
    ...now.map(({ text, rank }) => ({ text: `> ${text}`, rank: rank + 2 })),
    ...guidance(context),
    ...ranked(10, waitingLine(context)),
  ];
}

/** `called` are mentioned above the board. */
export function boardReply(
  context: MatchViewContext,
  before: readonly FinishedTurn[],
  called: readonly PersonKey[] = [],
): Reply {
  return {
    content: fit([
      ...ranked(10, called.map((person) => mention(context, person)).join(' ')),
      ...boardLines(context, before),
    ]),
    rows: boardRows(moverOf(context, null)),
    scene: boardScene(context, before),
  };
}

export function currentTurnPost(context: MatchViewContext, before: readonly FinishedTurn[]): PostContent {
  const { match } = context;
  const isNews = match.pending.wait.post === turnPost(match) && match.pending.wait.since === null;
  const ping = isNews ? awake(context, awaitedPeople(match)) : [];
  // After a pause the game may be waiting for someone other than the active player.
  const others = ping.filter((person) => person !== playerOf(match, match.view.active));
  return { ...boardReply(context, before, others), ping, isSilent: ping.length === 0 };
}

/** A finished turn as the channel and `/history` keep it. */
export function turnAccount(context: MatchViewContext, turn: Omit<FinishedTurn, 'copy'>): RankedLine[] {
  const { words } = context;
  const role = words.roles[playerAt(turn.view, turn.seat).role];
  return [
    ...ranked(10, `**${words.turn.title(turn.number)}** · ${nameOf(context, turn.person)} · ${role}`),
    ...account(storyContextOf(context), { ...turn, copy: 0 }, (person) => nameOf(context, person)),
  ];
}

export function finishedTurnPost(context: MatchViewContext, turn: FinishedTurn): PostContent {
  const hash = turn.number === 1 && hashLine(context);
  return { content: fit([...turnAccount(context, turn), ...ranked(9, hash)]), isSilent: true, isFinal: true };
}
