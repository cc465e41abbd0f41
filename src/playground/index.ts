export { type Playground, startPlayground } from './page/playground.js';
export type { Channel } from './stand-in/channel.js';
export type { Choice } from './stand-in/checks/commands.js';
export type { Button, Menu } from './stand-in/checks/components.js';
export type { Modal } from './stand-in/checks/modal.js';
export type { OptionValues } from './stand-in/command-input.js';
export { NotPossible } from './stand-in/errors.js';
export type { ApiRequest } from './stand-in/faults.js';

export type { Interaction } from './stand-in/interaction.js';
export { controlsOf, type Message, type Ping } from './stand-in/model.js';
export type { Validator } from './stand-in/rest.js';
export { StandIn, type StandInOptions } from './stand-in/stand-in.js';
export type { User } from './stand-in/user.js';
