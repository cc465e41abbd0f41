import { freeRoutes, isOffered, progressOf, uncured } from '../../advisor/index.js';
import { activePlayer, hasStation, waitingFor } from '../../engine/index.js';
import { BOT, lessonFor, playerOf } from '../../table/index.js';
import { type RankedLine, ranked } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { cureRoute } from '../moves/destinations.js';

export function nearestStation({ match: { view }, words }: MatchViewContext): string | null {
  const route = freeRoutes(view, view.active).find(({ city }) => hasStation(view, city));
  return route ? words.travel.nearestStation(route.city, route.moves.length) : null;
}

/** A full set shows no button out of a station's reach, and nothing else says why. */
function cureTip(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const { view } = match;
  const colour = uncured(view).find((each) => {
    const { held, needed } = progressOf(view, view.active, each);
    return held >= needed;
  });
  if (!colour || view.actionsLeft === 0 || isOffered(view, 'cure') || hasStation(view, activePlayer(view).city))
    return [];
  if (cureRoute(view)) return [];
  const ready = `🧪 ${words.turn.canCure(colour)}`;
  const text = [ready, nearestStation(context)].filter(Boolean).join(' ');
  return [{ text, short: `-# ${text}`, shorter: [`-# ${ready}`], rank: 7 }];
}

/** What the active player would otherwise have to guess. Each seat's first turn says what its role does. */
export function guidance(context: MatchViewContext): RankedLine[] {
  const { match, words } = context;
  const { view } = match;
  if (match.setup.occasion === 'tutorial') return ranked(10, `🎓 ${words.tutorial[lessonFor(match)]}`);
  const { role } = activePlayer(view);
  const isFirst = match.turn.number <= view.players.length;
  const isActing = waitingFor(view)?.for === 'action' && playerOf(match, view.active) !== BOT;
  const isOpening = match.turn.entries.every(({ moves }) => moves.length === 0);
  const isBeginner = match.setup.level === 'beginner' && isOpening;
  return [
    // Once they have moved they have read it, and the room is better spent on buttons.
    ...ranked(
      isOpening ? ESSENTIAL : 4,
      isFirst && isActing && `-# **${words.roles[role]}**: ${words.roleLines[role]}`,
    ),
    ...ranked(5, isActing && isFirst && isBeginner && `-# ${words.turn.goal}`),
    ...(isActing ? cureTip(context) : []),
  ];
}
