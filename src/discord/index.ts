export { Code, hasCode } from './errors.js';
export { Ballots } from './in/ballots.js';
export { Door } from './in/door.js';
export { Router } from './in/router.js';
export { Delivery } from './out/delivery.js';
export { Messenger } from './out/messenger.js';
export { inviteLink } from './permissions.js';
export { register } from './registration.js';
export { whoHasLeft } from './roll-call.js';
