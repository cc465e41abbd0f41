import { placeOf } from '../../advisor/index.js';
import { twistText } from '../../campaign/index.js';
import { activePlayer, type Fact, MAX_OUTBREAKS, playerAt } from '../../engine/index.js';
import type { Scene } from '../../render/index.js';
import {
  awaitedPeople,
  BOT,
  type FinishedTurn,
  holderAt,
  isAsleep,
  isSolo,
  openProposals,
  type PersonKey,
  personOf,
  playerOf,
  teamPlanOf,
  turnPost,
} from '../../table/index.js';
import { seatEmoji } from '../../text/index.js';
import { boardRows } from '../board/controls.js';
import { citiesAtThree } from '../board/cubes.js';
import { guidance } from '../board/guidance.js';
import { activeHand } from '../board/hands.js';
import { leakAndConvoyLines } from '../board/legacy-status.js';
import { objectivesInBrief } from '../board/objectives.js';
import { inForceInBrief, positionLines, warningLine } from '../board/position.js';
import { boardWaitingLine } from '../board/waiting.js';
import { mention, nameOf, roleAt, whoIn } from '../components/names.js';
import { fit, type RankedLine, type Reply, ranked } from '../components/reply.js';
import { ESSENTIAL, fitScreen, type Layout } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { moverOf } from '../moves/mover.js';
import { teamPlanLine } from '../planning/team-plan.js';
import { leftPlanLine, proposalsLine } from '../proposals/post.js';
import { news, runningNews } from '../story/news.js';
import { withRolesBefore } from '../story/roles-before.js';
import { account, factsOf, notesOn, type StoryContext } from '../story/story.js';
import type { PostContent } from './content.js';

/** For telling `facts`, which led to `view`. A seat goes by the role in which it began them. */
export const storyContextOf = (
  context: MatchViewContext,
  facts: readonly Fact[],
  view = context.match.view,
): StoryContext => ({
  words: context.words,
  who: whoIn({ ...context, match: { ...context.match, view: withRolesBefore(view, facts) } }),
  twist: (id) => twistText(context.room.world.content, id, context.language),
});

/** Nobody is pinged in their quiet hours, or at a table of their own. */
export const awake = ({ match, room: { world } }: MatchViewContext, people: readonly PersonKey[]): PersonKey[] =>
  isSolo(match) || match.clock.pause ? [] : people.filter((person) => !isAsleep(personOf(world, person), world.now));

function whoseTurn(context: MatchViewContext): string {
  const { match, words } = context;
  const player = playerOf(match, match.view.active);
  if (player === null || player === BOT) return words.turn.theirs(nameOf(context, player));
  const holder = holderAt(match, match.view.active);
  if (holder !== null && holder !== player)
    return words.turn.covering(mention(context, player), nameOf(context, holder));
  return isSolo(match) ? words.turn.alone : words.turn.yours(mention(context, player));
}

