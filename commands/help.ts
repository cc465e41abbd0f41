import { command } from '../src/interactions/index.js';
import { HELP_TOPICS, helpPanel } from '../src/views/index.js';

export const help = command({
  name: 'help',
  worksInDm: true,
  options: {
    topic: {
      type: 'text',
      choices: (words) => HELP_TOPICS.map((value) => ({ value, name: words.help.topics[value].title })),
    },
  },
  run: ({ words }, input) => helpPanel(words, HELP_TOPICS.find((topic) => topic === input.text('topic')) ?? 'start'),
});
