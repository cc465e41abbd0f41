import type { Seat } from '../../engine/index.js';
import {
  type AbandonVote,
  abandonClosesAt,
  awaitedPeople,
  awaitedSeats,
  type Call,
  type Chair,
  owingSeat,
  playerOf,
  yetToVote,
} from '../../table/index.js';
import { controlId } from '../control.js';
import { moverOf } from '../mover.js';
import { button, buttonRows, lines } from '../reply.js';
import { factsOf, RANK, tell } from '../story.js';
import { type MatchVoice, mention, nameOf, roleAt, when } from '../voice.js';
import { answerRows, askedEventLines, askLines, coverRow, deadlineLine } from '../waiting.js';
import type { Drawn } from './drawn.js';
import { awake, headline, tellerOf } from './turn.js';

// The short-lived messages that ask people for something.

function pleaForCover(voice: MatchVoice, why: 'overdue' | 'cover-wanted'): string {
  const { match, words } = voice;
  const seat = owingSeat(match) ?? match.view.active;
  const player = playerOf(match, seat);
  return player === null ? words.call.vacant(roleAt(voice, seat)) : words.call[why](nameOf(voice, player));
}

/** A nudge speaks of "your turn", which fits only the active player. */
const reasonFor = <Why extends Call['why']>({ match }: MatchVoice, why: Why): Why | 'reminder' =>
  why === 'nudge' && !awaitedSeats(match).includes(match.view.active) ? 'reminder' : why;

export function callPost(voice: MatchVoice, { why, people }: Call): Drawn {
  const { match, words } = voice;
  const mover = moverOf(voice, null);
  const isForTeam = why === 'overdue' || why === 'cover-wanted';
  const called = isForTeam ? people : awaitedPeople(match);
  const ping = awake(
    voice,
    people.filter((person) => called.includes(person)),
  );
  const names = called.map((person) => mention(voice, person)).join(' ');
  const isTurn = match.wait.kind === 'turn';
  const opening = isForTeam
    ? `${names} ${pleaForCover(voice, why)}`
    : why === 'asked' && isTurn
      ? headline(voice)
      : [names, why !== 'asked' && words.call[reasonFor(voice, why)], ...askLines(voice)].filter(Boolean).join(' ');
  const news =
    match.wait.kind === 'window'
      ? tell(tellerOf(voice), factsOf(match.turn)).filter(({ rank }) => rank === RANK.headline)
      : [];
  const mark = { round: match.id };
  const isSpent = isTurn && !isForTeam && match.view.actionsLeft === 0;
  const shortcuts = buttonRows(
    isSpent && button(controlId({ ...mark, counter: match.counter }, ['move', 'end']), words.buttons.endTurn, 'good'),
    button(controlId(mark, ['board']), words.buttons.board),
    isTurn && why === 'reminder' && button(controlId(mark, ['cover'], 'ask'), words.buttons.askCover),
    why === 'overdue' && button(controlId(mark, ['offer', awaitedSeats(match)[0] ?? 0]), words.buttons.offerSeat),
  );
  return {
    content: lines(
      opening,
      !isForTeam && deadlineLine(voice),
      ...news.map(({ text }) => `> ${text}`),
      ...askedEventLines(mover),
    ),
    rows: [
      ...coverRow(mover),
      ...(isTurn ? [] : answerRows(mover)),
      ...(match.wait.kind === 'turn' || isForTeam ? shortcuts : []),
    ],
    ping,
    isSilent: ping.length === 0,
  };
}

export function offerPost(voice: MatchVoice, seat: Seat, { person, offer }: Chair): Drawn {
  const { match, words, room } = voice;
  const guest = offer?.to ? room.members[offer.to] : undefined;
  const role = roleAt(voice, seat);
  const mark = { round: match.id };
  return {
    content: guest
      ? words.offer.toPerson(`<@${guest.userId}>`, role)
      : person === null
        ? words.offer.vacant(role)
        : words.offer.toAnyone(role),
    rows: buttonRows(
      button(controlId(mark, ['seat', seat]), words.buttons.takeSeat, 'primary'),
      button(controlId(mark, ['offer', seat, 'bot']), words.buttons.giveToBot),
      person !== null && button(controlId(mark, ['seat', seat, 'keep']), words.buttons.keepSeat),
    ),
    ping: guest && offer?.to ? awake(voice, [offer.to]) : [],
  };
}

export function abandonPost(voice: MatchVoice, vote: AbandonVote): Drawn {
  const { match, words, room } = voice;
  const silent = yetToVote(match, vote);
  const names = (people: readonly string[]): string[] => people.map((person) => nameOf(voice, person));
  const id = (answer: string): string => controlId({ round: match.id }, ['abandon', answer, vote.id]);
  const closes = abandonClosesAt(voice, room.world);
  return {
    content: lines(
      `${silent.map((person) => mention(voice, person)).join(' ')} ${words.abandon.vote}`,
      words.abandon.tally(names(vote.yes), names(vote.no)),
      closes !== null && !match.pause && words.abandon.closes(when(closes)),
    ),
    rows: buttonRows(
      button(id('yes'), words.buttons.abandon, 'danger'),
      button(id('no'), words.buttons.playOn, 'good'),
    ),
    ping: awake(voice, silent),
  };
}
