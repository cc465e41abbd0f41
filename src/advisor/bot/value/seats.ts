import { CARDS_DRAWN, scarsOf, upgradesOf } from '../../../engine/index.js';
import { KNOWN_ROLES } from '../editions/roles.js';
import { FAR, SUITS, sizeOf } from '../model/atlas.js';
import { lackOf, raceFor } from '../model/cures.js';
import type { Outlook, SeatOutlook } from '../model/outlook.js';
import type { ModelPosition } from '../model/position.js';
import type { FeatureSheet } from './sheet.js';
import { spareIn } from './threats.js';
import type { Group } from './value-network.js';

export const SEATS: Group = { members: 5, width: KNOWN_ROLES.length + 24 };

function putHand(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition, member: SeatOutlook): void {
  const { seat } = member;
  let [spare, collected, collections, loose, fullSets] = [0, 0, 0, 0, 0];
  for (let suit = 0; suit < SUITS; suit += 1) {
    const cards = sizeOf(position.suit(seat, suit));
    if (position.spread.isCured(suit)) spare += cards;
    else if (raceFor(outlook, position, suit).collector !== seat) loose += cards;
    else {
      collected += cards;
      collections += 1;
      if (lackOf(position, member, suit) <= 0) fullSets += 1;
    }
  }
  const overflow = Math.max(0, position.handSize(outlook, seat) + CARDS_DRAWN - member.handLimit);
  sheet.put(spare);
  sheet.put(loose);
  sheet.put(collected);
  sheet.put(collections);
  sheet.put(fullSets);
  sheet.put(overflow);
  sheet.put(Math.max(0, overflow - spare));
  sheet.flag(position.holds(seat, position.cityOf(seat)));
}

function putPlace(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition, member: SeatOutlook): void {
  const { network, spread } = position;
  const here = position.cityOf(member.seat);
  let [best, reachable, missed, apart] = [0, 0, 0, FAR];
  for (const { city, gain } of spread.hotSpots) {
    const spare = spareIn(position, member, city);
    const saved = gain * Math.min(1, member.isMedic ? spare : spare / 2);
    best = Math.max(best, saved);
    reachable += (gain * spare) / member.actions;
    if (spare < 1) missed += gain;
  }
  for (const { seat } of outlook.team) {
    if (seat !== member.seat) apart = Math.min(apart, network.distance(here, position.cityOf(seat)));
  }
  sheet.put(network.toStation[here] as number);
  sheet.flag(network.has(here));
  sheet.put(outlook.atlas.links[here]?.length ?? 0);
  sheet.put(Math.sqrt(best));
  sheet.put(Math.sqrt(reachable));
  sheet.put(Math.sqrt(missed));
  sheet.put(apart);
  sheet.put(member.quarantines ? spread.sparedAround(here) : 0);
}

export function putSeats(sheet: FeatureSheet, outlook: Outlook, position: ModelPosition): void {
  const { team, board } = outlook;
  for (const member of team) {
    const player = board.players[member.seat];
    sheet.put(1);
    sheet.oneOf(KNOWN_ROLES.length, member.role);
    sheet.oneOf(2, member.wait);
    sheet.flag(member.seat === board.active);
    sheet.put(member.turnsLeft);
    sheet.flag(!member.hasTurnLeft);
    sheet.put(player && outlook.legacy ? upgradesOf(player).length : 0);
    sheet.put(player && outlook.legacy ? scarsOf(player).length : 0);
    putHand(sheet, outlook, position, member);
    putPlace(sheet, outlook, position, member);
  }
  sheet.skip((SEATS.members - team.length) * SEATS.width);
}
