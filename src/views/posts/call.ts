import { playerAt, type Seat } from '../../engine/index.js';
import {
  type AbandonVote,
  abandonClosesAt,
  awaitedPeople,
  awaitedSeats,
  BOT,
  type Call,
  holderAt,
  type MatchSeat,
  owingSeat,
  parksAt,
  playerOf,
  yetToVote,
} from '../../table/index.js';
import { answerRows, coverRow } from '../board/controls.js';
import { warningLine } from '../board/position.js';
import { askedEventLines, askLines, deadlineLine } from '../board/waiting.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { mention, nameOf, roleAt, when } from '../components/names.js';
import { lines, ranked } from '../components/reply.js';
import { ESSENTIAL, fitScreen } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { endTurnButton } from '../moves/actions.js';
import { moverOf } from '../moves/mover.js';
import { countsAsLoss } from '../panels/seats.js';
import { factsOf, RANK, tell } from '../story/story.js';
import type { PostContent } from './content.js';
import { awake, headline, storyContextOf } from './turn.js';

// The short-lived messages that ask people for something.

function pleaForCover(context: MatchViewContext, why: 'overdue' | 'cover-wanted'): string {
  const { match, words } = context;
  const seat = owingSeat(match) ?? match.view.active;
  const player = playerOf(match, seat);
  return player === null ? words.call.vacant(roleAt(context, seat)) : words.call[why](nameOf(context, player));
}

/** A nudge speaks of "your turn", which fits only the active player. */
const reasonFor = <Why extends Call['why']>({ match }: MatchViewContext, why: Why): Why | 'reminder' =>
  why === 'nudge' && !awaitedSeats(match).includes(match.view.active) ? 'reminder' : why;

/** A turn that comes back after a teammate's choice is not announced like a new one. */
const turnCall = (context: MatchViewContext): string =>
  context.match.turn.entries.some(({ moves }) => moves.length > 0)
    ? [headline(context, null), ...askLines(context)].join(' · ')
    : headline(context);

function parkingPost(context: MatchViewContext, people: Call['people']): PostContent {
  const { match, words, room } = context;
  const names = people.map((person) => mention(context, person)).join(' ');
  return {
    content: `${names} ${words.closing.parking(when(parksAt(match, room.world)))}`,
    rows: buttonRows(button(controlId({ gameId: match.id }, ['resume']), words.buttons.resume, 'good')),
    ping: awake(context, people),
  };
}

export function callPost(context: MatchViewContext, { why, people }: Call): PostContent {
  const { match, words } = context;
  if (why === 'parking') return parkingPost(context, people);
  const mover = moverOf(context, null);
  const isForTeam = why === 'overdue' || why === 'cover-wanted';
  const called = isForTeam ? people : awaitedPeople(match);
  const ping = awake(
    context,
    people.filter((person) => called.includes(person)),
  );
  const names = called.map((person) => mention(context, person)).join(' ');
  const isTurn = match.pending.wait.kind === 'turn';
  const opening = isForTeam
    ? `${names} ${pleaForCover(context, why)}`
    : why === 'asked' && isTurn
      ? turnCall(context)
      : [names, why !== 'asked' && words.call[reasonFor(context, why)], ...askLines(context)].filter(Boolean).join(' ');
  const news =
    match.pending.wait.kind === 'window'
      ? tell(storyContextOf(context, factsOf(match.turn)), factsOf(match.turn)).filter(
          ({ rank }) => rank === RANK.headline,
        )
      : [];
  const stamp = { gameId: match.id };
  const isSpent = isTurn && !isForTeam && match.view.actionsLeft === 0;
  const shortcuts = buttonRows(
    isSpent && endTurnButton(mover),
    button(controlId(stamp, ['board']), words.buttons.board),
    isTurn && why === 'reminder' && button(controlId(stamp, ['cover', 'ask']), words.buttons.askCover),
    why === 'overdue' && button(controlId(stamp, ['offer', awaitedSeats(match)[0] ?? 0]), words.buttons.offerSeat),
  );
  const text = [
    ...ranked(ESSENTIAL, opening, !isForTeam && deadlineLine(context)),
    ...ranked(ESSENTIAL, match.pending.wait.kind === 'window' && warningLine(context)),
    ...news.map(({ text, rank }) => ({ text: `> ${text}`, short: `> -# ${text}`, rank })),
    ...ranked(ESSENTIAL, ...askedEventLines(mover)),
  ];
  const rows = [
    ...coverRow(mover),
    ...(isTurn ? [] : answerRows(mover, { explainsEvents: true })),
    ...(isTurn || isForTeam ? shortcuts : []),
  ];
  return { ...fitScreen(text, null, { rows: () => rows }), ping, isSilent: ping.length === 0 };
}

export function offerPost(context: MatchViewContext, seat: Seat, { person, offer }: MatchSeat): PostContent {
  const { match, words, room } = context;
  const guest = offer?.to ? room.members[offer.to] : undefined;
  const role = roleAt(context, seat);
  const stamp = { gameId: match.id };
  return {
    content: guest
      ? words.offer.toPerson(`<@${guest.userId}>`, role)
      : person === null
        ? words.offer[match.setup.campaign && offer?.why === 'vacant' ? 'vacantInCampaign' : 'vacant'](role)
        : words.offer.toAnyone(role),
    rows: buttonRows(
      button(controlId(stamp, ['seat', seat]), words.buttons.takeSeat, 'primary'),
      button(controlId(stamp, ['offer', seat, 'bot']), words.buttons.giveToBot),
      person !== null && button(controlId(stamp, ['seat', seat, 'keep']), words.buttons.keepSeat),
    ),
    ping: guest && offer?.to ? awake(context, [offer.to]) : [],
  };
}

/** Tells the table who has taken a seat over, and a newcomer what its role does. */
export function seatedPost(context: MatchViewContext, seat: Seat): PostContent | null {
  const { match, words } = context;
  const holder = holderAt(match, seat);
  if (holder === null) return null;
  return {
    content: lines(
      words.offer.taken(nameOf(context, holder), roleAt(context, seat)),
      holder !== BOT && `-# ${words.roleLines[playerAt(match.view, seat).role]}`,
    ),
    isSilent: true,
    isFinal: true,
    isOptional: true,
  };
}

export function abandonPost(context: MatchViewContext, vote: AbandonVote): PostContent {
  const { match, words, room } = context;
  const silent = yetToVote(match, vote);
  const names = (people: readonly string[]): string[] => people.map((person) => nameOf(context, person));
  const id = (answer: string): string => controlId({ gameId: match.id }, ['abandon', answer, vote.id]);
  const closes = abandonClosesAt(context, room.world);
  return {
    content: lines(
      `${silent.map((person) => mention(context, person)).join(' ')} ${words.abandon.question(countsAsLoss(match))}`,
      words.abandon.tally(names(vote.yes), names(vote.no)),
      closes !== null && !match.clock.pause && words.abandon.closes(when(closes)),
    ),
    rows: buttonRows(
      button(id('yes'), words.buttons.abandon, 'danger'),
      button(id('no'), words.buttons.playOn, 'good'),
    ),
    ping: awake(context, silent),
  };
}
