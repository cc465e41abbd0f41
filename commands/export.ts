import { command, exportGame } from '../src/interactions/index.js';

export const exportFile = command({ name: 'export', options: {}, run: exportGame });
