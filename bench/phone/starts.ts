import { autoAnswers, type Campaign, type Content } from '../../src/campaign/index.js';
import { MIN_PLAYERS } from '../../src/engine/index.js';
import { campaignContent } from '../../src/host/content.js';
import type { User } from '../../src/playground/index.js';
import type { TestTable } from '../../test/support/table.js';
import { playYear } from '../campaign/year.js';

export const SEATS = 4;
const LATE_MONTH = 10;
const BUDGET = 100;

/** A campaign as the bot leaves it after nine months, with their panic, scars and upgrades. */
const lateCampaign = (content: Content, seed: string): Campaign =>
  playYear(content, seed, SEATS - MIN_PLAYERS, BUDGET, LATE_MONTH);

/** Each takes a dozen games to make, so the languages share them. */
const campaigns = new Map<string, Campaign>();

async function startLateMonth(table: TestTable, language: string, seed: string): Promise<void> {
  const content = campaignContent();
  const [first, ...others] = table.users as [User, ...User[]];
  await table.command(first, 'campaign new');
  await table.command(first, 'settings', { language });
  for (const user of others) await table.command(user, 'join');
  const progress = campaigns.get(seed) ?? lateCampaign(content, seed);
  campaigns.set(seed, progress);
  await table.rewrite(({ campaign }) => {
    if (!campaign) throw new Error('No campaign was opened.');
    campaign.progress = progress;
    campaign.choices.answers = autoAnswers(content, progress, SEATS);
    return [];
  });
  for (const user of table.users) await table.command(user, 'start');
}

type Start = (table: TestTable, language: string, seed: string) => Promise<void>;

export const STARTS: Readonly<Record<string, Start>> = {
  base: (table, language) => table.start(SEATS, { language, level: 'normal' }),
  brink: (table, language) =>
    table.start(SEATS, { language, level: 'normal', edition: 'brink', mutation: 'on', virulent: 'on' }),
  campaign: startLateMonth,
};
