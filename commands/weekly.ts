import { command, showWeek } from '../src/interactions/index.js';

export const weekly = command({ name: 'weekly', options: {}, run: (context) => showWeek(context) });
