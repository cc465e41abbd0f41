import type { TableCampaign } from '../campaign/campaign.js';
import type { Change } from '../change.js';
import type { Span } from '../person.js';
import type { MatchState } from '../play/match.js';

// A system clock that was ahead leaves times in the future, from which no deadline would run out.

function cap<K extends string>(now: number, holder: Record<K, number | null> | null, ...keys: K[]): void {
  if (holder) for (const key of keys) if ((holder[key] ?? now) > now) holder[key] = now;
}

const upTo = (now: number, spans: readonly Span[]): Span[] =>
  spans.filter(({ from }) => from <= now).map(({ from, to }) => ({ from, to: Math.min(to, now) }));

function rewindMatch({ pending, planning, clock, abandon }: MatchState, now: number): void {
  cap(now, pending.wait, 'since', 'remindedAt');
  cap(now, planning, 'pollSince');
  cap(now, clock, 'touchedAt');
  for (const started of [clock.pause, abandon]) cap(now, started, 'since');
  clock.breaks = upTo(now, clock.breaks);
}

function rewindCampaign(campaign: TableCampaign, now: number): void {
  const { wait, abandon, choices, joinRequests } = campaign;
  cap(now, campaign, 'touchedAt');
  cap(now, wait, 'touchedAt', 'calledAt');
  for (const started of [wait?.pause ?? null, abandon, choices.countdown, ...joinRequests]) cap(now, started, 'since');
  campaign.breaks = upTo(now, campaign.breaks);
}

export function rewind({ table: { current, campaign, pastCampaigns }, world: { now } }: Change): void {
  if (current?.phase === 'play') rewindMatch(current, now);
  else cap(now, current, 'openedAt');
  if (campaign) rewindCampaign(campaign, now);
  for (const past of pastCampaigns) cap(now, past, 'at');
}
