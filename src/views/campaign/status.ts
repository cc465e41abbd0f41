import type { Campaign } from '../../campaign/index.js';
import { briefing, inLanguage } from '../../campaign/index.js';
import type { City, Colour, Role } from '../../engine/index.js';
import { isScar } from '../../engine/index.js';
import { LEGACY_MARKS } from '../board/legacy-status.js';
import { MARKS } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, cancelButton } from '../components/controls.js';
import { asText } from '../components/names.js';
import type { RankedLine, Reply } from '../components/reply.js';
import { fit, lines, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { characterName, endingLines, goalTexts, lastingScene } from './chronicle.js';
import { isOnTable, takeBackOffer } from './team.js';

function lastingLines(context: ViewContext, { board }: Campaign): RankedLine[] {
  const { words } = context;
  const characters = Object.entries(board.characters).map(([role, { name, scars, upgrades, isLost }]) => {
    const traits = [
      ...upgrades.map((id) => `${LEGACY_MARKS.upgrade}\u00a0${words.upgrades[id]}`),
      ...scars.filter(isScar).map((id) => `${LEGACY_MARKS.scar}\u00a0${words.scars[id]}`),
    ];
    return [characterName(context, role as Role, name), isLost ? words.campaign.lostMark : traits.join('  ')]
      .filter(Boolean)
      .join(': ');
  });
  const diseases = (Object.keys(MARKS) as Colour[]).flatMap((colour) => {
    const [name, level] = [board.diseaseNames[colour], board.positiveMutations[colour]];
    return name || level
      ? [
          `${MARKS[colour]} ${asText(name ?? words.colours[colour])}${level ? ` · ${words.campaign.kinds['positive-mutation']} ${level}` : ''}`,
        ]
      : [];
  });
  const panic = Object.entries(board.panic)
    .sort((a, b) => b[1] - a[1])
    .map(([city, level]) => `${words.cities[city as City]} ${level}`);
  const events = Object.entries(board.unfundedEvents).map(
    ([city, event]) => `${words.verbs[event]} (${words.cities[city as City]})`,
  );
  return [
    ...ranked(6, ...characters, ...diseases, words.campaign.stations(board.stations.map((city) => words.cities[city]))),
    ...ranked(4, events.length > 0 && `⭐ ${events.join(', ')}`),
    ...ranked(3, panic.length > 0 && words.campaign.panic(panic)),
  ];
}

export function campaignStatus(context: ViewContext): Reply {
  const { words, language, room } = context;
  const { campaign, pastCampaigns, world } = room;
  if (!campaign)
    return pastCampaigns.length > 0
      ? takeBackOffer(context, pastCampaigns.slice(-5))
      : { content: words.denials['no-campaign'] };
  const { progress } = campaign;
  const { month, title, attempt, funding, objectives, objectivesNeeded } = briefing(world.content, progress);
  const isShelved = progress.stage === 'playing' && !isOnTable(context, campaign);
  const isAhead = progress.stage === 'before' || progress.stage === 'playing';
  return {
    content: fit([
      ...ranked(
        9,
        `**${inLanguage(world.content.title, language)} · ${words.campaign.month(month, inLanguage(title, language), attempt)}** · ${words.campaign.funding(funding)}`,
      ),
      ...endingLines(context, progress),
      ...(isAhead ? ranked(7, ...goalTexts(words, objectives, objectivesNeeded)) : []),
      ...lastingLines(context, progress),
      ...ranked(
        9,
        context.room.current?.phase !== 'lobby' &&
          `-# ${isShelved ? words.team.shelved : words.campaign.stage[progress.stage]}`,
      ),
    ]),
    rows: buttonRows(
      button(controlId(null, ['chronicle']), words.campaign.chronicle),
      progress.stage === 'after' && button(controlId(null, ['choose']), words.campaign.choices, 'primary'),
    ),
    scene: lastingScene(context, progress),
  };
}

export function abandonCampaignQuestion(context: ViewContext): Reply {
  const { words } = context;
  return {
    content: lines(words.campaign.abandon),
    rows: buttonRows(
      button(controlId(null, ['abandon-campaign', 'yes']), words.buttons.abandon, 'danger'),
      cancelButton(context),
    ),
  };
}
