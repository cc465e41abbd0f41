import { isRole } from '../engine/index.js';
import {
  type ActionName,
  ALL_SETTINGS,
  actionsMenu,
  aimStep,
  choicesPanel,
  chroniclePanel,
  eventsMenu,
  HELP_TOPICS,
  helpPanel,
  morePanel,
  pilesPanel,
  questionPanel,
  riskPanel,
  settingsPanel,
  type Tap,
  takeStep,
  valuesOf,
} from '../messages/index.js';
import { deny, isCurrent, type PersonRequest } from '../table/index.js';
import { forged, type Handler, isYes, numberIn, numberOrNone, oneOf } from './arguments.js';
import { type Desk, gameAt, type Response, runningGame } from './desk.js';
import { giveHint, proposeHint } from './hints.js';
import { closeUp, exportGame, showBoard, showHistory } from './looks.js';
import { forgetMe, pickPreference } from './me.js';
import { moverFor, postDraft, route, travel, undo } from './moving.js';
import { askToAbandon, offerSeat, takeSeats } from './seats.js';

const ask =
  (request: (args: Tap['args']) => PersonRequest): Handler =>
  (_desk, { args }) => ({ asks: request(args) });

const HANDLERS: Readonly<Record<ActionName, Handler>> = {
  join: (desk) => takeSeats(desk, null),
  leave: ask(() => ({ kind: 'leave' })),
  start: ask(([fill]) => ({ kind: 'start', fill: fill === undefined ? null : oneOf(fill, ['self', 'bot']) })),
  bot: ask(([what, seats]) => ({ kind: `${oneOf(what, ['add', 'remove'])}-bot`, seatsSeen: numberIn(seats) })),
  set: ask(([word, value]) => {
    const name = oneOf(word, ALL_SETTINGS);
    return { kind: 'settings', change: { [name]: oneOf(value, valuesOf(name)) } };
  }),
  settings: settingsPanel,
  roles: ask((roles) => ({ kind: 'pick-roles', roles: roles.map((role) => (isRole(role) ? role : forged())) })),
  rematch: ask(([deal]) => ({ kind: 'rematch', sameDeal: deal === 'same' })),
  board: showBoard,

  move: (desk, tap) => takeStep(moverFor(desk, tap), tap.args, 'tapped'),
  'move!': (desk, tap) => takeStep(moverFor(desk, tap), tap.args, 'confirmed'),
  route: route(false),
  'route!': route(true),
  travel,
  actions: (desk, tap) => actionsMenu(moverFor(desk, tap)),
  events: (desk, tap) => eventsMenu(moverFor(desk, tap)),
  undo,

  pass: ask(() => ({ kind: 'pass' })),
  'hand-over': ask(() => ({ kind: 'hand-over' })),
  time: ask(() => ({ kind: 'more-time' })),
  watch: ask(([state]) => ({ kind: 'watch', isOn: oneOf(state, ['on', 'off']) === 'on' })),
  consent: ask(([answer, id]) => ({
    kind: 'consent',
    answer: oneOf(answer, ['allow', 'turn', 'deny', 'withdraw']),
    request: numberIn(id),
  })),

  choose(desk, { args: [word = '', ...values] }) {
    const question = word.replaceAll('_', '.');
    if (question === '') return choicesPanel(desk);
    return values.length > 0 ? { asks: { kind: 'choose', question, values } } : questionPanel(desk, question);
  },
  accept: ask(([version]) => ({ kind: 'accept', version: numberIn(version) })),
  chronicle: (desk, { args: [last] }) => chroniclePanel(desk, numberOrNone(last) ?? undefined),
  disband: ask(([answer, vote]) => ({ kind: 'disband', agrees: isYes(answer), vote: numberOrNone(vote) })),
  restore: ask(([season = '']) => ({ kind: 'restore', season })),

  pause: ask(() => ({ kind: 'pause' })),
  resume: ask(() => ({ kind: 'resume' })),
  cover: ask(() => ({ kind: 'cover' })),
  seat: ask(([seat, keep]) => ({ kind: keep === 'keep' ? 'keep-seat' : 'take-seat', seat: numberIn(seat) })),
  offer: offerSeat,
  abandon: (desk, { args: [answer, vote] }) =>
    answer === undefined
      ? askToAbandon(desk)
      : { asks: { kind: 'abandon', agrees: isYes(answer), vote: numberOrNone(vote) } },

  draft: ask(([seat]) => ({ kind: 'draft', seat: numberOrNone(seat), steps: [], replaces: null })),
  post: postDraft,
  aim: (desk, { args }) => aimStep(runningGame(desk), args),
  plan: ask(([id]) => ({ kind: 'play-plan', proposal: numberIn(id) })),
  withdraw: ask(([id]) => ({ kind: 'withdraw', proposal: numberIn(id) })),
  hint: giveHint,
  hinted: proposeHint,

  more: (desk) => morePanel(runningGame(desk)),
  'close-up': closeUp,
  piles: (desk) => pilesPanel(gameAt(desk)),
  risk: (desk) => riskPanel(runningGame(desk)),
  history: (desk, { args: [last] }) => showHistory(desk, numberOrNone(last) ?? undefined),
  help: ({ words }, { args: [topic = 'start'] }) => helpPanel(words, oneOf(topic, HELP_TOPICS)),
  export: exportGame,
  me: pickPreference,
  forget: forgetMe,
  cancel: ({ words }) => ({ content: words.steps.cancelled }),
};

/** What a tap asks for. Its mark is held against the table here, and again in the queue. */
export async function respondToTap(desk: Desk, tap: Tap): Promise<Response> {
  if (tap.mark && !isCurrent(desk.room.round, tap.mark)) deny('stale');
  const response = await HANDLERS[tap.action](desk, tap);
  return 'asks' in response && tap.mark ? { ...response, stamp: response.stamp ?? tap.mark } : response;
}
