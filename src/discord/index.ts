export { Code, hasCode } from './errors.js';
export { Listener } from './in/listener.js';
export { VoteCounter } from './in/vote-counter.js';
export { MessageApi } from './out/message-api.js';
export { OutboxRunner } from './out/outbox-runner.js';
export { inviteLink } from './permissions.js';
export { register } from './registration.js';
export { whoHasLeft } from './roll-call.js';
