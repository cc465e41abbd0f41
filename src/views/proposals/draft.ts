import { type Advice, rehearse } from '../../advisor/index.js';
import { seatsOf, waitingFor } from '../../engine/index.js';
import { boardFor, holderAt, isSeated, MAX_NOTE, type PlanDraft, turnFor } from '../../table/index.js';
import { tellReason } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import type { Row } from '../components/controls.js';
import { button, buttonRows, MAX_BUTTONS, menu } from '../components/controls.js';
import type { Modal } from '../components/modal.js';
import { asText, signed, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { actionButtons, actionsThatFit, hasOffTurnMoves } from '../moves/actions.js';
import { destinationsOf } from '../moves/destinations.js';
import { planText } from '../moves/labels.js';
import { destinationRows } from '../moves/move-menu.js';
import type { Mover } from '../moves/mover.js';
import { moverOf, stampFor } from '../moves/mover.js';
import { follow } from '../moves/paths.js';
import { questionRows } from '../moves/questions.js';
import { cureButtons, meetingButtons, shortcuts } from '../moves/shortcuts.js';
import { leavesTurnOpen, planWarning, resultText } from './post.js';

function actionRows(mover: Mover): Row[] {
  const destinations = destinationsOf(mover);
  const buttons = [
    ...actionsThatFit(mover, [...cureButtons(mover), ...actionButtons(mover)], ({ length }) => length <= MAX_BUTTONS),
    ...[...meetingButtons(mover, destinations), ...shortcuts(mover, destinations)].slice(0, 2),
  ];
  return [...destinationRows(mover, destinations), ...buttonRows(...buttons.slice(0, MAX_BUTTONS))];
}

export const draftNoteModal = (mover: Mover): Modal => ({
  id: controlId(stampFor(mover), ['note!', 'draft']),
  title: mover.words.draft.note.label,
  fields: [{ name: 'note', ...mover.words.draft.note, value: mover.draft?.note ?? '', maxLength: MAX_NOTE }],
});

/** A proposal in the making, with the same controls as a turn. */
export function draftPanel(context: MatchViewContext, draft: PlanDraft): Reply {
  const { match, words } = context;
  const mover = moverOf(context, draft.by, draft);
  const stamp = stampFor(mover);
  const moves = draft.steps.flat();
  const start = boardFor(match, draft);
  const wait = rehearse(start, moves).reachesUnseen ? null : waitingFor(mover.view)?.for;
  const discard = wait === 'discard' ? follow(mover.view, [wait]) : null;
  const isOwnLater = holderAt(match, draft.seat) === draft.by && draft.turn > match.view.turn;
  const turns = seatsOf(match.view)
    .map((seat) => turnFor(match, seat))
    .sort((a, b) => a.turn - b.turn)
    .map(({ seat, turn }) => ({
      value: String(seat),
      label: words.draft.forTurn(signed(context, seat), turn),
      isChosen: seat === draft.seat,
    }));
  return {
    content: lines(
      `**${words.draft.forTurn(whoIn(context)(draft.seat), draft.turn)}**`,
      moves.length > 0 ? planText(context, whoIn(context), moves, draft.seat) : words.draft.empty,
      draft.note !== '' && `> ${asText(draft.note)}`,
      moves.length > 0 && resultText(context, start, moves),
      planWarning(context, start, moves),
      isOwnLater && moves.length > 0 && leavesTurnOpen(start, moves) && `-# ${words.draft.endIt}`,
    ),
    rows: [
      menu(controlId({ gameId: match.id }, ['draft']), words.draft.whose, turns),
      ...(wait === 'action' ? actionRows(mover) : []),
      ...(discard?.question ? questionRows(mover, ['discard'], discard, discard.question) : []),
      ...buttonRows(
        moves.length > 0 && button(controlId(stamp, ['undo']), words.buttons.undo),
        (wait === 'action' || wait === 'discard') && button(controlId(stamp, ['move', 'end']), words.buttons.endTurn),
        !!wait && hasOffTurnMoves(mover.view) && button(controlId(stamp, ['events']), words.buttons.events),
      ),
      ...buttonRows(
        isOwnLater && moves.length > 0 && button(controlId(stamp, ['post', 'auto']), words.buttons.postAuto, 'good'),
        moves.length > 0 && button(controlId(stamp, ['post']), words.buttons.post, isOwnLater ? 'plain' : 'good'),
        moves.length > 0 && button(controlId(stamp, ['note', 'draft']), words.draft.noteButton),
        moves.length === 0 && button(controlId({ gameId: match.id }, ['team']), words.teamPlan.open, 'primary'),
        moves.length === 0 &&
          isSeated(match, draft.by) &&
          button(controlId({ gameId: match.id }, ['prepare']), words.nextTurn.open),
        moves.length === 0 && button(controlId({ gameId: match.id }, ['aim']), words.buttons.aim),
      ),
    ],
  };
}

/** Every hint ends the turn, so that is said only where there is nothing else. */
const withoutEnd = (moves: Advice['moves']): Advice['moves'] =>
  moves.length > 1 ? moves.filter(({ verb }) => verb !== 'end') : moves;

/** The hints are worked out afresh from the position when one is tapped, and come out the same. */
export function hintPanel(context: MatchViewContext, hints: readonly Advice[]): Reply {
  const { match, words } = context;
  const who = whoIn(context);
  const stamp = { gameId: match.id, counter: match.counter };
  return {
    content: lines(
      ...hints.flatMap(({ moves, reasons }, index) => [
        `**${index + 1}\\.** ${planText(context, who, withoutEnd(moves), match.view.active)}`,
        `-# ${[words.story.why(reasons.map((reason) => tellReason(words, reason, who))), resultText(context, match.view, moves)].join(' ')}`,
      ]),
      `-# ${words.draft.hintCounts}`,
    ),
    rows: buttonRows(
      ...hints.map((_, index) =>
        button(controlId(stamp, ['hinted', index]), words.buttons.proposeHint(index + 1), 'primary'),
      ),
    ),
  };
}
