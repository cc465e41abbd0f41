import type { PastCampaign, TableCampaign } from './campaign/campaign.js';
import type { Match, OpenMatch } from './play/match.js';
import type { Lobby } from './seats/seat.js';
import { defaultSettings, type Settings } from './settings.js';
import type { GameThread } from './threads/thread.js';

// A table is saved as it stands, with all that it holds. A change of shape needs an upgrade in `store/upgrades`.

/** A channel's table. It outlives its games. */
export interface Table {
  settings: Settings;
  current: Lobby | Match | null;
  campaign: TableCampaign | null;
  pastCampaigns: readonly PastCampaign[];
  /** By campaign: its game, taken off the table unfinished. */
  shelvedGames: Record<string, Match>;
  thread?: GameThread | undefined;
}

export const newTable = (language: string, defaults: Partial<Settings> = {}): Table => ({
  settings: { ...defaultSettings(language), ...defaults },
  current: null,
  campaign: null,
  pastCampaigns: [],
  shelvedGames: {},
});

export interface OpenTable extends Readonly<Omit<Table, 'current' | 'shelvedGames'>> {
  readonly current: Lobby | OpenMatch | null;
}

export function openTable({ current, shelvedGames: _hidden, ...rest }: Table): OpenTable {
  if (current?.phase !== 'play') return { ...rest, current };
  const { secret: _secret, ...match } = current;
  return { ...rest, current: match };
}
