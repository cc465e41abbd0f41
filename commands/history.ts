import { command, showHistory } from '../src/desk/index.js';

export const history = command({ name: 'history', options: {}, run: (desk) => showHistory(desk) });
