import { describe, expect, test } from 'vitest';
import { type Deal, deal, seedHash } from '../../src/engine/index.js';
import { formatMove, readGame, readGames, replay, writeGame, writePosition } from '../../src/notation/index.js';
import { gameFrom, LEGACY, VARIANTS } from '../support/games.js';
import { diceFor, playRandomly } from '../support/random-player.js';

const medic = (more: object) => ({ players: [{ role: 'medic', ...more }, { role: 'scientist' }] });
const ALL = { edition: 'brink', mutation: true, virulentStrain: true };
const FOUR = ['blue', 'yellow', 'black', 'red'];
const FIVE = ['medic', 'scientist', 'researcher', 'dispatcher', 'operations-expert'].map((role) => ({ role }));

describe('an error names the key and the cause', () => {
  test.each([
    [{ players: [{ role: 'medic' }] }, 'position.players: needs 2 to 5'],
    [{ players: FIVE }, 'position.players: the base edition seats 2 to 4, not 5'],
    [medic({ role: 'scientist' }), 'position.players[1].role: "scientist" is already in position.players[0].role'],
    [medic({ role: 'nurse' }), 'position.players[0].role: "nurse" is not a role'],
    [
      medic({ role: 'generalist' }),
      'position.players[0].role: "generalist" is in the game only with "edition": "brink"',
    ],
    [medic({ city: 'atlantis' }), 'position.players[0].city: "atlantis" is not a city'],
    [medic({ hand: ['epidemic'] }), 'position.players[0].hand[0]: "epidemic" is not a City card or an event'],
    [
      medic({ hand: ['borrowed-time'] }),
      'position.players[0].hand: "borrowed-time" is in the game only with "edition"',
    ],
    [medic({ stored: 'airlift' }), 'position.players[0].stored: this role cannot store'],
    [medic({ samples: { red: 1 } }), 'position.players[0].samples: this role cannot hold samples'],
    [medic({ scars: ['pending'] }), 'position.players[0].scars: belongs to Legacy'],
    [medic({ cards: [] }), 'position.players[0].cards: is not a known key'],
    [
      { ...medic({ hand: ['lima'] }), playerDeck: ['lima'] },
      'position.playerDeck: "lima" is already in position.players[0].hand',
    ],
    [{ active: 3 }, 'position.active: there is no seat 3'],
    [{ outbreaks: 8 }, 'position.outbreaks: 8 is not a whole number from 0 to 7'],
    [{ cubes: { lima: { red: 4 } } }, 'position.cubes.lima.red: 4 is not a whole number from 0 to 3'],
    [{ cubes: { lima: { purple: 1 } } }, 'position.cubes.lima: "purple" is in the game only with "mutation": true'],
    [{ cubes: { lima: { red: 1 }, Lima: { red: 1 } } }, 'position.cubes.Lima: is named twice'],
    [
      { cubes: { lima: { red: 3 } }, cubesRemoved: { red: 22 } },
      'position.cubes: 25 red cubes are named, but there are 24',
    ],
    [{ cured: ['red'] }, 'position.eradicated: red is cured and has no cube'],
    [{ eradicated: ['red'] }, 'position.cured: red is eradicated'],
    [{ cured: ['red'], eradicated: ['red'], cubes: { lima: { red: 1 } } }, 'position.eradicated: red still has cubes'],
    [{ cured: FOUR, eradicated: FOUR }, 'position.cured: the game is already won'],
    [{ stations: ['lima', 'lima'] }, 'position.stations: "lima" is named twice'],
    [{ infectionDeck: ['...', '...'] }, 'position.infectionDeck: "..." is named twice'],
    [{ infectionDeck: ['mutation'] }, 'position.infectionDeck: "mutation" is in the game only with "mutation": true'],
    [
      { playerDeck: ['rate-effect'] },
      'position.playerDeck: "rate-effect" is in the game only with "virulentStrain": true',
    ],
    [{ strain: 'red' }, 'position.strain: needs "virulentStrain": true'],
  ])('in the position %j', (position, message) => expect(() => gameFrom(position)).toThrow(message));

  test.each([
    [{ strain: 'purple' }, 'position.strain: "purple" is not a colour that can be the strain'],
    [{ strainEffects: ['rate-effect'] }, 'position.strain: is needed'],
    [
      { strain: 'red', strainEffects: ['hidden-pocket'] },
      'position.strainEffects[0]: "hidden-pocket" is not a continuing',
    ],
    [
      { strain: 'red', strainEffects: ['rate-effect'], playerDeck: ['rate-effect'] },
      '"rate-effect" is already in position.playerDeck',
    ],
    [{ infectionDeck: ['mutation', 'mutation', 'mutation'] }, 'position.infectionDeck: 3 Mutation cards are named'],
    [{ infectionRemoved: ['mutation'] }, 'position.infectionRemoved[0]: "mutation" is not a city'],
    [medic({ role: 'field-operative', samples: { purple: 13 } }), '13 purple cubes are named, but there are 12'],
    [{ cured: FOUR, eradicated: FOUR }, 'position.cured: the game is already won'],
  ])('with both challenges, in %j', (position, message) => expect(() => gameFrom(position, ALL)).toThrow(message));

  const seeded = (rules: object) => JSON.stringify({ seed: 'a', rules: { players: 2, epidemics: 4, ...rules } });

  test.each([
    ['', 'the file is empty'],
    ['[]', 'the file holds no game'],
    ['{"seed": ', 'not valid JSON'],
    ['{“seed”: 1}', 'curly quotes'],
    ['7', 'a game is a JSON object'],
    ['{}', 'position: a game needs a "position" or a "seed"'],
    ['{"format": 2}', 'format: this version reads format 1, not 2'],
    ['{"Moves": []}', 'Moves: must be spelt "moves"'],
    ['{"seed": "a"}', 'rules.players: is needed'],
    ['{"seedHash": "a"}', 'seedHash: this game cannot be played until it is over'],
    [`[${seeded({})}, {"seed": "a", "rules": {"players": 2}}]`, 'game 2: rules.epidemics: is needed'],
    [seeded({ level: 1 }), 'rules.level: is not a known key'],
    [seeded({ edition: 'deluxe' }), 'rules.edition: "deluxe" is not an edition'],
    [seeded({ mutation: 'yes' }), 'rules.mutation: "yes" is not true or false'],
    [seeded({ players: 5 }), 'rules.players: the base edition seats 2 to 4, not 5'],
    [seeded({ roles: ['medic'] }), 'rules.roles: needs one role for each of 2 players'],
    [seeded({ roles: ['medic', 'medic'] }), 'rules.roles: "medic" is named twice'],
    [seeded({ roles: ['medic', 'archivist'] }), 'rules.roles: "archivist" is in the game only with'],
  ])('in the file %s', (text, message) => expect(() => readGames(text)).toThrow(message));
});

