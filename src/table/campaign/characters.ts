import { type Answers, characterQuestion } from '../../campaign/index.js';
import { isCharacter, isRole, type Role } from '../../engine/index.js';
import { BOT, type PersonKey } from '../person.js';
import type { MatchState } from '../play/match.js';
import type { TableCampaign } from './campaign.js';

// A sheet asks for characters by seat. They belong to people, and follow them from seat to seat.

/** `people` and `roles` are by seat. Someone with no character among them keeps what they had. */
export function noteCharacters(
  campaign: TableCampaign,
  people: readonly (PersonKey | null)[],
  roles: readonly (string | null | undefined)[],
): void {
  for (const person of new Set(people)) {
    const own = roles.filter(
      (role, seat): role is Role => people[seat] === person && !!role && isRole(role) && isCharacter(role),
    );
    if (person && own.length > 0) campaign.characters[person] = own;
  }
}

export const chosenCharacters = ({ seats, choices }: TableCampaign): (string | undefined)[] =>
  seats.map((_, seat) => choices.answers[characterQuestion(seat)]?.[0]);

/** Each person's characters, as answers for these seats. Of two who had the same, it stays with who was there. */
export function characterAnswers({ characters, seats: before }: TableCampaign, seats: readonly PersonKey[]): Answers {
  const rank = (person: PersonKey): number => (person === BOT ? 2 : before.includes(person) ? 0 : 1);
  const picks = new Map<Role, number>();
  for (const [seat, person] of [...seats.entries()].sort(([, a], [, b]) => rank(a) - rank(b))) {
    const role = characters[person]?.find((own) => !picks.has(own));
    if (role) picks.set(role, seat);
  }
  return Object.fromEntries([...picks].map(([role, seat]) => [characterQuestion(seat), [role]]));
}

/** A game's seats are the next game's, and whoever took one over keeps its character. */
export function keepSeatsOf(campaign: TableCampaign, { seats, setup }: MatchState): void {
  const people = seats.map(({ person }) => person);
  noteCharacters(campaign, people, setup.rules.roles);
  campaign.seats = people.filter((person) => person !== null);
}
