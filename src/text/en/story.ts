import { type Colour, type Fact, isEpidemic, type PlayerCard, type Waiting } from '../../engine/index.js';
import { capital, isListedInfection, list } from '../phrasing.js';
import type { Sentences } from '../shape.js';
import { objective } from './campaign.js';
import { colours, panicLevels, roles, scars, spells, strainLines } from './cards.js';
import { and, some } from './grammar.js';
import { aBuilding, building, card, cubes, towns, waits } from './phrases.js';

// What has happened, told in a turn's account and at the end.

const spared = { eradicated: 'eradicated', shielded: 'protected' };

const discarded = (cards: readonly PlayerCard[]): string => `discarded ${and(cards.map(card))}`;

/** A fact with a `seat` is told after that player's name, as part of a list. The others are whole sentences. */
export const facts: Sentences<Fact, 'kind'> = {
  moved({ seat, pawn, to, by, spent, toll = [] }, who) {
    const cards = spent ? [spent] : toll;
    const paid = cards.length > 0 ? ` (spent ${and(cards.map(card))})` : '';
    if (pawn !== seat) return `moved ${who(pawn)} to ${card(to)}${paid}`;
    return `${by === 'drive' || by === 'meet' ? 'went' : 'flew'} to ${card(to)}${paid}`;
  },
  built: ({ city, from }) =>
    from ? `moved the station from ${card(from)} to ${card(city)}` : `built a station in ${card(city)}`,
  treated: ({ city, colour, count }) => `treated ${cubes(count, colour)} in ${card(city)}`,
  cleared: ({ city, colour, count }) => `cleared ${cubes(count, colour)} from ${card(city)}`,
  shared: (it, who) =>
    it.seat === it.from ? `gave ${card(it.card)} to ${who(it.to)}` : `took ${card(it.card)} from ${who(it.from)}`,
  cured: ({ colour, samples }) => `found the ${colours[colour]} cure${samples > 0 ? ` with ${samples} samples` : ''}`,
  eradicated: ({ colour }) => `${capital(colours[colour])} is eradicated.`,
  stored: (it) => `stored ${card(it.card)}`,
  played: (it) => `played ${card(it.card)}${it.on ? ` (spent ${card(it.on)})` : ''}`,
  discarded: (it) => discarded([it.card]),
  'infection-card-removed': ({ city }) => `${card(city)}’s infection card is out of the game.`,
  foreseen: ({ cards }) => `The next infection cards are ${list(cards.map(card))}.`,
  ordered: ({ cards }) => `set the order ${cards.map(card).join(' → ')}`,
  drew: ({ cards }) => `drew ${and(cards.filter((id) => !isEpidemic(id)).map(card))}`,
  epidemic: (it) => `Epidemic${it.card === 'epidemic' ? '' : ` (${card(it.card)})`}! The infection rate is ${it.rate}.`,
  infected(it) {
    const city = card(it.city);
    if (isListedInfection(it))
      return `${city} (${it.spared ? spared[it.spared] : it.added > 0 ? cubes(it.total, it.colour) : 'overflows'})`;
    if (it.cause === 'leak' && !it.spared) return `The leak drips: ${city} now has ${cubes(it.total, it.colour)}.`;
    return it.spared ? `${city} is spared (${spared[it.spared]}).` : `${city} now has ${cubes(it.total, it.colour)}.`;
  },
  outbreak: ({ city, colour, from, spread, steps }) =>
    `${from ? 'Chain outbreak' : 'Outbreak'} in ${card(city)}${steps > 1 ? ' (counts twice)' : ''}${spread.length > 0 ? `: ${colours[colour]} spreads to ${towns(spread)}` : ''}.`,
  intensified: ({ count }) => `${some(count, 'infection card')} went back on top of the deck.`,
  reshuffled: () => 'The infection deck ran out and was reshuffled.',
  'infection-skipped': () => 'The night was quiet: no city was infected.',
  retrieved: (it, who) => `fetched ${card(it.card)} from the discards${it.to === it.seat ? '' : ` for ${who(it.to)}`}`,
  sampled: ({ city, colour }) => `collected a ${colours[colour]} sample in ${card(city)}`,
  'samples-returned': ({ colour, count }) => `returned ${some(count, `${colours[colour]} sample`)}`,
  previewed: ({ cards }) => `showed the next infection cards (${list(cards.map(card))})`,
  'actions-gained': ({ count }) => `gained ${some(count, 'action')}`,
  'pawn-lent': ({ pawn }, who) => `may move ${who(pawn)} this turn`,
  reassigned: ({ role }) => `became the ${roles[role]}`,
  'stored-lost': (it) => `lost the stored ${card(it.card)}`,
  expired: (it) => `${card(it.card)} is over.`,
  mutated: (it) => `${card(it.card)}!${it.isIdle ? ' It has no effect.' : ''}`,
  'strain-named': ({ colour, wasTied }) =>
    `${capital(colours[colour])} is the virulent strain${wasTied ? ', drawn by lot after a tie' : ''}.`,
  'strain-struck': (it) =>
    `${card(it.card)} (${colours[it.colour]}): ${it.isIdle ? 'no effect.' : strainLines[it.card]}`,
  'cubes-lost': ({ colour, count }) => `${some(count, `${colours[colour]} cube`)} left the supply for good.`,
  resurged: ({ colour }) => `${capital(colours[colour])} is back, though still cured.`,
  'infection-extended': ({ city }) => `${card(city)} brings one more infection card.`,
  panicked: ({ city, level, losesStation }) =>
    `${card(city)} is at panic ${level} (${panicLevels[level]})${losesStation ? ' and loses its station' : ''}.`,
  scarred: ({ city }) => `took a scar in ${card(city)}`,
  'scar-chosen': ({ scar }) => `chose the scar ${scars[scar]}`,
  'character-lost': ({ role, city, cards }) =>
    `lost the ${roles[role]} in ${card(city)}${cards.length > 0 ? `, ${discarded(cards)},` : ''} and plays on as a ${roles.civilian}`,
  relocated: ({ to }) => `started again in ${card(to)}`,
  erected({ seat, structure, city, from }) {
    const what = aBuilding(structure);
    if (seat === null) return `${card(city)} gets ${what}.`;
    return from
      ? `moved the ${building(structure)} from ${card(from)} to ${card(city)}`
      : `built ${what} in ${card(city)}`;
  },
  relieved: ({ city, colour, by }) =>
    by
      ? `The ${building(by)} removed ${cubes(1, colour)} from ${card(city)}.`
      : `${card(city)} lost ${cubes(1, colour)}.`,
  twist: ({ id }) => `Twist: ${id}.`,
  'leak-opened': ({ city }) => `${card(city)} has a leak.`,
  'leak-sealed': ({ city }) => `The leak in ${card(city)} is sealed.`,
  'convoy-moved': ({ city, next }) => `The convoy is in ${card(city)}${next ? `, bound for ${card(next)}` : ''}.`,
  'spell-over': ({ spell }) => `The ${spells[spell].toLowerCase()} is over.`,
  'objective-added': (it) =>
    `New ${it.objective.isMandatory ? 'mandatory ' : ''}objective: ${objective(it.objective)}. Winning now takes ${it.needed}.`,
  'objective-met': (it) => `Objective met: ${objective(it.objective)}.`,
  won: () => 'The diseases are beaten.',
  lost({ loss, colour }) {
    if (loss === 'outbreaks') return 'The eighth outbreak ended the game.';
    return loss === 'cubes' && colour
      ? `A ${colours[colour]} cube was needed, and none was left.`
      : 'The player deck ran out.';
  },
};

