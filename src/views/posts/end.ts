import { type Fact, playerAt, type Seat } from '../../engine/index.js';
import {
  type Ending,
  type FinishedTurn,
  isSealed,
  isSolo,
  type PersonKey,
  peopleAt,
  pointsOf,
} from '../../table/index.js';
import { seatEmoji, tellFact } from '../../text/index.js';
import { objectiveLines } from '../board/objectives.js';
import { controlId } from '../components/control-id.js';
import { type Button, button, buttonRows } from '../components/controls.js';
import { mention, nameOf, roleAt, seedText, whoIn } from '../components/names.js';
import { fit, type RankedLine, ranked } from '../components/reply.js';
import { fitsScreen } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { newGameButton } from '../server/welcome.js';
import { withRolesBefore } from '../story/roles-before.js';
import { factsOf } from '../story/story.js';
import { weeklyNote } from '../weekly/posts.js';
import type { PostContent } from './content.js';
import { awake } from './turn.js';

function deedsOf({ words }: MatchViewContext, facts: readonly Fact[], seat: Seat): string {
  const own = facts.filter((fact) => 'seat' in fact && fact.seat === seat);
  const count = (kind: Fact['kind']): number => own.filter((fact) => fact.kind === kind).length;
  return words.end.deeds({
    cures: own.flatMap((fact) => (fact.kind === 'cured' ? [fact.colour] : [])),
    cubes: own.reduce((sum, fact) => sum + (fact.kind === 'treated' || fact.kind === 'cleared' ? fact.count : 0), 0),
    stations: count('built'),
    shared: count('shared'),
    events: count('played'),
  });
}

function nextGameButtons({ match, words, room }: MatchViewContext, result: Ending['result']): (Button | false)[] {
  const stamp = { gameId: match.id };
  if (match.setup.occasion === 'campaign' || peopleAt(match).length === 0) return [];
  // Nobody else could join a game in the tutorial's own thread.
  if (match.setup.occasion === 'tutorial' && room.thread?.kind === 'tutorial')
    return [
      result === 'won'
        ? newGameButton(words, 'friends', true)
        : button(controlId(null, ['tutorial']), words.buttons.tryAgain, 'primary'),
      newGameButton(words, 'bot'),
    ];
  if (match.setup.occasion === 'tutorial')
    return [
      result !== 'won' && button(controlId(null, ['tutorial']), words.buttons.tryAgain, 'primary'),
      button(controlId(null, ['join']), words.buttons.realGame, result === 'won' ? 'primary' : 'plain'),
    ];
  return [
    match.setup.week !== undefined && match.standing === 'ranked'
      ? button(controlId(null, ['share']), words.weekly.share, 'primary')
      : button(controlId(stamp, ['rematch']), words.buttons.rematch, 'primary'),
    result === 'lost' && button(controlId(stamp, ['rematch', 'same']), words.buttons.retry),
  ];
}

function scoreLines(context: MatchViewContext, seed: string): string[] {
  const { match, words, room } = context;
  const points = words.end.points[match.standing](pointsOf(match));
  const note = weeklyNote(context);
  return isSealed(match, room.world.now)
    ? [points, `-# ${note}`]
    : [note ?? points, `-# ${words.end.seed(seedText(seed))}`];
}

function rolesPlayed(context: MatchViewContext, facts: readonly Fact[], seat: Seat): string {
  const { match, words } = context;
  const first = words.roles[playerAt(withRolesBefore(match.view, facts), seat).role];
  const last = roleAt(context, seat);
  return first === last ? last : words.character.inTurn(first, last);
}

/** A campaign calls its team with the choices that follow. */
export const toldOfEnd = ({ match }: MatchViewContext): PersonKey[] =>
  match.setup.occasion === 'campaign' || isSolo(match) ? [] : peopleAt(match);

/** It offers a next game for as long as it `isLatest` in its channel. */
export function endPost(
  context: MatchViewContext,
  { result, seed }: Ending,
  turns: readonly FinishedTurn[],
  isLatest: boolean,
): PostContent {
  const { match, words, language } = context;
  const facts = factsOf(...turns);
  const last = facts.findLast(({ kind }) => kind === 'won' || kind === 'lost');
  const isTutorial = match.setup.occasion === 'tutorial';
  const nextGame = isLatest ? nextGameButtons(context, result) : [];
  const summary = [
    last && !(match.setup.campaign && result === 'won') && tellFact(words, last, whoIn(context)),
    words.end.after(match.turn.number, match.view.outbreaks, match.view.cured.length),
  ];
  const called = toldOfEnd(context);
  const name = (person: PersonKey | null): string =>
    person && called.includes(person) ? mention(context, person) : `**${nameOf(context, person)}**`;
  const seats = match.seats.map(({ person }, seat) =>
    [`${seatEmoji(seat)} ${name(person)} · ${rolesPlayed(context, facts, seat)}`, deedsOf(context, facts, seat)]
      .filter(Boolean)
      .join(': '),
  );
  const told = (seatLines: readonly string[]): RankedLine[] =>
    ranked(
      0,
      `## ${words.end.title[result]}`,
      summary.filter(Boolean).join(' '),
      ...objectiveLines(context).map(({ text }) => text),
      ...seatLines,
      ...(isTutorial
        ? [`🎓 ${result === 'won' ? words.tutorial.done : words.tutorial.notDone}`]
        : scoreLines(context, seed)),
    );
  const rows = buttonRows(...nextGame, button(controlId(null, ['review', match.id]), words.review.buttons.open));
  const scene = { view: match.view, language, theme: context.settings.theme, changes: factsOf(...turns.slice(-1)) };
  // All seats are set small together, so that none looks less than another.
  const shown = fitsScreen(told(seats), scene, rows) ? seats : seats.map((line) => `-# ${line}`);
  return { content: fit(told(shown)), rows, scene, ping: awake(context, called), isFinal: nextGame.length === 0 };
}
