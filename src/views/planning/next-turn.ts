import { CARDS_DRAWN, handLimit, playerAt } from '../../engine/index.js';
import {
  asleepFrom,
  awaitedPeople,
  boardFor,
  deny,
  HOUR,
  heldBackDiscards,
  holderAt,
  isActing,
  isSealed,
  isSolo,
  lapseOf,
  MAX_OWN_NOTE,
  nextOwnTurn,
  type PersonKey,
  type PersonRequest,
  personOf,
  planLeftFor,
  preparationOf,
  type Room,
  STAND_INS,
  seatsHeld,
} from '../../table/index.js';
import { cardName } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, menu, type Row } from '../components/controls.js';
import type { Modal } from '../components/modal.js';
import { asText, mention, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { eventReceipt, planText } from '../moves/labels.js';
import { moverOf } from '../moves/mover.js';
import { discardEntries } from '../moves/questions.js';
import type { PostContent } from '../posts/content.js';
import { awake } from '../posts/turn.js';
import { leavesTurnOpen } from '../proposals/post.js';

// What a player can settle for their own next turn.

/** Quiet hours this near are likely to begin before the next turn does. */
const BEDTIME = 5 * HOUR;

/** Only for a hand that one more card, or the next draw, would put over its limit. */
function discardRows(context: MatchViewContext, me: PersonKey): Row[] {
  const { match, words } = context;
  const { discards } = preparationOf(match, me);
  const seat = seatsHeld(match, me).find((each) => {
    const player = playerAt(match.view, each);
    return player.hand.length + CARDS_DRAWN > handLimit(player) || player.hand.some((card) => discards.includes(card));
  });
  if (seat === undefined) return [];
  const entries = discardEntries(moverOf(context, me), seat).map((entry) => ({
    ...entry,
    isChosen: discards.some((card) => card === entry.option),
  }));
  const id = controlId({ gameId: match.id }, ['prepare', 'discard']);
  return [menu(id, words.nextTurn.pickDiscards, entries, { least: 0, most: CARDS_DRAWN })];
}

/** `isOffer` is for the moment after a turn, when only what is likely to be wanted is shown. */
export function nextTurnPanel(context: MatchViewContext, me: PersonKey, isOffer = false): Reply {
  const { match, words, room } = context;
  const { nextTurn } = words;
  const { seat, turn } = nextOwnTurn(match, me) ?? deny('not-seated');
  const { note, discards, standIn } = preparationOf(match, me);
  const left = planLeftFor(match, turn);
  const heldBack = seatsHeld(match, me).flatMap((each) => heldBackDiscards(match, each));
  const bedtime = asleepFrom(personOf(room.world, me), room.world.now);
  const isLate = bedtime !== null && bedtime - room.world.now < BEDTIME;
  const id = (...rest: [] | [string, string]): string => controlId({ gameId: match.id }, ['prepare', ...rest]);
  const hasBot = !isSealed(match, room.world.now);
  const standIns = STAND_INS.filter((who) => who !== 'bot' || hasBot).map((who) =>
    who === standIn
      ? button(id('stand-in', 'none'), `✓ ${nextTurn.standIn[who]}`, 'good')
      : button(id('stand-in', who), nextTurn.standIn[who]),
  );
  const showsStandIns = !isSolo(match) && (!isOffer || isLate);
  // A draft for this seat would be for the turn that it is playing now.
  const canPlan = seat !== match.view.active || !isActing(match);
  return {
    content: lines(
      isOffer ? nextTurn[isLate ? 'offerAtNight' : 'offer'](turn) : `**${nextTurn.title(turn)}**`,
      left && `💡 ${planText(context, whoIn(context), left.moves, seat)}`,
      left && leavesTurnOpen(boardFor(match, left), left.moves) && `-# ${words.proposal.staysOpen}`,
      note && `📝 ${asText(note.text)}`,
      discards.length > 0 && nextTurn.discards(discards.map((card) => cardName(words, card))),
      heldBack.length > 0 && nextTurn.heldBack(heldBack.map((card) => cardName(words, card))),
      standIn && nextTurn.standsIn(standIn, bedtime !== null),
      showsStandIns && hasBot && match.standing === 'ranked' && `-# ${nextTurn.botCounts}`,
    ),
    rows: [
      ...buttonRows(
        canPlan && button(controlId({ gameId: match.id }, ['draft', seat]), nextTurn.plan, left ? 'plain' : 'primary'),
        button(controlId({ gameId: match.id }, ['note', 'own']), nextTurn.noteButton),
        button(controlId({ gameId: match.id }, ['team']), words.teamPlan.open),
      ),
      ...(showsStandIns ? buttonRows(...standIns) : []),
      ...discardRows(context, me),
    ],
  };
}

/** For someone who has just made the last choice of their own turn. */
export function nextTurnOffer(
  context: MatchViewContext,
  me: PersonKey,
  { current: before }: Room,
  asks: PersonRequest,
): Reply | null {
  const { match } = context;
  const next = nextOwnTurn(match, me);
  if (before?.phase !== 'play' || before.id !== match.id || match.ending || isSolo(match) || !next) return null;
  const wasMine = holderAt(before, before.view.active) === me && awaitedPeople(before).includes(me);
  const isOver = (match.view.turn > before.view.turn || !isActing(match)) && !awaitedPeople(match).includes(me);
  if (!wasMine || !isOver || planLeftFor(match, next.turn)) return null;
  const panel = nextTurnPanel(context, me, true);
  return { ...panel, content: lines(eventReceipt(context, asks), panel.content), followsPosts: true };
}

export function ownNote({ match, words }: MatchViewContext, me: PersonKey): Reply {
  const { note } = preparationOf(match, me);
  return { content: note ? `📝 ${asText(note.text)}` : words.nextTurn.noNote };
}

export const ownNoteModal = ({ match, words }: MatchViewContext, me: PersonKey): Modal => ({
  id: controlId({ gameId: match.id }, ['note!', 'own']),
  title: words.nextTurn.note.label,
  fields: [
    { name: 'note', ...words.nextTurn.note, value: preparationOf(match, me).note?.text ?? '', maxLength: MAX_OWN_NOTE },
  ],
});

export function nextPlayerPost(context: MatchViewContext, person: PersonKey): PostContent {
  const { match, words } = context;
  const { seat = 0 } = nextOwnTurn(match, person) ?? {};
  const stamp = { gameId: match.id };
  const news = lapseOf(match, match.view.turn + 1) ? 'planHasLapsed' : 'youAreNext';
  return {
    content: words.nextTurn[news](mention(context, person)),
    rows: buttonRows(button(controlId(stamp, ['draft', seat]), words.nextTurn.plan, 'primary')),
    ping: awake(context, [person]),
  };
}
