import { type Advice, rehearse } from '../../advisor/index.js';
import { seatsOf, waitingFor } from '../../engine/index.js';
import { boardFor, holderAt, type PlanDraft, turnFor } from '../../table/index.js';
import { tellReason } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, MAX_BUTTONS, menu } from '../components/controls.js';
import { asText, signed, whoIn } from '../components/names.js';
import { lines, type Reply } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { actionButtonsWithin } from '../moves/actions.js';
import { destinationRows } from '../moves/destinations.js';
import { planText } from '../moves/labels.js';
import { moverOf, stampFor } from '../moves/mover.js';
import { follow } from '../moves/paths.js';
import { questionRows } from '../moves/questions.js';
import { resultText } from './post.js';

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
      moves.length > 0 ? planText(context, whoIn(context), moves) : words.draft.empty,
      draft.note !== '' && `> ${asText(draft.note)}`,
      moves.length > 0 && resultText(context, start, moves),
    ),
    rows: [
      menu(controlId({ gameId: match.id }, ['draft']), words.draft.whose, turns),
      ...(wait === 'action'
        ? [...destinationRows(mover), ...buttonRows(...actionButtonsWithin(mover, MAX_BUTTONS))]
        : []),
      ...(discard?.question ? questionRows(mover, ['discard'], discard, discard.question) : []),
      ...buttonRows(
        moves.length > 0 && button(controlId(stamp, ['undo']), words.buttons.undo),
        wait === 'action' && button(controlId(stamp, ['move', 'end']), words.buttons.endTurn),
        !!wait && button(controlId(stamp, ['events']), words.buttons.events),
      ),
      ...buttonRows(
        moves.length > 0 && button(controlId(stamp, ['post']), words.buttons.post, 'good'),
        isOwnLater && moves.length > 0 && button(controlId(stamp, ['post', 'auto']), words.buttons.postAuto, 'good'),
        button(controlId({ gameId: match.id }, ['aim']), words.buttons.aim),
      ),
    ],
  };
}

/** The hints are worked out afresh from the position when one is tapped, and come out the same. */
export function hintPanel(context: MatchViewContext, hints: readonly Advice[]): Reply {
  const { match, words } = context;
  const who = whoIn(context);
  const stamp = { gameId: match.id, counter: match.counter };
  return {
    content: lines(
      ...hints.flatMap(({ moves, reasons }, index) => [
        `**${index + 1}\\.** ${planText(context, who, moves)}`,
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
