import { scoreOf } from '../../campaign/index.js';
import { type GameThread, openSeats, type Post, peopleAt, seatsIn, type TableCampaign } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, linkButton } from '../components/controls.js';
import { nameOf } from '../components/names.js';
import { lines } from '../components/reply.js';
import type { ViewContext } from '../context.js';
import type { PostContent } from '../posts/content.js';

/** "Normal · across a day". A campaign has no level. */
export function termsOf({ room: { current, settings }, words }: ViewContext, isCampaign: boolean): string {
  const level = current?.phase === 'play' ? current.setup.level : settings.level;
  const { names } = words.settings;
  return [!isCampaign && words.values.level[level], `${names.pace}: ${words.values.pace[settings.pace]}`]
    .filter(Boolean)
    .join(' · ');
}

function gameState({ room, words }: ViewContext): string {
  const { current, settings } = room;
  if (current?.phase !== 'play')
    return current ? words.card.seats(current.seats.length, seatsIn(settings, current)) : '';
  const { ending, view, turn } = current;
  if (ending)
    return `**${words.card.result[ending.result]}** · ${words.end.after(turn.number, view.outbreaks, view.cured.length)}`;
  return openSeats(room) > 0 ? `${words.card.underWay}, ${words.card.openSeats(openSeats(room))}` : words.card.underWay;
}

function campaignState(context: ViewContext, { progress, hasBegun }: TableCampaign): string {
  const { room, words } = context;
  if (!hasBegun) return [words.card.newCampaign, gameState(context)].filter(Boolean).join(' · ');
  if (progress.chronicle.length === 0) return `${words.newGame.kinds.campaign} · ${words.card.underWay}`;
  const wins = progress.chronicle.filter(({ result }) => result === 'won').length;
  const year = progress.stage === 'over' && `**${words.card.yearOver(scoreOf(room.world.content, progress).total)}**`;
  return [year, words.card.campaign(wins, progress.chronicle.length)].filter(Boolean).join(' · ');
}

/** Null if what the thread was made for has gone without a result. */
function cardLines(context: ViewContext, { ownerId }: GameThread): string[] | null {
  const { current, campaign } = context.room;
  const own = campaign?.id === ownerId ? campaign : null;
  if (!own && current?.id !== ownerId) return null;
  const seated = [...new Set(current?.seats.flatMap(({ person }) => person ?? []))];
  const people = own?.hasBegun ? own.team : own ? peopleAt(current) : seated;
  return [
    own ? campaignState(context, own) : gameState(context),
    people.map((person) => nameOf(context, person)).join(', '),
    `-# ${termsOf(context, !!own)}`,
  ];
}

/** Stands in a channel for a game in a thread. As the first message of a forum's post, it is what the forum's list shows. */
export function cardPost(context: ViewContext, { kind, copy, elsewhere }: Post): PostContent | null {
  const { room, words } = context;
  const { thread, channelId } = room;
  const told = thread && cardLines(context, thread);
  const common = { isOptional: true, isFinal: !told || thread.isOver };
  if (kind === 'first-message') return { ...common, content: lines(...(told ?? [words.lobby.closed])) };
  if (!told || thread.copy !== copy) return null;
  const hasSeats = !thread.isOver && openSeats(room) > 0;
  const role = hasSeats && thread.role && `<@&${thread.role}>`;
  return {
    ...common,
    content: lines([role, elsewhere && `**<#${channelId}>**`].filter(Boolean).join(' '), ...told),
    rows: buttonRows(
      hasSeats && button(controlId(null, ['enter', channelId]), words.buttons.join, 'primary'),
      !!elsewhere && linkButton(room, words.card.watch),
    ),
    isSilent: !role,
  };
}
