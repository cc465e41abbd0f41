import {
  canMake,
  command,
  type Game,
  type Input,
  runningGame,
  suggestDetails,
  suggestVerbs,
  verbNames,
} from '../src/desk/index.js';
import { isGranted, type Player, playerAt, RULES, VERBS, type Verb } from '../src/engine/index.js';
import { actionsMenu, isInGame, playTyped, readDetails, resolve, tokensOf } from '../src/messages/index.js';
import { deny, mayMoveFor, seatsHeld } from '../src/table/index.js';

const ABILITIES = VERBS.filter((verb) => RULES[verb].isAbility);

const usable = (game: Game): Verb[] => ABILITIES.filter((verb) => canMake(game, verb));

/** The ability that was named, or else all that can be used. */
function meant(game: Game, input: Input<'name'>): Verb[] {
  const typed = input.text('name');
  const known = ABILITIES.filter((verb) => isInGame(game.view, verb));
  return typed ? [resolve(game, typed, verbNames(known), (verb) => game.words.verbs[verb])] : usable(game);
}

const ownPlayer = ({ view, match, me }: Game): Player =>
  playerAt(view, mayMoveFor(match, me, view.active) ? view.active : (seatsHeld(match, me)[0] ?? deny('not-seated')));

export const ability = command({
  name: 'ability',
  options: {
    name: { type: 'text', suggest: (desk, typed) => suggestVerbs(runningGame(desk), usable(runningGame(desk)), typed) },
    details: {
      type: 'text',
      suggest(desk, typed, input) {
        const game = runningGame(desk);
        const [verb, other] = meant(game, input);
        if (!verb || other) return [];
        return suggestDetails(game, (details) => readDetails(game, game.view, { verb }, details), typed);
      },
    },
  },
  run(desk, input) {
    const game = runningGame(desk);
    const { view, words } = game;
    const verbs = meant(game, input);
    if (verbs.length > 1) return actionsMenu(game);
    const player = ownPlayer(game);
    // With none usable, trying the role's own names the rule that stands in the way.
    const verb = verbs[0] ?? ABILITIES.find((each) => isGranted(player, each));
    if (!verb) return { content: words.steps.noAbility(words.roles[player.role], words.roleLines[player.role]) };
    return playTyped(game, readDetails(game, view, { verb }, tokensOf(input.text('details') ?? '')));
  },
});
