import { type City, isCity, isRole, type Seat, seatsOf } from '../engine/index.js';
import { forget } from '../host/index.js';
import {
  type ActionName,
  ALL_SETTINGS,
  actionsMenu,
  aimStep,
  COMMON_ZONES,
  choicesPanel,
  chroniclePanel,
  closeUpPanel,
  controlId,
  eventsMenu,
  HELP_TOPICS,
  helpPanel,
  menu,
  morePanel,
  moverOf,
  optionLabel,
  optionNote,
  PREFERENCE_NAMES,
  pilesPanel,
  questionPanel,
  riskPanel,
  settingsPanel,
  type Tap,
  takeRoute,
  takeStep,
  travelMenu,
  valuesOf,
} from '../messages/index.js';
import { BOT, deny, draftOf, isCurrent, type PersonRequest, PREFERENCES, seatsHeld } from '../table/index.js';
import { type Desk, type Game, gameAt, type Response, runningGame } from './desk.js';
import {
  askToAbandon,
  changeMe,
  exportGame,
  giveHint,
  hintsFor,
  showBoard,
  showHistory,
  takeSeats,
} from './responses.js';

/** A control's words that this bot never wrote. */
export class Forged extends Error {}

function forged(): never {
  throw new Forged();
}

const oneOf = <T extends string>(word: string | undefined, all: readonly T[]): T =>
  all.find((each) => each === word) ?? forged();
const numberIn = (word = ''): number => (/^\d{1,9}$/.test(word) ? Number(word) : forged());
const cityIn = (word = ''): City => (isCity(word) ? word : forged());
const seatIn = ({ view }: Game, word?: string): Seat => (view.players[numberIn(word)] ? numberIn(word) : forged());

/** The game that the control moves in: the real one, or the tapper's draft. */
function moverFor(desk: Desk, { mark }: Tap): Game {
  const game = runningGame(desk);
  if (mark?.draft === undefined) return game;
  const draft = draftOf(game.match, desk.me);
  return draft?.id === mark.draft ? { ...game, ...moverOf(game, desk.me, draft), me: desk.me } : deny('stale');
}

type Handler = (desk: Desk, tap: Tap) => Response | Promise<Response>;

const ask =
  (request: (args: Tap['args'], desk: Desk) => PersonRequest): Handler =>
  (desk, { args }) => ({ asks: request(args, desk) });

const route =
  (isConfirmed: boolean): Handler =>
  (desk, tap) => {
    const mover = moverFor(desk, tap);
    const [pawn, city, ...way] = tap.args;
    return takeRoute(mover, seatIn(mover, pawn), cityIn(city), way.join(' '), isConfirmed);
  };

const travel: Handler = (desk, tap) => {
  const mover = moverFor(desk, tap);
  const [pawn, city] = tap.args;
  return travelMenu(
    mover,
    pawn === undefined ? mover.view.active : seatIn(mover, pawn),
    city === undefined ? null : cityIn(city),
  );
};

const undo: Handler = (desk, tap) => {
  const { draft } = moverFor(desk, tap);
  return {
    asks: draft
      ? { kind: 'draft', seat: draft.seat, steps: draft.steps.slice(0, -1), replaces: draft.id }
      : { kind: 'undo' },
  };
};

const post: Handler = (desk, tap) => {
  const { id, seat, steps, note } = moverFor(desk, tap).draft ?? forged();
  return {
    asks: {
      kind: 'propose',
      idea: { moves: steps.flat() },
      seat,
      note,
      playsItself: tap.args[0] === 'auto',
      draft: id,
    },
  };
};

const hinted: Handler = async (desk, { args }) => {
  const game = runningGame(desk);
  // Only a hint that was asked for, and counted, can be proposed.
  if (game.match.standing === 'ranked') forged();
  const { moves } = (await hintsFor(game))[numberIn(args[0])] ?? deny('stale');
  return { asks: { kind: 'propose', idea: { moves }, seat: null, note: '', playsItself: false, draft: null } };
};

