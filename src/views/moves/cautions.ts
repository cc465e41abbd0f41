import { rehearse, servesCure, setBroken } from '../../advisor/index.js';
import { holderOf, type Move } from '../../engine/index.js';
import { teamPlanOf } from '../../table/index.js';
import { plainWho, whoIn } from '../components/names.js';
import type { Mover } from './mover.js';

export interface Caution {
  /** Under a menu's entry. */
  readonly note: string;
  /** Above the button that confirms the move. */
  readonly warning: string;
}

/** Why to think twice: the moves break up a full set, or use up a card that is promised to a teammate. */
export function cautionOf(mover: Mover, moves: readonly Move[]): Caution | null {
  const { view, words, match } = mover;
  const after = rehearse(view, moves).view;
  const broken = setBroken(view, after)?.colour;
  if (broken) return { note: words.steps.breaksSet(broken), warning: words.steps.warnSet(broken) };
  const lost = teamPlanOf(match).meetings.find(
    ({ city, passesCard }) =>
      passesCard && holderOf(view, city) !== null && holderOf(after, city) === null && servesCure(after, city),
  );
  if (!lost) return null;
  return {
    note: `🤝 ${words.teamPlan.promised(plainWho(mover)(lost.to))}`,
    warning: words.teamPlan.warnPromised(words.cities[lost.city], whoIn(mover)(lost.to)),
  };
}
