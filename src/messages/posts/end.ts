import type { Fact, Seat } from '../../engine/index.js';
import { type Ending, type FinishedTurn, pointsOf } from '../../table/index.js';
import { tellFact } from '../../text/index.js';
import { controlId } from '../control.js';
import { objectiveLines } from '../objectives.js';
import { button, buttonRows, lines } from '../reply.js';
import { factsOf } from '../story.js';
import { type MatchVoice, nameOf, roleAt, whoIn } from '../voice.js';
import type { Drawn } from './drawn.js';

function deedsOf({ words }: MatchVoice, facts: readonly Fact[], seat: Seat): string {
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

export function endPost(voice: MatchVoice, { result, seed }: Ending, turns: readonly FinishedTurn[]): Drawn {
  const { match, words, language } = voice;
  const facts = factsOf(...turns);
  const last = facts.findLast(({ kind }) => kind === 'won' || kind === 'lost');
  const frames = turns.map((turn) => ({ view: turn.view, language, changes: turn.number > 0 ? factsOf(turn) : [] }));
  const isTutorial = match.occasion === 'tutorial';
  const mark = { round: match.id };
  return {
    content: lines(
      `## ${words.end.title[result]}`,
      [
        last && !(match.campaign && result === 'won') && tellFact(words, last, whoIn(voice)),
        words.end.after(match.turn.number, match.view.outbreaks, match.view.cured.length),
      ]
        .filter(Boolean)
        .join(' '),
      ...objectiveLines(voice).map(({ text }) => text),
      ...match.chairs.map(({ person }, seat) =>
        [`**${nameOf(voice, person)}** · ${roleAt(voice, seat)}`, deedsOf(voice, facts, seat)]
          .filter(Boolean)
          .join(': '),
      ),
      ...(isTutorial
        ? [`🎓 ${words.tutorial.done}`]
        : [words.end.points[match.standing](pointsOf(match)), `-# ${words.end.seed(seed)}`]),
    ),
    rows: match.campaign
      ? []
      : buttonRows(
          isTutorial
            ? button(controlId(null, ['join']), words.buttons.realGame, 'primary')
            : button(controlId(mark, ['rematch']), words.buttons.rematch, 'primary'),
          !isTutorial && result === 'lost' && button(controlId(mark, ['rematch', 'same']), words.buttons.retry),
        ),
    scene: { view: match.view, language, changes: factsOf(...turns.slice(-1)) },
    frames,
    isFinal: true,
  };
}
