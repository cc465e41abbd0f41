import { isGranted, isInGame, type Player, playerAt, RULES, VERBS, type Verb } from '../src/engine/index.js';
import {
  canMake,
  command,
  type GameContext,
  type Input,
  playTyped,
  readDetails,
  readVerb,
  runningGame,
  showActions,
  suggestDetails,
  suggestVerbs,
} from '../src/interactions/index.js';
import { deny, mayMoveFor, seatsHeld } from '../src/table/index.js';

const ABILITIES = VERBS.filter((verb) => RULES[verb].isAbility);

const usable = (game: GameContext): Verb[] => ABILITIES.filter((verb) => canMake(game, verb));

/** The ability that was named, or else all that can be used, and the details that were typed after its name. */
function meant(game: GameContext, input: Input<'name'>): { verbs: Verb[]; rest: string } {
  const typed = input.text('name');
  const known = ABILITIES.filter((verb) => isInGame(game.view, verb));
  if (!typed) return { verbs: usable(game), rest: '' };
  const { verb, rest } = readVerb(game, typed, known);
  return { verbs: [verb], rest };
}

const ownPlayer = ({ view, match, me }: GameContext): Player =>
  playerAt(view, mayMoveFor(match, me, view.active) ? view.active : (seatsHeld(match, me)[0] ?? deny('not-seated')));

export const ability = command({
  name: 'ability',
  options: {
    name: {
      type: 'text',
      suggest: (context, typed) => suggestVerbs(runningGame(context), usable(runningGame(context)), typed),
    },
    details: {
      type: 'text',
      suggest(context, typed, input) {
        const game = runningGame(context);
        const [verb, other] = meant(game, input).verbs;
        if (!verb || other) return [];
        return suggestDetails(game, (details) => readDetails(game, game.view, { verb }, details), typed);
      },
    },
  },
  run(context, input) {
    const game = runningGame(context);
    const { view, words } = game;
    const { verbs, rest } = meant(game, input);
    if (verbs.length > 1) return showActions(game);
    const player = ownPlayer(game);
    // With none usable, trying the role's own names the rule that stands in the way.
    const verb = verbs[0] ?? ABILITIES.find((each) => isGranted(player, each));
    if (!verb) return { content: words.steps.noAbility(words.roles[player.role], words.roleLines[player.role]) };
    return playTyped(game, readDetails(game, view, { verb }, `${rest}, ${input.text('details') ?? ''}`));
  },
});
