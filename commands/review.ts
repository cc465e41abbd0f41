import { command, showReview } from '../src/interactions/index.js';

export const review = command({
  name: 'review',
  options: { ago: { type: 'number', max: 1000 } },
  run: (context, input) => showReview(context, input.number('ago') ?? 1),
});
