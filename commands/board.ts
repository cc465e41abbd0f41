import { command, showBoard } from '../src/interactions/index.js';

export const board = command({ name: 'board', options: {}, run: showBoard });
