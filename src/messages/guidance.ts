import { freeRoutes, isOffered, progressOf, uncured } from '../advisor/index.js';
import { activePlayer, hasStation, waitingFor } from '../engine/index.js';
import { BOT, lessonFor, playerOf } from '../table/index.js';
import { type Line, ranked } from './reply.js';
import type { MatchVoice } from './voice.js';

export function nearestStation({ match: { view }, words }: MatchVoice): string | null {
  const route = freeRoutes(view, view.active).find(({ city }) => hasStation(view, city));
  return route ? words.travel.nearestStation(route.city, route.moves.length) : null;
}

/** A full set shows no Cure button away from a station, and nothing else says why. */
function cureTip(voice: MatchVoice): string | false {
  const { match, words } = voice;
  const { view } = match;
  const colour = uncured(view).find((each) => {
    const { held, needed } = progressOf(view, view.active, each);
    return held >= needed;
  });
  if (!colour || view.actionsLeft === 0 || isOffered(view, 'cure') || hasStation(view, activePlayer(view).city))
    return false;
  return ['🧪', words.turn.canCure(colour), nearestStation(voice)].filter(Boolean).join(' ');
}

/** What the active player would otherwise have to guess. Each seat's first turn says what its role does. */
export function guidance(voice: MatchVoice): Line[] {
  const { match, words } = voice;
  const { view } = match;
  if (match.occasion === 'tutorial') return ranked(10, `🎓 ${words.tutorial[lessonFor(view)]}`);
  const { role } = activePlayer(view);
  const isFirst = match.turn.number <= view.players.length;
  const isActing = waitingFor(view)?.for === 'action' && playerOf(match, view.active) !== BOT;
  const isBeginner = match.level === 'beginner' && match.turn.entries.every(({ moves }) => moves.length === 0);
  return ranked(
    6,
    isFirst && `-# **${words.roles[role]}**: ${words.roleLines[role]}`,
    isActing && isFirst && isBeginner && `-# ${words.turn.goal}`,
    isActing && cureTip(voice),
  );
}