const offer: Handler = (desk, { args: [seat, taker] }) => {
  const game = runningGame(desk);
  if (seat !== undefined)
    return { asks: { kind: 'offer-seat', seat: seatIn(game, seat), to: taker === 'bot' ? BOT : null } };
  const entries = seatsOf(game.view).map((each) => ({
    value: String(each),
    label: optionLabel(game, 'pawn', each),
    note: optionNote(game, 'pawn', each),
  }));
  return {
    content: game.words.offer.whichSeat,
    rows: [menu(controlId({ round: game.match.id }, ['offer']), game.words.steps.ask.to, entries)],
  };
};

const me: Handler = (desk, { args: [name, value] }) => {
  if (name === undefined) return changeMe(desk, {});
  if (name === 'zone') return changeMe(desk, { zone: oneOf(value, COMMON_ZONES) });
  const preference = oneOf(name, PREFERENCE_NAMES);
  return changeMe(desk, { [preference]: oneOf(value, PREFERENCES[preference]) });
};

const closeUp: Handler = (desk, { args: [seat] }) => {
  const game = gameAt(desk);
  const own = seatsHeld(game.match, desk.me);
  return closeUpPanel(
    game,
    seat === undefined
      ? own.includes(game.view.active)
        ? game.view.active
        : (own[0] ?? game.view.active)
      : seatIn(game, seat),
  );
};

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
  chronicle: (desk, { args: [last] }) => chroniclePanel(desk, last === undefined ? undefined : numberIn(last)),
  disband: ask(([answer, vote]) => ({
    kind: 'disband',
    agrees: oneOf(answer, ['yes', 'no']) === 'yes',
    vote: vote === undefined ? null : numberIn(vote),
  })),
  restore: ask(([season = '']) => ({ kind: 'restore', season })),

  pause: ask(() => ({ kind: 'pause' })),
  resume: ask(() => ({ kind: 'resume' })),
  cover: ask(() => ({ kind: 'cover' })),
  seat: ask(([seat, keep]) => ({ kind: keep === 'keep' ? 'keep-seat' : 'take-seat', seat: numberIn(seat) })),
  offer,
  abandon: (desk, { args: [answer, vote] }) =>
    answer === undefined
      ? askToAbandon(desk)
      : {
          asks: {
            kind: 'abandon',
            agrees: oneOf(answer, ['yes', 'no']) === 'yes',
            vote: vote === undefined ? null : numberIn(vote),
          },
        },

  draft: ask(([seat]) => ({
    kind: 'draft',
    seat: seat === undefined ? null : numberIn(seat),
    steps: [],
    replaces: null,
  })),
  post,
  aim: (desk, { args }) => aimStep(runningGame(desk), args),
  plan: ask(([id]) => ({ kind: 'play-plan', proposal: numberIn(id) })),
  withdraw: ask(([id]) => ({ kind: 'withdraw', proposal: numberIn(id) })),
  hint: giveHint,
  hinted,

  more: (desk) => morePanel(runningGame(desk)),
  'close-up': closeUp,
  piles: (desk) => pilesPanel(gameAt(desk)),
  risk: (desk) => riskPanel(runningGame(desk)),
  history: (desk, { args: [last] }) => showHistory(desk, last === undefined ? undefined : numberIn(last)),
  help: ({ words }, { args: [topic = 'start'] }) => helpPanel(words, oneOf(topic, HELP_TOPICS)),
  export: exportGame,
  me,
  async forget({ host, member, words }) {
    await forget(host, member.userId);
    return { content: words.me.forgotten };
  },
  cancel: ({ words }) => ({ content: words.steps.cancelled }),
};

/** What a tap asks for. Its mark is held against the table here, and again in the queue. */
export async function respondToTap(desk: Desk, tap: Tap): Promise<Response> {
  if (tap.mark && !isCurrent(desk.room.round, tap.mark)) deny('stale');
  const response = await HANDLERS[tap.action](desk, tap);
  return 'asks' in response && tap.mark ? { ...response, stamp: response.stamp ?? tap.mark } : response;
}
