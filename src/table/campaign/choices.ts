import { dealOf, openDecision, settle, tidyName } from '../../campaign/index.js';
import { deal, isRole } from '../../engine/index.js';
import type { Change } from '../change.js';
import { campaignOf } from '../change.js';
import { deny } from '../denial.js';
import { BOT } from '../person.js';
import { beginMatch } from '../play/start.js';
import { postKey } from '../posts.js';
import type { Actor } from '../request.js';
import { isPerson, isSeated } from '../seats/holders.js';
import type { Lobby } from '../seats/seat.js';
import type { CampaignChoices, TableCampaign } from './campaign.js';
import { amend, campaignLobby, campaignPlayers, campaignPosts, isLastGame, openSheet } from './campaign.js';
import { characterAnswers, chosenCharacters, noteCharacters } from './characters.js';
import { countVotes } from './decisions.js';
import { showCampaign } from './joining.js';

export const newChoices = (version: number): CampaignChoices => ({
  version,
  answers: {},
  accepted: [],
  votes: [],
  countdown: null,
});

export function answerQuestion(change: Change, actor: Actor, id: string, values: readonly string[]): void {
  const campaign = campaignOf(change);
  const { choices, seats } = campaign;
  const question =
    openSheet(change.table, change.world)?.questions.find((each) => each.id === id) ?? deny('no-such-choice');
  const { options, least, most, kind, subject, answer } = question;
  const owner = kind === 'character' && answer.length > 0 ? (seats[subject.seat ?? 0] ?? null) : null;
  if (isPerson(owner) && owner !== actor.key && !actor.isManager) deny('not-your-character');
  const [role = ''] = values;
  const barred = kind === 'character' && isRole(role) && !options?.some(({ value }) => value === role) && role;
  if (barred && chosenCharacters(campaign).includes(barred)) deny({ why: 'role-taken', role: barred });
  if (!options && !tidyName(values[0] ?? '')) deny('bad-name');
  const fitting = options ? options.filter(({ value }) => values.includes(value)).length : 1;
  if (fitting !== values.length || fitting < least || fitting > most) deny('no-such-choice');
  // Giving the answer that stands takes nobody's acceptance away.
  if (values.every((value) => answer.includes(value))) choices.answers = { ...choices.answers, [id]: values };
  else amend(choices, { ...choices.answers, [id]: values });
}

export function giveNames(change: Change, actor: Actor, names: Readonly<Record<string, string>>): void {
  for (const [id, name] of Object.entries(names)) answerQuestion(change, actor, id, [name]);
}

/** `version` is null for a typed `/start`, which accepts the choices as they are. */
export function accept(change: Change, actor: Actor, version: number | null): void {
  const { choices } = campaignOf(change);
  const sheet = openSheet(change.table, change.world) ?? deny('choices-closed');
  if ((version ?? choices.version) !== choices.version) deny('choices-changed');
  if (!sheet.isComplete) deny('choices-open');
  if (!choices.accepted.includes(actor.key)) choices.accepted.push(actor.key);
  choices.countdown ??= { since: change.world.now, lasts: 0 };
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
  Object.assign(campaign, { progress, losses: [], hasBegun: true });
  noteCharacters(campaign, campaign.seats, rules.roles);
  campaign.choices = newChoices(campaign.choices.version + 1);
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
  campaign.progress = settle(change.world.content, campaign.progress, campaign.choices.answers);
  campaign.choices = {
    ...newChoices(campaign.choices.version + 1),
    answers: characterAnswers(campaign, campaign.seats),
  };
  if (campaign.progress.stage === 'over') change.posts.push(postKey('year', campaign.id));
  else showCampaign(change, campaign);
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

/** Carries the choices out once most have accepted them or, at the deadline, anyone has. */
export function reviewChoices(change: Change, isDeadline = false): void {
  const { table } = change;
  const { campaign } = table;
  if (!campaign) return;
  const { choices } = campaign;
  const lobby = campaignLobby(table);
  if (!lobby && campaign.progress.stage !== 'after') return;
  if (openDecision(change.world.content, campaign.progress)) {
    countVotes(change, campaign, isDeadline);
    return;
  }
  const people = campaignPlayers(table);
  const isAgreed = people.filter((person) => choices.accepted.includes(person)).length * 2 > people.length;
  if (choices.accepted.length === 0 || !(isAgreed || isDeadline || people.length === 0)) return;
  if (!openSheet(table, change.world)?.isComplete) {
    // A new release can take an option away after it was accepted.
    amend(choices);
    return;
  }
  if (lobby) beginMonth(change, campaign, lobby);
  else closeMonth(change, campaign);
}
