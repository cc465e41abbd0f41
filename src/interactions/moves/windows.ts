import { awaitedPeople, momentOf } from '../../table/index.js';
import type { GameContext } from '../context.js';
import type { Intent } from '../intent.js';

export const isAskedToPass = ({ match, me }: GameContext): boolean =>
  match.pending.wait.kind === 'window' && awaitedPeople(match).includes(me);

export const passWindow = ({ match }: GameContext): Intent => ({
  asks: { kind: 'pass' },
  stamp: { gameId: match.id, moment: momentOf(match) },
});
