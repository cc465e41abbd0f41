import { command } from '../src/interactions/index.js';
import { forgetQuestion } from '../src/views/index.js';

export const forget = command({ name: 'forget', options: {}, worksInDm: true, run: forgetQuestion });
