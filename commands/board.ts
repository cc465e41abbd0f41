import { command, showBoard } from '../src/discord/index.js';

export const board = command({ name: 'board', options: {}, run: showBoard });
