import { dealOf, settle, tidyName } from '../../campaign/index.js';
import { CAMPAIGN_EDITION, deal, maxPlayers } from '../../engine/index.js';
import { dropVote } from '../abandon-vote.js';
import { type Change, needVoiceAmong, runningMatch } from '../change.js';
import { deny } from '../denial.js';
import { BOT, type PersonKey } from '../person.js';
import { beginMatch } from '../play/start.js';
import { postKey } from '../posts.js';
import type { Actor } from '../request.js';
import { isSeated, peopleAt } from '../seats/holders.js';
import { openLobby } from '../seats/lobby.js';
import type { Lobby } from '../seats/seat.js';
import type { CampaignChoices, TableCampaign } from './campaign.js';
import { campaignLobby, campaignPlayers, campaignPosts, isLastGame, openSheet } from './campaign.js';

export const newChoices = (version: number): CampaignChoices => ({
  version,
  answers: {},
  seats: [],
  accepted: [],
  since: null,
});

export const campaignOf = ({ table }: Change): TableCampaign => table.campaign ?? deny('no-campaign');

/** Any change takes every acceptance back. */
export function amend(choices: CampaignChoices, change: Partial<CampaignChoices>): void {
  Object.assign(choices, change, { version: choices.version + 1, accepted: [], since: null });
}

export function answerQuestion(change: Change, actor: Actor, id: string, values: readonly string[]): void {
  const { choices } = campaignOf(change);
  needVoiceAmong(campaignPlayers(change.table), actor);
  const question =
    openSheet(change.table, change.world)?.questions.find((each) => each.id === id) ?? deny('no-such-choice');
  const { options, least, most } = question;
  if (!options && !tidyName(values[0] ?? '')) deny('bad-name');
  const fitting = options ? options.filter(({ value }) => values.includes(value)).length : 1;
  if (fitting !== values.length || fitting < least || fitting > most) deny('no-such-choice');
  // Giving the answer that stands takes nobody's acceptance away.
  if (values.every((value) => question.answer.includes(value))) choices.answers = { ...choices.answers, [id]: values };
  else amend(choices, { answers: { ...choices.answers, [id]: values } });
}

/** `version` is null for a typed `/start`, which accepts the choices as they are. */
export function accept(change: Change, actor: Actor, version: number | null): void {
  const { choices } = campaignOf(change);
  needVoiceAmong(campaignPlayers(change.table), actor);
  const sheet = openSheet(change.table, change.world) ?? deny('no-such-choice');
  if ((version ?? choices.version) !== choices.version) deny('choices-changed');
  if (!sheet.isComplete) deny('choices-open');
  if (!choices.accepted.includes(actor.key)) choices.accepted.push(actor.key);
  choices.since ??= change.world.now;
}

function beginMonth(change: Change, campaign: TableCampaign, lobby: Lobby): void {
  const { campaign: progress, deal: terms } = dealOf(
    change.world.content,
    campaign.progress,
    lobby.seats.length,
    campaign.choices.answers,
    change.fresh.seed,
  );
  const { seed, legacy, ...rules } = terms;
  const { month, attempt, board } = progress;
  Object.assign(campaign, { progress, beforeGame: campaign.progress, losses: [], people: peopleAt(lobby) });
  const names = Object.entries(board.characters).flatMap(([role, { name }]) => (name ? [[role, name]] : []));
  beginMatch(
    change,
    {
      id: lobby.id,
      occasion: 'campaign',
      campaign: { month, attempt, names: Object.fromEntries(names), diseaseNames: board.diseaseNames },
      seed,
      people: lobby.seats.map(({ person }) => person),
      level: 'normal',
      standing: isSeated(lobby, BOT) ? 'assisted' : 'ranked',
      // The twists stay among the hidden cards until they have struck.
      rules: { ...rules, ...(legacy && { legacy: { ...legacy, twists: [] } }) },
    },
    deal(terms),
  );
}

function closeMonth(change: Change, campaign: TableCampaign): void {
  const { current } = change.table;
  campaign.progress = settle(change.world.content, campaign.progress, campaign.choices.answers);
  if (campaign.progress.stage === 'over') change.posts.push(postKey('year', campaign.id));
  if (campaign.progress.stage === 'over' || current?.phase === 'lobby' || runningMatch(change)) return;
  // The same people keep their seats, and with them last month's characters.
  const seated = current?.setup.occasion === 'campaign' ? current.seats.flatMap(({ person }) => person ?? []) : [];
  const kept = seated.filter((person) => person === BOT || campaign.people.includes(person));
  const seats = [...kept, ...campaign.people.filter((person) => !kept.includes(person))]
    .slice(0, maxPlayers(CAMPAIGN_EDITION))
    .map((person) => ({ person, role: null }));
  if (campaign.people.length > 0) openLobby(change, seats, true);
}

/** Where the year's last game leaves nothing to choose, its ending waits for nobody. */
export function closeYear(change: Change): void {
  const { table, world } = change;
  const { campaign } = table;
  if (campaign?.progress.stage !== 'after' || !isLastGame(world, campaign.progress)) return;
  if (openSheet(table, world)?.questions.length !== 0) return;
  change.posts.push(...campaignPosts(campaign));
  closeMonth(change, campaign);
}

/** Takes a person out of a campaign, with their acceptance and their vote. */
export function leaveCampaign(campaign: TableCampaign, person: PersonKey): void {
  const { choices, abandon } = campaign;
  const others = (people: readonly PersonKey[]): PersonKey[] => people.filter((other) => other !== person);
  campaign.people = others(campaign.people);
  choices.accepted = others(choices.accepted);
  if (choices.accepted.length === 0) choices.since = null;
  if (abandon) dropVote(abandon, person);
}

/** Carries the choices out once most have accepted them or, at the deadline, anyone has. */
export function reviewChoices(change: Change, isDeadline = false): void {
  const { table } = change;
  const { campaign } = table;
  if (!campaign) return;
  const { choices } = campaign;
  const lobby = campaignLobby(table);
  const seats = lobby?.seats.map(({ person }) => person) ?? [];
  if (seats.join() !== choices.seats.join()) {
    const hasShifted = choices.seats.some((person, seat) => seats[seat] !== person);
    const kept = Object.entries(choices.answers).filter(([id]) => !(hasShifted && id.startsWith('character.')));
    amend(choices, { seats, answers: Object.fromEntries(kept) });
  }
  const people = campaignPlayers(table);
  const isAgreed = people.filter((person) => choices.accepted.includes(person)).length * 2 > people.length;
  if (choices.accepted.length === 0 || !(isAgreed || isDeadline || people.length === 0)) return;
  if (!openSheet(table, change.world)?.isComplete) {
    // A new release can take an option away after it was accepted.
    amend(choices, {});
    return;
  }
  if (lobby) beginMonth(change, campaign, lobby);
  else closeMonth(change, campaign);
  campaign.choices = {
    ...newChoices(choices.version + 1),
    seats: campaignLobby(table)?.seats.map(({ person }) => person) ?? [],
  };
}
