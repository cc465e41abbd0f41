import {
  CITY_IDS,
  isRioting,
  MAX_POSITIVE_MUTATIONS,
  MAX_STATIONS,
  type Role,
  type Upgrade,
  upgradeSlots,
} from '../engine/index.js';
import { type CampaignBoard, type Chapter, characterOf, type Improvement, withCharacter } from './campaign.js';
import type { Unlocks } from './content.js';
import { cityOption, roleOption, type SheetBuilder, type SheetOption } from './sheet.js';

/** What one of the two upgrades is picked from. */
interface Occasion {
  readonly board: CampaignBoard;
  readonly chapter: Chapter;
  readonly unlocked: Unlocks;
  readonly slot: number;
}

/** The rest of a kind's questions, and the upgrade once they are answered. Null if the kind has no legal option. */
type Offer = ((form: SheetBuilder) => Improvement | undefined) | null;

const upgradeOption = (upgrade: Upgrade): SheetOption & { upgrade: Upgrade } => ({ value: upgrade, upgrade });

function unfundedEvent({ board, unlocked, slot }: Occasion): Offer {
  const used = Object.values(board.unfundedEvents);
  const events = unlocked.unfundedEvents
    .filter((event) => !used.includes(event))
    .map((event) => ({ value: event, event }));
  if (events.length === 0) return null;
  return (form) => {
    const subject = { slot };
    const event = form.detail({ id: `event.${slot}`, kind: 'unfunded-event', subject, options: events })?.event;
    const options = CITY_IDS.filter((city) => !board.unfundedEvents[city]).map(cityOption);
    const city = event && form.detail({ id: `card.${slot}`, kind: 'unfunded-city', subject, options })?.city;
    return event && city && { kind: 'unfunded-event', event, city };
  };
}

function startingStation({ board, chapter, slot }: Occasion): Offer {
  const options = chapter.stations
    .filter((city) => !board.stations.includes(city) && !isRioting(board, city))
    .map(cityOption);
  if (options.length === 0 || board.stations.length >= MAX_STATIONS) return null;
  return (form) => {
    const city = form.detail({ id: `station.${slot}`, kind: 'starting-station', subject: { slot }, options })?.city;
    return city && { kind: 'starting-station', city };
  };
}

function characterUpgrade({ board, chapter, unlocked, slot }: Occasion): Offer {
  const played = chapter.characters
    .filter(({ role, isLost }) => !isLost && upgradeSlots(role) > 0)
    .map(({ role }) => role);
  const lacking = (upgrade: Upgrade): Role[] =>
    played.filter((role) => !characterOf(board, role).upgrades.includes(upgrade));
  const open = unlocked.upgrades.filter((upgrade) => lacking(upgrade).length > 0).map(upgradeOption);
  if (open.length === 0) return null;
  return (form) => {
    const subject = { slot };
    const upgrade = form.detail({ id: `skill.${slot}`, kind: 'character-upgrade', subject, options: open })?.upgrade;
    if (!upgrade) return undefined;
    const takers = lacking(upgrade).map((role) => roleOption(role, characterOf(board, role).name));
    const role = form.detail({ id: `taker.${slot}`, kind: 'upgraded-character', subject, options: takers })?.role;
    if (!role) return undefined;
    const options = characterOf(board, role).upgrades.map(upgradeOption);
    if (options.length < upgradeSlots(role)) return { kind: 'character-upgrade', upgrade, role, replaces: null };
    const old = form.detail({ id: `replaced.${slot}`, kind: 'replaced-upgrade', subject: { slot, role }, options });
    return old && { kind: 'character-upgrade', upgrade, role, replaces: old.upgrade };
  };
}

function positiveMutation({ board, chapter, slot }: Occasion): Offer {
  const options = chapter.eradicated
    .map((colour) => ({ value: colour, colour, level: (board.positiveMutations[colour] ?? 0) + 1 }))
    .filter(({ level }) => level <= MAX_POSITIVE_MUTATIONS);
  if (options.length === 0) return null;
  return (form) => {
    const picked = form.detail({ id: `mutation.${slot}`, kind: 'positive-mutation', subject: { slot }, options });
    return picked && { kind: 'positive-mutation', colour: picked.colour, level: picked.level };
  };
}

const KINDS: readonly (readonly [Improvement['kind'], (occasion: Occasion) => Offer])[] = [
  ['unfunded-event', unfundedEvent],
  ['starting-station', startingStation],
  ['character-upgrade', characterUpgrade],
  ['positive-mutation', positiveMutation],
];

/** Asks for one upgrade, and for nothing if there is none to be had. */
export function pickImprovement(form: SheetBuilder, occasion: Occasion): Improvement | undefined {
  const { slot } = occasion;
  const offers = new Map(KINDS.map(([kind, offerOf]) => [kind, offerOf(occasion)]));
  const options = KINDS.filter(([kind]) => offers.get(kind)).map(([kind]) => ({ value: kind, improvement: kind }));
  if (options.length === 0) return undefined;
  const picked = form.one({ id: `upgrade.${slot}`, kind: 'upgrade-kind', subject: { slot }, options });
  return picked && offers.get(picked.improvement)?.(form);
}

export function improved(board: CampaignBoard, improvement: Improvement): CampaignBoard {
  switch (improvement.kind) {
    case 'unfunded-event':
      return { ...board, unfundedEvents: { ...board.unfundedEvents, [improvement.city]: improvement.event } };
    case 'starting-station':
      return { ...board, stations: [...board.stations, improvement.city] };
    case 'character-upgrade': {
      const { role, upgrade, replaces } = improvement;
      const kept = characterOf(board, role).upgrades.filter((old) => old !== replaces);
      return withCharacter(board, role, { upgrades: [...kept, upgrade] });
    }
    case 'positive-mutation':
      return { ...board, positiveMutations: { ...board.positiveMutations, [improvement.colour]: improvement.level } };
  }
}
