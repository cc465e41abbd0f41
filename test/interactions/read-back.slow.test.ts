import { describe, expect, test } from 'vitest';
import { rehearse } from '../../src/advisor/index.js';
import { CITY_IDS, eventsInGame, isCity, seatsOf } from '../../src/engine/index.js';
import { readPlan, suggestPlan } from '../../src/interactions/index.js';
import { spelt } from '../../src/interactions/typing/plan-suggestions.js';
import { formatMove } from '../../src/notation/index.js';
import { plainWho, planText } from '../../src/views/index.js';
import { aimText } from '../../src/views/moves/labels.js';
import { pick } from '../support/random-player.js';
import { outcome, positions, typistAt } from './typists.js';

const ALL = [...positions(Number(process.env.TYPING_GAMES ?? 16), 40)];

/** As many of the moves as can be planned: up to the first that shows a card. */
function plannable(view, next) {
  const moves = next.slice(0, (next.findIndex(({ verb }) => verb === 'continue') + 1 || next.length + 1) - 1);
  const last = moves.findIndex((_, at) => rehearse(view, moves.slice(0, at + 1)).reachesUnseen);
  return last < 0 ? moves : moves.slice(0, last + 1);
}

/** The moves' kinds and what they lead to, since a pawn that is the mover's own may be named or not. */
const effectOf = (view, moves) => JSON.stringify([moves.map(({ verb }) => verb), rehearse(view, moves)]);

describe.each(['en', 'de'])('in %s', (language) => {
  test('a plan reads back from its message, from its suggestions and from its notation', () => {
    const verbs = new Set();
    const misread = [];
    for (const { game, view, cast, next } of ALL) {
      const moves = plannable(view, next);
      if (moves.length === 0) continue;
      const typist = typistAt(game, game.active, language, cast);
      const suggested = moves.map((move, at) => spelt(typist, rehearse(view, moves.slice(0, at)).view, move));
      expect(suggested.join()).not.toContain('=');
      for (const text of [
        planText(typist, plainWho(typist), moves, view.active),
        suggested.join('; '),
        moves.map(formatMove).join('; '),
      ]) {
        const idea = outcome(() => readPlan(typist, view, text));
        if (!idea.moves || effectOf(view, idea.moves) !== effectOf(view, moves))
          misread.push(`${text} => ${JSON.stringify(idea)}`);
      }
      for (const { verb } of moves) verbs.add(verb);
    }
    expect(misread.slice(0, 8)).toEqual([]);
    expect(verbs.size).toBeGreaterThan(35);
  });

  test('an aim reads back as that aim, or as the one move that meets it', () => {
    const misread = [];
    for (const { game, view, cast, dice } of ALL.filter((_, at) => at % 8 === 0)) {
      const typist = typistAt(game, game.active, language, cast);
      const [pawn, other] = dice.shuffle(seatsOf(view));
      const [city, colour] = [pick(dice, CITY_IDS), pick(dice, view.colours)];
      const card = view.players[pawn].hand.find(isCity) ?? colour;
      const aims = [
        { kind: 'go', pawn, city },
        { kind: 'meet', pawn, other },
        { kind: 'treat', city },
        { kind: 'build', city },
        { kind: 'pass', from: pawn, to: other, what: card },
        { kind: 'pass', from: pawn, to: other, what: colour },
        { kind: 'cure', colour },
        { kind: 'event', card: pick(dice, eventsInGame(view)) },
      ];
      for (const aim of aims) {
        const text = aimText(typist, plainWho(typist), aim);
        const idea = outcome(() => readPlan(typist, view, text));
        const [move, second] = idea.moves ?? [];
        const isPlayed =
          move &&
          !second &&
          (move.verb === aim.card ||
            (aim.kind === 'pass' && move.card === aim.what) ||
            (aim.kind === 'cure' && move.colour === colour));
        if (!isPlayed && JSON.stringify(idea.aim) !== JSON.stringify(aim))
          misread.push(`${text} => ${JSON.stringify(idea)}`);
      }
    }
    expect(misread.slice(0, 8)).toEqual([]);
  });

  test('every suggestion can be proposed', () => {
    const refused = [];
    let count = 0;
    for (const { game, view, cast } of ALL.filter((_, at) => at % 20 === 0)) {
      const typist = typistAt(game, game.active, language, cast);
      for (const text of suggestPlan(typist, view, '')) {
        const idea = outcome(() => readPlan(typist, view, text));
        if (idea.unclear) refused.push(`${text} => ${idea.unclear}`);
        count += 1;
      }
    }
    expect(refused.slice(0, 8)).toEqual([]);
    expect(count).toBeGreaterThan(200);
  });
});
