import { command, takeSeats } from '../src/desk/index.js';
import { MAX_PLAYERS } from '../src/engine/index.js';

export const join = command({
  name: 'join',
  options: { seats: { type: 'number', max: MAX_PLAYERS }, casual: { type: 'flag' } },
  run: (desk, input) => takeSeats(desk, input.number('seats'), input.flag('casual')),
});
