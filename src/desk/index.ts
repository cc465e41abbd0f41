export { Forged } from './arguments.js';
export {
  type AnyCommand,
  type CommandName,
  type CommandOption,
  command,
  type Input,
  type Suggestion,
} from './command.js';
export { respondToTap } from './controls.js';
export { type Asker, type Desk, deskFor, type Game, type Response, runningGame } from './desk.js';
export { giveHint } from './hints.js';
export { exportGame, showBoard, showHistory } from './looks.js';
export { changeMe } from './me.js';
export { askToAbandon, takeSeats } from './seats.js';
export * from './suggestions.js';
