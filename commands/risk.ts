import { command, runningGame } from '../src/interactions/index.js';
import { riskPanel } from '../src/views/index.js';

export const risk = command({ name: 'risk', options: {}, run: (context) => riskPanel(runningGame(context)) });
