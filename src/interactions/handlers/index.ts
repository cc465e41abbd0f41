import { isRole } from '../../engine/index.js';
import { deny, isCurrent, type PersonRequest } from '../../table/index.js';
import {
  type ActionName,
  ALL_SETTINGS,
  HELP_TOPICS,
  helpPanel,
  hoursModal,
  type Modal,
  morePanel,
  ownNote,
  pilesPanel,
  riskPanel,
  settingsPanel,
  type Tap,
  teamPlanPanel,
  valuesOf,
} from '../../views/index.js';
import { gameAt, type InteractionContext, runningGame } from '../context.js';
import type { Intent, Responder } from '../intent.js';
import { showActions, showEvents, takeStep, treatRepeatedly } from '../moves/steps.js';
import { type Fields, forged, type Handler, isYes, numberIn, numberOrNone, oneOf } from './arguments.js';
import { askForNames, choose, giveNames, showCharacter, showChronicle, voteForSide } from './campaign.js';
import { giveHint, proposeHint } from './hints.js';
import { closeUp, exportGame, showBoard, showPosition, turnPage } from './looks.js';
import { moverFor, route, travel, undo } from './moves.js';
import { claimColour, openNote, prepareTurn, saveNote, setMeeting } from './planning.js';
import { pickPreference, setHours } from './preferences.js';
import { buildAim, openDraft, postDraft } from './proposals.js';
import { playOnFrom, turnReviewPage } from './review.js';
import { askToAbandon, offerSeat, takeSeats } from './seats.js';
import { changeSetup } from './setup.js';
import { enter, invite, newGame, pickZone, pingRole, playHere } from './threads.js';
import { attemptWeek, replayWeek, shareResult, showWeek } from './weekly.js';

type Handlers = Partial<Record<ActionName, Handler>>;
type TapResponder = Responder<[Tap, Fields]>;

const ask =
  (request: (args: Tap['args']) => PersonRequest): Handler =>
  (_context, { args }) => ({ asks: request(args) });

/** These change the message that was tapped. */
const UPDATING = {
  join: (context, { args: [kind] }) => takeSeats(context, null, kind === 'casual'),
  leave: ask(() => ({ kind: 'leave' })),
  start: ask(([fill]) => ({ kind: 'start', fill: fill === undefined ? null : oneOf(fill, ['self', 'bot']) })),
  bot: ask(([what, seats]) => ({ kind: `${oneOf(what, ['add', 'remove'])}-bot`, seatsSeen: numberIn(seats) })),
  set: ask(([word, value]) => {
    const name = oneOf(word, ALL_SETTINGS);
    return { kind: 'settings', change: { [name]: oneOf(value, valuesOf(name)) } };
  }),
  roles: ask((roles) => ({ kind: 'pick-roles', roles: roles.map((role) => (isRole(role) ? role : forged())) })),
  rematch: ask(([deal]) => ({ kind: 'rematch', sameDeal: deal === 'same' })),
  tutorial: ask(() => ({ kind: 'tutorial' })),
  'play-on': playOnFrom,
  board: showBoard,
  here: playHere,

  move: (context, tap) => takeStep(moverFor(context, tap), tap.args, 'tapped'),
  'move!': (context, tap) => takeStep(moverFor(context, tap), tap.args, 'confirmed'),
  treat: (context, tap) => treatRepeatedly(moverFor(context, tap), tap.args),
  route: route(false),
  'route!': route(true),
  travel,
  undo,
  'end-ahead': ask(() => ({ kind: 'end-ahead' })),

  pass: ask(() => ({ kind: 'pass' })),
  'hand-over': ask(() => ({ kind: 'hand-over' })),
  time: ask(() => ({ kind: 'more-time' })),
  watch: ask(([state]) => ({ kind: 'watch', isOn: oneOf(state, ['on', 'off']) === 'on' })),
  consent: ask(([answer, id]) => ({
    kind: 'consent',
    answer: oneOf(answer, ['allow', 'turn', 'deny', 'withdraw']),
    request: numberIn(id),
  })),

  choose,
  side: voteForSide(false),
  'side!': voteForSide(true),
  'names!': giveNames,
  accept: ask(([version]) => ({ kind: 'accept', version: numberIn(version) })),
  'abandon-campaign': ask(([answer, vote]) => ({
    kind: 'abandon-campaign',
    agrees: isYes(answer),
    vote: numberOrNone(vote),
  })),
  admit: ask(([answer, request]) => ({ kind: 'admit', agrees: isYes(answer), request: numberIn(request) })),
  restore: ask(([campaignId = '']) => ({ kind: 'restore', campaignId })),

  pause: ask(() => ({ kind: 'pause' })),
  resume: ask(() => ({ kind: 'resume' })),
  cover: ask(([wish]) => ({ kind: 'cover', handsOn: wish === 'ask' })),
  seat: ask(([seat, keep]) => ({ kind: keep === 'keep' ? 'keep-seat' : 'take-seat', seat: numberIn(seat) })),
  offer: offerSeat,
  abandon: (context, { args: [answer, vote] }) =>
    answer === undefined
      ? askToAbandon(context)
      : { asks: { kind: 'abandon', agrees: isYes(answer), vote: numberOrNone(vote) } },

  draft: openDraft,
  post: postDraft,
  aim: buildAim,
  plan: ask(([id]) => ({ kind: 'play-plan', proposal: numberIn(id) })),
  withdraw: ask(([id]) => ({ kind: 'withdraw', proposal: numberIn(id) })),
  hinted: proposeHint,

  team: (context) => teamPlanPanel(runningGame(context), context.me),
  claim: claimColour,
  meeting: setMeeting,
  wish: ask(([answer, id]) => ({ kind: 'wish', agrees: isYes(answer), wish: numberIn(id) })),
  prepare: prepareTurn,
  'note!': saveNote,
  'own-note': (context) => ownNote(runningGame(context), context.me),

  'hours!': setHours,
  forget: () => ({ forgets: true }),
  cancel: ({ words }) => ({ content: words.steps.cancelled }),
} satisfies Handlers;