export const story = {
  infected: 'Infected',
  discarded,
  playedBy: (names: readonly string[]): string => `Played by ${and(names)}.`,
  decidedFor: (name: string, holder: string): string => `${name} decided for ${holder}.`,
  viaPlan: 'From a proposal.',
  why: (because: readonly string[]): string => `Why: ${because.join('; ')}.`,
  refused: (number: number, move: string, reason: string): string => `Move ${number} (${move}) was refused: ${reason}`,
  game: (number: number): string => `Game ${number}`,
  waiting: (wait: Waiting['for'], name: string): string => `The game is not over: ${waits[wait](name)}.`,
};

export const end = {
  title: { won: '🎉 You won!', lost: 'The world was lost', abandoned: 'The game was abandoned' },
  after: (turns: number, outbreaks: number, cures: number): string =>
    `${some(turns, 'turn')}, ${some(cures, 'cure')}, ${some(outbreaks, 'outbreak')}.`,
  deeds(done: { cures: readonly Colour[]; cubes: number; stations: number; shared: number; events: number }): string {
    const parts = [
      done.cures.length > 0 && `cured ${and(done.cures.map((colour) => colours[colour]))}`,
      done.cubes > 0 && `removed ${some(done.cubes, 'cube')}`,
      done.stations > 0 && `built ${some(done.stations, 'station')}`,
      done.shared > 0 && `shared ${some(done.shared, 'card')}`,
      done.events > 0 && `played ${some(done.events, 'event')}`,
    ];
    return list(parts.filter((part) => part !== false));
  },
  points: {
    ranked: (points: number): string => (points > 0 ? `${some(points, 'point')} each.` : 'No points this time.'),
    assisted: (points: number): string =>
      `${points > 0 ? `${some(points, 'point')} each` : 'No points'}, counted apart for the bot’s help.`,
    unscored: (_points: number): string => 'This deal could be known beforehand, so it is not scored.',
  },
  sleptThrough: 'the game ended in your quiet hours.',
  replay: 'The game, turn by turn',
  seed: (seed: string): string => `Seed: ${seed}`,
};

export const exported = (isOver: boolean): string =>
  isOver
    ? 'The whole game. `pandemic-bot replay` plays it back.'
    : 'The game so far. Its seed stays secret until it is over, so it cannot be replayed yet.';
