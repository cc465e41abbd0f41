import { isOffered } from '../src/advisor/index.js';
import { command, type Game, playTyped, runningGame } from '../src/discord/index.js';
import { actorOf, isGranted, playerAt, RULES, VERBS, type Verb } from '../src/engine/index.js';
import { actionsMenu, readDetails, resolve, tokensOf } from '../src/messages/index.js';
import { deny, mayMoveFor, seatsHeld } from '../src/table/index.js';
import { suggestNames, VERB_NAMES } from '../src/text/index.js';

const NAMES = VERB_NAMES.filter(({ value }) => RULES[value].isAbility);

const usable = ({ view, match, me }: Game): Verb[] =>
  VERBS.filter((verb) => RULES[verb].isAbility && isOffered(view, verb) && mayMoveFor(match, me, actorOf(view, verb)));

export const ability = command({
  name: 'ability',
  options: {
    name: {
      type: 'text',
      suggest(desk, typed) {
        const game = runningGame(desk);
        const offered = NAMES.filter(({ value }) => usable(game).includes(value));
        return suggestNames(typed, offered).map((value) => ({ value, name: game.words.verbs[value] }));
      },
    },
    details: { type: 'text' },
  },
  run(desk, input) {
    const game = runningGame(desk);
    const { view, words, match, me } = game;
    const typed = input.text('name');
    const verbs = typed ? [resolve(game, typed, NAMES, (each) => words.verbs[each])] : usable(game);
    if (verbs.length > 1) return actionsMenu(game);
    const seat = mayMoveFor(match, me, view.active) ? view.active : (seatsHeld(match, me)[0] ?? deny('not-seated'));
    const player = playerAt(view, seat);
    // With none usable, trying the role's own names the rule that stands in the way.
    const verb = verbs[0] ?? VERBS.find((each) => isGranted(player, each));
    if (!verb) return { content: words.steps.noAbility(words.roles[player.role], words.roleLines[player.role]) };
    return playTyped(game, readDetails(game, view, { verb }, tokensOf(input.text('details') ?? '')));
  },
});
