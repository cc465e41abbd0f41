import { MAX_PLAYERS } from '../src/engine/index.js';
import { command, takeSeats } from '../src/interactions/index.js';

export const join = command({
  name: 'join',
  options: { seats: { type: 'number', max: MAX_PLAYERS }, casual: { type: 'flag' } },
  run: (context, input) => takeSeats(context, input.number('seats'), input.flag('casual')),
});
