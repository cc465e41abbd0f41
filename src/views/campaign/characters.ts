import {
  type Campaign,
  type Character,
  characterOf,
  characterQuestion,
  survivorsOf,
  veteransOf,
} from '../../campaign/index.js';
import { can, isScar, type Role, SCAR_SLOTS, upgradeSlots } from '../../engine/index.js';
import type { PersonKey, TableCampaign } from '../../table/index.js';
import { LEGACY_MARKS } from '../board/legacy-status.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, menu, type Row } from '../components/controls.js';
import { asText, nameOf } from '../components/names.js';
import { lines, type RankedLine, type Reply, ranked } from '../components/reply.js';
import type { ViewContext } from '../context.js';

/** For labels and menus, where Discord reads no markdown. */
export const characterLabel = ({ words }: ViewContext, role: Role, name: string | null): string =>
  name ? `${name} (${words.roles[role]})` : words.roles[role];

export const characterName = (context: ViewContext, role: Role, name: string | null): string =>
  characterLabel(context, role, name && asText(name));

/** Its skills and scars by name; empty if it has none. */
export const marksOf = ({ words }: ViewContext, { upgrades, scars }: Character): string =>
  [
    ...upgrades.map((id) => `${LEGACY_MARKS.upgrade}\u00a0${words.upgrades[id]}`),
    ...scars.map((id) => `${LEGACY_MARKS.scar}\u00a0${isScar(id) ? words.scars[id] : words.legacy.pendingScar}`),
  ].join('  ');

/** Those that can be played, and then the lost. */
export const castOf = ({ room }: ViewContext, campaign: Campaign): Role[] => [
  ...survivorsOf(room.world.content, campaign),
  ...veteransOf(campaign).flatMap(({ role, isLost }) => (isLost ? [role] : [])),
];

/** Who has the character for the coming game, or had it in the present or the last one. */
function playerOf({ progress, seats, choices, characters }: TableCampaign, role: Role): PersonKey | undefined {
  if (characterOf(progress.board, role).isLost) return undefined;
  if (progress.stage === 'before')
    return seats.find((_, seat) => choices.answers[characterQuestion(seat)]?.[0] === role);
  return progress.lineup?.roles.includes(role) ? seats.find((person) => characters[person]?.includes(role)) : undefined;
}

/** A line for each character that has a player, a skill or a scar, or is lost. */
export function castLines(context: ViewContext, campaign: TableCampaign): RankedLine[] {
  const { words } = context;
  return castOf(context, campaign.progress).flatMap((role) => {
    const character = characterOf(campaign.progress.board, role);
    const player = playerOf(campaign, role);
    const facts = [
      character.isLost ? words.campaign.lostMark : marksOf(context, character),
      player && words.character.playedBy(nameOf(context, player)),
    ].filter(Boolean);
    const name = characterName(context, role, character.name);
    return ranked(6, facts.length > 0 ? `${name}: ${facts.join(' · ')}` : character.name && name);
  });
}

export function sheetMenu(context: ViewContext, { progress }: TableCampaign): Row {
  const entries = castOf(context, progress).map((role) => {
    const character = characterOf(progress.board, role);
    const note = character.isLost ? context.words.campaign.lostMark : marksOf(context, character);
    return { value: role, label: characterLabel(context, role, character.name), note };
  });
  return menu(controlId(null, ['character']), context.words.character.read, entries);
}

export function characterSheet(context: ViewContext, campaign: TableCampaign, role: Role): Reply {
  const { words } = context;
  const { chronicle, board } = campaign.progress;
  const { name, upgrades, scars, isLost } = characterOf(board, role);
  const games = chronicle.filter(({ characters }) => characters.some((fate) => fate.role === role));
  const last = games.at(-1);
  const lostIn = last?.characters.find((fate) => fate.role === role)?.lostIn;
  const player = playerOf(campaign, role);
  const standing = [
    words.character.record(games.length, games.filter(({ result }) => result === 'won').length),
    player && words.character.playedBy(nameOf(context, player)),
  ];
  const marks = [
    `**${words.character.skills(upgrades.length, upgradeSlots(role))}**`,
    ...upgrades.map((id) => `${LEGACY_MARKS.upgrade} ${words.upgrades[id]}: ${words.upgradeLines[id]}`),
    `**${words.character.scars(scars.length, SCAR_SLOTS)}**`,
    ...scars.map(
      (id) =>
        `${LEGACY_MARKS.scar} ${isScar(id) ? `${words.scars[id]}: ${words.scarLines[id]}` : words.legacy.pendingScar}`,
    ),
    scars.length >= SCAR_SLOTS && !can({ role, upgrades }, 'takesNoScars') && `-# ${words.character.nextScarIsLast}`,
  ];
  return {
    content: lines(
      `### ${characterName(context, role, name)}`,
      `-# ${standing.filter(Boolean).join(' · ')}`,
      words.roleLines[role],
      ...(isLost && last
        ? [`🕯️ ${words.character.lost(words.months[last.month - 1] ?? '', lostIn ? words.cities[lostIn] : null)}`]
        : marks),
    ),
    // It may have taken the place of a question.
    rows: [
      sheetMenu(context, campaign),
      ...buttonRows(!!campaign.wait && button(controlId(null, ['choose']), words.campaign.choices)),
    ],
  };
}
