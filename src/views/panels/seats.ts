import { seatsOf } from '../../engine/index.js';
import type { OpenMatch } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, cancelButton, menu } from '../components/controls.js';
import type { Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { optionLabel, optionNote } from '../moves/labels.js';
import type { Mover } from '../moves/mover.js';

export function seatQuestion(mover: Mover): Reply {
  const { view, words, match } = mover;
  const entries = seatsOf(view).map((seat) => ({
    value: String(seat),
    label: optionLabel(mover, 'pawn', seat),
    note: optionNote(mover, 'pawn', seat),
  }));
  return {
    content: words.offer.whichSeat,
    rows: [menu(controlId({ gameId: match.id }, ['offer']), words.steps.ask.to, entries)],
  };
}

export const countsAsLoss = ({ setup, standing }: OpenMatch): boolean => !setup.campaign && standing !== 'unscored';

export function abandonQuestion(context: ViewContext, match: OpenMatch): Reply {
  const { words } = context;
  const [content, label] = match.setup.campaign
    ? [words.team.shelveQuestion, words.team.shelve]
    : [words.abandon.question(countsAsLoss(match)), words.buttons.abandon];
  const yes = button(controlId({ gameId: match.id }, ['abandon', 'yes']), label, 'danger');
  return { content, rows: buttonRows(yes, cancelButton(context)) };
}
