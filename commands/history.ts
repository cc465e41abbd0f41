import { command, showHistory } from '../src/interactions/index.js';

export const history = command({ name: 'history', options: {}, run: (context) => showHistory(context) });