describe('a position', () => {
  test('forgives letter case, spaces and zeros', () => {
    const game = gameFrom({
      ...medic({ role: ' Medic', city: 'LIMA' }),
      cubes: { Paris: { Blue: 1, red: 0 }, lima: {} },
    });
    expect(game.players[0]).toMatchObject({ role: 'medic', city: 'lima' });
    expect(game.cubes).toEqual({ paris: { blue: 1 } });
  });

  test('fills "..." with the cities that are named nowhere, sorted', () => {
    const { hidden } = gameFrom({ infectionDeck: ['lima', '...', 'algiers'], infectionDiscard: ['atlanta'] });
    expect([hidden.infectionDeck.length, ...hidden.infectionDeck.slice(0, 3), hidden.infectionDeck.at(-1)]).toEqual([
      47,
      'lima',
      'baghdad',
      'bangkok',
      'algiers',
    ]);
  });

  test('lists purple in the supply only with Mutation', () => {
    expect(Object.keys(writePosition(gameFrom()).supply as object)).toEqual(FOUR);
    expect(writePosition(gameFrom({}, ALL)).supply).toMatchObject({ purple: 12 });
  });
});

describe.each([...VARIANTS, LEGACY])('a game of %j', (variant) => {
  const terms: Deal = { ...variant, seed: 'a secret', epidemics: 5, roles: [null, 'medic', null] };
  const steps = [...playRandomly(deal(terms).game, diceFor('export'))];
  const moves = steps.map(({ move }) => formatMove(move));
  const dealt = { ...terms, roles: deal(terms).game.players.map(({ role }) => role) };

  test('replays from its export, also with only some roles picked', () => {
    const [record] = readGames(JSON.stringify(writeGame(dealt, { seed: terms.seed }, moves)));
    expect([...replay(record as ReturnType<typeof readGame>)].map(({ game }) => game)).toEqual(
      steps.map(({ game }) => game),
    );
  });

  test('keeps its seed out of the export while it runs', () => {
    const text = JSON.stringify(writeGame(dealt, { seedHash: seedHash(terms.seed) }, moves));
    expect(text).toContain(seedHash(terms.seed));
    expect(text).not.toContain(terms.seed);
  });

  test('has positions that read back as they were written', () => {
    for (const { game } of steps.filter((step) => step.game.status === 'playing' && step.game.effects.length === 0)) {
      const position = writePosition(game);
      expect(writePosition(readGame({ rules: variant, position }).start)).toEqual(position);
    }
  });
});
