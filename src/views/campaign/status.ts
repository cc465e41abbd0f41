import { briefing, decisionsTaken, inLanguage } from '../../campaign/index.js';
import type { City, Colour } from '../../engine/index.js';
import { isLastGame, type TableCampaign } from '../../table/index.js';
import { MARKS } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, cancelButton } from '../components/controls.js';
import { asText } from '../components/names.js';
import type { RankedLine, Reply } from '../components/reply.js';
import { fit, lines, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import { castLines, sheetMenu } from './characters.js';
import { goalTexts } from './chronicle.js';
import { DECISION_MARK } from './decision.js';
import { endingLines, yearScene } from './ending.js';
import { isOnTable, takeBackOffer } from './team.js';

function lastingLines(context: ViewContext, campaign: TableCampaign): RankedLine[] {
  const { words, language, room } = context;
  const { board } = campaign.progress;
  const decisions = decisionsTaken(room.world.content, campaign.progress).map(({ side }): RankedLine => {
    const short = `${DECISION_MARK} ${inLanguage(side.title, language)}`;
    return { text: `${short}: ${inLanguage(side.cost, language)}`, short, rank: 6 };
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
    ...decisions,
    ...castLines(context, campaign),
    ...ranked(6, ...diseases, words.campaign.stations(board.stations.map((city) => words.cities[city]))),
    ...ranked(4, events.length > 0 && `⭐ ${events.join(', ')}`),
    ...ranked(3, panic.length > 0 && words.campaign.panic(panic)),
  ];
}

/** Where the campaign stands, and how it goes on. */
export function stageLine(context: ViewContext, campaign: TableCampaign): string {
  const { words } = context;
  const { stage } = campaign.progress;
  return stage === 'playing' && !isOnTable(context, campaign) ? words.team.shelved : words.campaign.stage[stage];
}

export function campaignStatus(context: ViewContext): Reply {
  const { words, language, room } = context;
  const { campaign, current, pastCampaigns, world } = room;
  if (!campaign)
    return pastCampaigns.length > 0
      ? takeBackOffer(context, pastCampaigns.slice(-5))
      : { content: words.denials['no-campaign'] };
  const { progress } = campaign;
  const { month, title, attempt, funding, ...written } = briefing(world.content, progress);
  const dealt =
    progress.stage === 'playing' && current?.phase === 'play' && current.setup.campaign && current.setup.rules.legacy;
  const { objectives, objectivesNeeded } = dealt || written;
  const isAhead = progress.stage === 'before' || progress.stage === 'playing';
  const last = progress.chronicle.at(-1);
  // Once a game is over, the funding is already that of the next.
  const standing = isAhead
    ? [words.campaign.funding(funding)]
    : [last && words.campaign.result[last.result], !isLastGame(world, progress) && words.campaign.nextFunding(funding)];
  const heading = `**${inLanguage(world.content.title, language)} · ${words.campaign.month(month, inLanguage(title, language), attempt)}**`;
  return {
    content: fit([
      ...ranked(9, [heading, ...standing].filter(Boolean).join(' · ')),
      ...(isAhead ? ranked(7, ...goalTexts(words, objectives, objectivesNeeded)) : []),
      ...(progress.stage === 'over' ? endingLines(context, progress) : lastingLines(context, campaign)),
      ...ranked(9, current?.phase !== 'lobby' && `-# ${stageLine(context, campaign)}`),
    ]),
    rows: [
      ...buttonRows(
        button(controlId(null, ['chronicle']), words.campaign.chronicle),
        progress.stage === 'after' && button(controlId(null, ['choose']), words.campaign.choices, 'primary'),
      ),
      sheetMenu(context, campaign),
    ],
    scene: yearScene(context, progress),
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
