import { command } from '../src/desk/index.js';
import { forgetQuestion } from '../src/messages/index.js';

export const forget = command({ name: 'forget', options: {}, worksInDm: true, run: forgetQuestion });
