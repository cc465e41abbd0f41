import { command, showBoard } from '../src/desk/index.js';

export const board = command({ name: 'board', options: {}, run: showBoard });
