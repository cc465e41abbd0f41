import { command, runningGame } from '../src/desk/index.js';
import { riskPanel } from '../src/messages/index.js';

export const risk = command({ name: 'risk', options: {}, run: (desk) => riskPanel(runningGame(desk)) });
