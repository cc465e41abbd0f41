import { describe, expect, it } from 'vitest';
import { hints } from '../../../src/advisor/bot/index.js';
import { cubesIn, waitingFor } from '../../../src/engine/index.js';
import { play } from '../../support/games.js';
import { ask, BLUE, midGame, situationOf } from './asking.js';

const BRINK = { edition: 'brink' };
const THREE_CURED = { cured: ['yellow', 'black', 'red'], eradicated: ['yellow', 'black', 'red'] };

/** Sydney is far from everyone, full, and the next card to be turned. */
const DOOMED = { cubes: { sydney: { red: 3 } }, outbreaks: 7, infectionDeck: ['sydney', 'lima'] };

describe('on its turn', () => {
  it('goes to a station and wins', () => {
    const game = midGame({
      ...THREE_CURED,
      players: [{ role: 'medic', city: 'lima', hand: BLUE }, { role: 'scientist' }],
    });
    const { moves, reasons } = ask(game);
    expect(play(game, ...moves).game.status).toBe('won');
    expect(reasons).toEqual([{ kind: 'wins' }, { kind: 'cures', colour: 'blue' }]);
    expect(hints(situationOf(game))).toHaveLength(1);
  });

  it('heads for a station that is out of reach', () => {
    const game = midGame({
      ...THREE_CURED,
      players: [{ role: 'medic', city: 'kolkata', hand: BLUE }, { role: 'scientist' }],
    });
    expect(ask(game).reasons[0]).toEqual({ kind: 'heads-for-station', seat: 0, colour: 'blue', city: 'atlanta' });
  });

  it('takes the missing card only from the willing', () => {
    const game = midGame({
      ...THREE_CURED,
      players: [
        { role: 'medic', hand: BLUE.slice(1) },
        { role: 'quarantine-specialist', hand: ['atlanta'] },
      ],
    });
    expect(ask(game).moves[0]).toBe('take atlanta');
    expect(ask(game, { willing: [] }).moves).not.toContain('take atlanta');
  });

  it('waits in the city whose card a teammate needs', () => {
    const game = midGame({
      ...THREE_CURED,
      stations: ['atlanta', 'lima'],
      players: [
        { role: 'medic', city: 'tokyo', hand: ['atlanta'] },
        { role: 'quarantine-specialist', city: 'lima', hand: BLUE.slice(1) },
      ],
    });
    const { moves, reasons } = ask(game);
    expect(play(game, ...moves).game.players[0]?.city).toBe('atlanta');
    expect(reasons).toContainEqual({ kind: 'meets', city: 'atlanta', card: 'atlanta', colour: 'blue', from: 0, to: 1 });
  });

  it('treats the full city whose card can come, not the one whose card cannot', () => {
    const position = { cubes: { lima: { yellow: 3 }, tokyo: { red: 3 } }, outbreaks: 6 };
    for (const [safe, exposed] of [
      ['lima', 'tokyo'],
      ['tokyo', 'lima'],
    ]) {
      const { reasons } = ask(
        midGame({ ...position, infectionDiscard: [safe], infectionDeck: [exposed, 'cairo', 'delhi'] }),
      );
      expect(reasons[0]).toEqual({ kind: 'defuses', cities: [exposed] });
    }
  });

  it('stops when a teammate owes a discard, and goes on after its own', () => {
    const full = [...BLUE.slice(1), 'lima', 'cairo', 'tokyo'];
    const holder = { role: 'medic', hand: ['atlanta'] };
    const collector = { role: 'dispatcher', hand: full };
    const giving = midGame({ ...THREE_CURED, actionsLeft: 1, players: [holder, collector] });
    expect(ask(giving).moves).toEqual(['give atlanta to=2']);
    const taking = midGame({ ...THREE_CURED, players: [collector, holder] });
    expect(ask(taking).moves.map((move) => move.split(' ')[0])).toEqual(['take', 'discard', 'cure']);
  });

  it('finds a win that needs an event of which its model knows nothing', () => {
    const players = [{ role: 'medic', city: 'lima', hand: [...BLUE, 'borrowed-time'] }, { role: 'scientist' }];
    const game = midGame({ ...THREE_CURED, players, actionsLeft: 2 }, BRINK);
    expect(play(game, ...ask(game).moves).game.status).toBe('won');
  });

  it('cures with samples', () => {
    const players = [{ role: 'field-operative', hand: BLUE.slice(2), samples: { blue: 3 } }, { role: 'scientist' }];
    expect(ask(midGame({ ...THREE_CURED, players }, BRINK)).moves).toEqual([
      expect.stringMatching(/^cure blue .* samples=3$/),
    ]);
  });

  it('does its share of the purple before the deck runs out, and leaves a cured city to break out', () => {
    const cubes = { sydney: { purple: 1 }, madrid: { purple: 1 }, miami: { yellow: 3 }, bogota: { yellow: 3 } };
    const position = { cured: ['blue', 'yellow', 'black', 'red'], eradicated: ['blue', 'black', 'red'], cubes };
    const game = midGame({ ...position, playerDeck: ['lima', 'osaka'] }, { mutation: true });
    expect(ask(game, { budget: 1000 }).moves).toContain('treat purple');
  });

  it('clears the last purple cube to win', () => {
    const cured = ['blue', 'yellow', 'black', 'red'];
    const game = midGame({ cured, eradicated: cured, cubes: { miami: { purple: 2 } } }, { mutation: true });
    expect(ask(game).moves).toEqual(['drive miami', 'treat purple', 'treat purple']);
  });

  it('treats before leaving a city that holds pawns back', () => {
    const game = midGame(
      {
        ...THREE_CURED,
        players: [{ role: 'scientist', city: 'chicago', hand: BLUE }, { role: 'medic' }],
        cubes: { chicago: { blue: 2 } },
        strain: 'blue',
        strainEffects: ['government-interference'],
      },
      { virulentStrain: true },
    );
    expect(ask(game).moves.slice(0, 2)).toEqual(['treat blue', 'drive atlanta']);
  });

  it('has no moves for a seat that is not waited for', () => {
    expect(ask(midGame({}), { seat: 1 })).toEqual({ moves: [], reasons: [{ kind: 'holds' }] });
    expect(hints(situationOf(midGame({}), { seat: 1 }))).toEqual([]);
  });
});

