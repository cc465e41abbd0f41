import { type Change, COLLAPSING, isRioting, panicIn } from '../engine/index.js';
import { type Campaign, type CampaignBoard, type Chapter, isRetried } from './campaign.js';
import type { Content, Decision, Side } from './content.js';
import { monthOf } from './deck.js';

/** The decision that the last game leaves to the team. It comes before the other choices after that game. */
export function openDecision(content: Content, campaign: Campaign): Decision | null {
  const chapter = campaign.chronicle.at(-1);
  if (campaign.stage !== 'after' || !chapter || isRetried(chapter) || chapter.side) return null;
  return monthOf(content, campaign).decision ?? null;
}

export interface Taken {
  readonly month: number;
  readonly decision: Decision;
  readonly side: Side;
}

export function takenAfter(content: Content, { month, side: id }: Chapter): Taken | null {
  const decision = content.months[month - 1]?.decision;
  const side = decision?.sides.find((each) => each.id === id);
  return decision && side ? { month, decision, side } : null;
}

export const decisionsTaken = (content: Content, { chronicle }: Campaign): Taken[] =>
  chronicle.flatMap((chapter) => takenAfter(content, chapter) ?? []);

/** What the team's decisions do to every game. */
export const lastingChanges = (content: Content, campaign: Campaign): Change[] =>
  decisionsTaken(content, campaign).flatMap(({ side }) => side.everyGame);

/** As with a twist, no city falls by it. */
export function boardWith(before: CampaignBoard, side: Side): CampaignBoard {
  const raised = side.panic.filter((city) => panicIn(before, city) < COLLAPSING);
  const panic = { ...before.panic, ...Object.fromEntries(raised.map((city) => [city, panicIn(before, city) + 1])) };
  return { ...before, panic, stations: before.stations.filter((city) => !isRioting({ panic }, city)) };
}

/** Takes one side of the open decision, for good. */
export function takeSide(content: Content, campaign: Campaign, id: string): Campaign {
  const side = openDecision(content, campaign)?.sides.find((each) => each.id === id);
  const chapter = campaign.chronicle.at(-1);
  if (!side || !chapter) throw new RangeError(`"${id}" is not a side of an open decision`);
  const board = boardWith(campaign.board, side);
  return { ...campaign, board, chronicle: campaign.chronicle.with(-1, { ...chapter, side: id, board }) };
}
