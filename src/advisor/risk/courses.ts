import {
  type EpidemicCard,
  effectOn,
  infectionRate,
  isEradicated,
  type MutationEvent,
  type PublicView,
  type Step,
} from '../../engine/index.js';
import { MUTATION_STAGES } from './challenges/mutation.js';
import { EPIDEMICS } from './challenges/virulent-strain.js';
import { nextDraws } from './draws.js';
import type { Stage } from './stage.js';

/** One way for the rest of the turn to go, once the player cards are known but no infection card is. */
export interface Course {
  readonly chance: number;
  readonly stages: readonly Stage[];
}

function intensify(view: PublicView, card: EpidemicCard): Stage {
  const canResurge = view.strain ? isEradicated(view, view.strain) : view.eradicated.length > 0;
  const { resolve, resurges } = EPIDEMICS[card];
  const isIdle = !resolve || (resurges && !canResurge);
  return { kind: 'intensify', card: isIdle ? 'epidemic' : card };
}

const epidemic = (view: PublicView, card: EpidemicCard): Stage[] => [{ kind: 'epidemic' }, intensify(view, card)];

const mutations = (view: PublicView, cards: readonly MutationEvent[]): Stage[] =>
  isEradicated(view, 'purple') ? [] : cards.flatMap((card) => MUTATION_STAGES[card]);

/** How many cards an infection step has still to turn, unless it is extended, after so many more epidemics. */
export function cardsToTurn(view: PublicView, left: number | null, epidemics: number): number {
  if (left !== null) return left;
  if (effectOn(view, 'skipsInfection')) return 0;
  return infectionRate(epidemics > 0 ? { ...view, epidemicsDrawn: view.epidemicsDrawn + epidemics } : view);
}

const surely = (stages: readonly Stage[]): Course[] => [{ chance: 1, stages }];

function waysOf(view: PublicView, step: Step, before: readonly Stage[]): Course[] {
  switch (step.kind) {
    case 'actions':
      return nextDraws(view).map((draw) => ({
        chance: draw.chance,
        stages: [...mutations(view, draw.mutations), ...draw.epidemics.flatMap((card) => epidemic(view, card))],
      }));
    case 'resolve':
      return [step.cards, step.cards.toReversed()].map((cards) => ({ chance: 1 / 2, stages: mutations(view, cards) }));
    case 'mutation-event':
      return surely(mutations(view, [step.card]));
    case 'epidemic':
      return surely(epidemic(view, step.card));
    case 'intensify':
      return surely([intensify(view, step.card)]);
    case 'infection': {
      const left = cardsToTurn(view, step.left, before.filter(({ kind }) => kind === 'epidemic').length);
      return surely(left > 0 ? [{ kind: 'infection', left, wasExtended: step.wasExtended ?? false }] : []);
    }
    case 'panic':
      return [];
    case 'scar':
    case 'relocate':
    case 'between-draws':
    case 'hand-limit':
    case 'order':
    case 'next-turn':
      return surely([]);
  }
}

export function stagesKey(stages: readonly Stage[]): string {
  let key = '';
  for (const stage of stages) {
    if (stage.kind === 'infection') key += `${stage.left}${stage.wasExtended ? '+' : ''} `;
    else if (stage.kind === 'purple') key += `purple${stage.cubes} `;
    else key += stage.kind === 'intensify' ? `(${stage.card}) ` : `${stage.kind} `;
  }
  return key;
}

function merged(courses: readonly Course[]): Course[] {
  const byStages = new Map<string, Course>();
  for (const { chance, stages } of courses) {
    const key = stagesKey(stages);
    byStages.set(key, { chance: chance + (byStages.get(key)?.chance ?? 0), stages });
  }
  return [...byStages.values()];
}

/** Every course that the rest of the turn can take. There is none if the game ends first. */
export const coursesOf = (view: PublicView): Course[] =>
  view.agenda.reduce(
    (courses, step) =>
      merged(
        courses.flatMap(({ chance, stages }) =>
          waysOf(view, step, stages).map((way) => ({
            chance: chance * way.chance,
            stages: [...stages, ...way.stages],
          })),
        ),
      ),
    surely([]),
  );
