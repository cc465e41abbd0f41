import { type Advice, rehearse } from '../../advisor/index.js';
import { seatsOf, waitingFor } from '../../engine/index.js';
import { boardFor, holderAt, type PlanDraft, turnFor } from '../../table/index.js';
import { tellReason } from '../../text/index.js';
import { actionRow } from '../actions.js';
import { controlId } from '../control.js';
import { planText } from '../labels.js';
import { markFor, moverOf } from '../mover.js';
import { follow } from '../paths.js';
import { resultText } from '../posts/proposal.js';
import { button, buttonRows, lines, menu, type Reply } from '../reply.js';
import { questionRows } from '../steps.js';
import { destinationRow } from '../travel.js';
import { asText, type MatchVoice, plainWho, whoIn } from '../voice.js';

/** A proposal in the making, with the same controls as a turn. */
export function draftPanel(voice: MatchVoice, draft: PlanDraft): Reply {
  const { match, words } = voice;
  const mover = moverOf(voice, draft.by, draft);
  const mark = markFor(mover);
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
      label: words.draft.forTurn(plainWho(voice)(seat), turn),
      isChosen: seat === draft.seat,
    }));
  return {
    content: lines(
      `**${words.draft.forTurn(whoIn(voice)(draft.seat), draft.turn)}**`,
      moves.length > 0 ? planText(voice, whoIn(voice), moves) : words.draft.empty,
      draft.note !== '' && `> ${asText(draft.note)}`,
      moves.length > 0 && resultText(voice, start, moves),
    ),
    rows: [
      menu(controlId({ round: match.id }, ['draft']), words.draft.whose, turns),
      ...(wait === 'action' ? [destinationRow(mover), ...actionRow(mover)] : []),
      ...(discard?.question ? questionRows(mover, ['discard'], discard, discard.question) : []),
      ...buttonRows(
        button(controlId(mark, ['undo']), words.buttons.undo, 'plain', moves.length > 0),
        button(controlId(mark, ['move', 'end']), words.buttons.endTurn, 'plain', wait === 'action'),
        button(controlId(mark, ['events']), words.buttons.events, 'plain', !!wait),
      ),
      ...buttonRows(
        button(controlId(mark, ['post']), words.buttons.post, 'good', moves.length > 0),
        isOwnLater && button(controlId(mark, ['post', 'auto']), words.buttons.postAuto, 'good', moves.length > 0),
        button(controlId({ round: match.id }, ['aim']), words.buttons.aim),
      ),
    ],
  };
}

/** The hints are worked out afresh from the position when one is tapped, and come out the same. */
export function hintPanel(voice: MatchVoice, hints: readonly Advice[]): Reply {
  const { match, words } = voice;
  const who = whoIn(voice);
  const mark = { round: match.id, counter: match.counter };
  return {
    content: lines(
      ...hints.flatMap(({ moves, reasons }, index) => [
        `**${index + 1}\\.** ${planText(voice, who, moves)}`,
        `-# ${[words.story.why(reasons.map((reason) => tellReason(words, reason, who))), resultText(voice, match.view, moves)].join(' ')}`,
      ]),
      `-# ${words.draft.hintCounts}`,
    ),
    rows: buttonRows(
      ...hints.map((_, index) =>
        button(controlId(mark, ['hinted', index]), words.buttons.proposeHint(index + 1), 'primary'),
      ),
    ),
  };
}
