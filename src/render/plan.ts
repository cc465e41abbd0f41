import { type City, playerAt, type Seat } from '../engine/index.js';
import type { Scene } from './scene.js';

export type PlanStep = { readonly number: number; readonly city: City } & (
  | { readonly kind: 'move'; readonly pawn: Seat; readonly from: City }
  | { readonly kind: 'treat' | 'build' | 'cure' | 'share' | 'sample' }
);

/** The steps of a plan that happen somewhere on the map, numbered from 1. */
export function planSteps({ view, plan = [] }: Scene): PlanStep[] {
  const moved = new Map<Seat, City>();
  const cityOf = (seat: Seat): City => moved.get(seat) ?? playerAt(view, seat).city;
  const steps: PlanStep[] = [];
  for (const fact of plan) {
    const number = steps.length + 1;
    if (fact.kind === 'moved') {
      moved.set(fact.pawn, fact.to);
      steps.push({ number, kind: 'move', city: fact.to, from: fact.from, pawn: fact.pawn });
    }
    if (fact.kind === 'treated') steps.push({ number, kind: 'treat', city: fact.city });
    if (fact.kind === 'sampled') steps.push({ number, kind: 'sample', city: fact.city });
    if (fact.kind === 'built' || fact.kind === 'erected') steps.push({ number, kind: 'build', city: fact.city });
    if (fact.kind === 'cured') steps.push({ number, kind: 'cure', city: cityOf(fact.seat) });
    if (fact.kind === 'shared') steps.push({ number, kind: 'share', city: cityOf(fact.from) });
  }
  return steps;
}
