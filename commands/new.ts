import { type CommandOption, command, Unclear } from '../src/interactions/index.js';
import { GAME_KINDS, SETTINGS } from '../src/table/index.js';
import { valueName } from '../src/views/index.js';

/** Discord's limit. */
const LONGEST_NAME = 100;

const choiceOf = (name: 'level' | 'pace'): CommandOption => ({
  type: 'text',
  choices: (words) => SETTINGS[name].map((value) => ({ value, name: valueName({ words }, name, value) })),
});

/** A seed is often pasted with the marks that stood around it in a message or a game file. */
const seedIn = (typed: string | null): string | undefined => typed?.replace(/^(["`])(.+)\1,?$/s, '$2');

export const newGame = command({
  name: 'new',
  options: {
    kind: {
      type: 'text',
      choices: ({ newGame }) => GAME_KINDS.map((value) => ({ value, name: newGame.kinds[value] })),
    },
    name: { type: 'text', max: LONGEST_NAME },
    invite: { type: 'user' },
    ping: { type: 'flag' },
    level: choiceOf('level'),
    pace: choiceOf('pace'),
    seed: { type: 'text' },
  },
  run({ words }, input) {
    const kind = GAME_KINDS.find((each) => each === input.text('kind')) ?? 'friends';
    const level = SETTINGS.level.find((each) => each === input.text('level'));
    const pace = SETTINGS.pace.find((each) => each === input.text('pace'));
    const [seed, guest, pingsRole] = [seedIn(input.text('seed')), input.user('invite'), input.flag('ping')];
    if ((seed || level) && (kind === 'tutorial' || kind === 'campaign')) throw new Unclear(words.newGame.needsDeal);
    if ((guest || pingsRole) && (kind === 'tutorial' || kind === 'bot')) throw new Unclear(words.newGame.needsLobby);
    const game = { kind, settings: { ...(level && { level }), ...(pace && { pace }) }, ...(seed && { seed }) };
    return { opens: { game, name: input.text('name') ?? undefined, invited: guest ? [guest] : [], pingsRole } };
  },
});
