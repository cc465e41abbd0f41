import { command, exportGame } from '../src/discord/index.js';

export const exportFile = command({ name: 'export', options: {}, run: exportGame });