/** These answer with a private panel. */
const REPLYING = {
  settings: (context) => settingsPanel(context),
  actions: (context, tap) => showActions(moverFor(context, tap)),
  events: (context, tap) => showEvents(moverFor(context, tap)),
  chronicle: (context, { args: [last] }) => showChronicle(context, numberOrNone(last) ?? undefined),
  character: showCharacter,
  hint: giveHint,
  more: (context) => morePanel(runningGame(context)),
  position: showPosition,
  'close-up': closeUp,
  piles: (context) => pilesPanel(gameAt(context)),
  risk: (context) => riskPanel(runningGame(context)),
  history: turnPage,
  help: ({ words }, { args: [topic = 'start'] }) => helpPanel(words, oneOf(topic, HELP_TOPICS)),
  export: exportGame,
  review: turnReviewPage,
  me: pickPreference,
  new: newGame,
  enter,
  invite,
  ping: pingRole,
  zone: pickZone,
  setup: changeSetup,
  weekly: (context, { args: [week] }) => showWeek(context, numberOrNone(week) ?? undefined),
  attempt: attemptWeek,
  replay: replayWeek,
  share: shareResult,
} satisfies Handlers;

const acknowledged = <A extends string>(
  acknowledge: 'reply' | 'update',
  handlers: Record<A, Handler>,
): Record<A, TapResponder> =>
  Object.fromEntries(
    Object.entries<Handler>(handlers).map(([action, run]) => [action, { acknowledge, run }]),
  ) as Record<A, TapResponder>;

export const HANDLERS: Readonly<Record<ActionName, TapResponder>> = {
  ...acknowledged('update', UPDATING),
  ...acknowledged('reply', REPLYING),
  note: { acknowledge: 'modal', run: openNote },
  names: { acknowledge: 'modal', run: askForNames },
  hours: { acknowledge: 'modal', run: (context) => hoursModal(context, context.preferences) },
};

/** What a tap asks for. Its stamp is held against the table here, and again in the queue. */
export async function respondToTap(
  context: InteractionContext,
  tap: Tap,
  fields: Fields = {},
): Promise<Intent | Modal> {
  if (tap.stamp && !isCurrent(context.room.current, tap.stamp)) deny('stale');
  const response = await HANDLERS[tap.action].run(context, tap, fields);
  return 'asks' in response && tap.stamp ? { ...response, stamp: response.stamp ?? tap.stamp } : response;
}