describe('between turns', () => {
  const holding = (card: string) => ({ players: [{ role: 'scientist' }, { role: 'medic', hand: [card] }] });

  it.each(['one-quiet-night', 'airlift', 'remote-treatment'])('keeps %s while nothing threatens', (card) => {
    const { game } = play(midGame(holding(card), BRINK), 'end');
    expect(ask(game, { seat: 1 })).toEqual({ moves: [], reasons: [{ kind: 'holds' }] });
  });

  it.each(['one-quiet-night', 'remote-treatment'])('plays %s to stop the last outbreak, if it may', (card) => {
    const { game } = play(midGame({ ...DOOMED, ...holding(card) }, BRINK), 'end');
    expect(play(game, ...ask(game, { seat: 1, willing: [] }).moves, 'finish').game.status).toBe('playing');
    expect(ask(game, { seat: 0, willing: [] }).moves).toEqual([]);
  });

  it('plays an event between two infection cards, when the second would lose the game', () => {
    const players = [
      { role: 'scientist', hand: ['forecast'] },
      { role: 'medic', hand: ['remote-treatment'] },
    ];
    const infectionDeck = ['lima', 'sydney', 'cairo', 'delhi', 'paris', 'tokyo'];
    const start = midGame({ ...DOOMED, players, infectionDeck }, BRINK);
    const { game } = play(start, 'play forecast', `order ${infectionDeck.join(' ')}`, 'end', 'continue');
    expect(game.infectionDiscard).toEqual(['lima']);
    expect(play(game, ...ask(game, { seat: 1 }).moves, 'finish').game.status).toBe('playing');
  });

  it("takes the epidemic's city out of the deck with Resilient Population", () => {
    const start = midGame(holding('resilient-population'));
    const position = {
      ...holding('resilient-population'),
      outbreaks: 5,
      infectionDiscard: ['lima'],
      infectionDeck: ['...', 'sydney'],
    };
    const { game } = play(midGame({ ...position, playerDeck: ['epidemic', ...start.hidden.playerDeck] }), 'end');
    expect(waitingFor(game)?.for).toBe('intensify');
    expect(ask(game, { seat: 1 })).toEqual({
      moves: ['play resilient-population sydney'],
      reasons: [{ kind: 'buys-time', card: 'resilient-population' }],
    });
  });

  it('forecasts, and puts the full city last', () => {
    const start = midGame({ ...DOOMED, ...holding('forecast'), infectionDeck: ['sydney', 'lima', 'cairo', 'delhi'] });
    const { game } = play(start, 'end');
    expect(ask(game, { seat: 1 }).moves).toEqual(['play forecast']);
    const seen = play(game, 'play forecast').game;
    expect(ask(seen).moves).toEqual([expect.stringMatching(/^order .* sydney$/)]);
    expect(cubesIn(play(seen, ...ask(seen).moves, 'finish').game, 'sydney', 'red')).toBe(3);
  });

  it('resolves The Mutation Intensifies before more purple arrives', () => {
    const { game } = play(
      midGame({ playerDeck: ['mutation-spreads', 'mutation-intensifies'] }, { mutation: true }),
      'end',
    );
    expect(ask(game).moves).toEqual(['resolve mutation-intensifies']);
  });

  it('discards a card of a cured colour, and keeps its set', () => {
    const players = [
      { role: 'medic', city: 'cairo', hand: [...BLUE.slice(2), 'delhi', 'baghdad', 'lima'] },
      { role: 'scientist' },
    ];
    const { game } = play(midGame({ players, cured: ['yellow'], eradicated: ['yellow'] }), 'end');
    expect(ask(game)).toEqual({ moves: ['discard lima'], reasons: [{ kind: 'least-useful', card: 'lima' }] });
  });
});
