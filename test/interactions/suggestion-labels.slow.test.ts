import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { clip, viewContextOf } from '../../src/views/index.js';
import { gameFrom } from '../support/games.js';
import { Year } from '../support/paper-year.js';
import { pick } from '../support/random-player.js';
import { inputOf, outcome, positions, typistAt } from './typists.js';

const commandNamed = (name) => COMMANDS.find((command) => command.name === name);
const suggesting = ({ options }) => Object.keys(options).filter((name) => options[name].suggest);

function offered(command, option, context, texts, typed = '') {
  const suggestions = outcome(() => command.options[option].suggest(context, typed, inputOf(texts)));
  return Array.isArray(suggestions)
    ? suggestions.slice(0, 25).map(({ name, value }) => ({ name: clip(name, 100), value }))
    : [];
}

const run = (command, context, texts) => outcome(() => command.run(context, inputOf(texts)));

/** What random play seldom reaches: a station to move, a structure, a card to pay with, an ability with a choice. */
const RARE = [
  gameFrom({
    players: [
      { role: 'operations-expert', city: 'lima', hand: ['paris', 'essen', 'government-grant'] },
      { role: 'medic' },
    ],
    stations: ['atlanta', 'paris', 'cairo', 'tokyo', 'delhi', 'miami'],
  }),
  gameFrom({ players: [{ role: 'operations-expert', hand: ['paris', 'essen'] }, { role: 'medic' }] }),
  gameFrom({ players: [{ role: 'contingency-planner' }, { role: 'medic' }], playerDiscard: ['airlift', 'forecast'] }),
  gameFrom(
    {
      players: [{ role: 'medic', hand: ['atlanta'] }, { role: 'scientist' }],
      structures: { clinic: [], 'radio-mast': [] },
    },
    { edition: 'legacy' },
  ),
];

describe.each(['en', 'de'])('in %s', (language) => {
  test('a label does what its value does, in every option that suggests', () => {
    const tried = new Set();
    const wrong = [];

    /** Picks a suggestion for some of the options, each given those before, and for a list a second entry. */
    function tryOut(command, context, dice) {
      const [values, labels] = [{ name: command.name === 'campaign name' ? 'Doc' : '' }, {}];
      for (const option of suggesting(command).filter(
        (name) => command.options[name].isRequired || dice.below(3) > 0,
      )) {
        for (let typed = '', entries = 0; entries < (['details', 'cards'].includes(option) ? 3 : 1); entries += 1) {
          const suggestions = offered(command, option, context, values, typed);
          if (!isDeepStrictEqual(offered(command, option, context, { ...values, ...labels }, typed), suggestions))
            wrong.push(`/${command.name} suggests another ${option} after ${JSON.stringify(labels)}`);
          if (suggestions.length === 0) break;
          const { name, value } = pick(dice, suggestions);
          [values[option], labels[option], typed] = [value, name, `${name}, `];
          const [byValue, byLabel] = [values, { ...values, ...labels }].map((texts) =>
            JSON.stringify(run(command, context, texts)),
          );
          if (byValue !== byLabel)
            wrong.push(`/${command.name} ${JSON.stringify([labels, values])}: ${byLabel.slice(0, 99)}`);
          if (byValue.includes('"stale"') && option === 'city') wrong.push(`/${command.name} ${value} cannot be sent`);
          tried.add(`${command.name} ${option}`);
        }
      }
    }

    const commands = COMMANDS.filter((command) => suggesting(command).length > 0);
    const all = [...positions(Number(process.env.TYPING_GAMES ?? 16), 12)].filter((_, at) => at % 3 === 0);
    for (const { game, cast, dice, movers } of all)
      for (const command of commands) tryOut(command, typistAt(game, pick(dice, movers), language, cast), dice);
    for (const [cast, game] of RARE.entries())
      for (const command of commands)
        for (let round = 0; round < 3; round += 1) tryOut(command, typistAt(game, 0, language, cast), all[0].dice);
    const year = new Year(['ann', 'bob']);
    year.must('ann', { kind: 'choose', question: year.sheet.questions[0].id, values: ['medic'] });
    tryOut(commandNamed('campaign name'), viewContextOf(year.room(language)), all[0].dice);

    expect(wrong.slice(0, 20)).toEqual([]);
    const options = commands.flatMap((command) => suggesting(command).map((option) => `${command.name} ${option}`));
    expect(options.filter((option) => !tried.has(option))).toEqual([]);
  });

  describe('a route’s label', () => {
    const at = (hand, cubes = {}, role = 'scientist') =>
      typistAt(gameFrom({ players: [{ role, hand }, { role: 'medic' }], cubes }, { edition: 'brink' }), 0, language);
    const move = commandNamed('move');
    const flight = offered(move, 'city', at(['tokyo']), {}, 'tokyo').find(({ value }) => value !== 'tokyo').name;

    test('flies, though its figures are out of date', () => {
      const label = offered(move, 'city', at(['tokyo'], { tokyo: { red: 2 } }), {}, 'tokyo').find(({ name }) =>
        name.startsWith(flight),
      ).name;
      expect(label).not.toBe(flight);
      expect(run(move, at(['tokyo']), { city: label }).asks.moves).toEqual([{ verb: 'direct', city: 'tokyo' }]);
    });

    test('never walks in place of a flight that is gone', () => {
      expect(run(move, at([]), { city: flight })).toEqual({ denied: { why: 'stale' } });
    });

    test.each(['operations-expert', 'troubleshooter'])('tells apart the ways of the %s', (role) => {
      const labels = offered(move, 'city', at(['atlanta', 'cairo', 'algiers', 'baghdad'], {}, role), {}, 'cairo').map(
        ({ name }) => name,
      );
      expect(labels.length).toBeGreaterThan(3);
      expect(new Set(labels).size).toBe(labels.length);
    });
  });
});
