import { command, exportGame } from '../src/desk/index.js';

export const exportFile = command({ name: 'export', options: {}, run: exportGame });
