import { command } from '../src/interactions/index.js';
import { firstHelp, HELP_TOPICS, helpPanel } from '../src/views/index.js';

export const help = command({
  name: 'help',
  worksInDm: true,
  options: {
    topic: {
      type: 'text',
      choices: (words) => HELP_TOPICS.map((value) => ({ value, name: words.help.topics[value].title })),
    },
  },
  run({ words, room }, input) {
    const topic = HELP_TOPICS.find((each) => each === input.text('topic'));
    // No game can be opened in a direct message.
    return topic || !room.guildId ? helpPanel(words, topic ?? 'start') : firstHelp(words);
  },
});