/** The first line, which is all that a phone's notification shows. More cities at 3 than `mostNamed` are only counted. With null it only says who plays. */
export function headline(context: MatchViewContext, mostNamed: number | null = 3): string {
  const { match, words } = context;
  const { view } = match;
  const threes = citiesAtThree(view).map((city) => words.cities[city]);
  return [
    whoseTurn(context),
    words.status.roleIn(roleAt(context, view.active), words.cities[activePlayer(view).city]),
    mostNamed !== null && words.turn.outbreaks(view.outbreaks, MAX_OUTBREAKS),
    mostNamed !== null &&
      threes.length > 0 &&
      (threes.length > Math.max(1, mostNamed) ? words.turn.manyAtThree(threes.length) : words.turn.atThree(threes)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** `before` holds the turns since the active player's last one, that one included. */
function boardScene({ match, language, settings }: MatchViewContext, before: readonly FinishedTurn[]): Scene {
  const aims = openProposals(match).flatMap(({ aim }) => (aim && placeOf(match.view, aim)) ?? []);
  const { claims, meetings } = teamPlanOf(match);
  const last = before.filter(({ number }) => number > 0).slice(-1);
  return {
    view: match.view,
    language,
    theme: settings.theme,
    changes: factsOf(...last, match.turn),
    aims: [...new Set([...meetings.map(({ city }) => city), ...aims])],
    claims,
  };
}

/** What is known of the infection deck's top, as long as it is still so. */
function previewLine({ match, words }: MatchViewContext, before: readonly FinishedTurn[]): string | false {
  const preview = before
    .at(-1)
    ?.entries.at(-1)
    ?.facts.findLast((fact) => fact.kind === 'previewed');
  const isOutdated = factsOf(match.turn).some(({ kind }) => ['ordered', 'intensified', 'infected'].includes(kind));
  return !!preview?.cards.length && !isOutdated && words.turn.nextInfections(preview.cards);
}

/** Whoever is pinged for a game that was taken up from its review may not know of that. */
const playedOnLine = (
  { match: { turn, standing }, words }: MatchViewContext,
  before: readonly FinishedTurn[],
): string | false =>
  standing === 'unscored' &&
  turn.number > 1 &&
  !before.some(({ number }) => number > 0) &&
  words.turn.playedOn(turn.number);

const small = (text: string | false): string | false => text && `-# ${text}`;

/** What the picture does not show, or not large enough to read. */
function briefLines(context: MatchViewContext): RankedLine[] {
  const warning = warningLine(context);
  const hand = activeHand(context);
  const isActing = context.match.pending.wait.kind === 'turn';
  return [
    ...objectivesInBrief(context),
    ...leakAndConvoyLines(context, true),
    ...inForceInBrief(context),
    ...(warning
      ? [{ text: warning, short: `-# ${warning}`, shorter: [`-# ${warningLine(context, 2)}`], rank: ESSENTIAL }]
      : []),
    isActing ? hand : { ...hand, rank: 3 },
  ];
}

/** `called` are mentioned above the board. */
export function boardReply(
  context: MatchViewContext,
  before: readonly FinishedTurn[],
  called: readonly PersonKey[] = [],
): Reply {
  const { match, settings } = context;
  const teller = storyContextOf(context, factsOf(match.turn));
  const now = runningNews(teller, match.turn);
  const leftPlan = leftPlanLine(context);
  // Only a new message is a notification.
  const isUnderWay = now.length > 0;
  const around = (position: readonly RankedLine[]): RankedLine[] => [
    ...ranked(10, called.map((person) => mention(context, person)).join(' ')),
    isUnderWay
      ? { text: headline(context, null), short: whoseTurn(context), rank: 11 }
      : {
          text: headline(context),
          short: headline(context, 0),
          shorter: [headline(context, null), whoseTurn(context)],
          rank: 11,
          shortRank: 5,
        },
    ...ranked(isUnderWay ? 2 : ESSENTIAL, small(playedOnLine(context, before))),
    ...news((turn) => storyContextOf(context, factsOf(turn), turn.view), match.view.active, now, before),
    ...ranked(2, ...notesOn(teller, match.turn, (person) => nameOf(context, person))),
    ...position,
    ...ranked(ESSENTIAL, small(previewLine(context, before))),
    ...teamPlanLine(context),
    ...(leftPlan ? ranked(ESSENTIAL, leftPlan) : ranked(6, proposalsLine(context))),
    ...guidance(context),
    boardWaitingLine(context),
  ];
  const mover = moverOf(context, null);
  const scene = boardScene(context, before);
  // In words, the position outranks the news.
  const full = (): string =>
    fit(around(positionLines(context)).map((line) => (line.text.startsWith('>') ? { ...line, rank: 2 } : line)));
  // A third line of buttons costs neither the notification nor unread news, and a second no plan or proposal.
  const layout = (lines: number, spares = ESSENTIAL): Layout => ({ rows: () => boardRows(mover, { lines }), spares });
  const shown =
    settings.board === 'full'
      ? { content: full(), rows: boardRows(mover) }
      : fitScreen(
          around(briefLines(context)),
          scene,
          { ...layout(3, isUnderWay ? 5 : 4), sparesHeadline: !isUnderWay },
          layout(2, 6),
          layout(1),
        );
  return { ...shown, textOnly: full, scene };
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
  const facts = factsOf({ ...turn, copy: 0 });
  const role = words.roles[playerAt(withRolesBefore(turn.view, facts), turn.seat).role];
  return [
    ...ranked(
      10,
      `**${words.turn.title(turn.number)}** · ${seatEmoji(turn.seat)} ${nameOf(context, turn.person)} · ${role}`,
    ),
    ...account(storyContextOf(context, facts, turn.view), { ...turn, copy: 0 }, (person) => nameOf(context, person)),
  ];
}

export const finishedTurnPost = (context: MatchViewContext, turn: FinishedTurn): PostContent => ({
  content: fit(turnAccount(context, turn)),
  isSilent: true,
  isFinal: true,
});
