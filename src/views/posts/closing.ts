import type { Lobby } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { type Button, button } from '../components/controls.js';
import { nameOf } from '../components/names.js';
import type { ViewContext } from '../context.js';

/** Who would close a lobby, and the button for agreeing. */
export function closingWish(context: ViewContext, { id, closers }: Lobby): { line: string; agree: Button } | null {
  if (closers.length === 0) return null;
  const { closing } = context.words;
  const names = closers.map(({ person }) => nameOf(context, person));
  return closers.some(({ casualSeats }) => casualSeats > 0)
    ? {
        line: closing.casualWanted(names),
        agree: button(controlId({ gameId: id }, ['join', 'casual']), closing.casual),
      }
    : { line: closing.wanted(names), agree: button(controlId({ gameId: id }, ['abandon']), closing.close, 'danger') };
}
