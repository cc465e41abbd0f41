import { command, showHistory } from '../src/discord/index.js';

export const history = command({ name: 'history', options: {}, run: (desk) => showHistory(desk) });
