import { type Player, playerAt, type Seat } from '../../engine/index.js';
import { holderAt } from '../../table/index.js';
import { cardName, seatEmoji } from '../../text/index.js';
import { cardList, cardsInWords, EVENT_MARK } from '../components/cards.js';
import { asText, plainName } from '../components/names.js';
import { clip, type RankedLine } from '../components/reply.js';
import { ESSENTIAL } from '../components/screen.js';
import type { MatchViewContext } from '../context.js';
import { characterOf, eventsOnCards, scarsAndUpgrades } from './legacy-status.js';

/** Enough to tell who is meant, where names stand many times. */
const SHORT_NAME = 16;

export const shortName = (name: string): string => asText(clip(name, SHORT_NAME));

/** What a player has to spend outside their hand. */
function besideHand(context: MatchViewContext, player: Player): string[] {
  const { match, words } = context;
  const { stored, samples } = player;
  const kept = match.view.colours.flatMap((colour) =>
    samples[colour] ? [words.status.cubes(samples[colour], colour)] : [],
  );
  return [
    ...(stored ? [`${EVENT_MARK} ${words.status.stored(cardName(words, stored))}`] : []),
    ...(kept.length > 0 ? [words.status.samples(kept)] : []),
    ...eventsOnCards(context, player),
  ];
}

/** The active player's cards, under the sign that the picture gives their seat. */
export function activeHand(context: MatchViewContext): RankedLine {
  const { match, words } = context;
  const { active } = match.view;
  const player = playerAt(match.view, active);
  const cards = [cardList(context, player.hand) || words.status.noCards, ...besideHand(context, player)];
  const name = match.setup.campaign?.names[player.role];
  const line = (parts: readonly string[]): string =>
    `${seatEmoji(active)} ${name ? shortName(name) : words.status.hand}: ${parts.join('  ')}`;
  // What lies beside the hand is in the picture too.
  return { text: line(cards), short: `-# ${line(cards)}`, shorter: [`-# ${line(cards.slice(0, 1))}`], rank: ESSENTIAL };
}

/** Who holds a seat, where they are and all that they have, with each colour named. */
export function seatInWords(context: MatchViewContext, seat: Seat): string {
  const { match, words } = context;
  const player = playerAt(match.view, seat);
  const cards = [
    cardsInWords(context, player.hand) || words.status.noCards,
    ...besideHand(context, player),
    ...scarsAndUpgrades(context, player),
  ];
  const holder = holderAt(match, seat);
  const [character, city] = [characterOf(context, player), words.cities[player.city]];
  const title = match.seats.every(({ person }) => person === holder)
    ? words.status.roleIn(`**${character}**`, city)
    : `**${shortName(plainName(context, holder))}** · ${words.status.roleIn(character, city)}`;
  return `${seatEmoji(seat)} ${title}: ${cards.join(' · ')}`;
}
