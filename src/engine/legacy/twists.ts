import { colourOf } from '../state/cards.js';
import { CITY_IDS, type City } from '../state/cities.js';
import { cubesIn } from '../state/cubes.js';
import type { Cause } from '../state/fact.js';
import { type Board, type Draft, MAX_CUBES_IN_CITY, MAX_STATIONS } from '../state/game.js';
import { turnBottomCity } from '../state/infection-deck.js';
import { begin } from '../traits/effects.js';
import { infect } from '../turn/infection.js';
import { winIfDone } from '../turn/outcome.js';
import { openLeak, TURNS_A_DRIP } from './leaks.js';
import { raisePanic } from './outbreaks.js';
import { COLLAPSING, isRioting, panicIn } from './panic.js';
import type { Change, Trigger } from './script.js';
import { fullestOf, MAX_STRUCTURES, placeStructure, relieve, runStructures, sitesOf } from './structures.js';

const COUNTS: Readonly<Record<Trigger, (board: Board) => number>> = {
  epidemics: (board) => board.epidemicsDrawn,
  cures: (board) => board.cured.length,
  outbreaks: (board) => board.outbreaks,
  objectives: (board) => board.objectivesMet.length,
  turns: (board) => board.turn - 1,
};

function topUp(draft: Draft, city: City | null, count: number, cause: Cause = 'story'): void {
  if (!city) return;
  const room = MAX_CUBES_IN_CITY - cubesIn(draft, city, colourOf(city));
  infect(draft, city, colourOf(city), Math.min(count, room), cause);
}

function build(draft: Draft, { structure, city }: Change & { kind: 'build' }): void {
  const sites = sitesOf(draft, structure);
  const hasRoom =
    structure === 'station' ? sites.length < MAX_STATIONS && !isRioting(draft, city) : sites.length < MAX_STRUCTURES;
  if (hasRoom && !sites.includes(city)) placeStructure(draft, null, structure, city);
}

function makeChange(draft: Draft, change: Change): void {
  switch (change.kind) {
    case 'cubes':
      topUp(draft, change.city, change.count);
      break;
    case 'surge':
      for (let done = 0; done < change.cities && draft.status === 'playing'; done += 1) {
        topUp(draft, turnBottomCity(draft), change.count);
      }
      break;
    case 'relief':
      for (const city of fullestOf(draft, CITY_IDS).slice(0, change.cities)) relieve(draft, city, null);
      break;
    case 'panic':
      raisePanic(draft, change.city, Math.min(panicIn(draft, change.city) + 1, COLLAPSING));
      break;
    case 'build':
      build(draft, change);
      break;
    case 'spell':
      begin(draft, change.spell, { until: Math.max(draft.turn + change.turns, draft.terms[change.spell]?.until ?? 0) });
      break;
    case 'quiet-night':
      begin(draft, 'quiet-night');
      break;
    case 'leak':
      topUp(draft, change.city, change.count);
      openLeak(draft, change.city);
      break;
    case 'link':
      draft.linkChanges = [...draft.linkChanges, { between: change.between, isOpen: change.isOpen }];
      break;
    case 'adapt':
      draft.adaptations = { ...draft.adaptations, [change.colour]: change.adaptation };
      break;
    case 'objective':
      draft.objectives = [...draft.objectives, change.objective];
      draft.objectivesNeeded += change.extraNeeded;
      draft.facts.push({ kind: 'objective-added', objective: change.objective, needed: draft.objectivesNeeded });
  }
}

export function makeChanges(draft: Draft, changes: readonly Change[]): void {
  for (const change of changes) if (draft.status === 'playing') makeChange(draft, change);
  winIfDone(draft);
}

function drip(draft: Draft): void {
  if ((draft.turn - 1) % TURNS_A_DRIP !== 0) return;
  for (const city of draft.leaks) {
    if (cubesIn(draft, city, colourOf(city)) < MAX_CUBES_IN_CITY) topUp(draft, city, 1, 'leak');
  }
}

/** Leaks and twists wait for the end of a turn, so that the odds worked out for a turn hold to its end. */
export function betweenTurns(draft: Draft): void {
  runStructures(draft);
  winIfDone(draft);
  drip(draft);
  for (const twist of draft.hidden.twists ?? []) {
    if (draft.status !== 'playing' || draft.twistsSeen.includes(twist.id)) continue;
    if (COUNTS[twist.after](draft) < twist.count) continue;
    draft.twistsSeen = [...draft.twistsSeen, twist.id];
    draft.facts.push({ kind: 'twist', id: twist.id });
    makeChanges(draft, twist.changes);
  }
}
