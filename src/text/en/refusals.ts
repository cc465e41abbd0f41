import type { Refusal, Slot } from '../../engine/index.js';
import type { Misspelling } from '../../notation/index.js';
import type { Denial, PlainDenial } from '../../table/index.js';
import { capital, list } from '../phrasing.js';
import type { Sentences } from '../shape.js';
import { colours, roles, scarLines, scars, verbs } from './cards.js';
import { and, or, some } from './grammar.js';
import { aBuilding, building, card, cubes, settingNames, towns, waits } from './phrases.js';

// Why something cannot be done.

const slots: Record<Slot, string> = {
  city: 'a city',
  colour: 'a colour',
  card: 'a card',
  cards: 'the cards',
  pawn: 'a pawn',
  to: 'a player',
  from: 'the station to move',
  pay: 'a card to pay with',
  remove: 'a colour to remove',
  samples: 'a number of samples',
  role: 'a role',
  first: 'a Mutation event',
  cubes: 'the cubes',
  cities: 'the cities',
  scar: 'a scar',
  structure: 'a structure',
};

export const refusals: Sentences<Refusal, 'rule'> = {
  'game-over': () => 'The game is over.',
  'not-now': ({ verb, waiting }, who) =>
    `${verbs[verb]} is not possible now: ${waits[waiting.for](who(waiting.seat))}.`,
  missing: ({ verb, slot }) => `${verbs[verb]} needs ${slots[slot]}.`,
  surplus: ({ verb, slot }) => `${verbs[verb]} does not take ${slots[slot]}.`,
  'no-such-seat': ({ seat }) => `There is no seat ${seat + 1}.`,
  'no-actions': () => 'No action is left this turn. End the turn, or undo a move.',
  'no-ability': ({ verb }) => `${verbs[verb]} is another role’s ability.`,
  'once-a-turn': ({ verb }) => `${verbs[verb]} works only once a turn.`,
  'not-your-pawn': () => 'Moving another pawn takes the Dispatcher, or an event such as Airlift.',
  'already-there': ({ city }) => `That pawn is already in ${card(city)}.`,
  'not-linked': ({ from, to }) => `No link runs from ${card(from)} to ${card(to)}.`,
  'needs-card'(it) {
    const what =
      it.verb === 'build' || it.verb === 'erect'
        ? `Building in ${card(it.city)}`
        : `A ${verbs[it.verb].toLowerCase()} to ${card(it.city)}`;
    return `${what} needs the ${card(it.card)} card.`;
  },
  'needs-station': ({ verb, city }) => `${verbs[verb]} needs a research station, and ${card(city)} has none.`,
  'no-pawn-there': ({ city }) => `No other pawn is in ${card(city)}.`,
  'city-cards-only': ({ verb }) => `${verbs[verb]} works only with City cards, never with events.`,
  'station-stands': ({ city }) => `${card(city)} already has a station.`,
  'station-must-move': () => 'All six stations stand, so name the one to move here.',
  'stations-left': () => 'A station is moved only when all six stand. Name none to move.',
  'no-station': ({ city }) => `${card(city)} has no station to move.`,
  'no-cubes': ({ city, colour }) =>
    `${card(city)} has no ${colours[colour]} cube. Cubes are treated where your pawn stands.`,
  'not-together': ({ city }) => `To share a card, another player must be in ${card(city)} too.`,
  'not-this-city': (it) =>
    `In ${card(it.city)} only the ${card(it.city)} card can be shared. To pass ${card(it.card)}, meet there.`,
  'not-held': (it, who) =>
    `${it.seat === null ? 'Nobody holds' : `${who(it.seat)} does not hold`} the ${card(it.card)} card.`,
  'not-in-game': ({ colour }) => `There is no ${colours[colour]} disease in this game.`,
  'already-cured': ({ colour }) => `${capital(colours[colour])} is already cured.`,
  'cure-cards': ({ colour, needed, held }) =>
    `The ${colours[colour]} cure takes exactly ${needed} fitting City cards, and the hand has ${held}.`,
  'events-only': () => 'Only an event can be stored.',
  'already-stored': (it) => `${card(it.card)} is already stored, and has to be played first.`,
  'not-in-player-discard': (it) => `${card(it.card)} is not in the player discard pile.`,
  'not-in-infection-discard': ({ city }) => `${card(city)} is not in the infection discard pile.`,
  'infection-deck-empty': () => 'The infection deck has no card to look at.',
  'wrong-order': ({ cards }) => `The order must name each of these once: ${list(cards.map(card))}.`,
  'actions-over': ({ verb }) => `${verbs[verb]} helps with actions, so it has to wait for the next turn.`,
  'held-back': ({ city, colour }) =>
    `Government Interference: no pawn leaves ${card(city)} until ${colours[colour]} is treated there this turn.`,
  'remove-which': (it) => `Say which cube leaves ${card(it.city)}: ${or(it.colours.map((colour) => colours[colour]))}.`,
  'nothing-to-remove': ({ city, colour }) => `This drive removes no ${colours[colour]} cube from ${card(city)}.`,
  'cure-samples': ({ colour, needed, held }) =>
    `A cure takes exactly ${needed} ${colours[colour]} samples or none, and there are ${held}.`,
  'cure-needs-infected-city': ({ colour }) =>
    `One of the cards must show a city that has a ${colours[colour]} cube now.`,
  'no-sample': ({ colour }) => `There is no ${colours[colour]} sample to return.`,
  'role-taken': ({ role }) => `Someone is already the ${roles[role]}.`,
  'other-pawn-only': ({ seat }, who) => `Name a pawn other than that of ${who(seat)}.`,
  'no-fresh-cure': () => 'Rapid Vaccine Deployment can only be the very next move after a cure.',
  'too-many-cubes': ({ verb, most }) => `${verbs[verb]} removes at most ${most} cubes.`,
  'too-few-cubes': ({ city, colour, present }) => `${card(city)} has only ${cubes(present, colour)}.`,
  'not-one-group': (it) => `${towns(it.cities)} are not all linked together.`,
  'not-drawn': ({ cards }) => `Choose ${or(cards.map(card))}.`,
  rioting: ({ verb, city }) => `${verbs[verb]} is not possible: ${card(city)} is at panic 2 or more.`,
  toll: ({ city, colour, needed, held }) =>
    needed === 0
      ? `Driving into ${card(city)} costs no card.`
      : `Driving into ${card(city)} costs exactly ${some(needed, `${colours[colour]} City card`)}, and the hand has ${held}.`,
  grounded: () => 'The storm stops all direct and charter flights.',
  scarred: ({ seat, scar }, who) => `${who(seat)} has the scar ${scars[scar]}. ${scarLines[scar]}`,
  'scar-taken': ({ seat, scar }, who) => `${who(seat)} already has the scar ${scars[scar]}.`,
  'panic-cities': ({ chain, count }) => `Name ${count} of ${towns(chain)}, the first among them.`,
  structure({ problem, structure, city }) {
    const what = building(structure);
    return {
      'not-in-game': 'That cannot be built in this game.',
      stands: `${card(city)} already has ${aBuilding(structure)}.`,
      'must-move': `Every ${what} is in use, so name the one to move here.`,
      'some-left': `${capital(aBuilding(structure))} is moved only when none is left. Name none to move.`,
      'none-there': `${card(city)} has no ${what} to move.`,
    }[problem];
  },
  'no-quick-cure': ({ colour }) => `The ${colours[colour]} cure takes an action, on your own turn.`,
  'too-many-cards': ({ verb, most }) => `${verbs[verb]} takes at most ${most} cards.`,
  'other-player-only': ({ verb }) => `${verbs[verb]} needs a player other than its holder.`,
};

export const misspellings: Sentences<Misspelling, 'problem'> = {
  verb: ({ word }) => `"${word}" is not a move.`,
  event: ({ word }) => `"${word}" is not an event.`,
  word: ({ slot, word }) => `"${word}" does not name ${slots[slot]}.`,
  extra: ({ verb, word }) => `${verbs[verb]} does not take "${word}".`,
};

const plainDenials: Record<PlainDenial, string> = {
  stale: 'The game has moved on since that was shown, so nothing changed.',
  'no-game': 'There is no game in this channel. `/join` opens one.',
  'no-campaign': 'This channel has no campaign. `/campaign new` begins one.',
  'campaign-running': 'This channel already has a campaign. `/campaign status` shows it.',
  'campaign-back': 'That campaign is already back.',
  'campaign-kept':
    'A team can still take back its abandoned campaign here, so only they or a manager can begin another. Any other channel or thread will do.',
  'campaigns-channel':
    'A campaign’s team is using this channel. `/join` asks to join them, and any other channel or thread is free.',
  'not-on-team': 'Only the campaign’s team can do that.',
  'asked-to-join': 'You have already asked. Someone on the team, or a manager, has to agree.',
  'not-admitted': 'The team has said no for now. You can ask again tomorrow.',
  'request-closed': 'That request has been answered or withdrawn.',
  'not-your-character': 'That seat has its character, and only its player can change it.',
  'no-such-choice': 'That choice is not open now, so nothing changed.',
  'bad-name': 'A name needs 1 to 24 characters.',
  'choices-closed': 'Those choices have been settled.',
  'decision-closed': 'That vote is over.',
  'campaigns-rules':
    'Nothing was changed: the campaign has its own level, edition, challenges and roles. To set them for another game, open it first with `/join casual:True`.',
  'choices-changed': 'The choices have changed since you saw them. This is how they stand now.',
  'choices-open': 'Some choices are still open, or a second seat is missing.',
  'choices-first':
    'The choices after the last campaign game come first. `/join casual:True` opens a game outside the campaign.',
  sealed: 'That would give the deal of the week away. It opens when the week ends, on Monday at 00:00 UTC.',
  'weekly-played': 'One of you has already used this week’s attempt, so nothing was dealt.',
  'weekly-rules': 'The deal of the week has the same rules for every team.',
  'weekly-team': 'An attempt at the deal of the week is for its own team alone. `/weekly` begins yours.',
  'weekly-awaits-friend': 'You have your seat. This deal of the week begins when your friend taps **Join**.',
  'weekly-no-bot': 'The deal of the week is played without the bot and its hints.',
  'already-shared': 'That result has already been posted.',
  'already-invited': 'They have a seat or an invitation already.',
  'already-pinged': 'The role has already been pinged for this game.',
  'no-open-seat': 'That game has no open seat any more.',
  'no-conceding':
    'A campaign’s game is played until it is won or lost. `/game pause` stops its clocks, and `/campaign abandon` gives up the campaign.',
  'needed-for-lesson': 'The tutorial still needs that card. Follow the 🎓 line, or go a way that keeps it.',
  'channel-in-use': 'This channel is in use. The tutorial needs a free channel or thread.',
  'not-started': 'The game has not started yet. `/start` begins it.',
  'game-running':
    'A game is under way here. A player can hand over a seat with `/game replace`, or you can `/join` in another channel or thread.',
  'game-over': 'That game is over. `/join` opens a new one.',
  'not-seated': 'You have no seat at this table. Anyone may look, but only its players can do that.',
  'already-seated': 'You are already seated. With `/join seats:2` one person plays two seats.',
  'already-playing': 'You are already in this game. `/board` brings it back.',
  'seat-is-theirs': 'That player already has this seat.',
  'needs-players': 'A game needs at least two seats.',
  'no-bot': 'The bot has no seat here.',
  'needs-person': 'At least one seat must be a person’s. `/join` takes one.',
  'roles-are-random': 'Roles are dealt at random here. `/settings roles:pick` changes that.',
  paused: 'The game is paused.',
  'not-paused': 'The game is not paused.',
  'nothing-to-undo':
    'There is nothing to undo. A move stands once a card has been seen or another player has decided something.',
  'not-your-undo': 'The last move was someone else’s, and only they can undo it.',
  'no-window': 'The game is not waiting for event cards.',
  'not-asked': 'The game is not waiting for your answer.',
  'nobody-to-hand-to': 'The active player cannot decide for you now. Play the card, or pass.',
  'already-extended': 'This window has had its extra time.',
  'no-events': 'You hold no event card.',
  'not-your-consent': 'That answer is not yours to give.',
  'nothing-to-cover': 'There is no turn or choice to cover just now.',
  'which-seat': 'Say which seat you mean, with `/game replace seat:`.',
  'not-offered': 'That seat is not on offer to you.',
  'empty-plan': 'The plan has no move that can be made in that turn.',
  'past-unseen-card': 'A plan has to stop at End turn or Forecast, since nobody knows the cards after that.',
  'aim-met': 'That is already so.',
  'same-proposal': 'That is already proposed. Give it a 👍 instead.',
  'one-in-poll': 'You already have a plan in this poll. Withdraw it to propose another.',
  'not-own-turn': 'Only a plan for your own next turn can play itself. If it is your turn now, end it first.',
  'proposal-closed': 'That proposal is closed.',
  'not-your-proposal': 'Only its author can withdraw a proposal.',
  'plan-not-due': 'That plan is not for this turn.',
};

const detailedDenials: Sentences<
  Exclude<Denial, { why: PlainDenial | 'illegal' | 'illegal-plan' | 'not-overdue' }>,
  'why'
> = {
  'no-use': ({ verb }) => `${verbs[verb]} has nothing to act on right now.`,
  'too-far': ({ city, actions, left }) =>
    `${card(city)} is out of reach with ${some(left, 'action')} left.${actions ? ` It takes ${actions} without a card.` : ''}`,
  'not-your-plan': ({ seat }, who) => `That choice is for ${who(seat)} to make. You can vote with 👍 or 👎.`,
  'not-yours': ({ seat }, who) => `That move is for ${who(seat)} to make.`,
  covered: ({ seat }, who) => `${who(seat)} is covering already.`,
  'table-full': ({ seats }) => `The table has only ${seats} seats.`,
  'too-many-seats': ({ seats }) => `That edition has only ${seats} seats. Someone has to leave first.`,
  locked: ({ setting }) => `${settingNames[setting]} is one of the game’s rules, which lock at the start.`,
  'role-taken': ({ role }) => `Someone has already picked the ${roles[role]}.`,
  'too-many-roles': ({ seats }) => `You have ${some(seats, 'seat')}, so pick no more roles than that.`,
  'bot-keeps-card': ({ city, colour }) => `The bot keeps ${card(city)}: it is collecting ${colours[colour]} itself.`,
  'bot-has-meeting': ({ city }) =>
    `The bot has a meeting in ${card(city)} first. Call that off, or ask again after it.`,
  'too-many-meetings': ({ limit }) => `The plan already has ${limit} meetings. Call one off first.`,
  'note-too-long': ({ limit }) => `A note can have at most ${limit} characters.`,
  'too-many-proposals': ({ limit }) => `You already have ${limit} open proposals. Withdraw one first.`,
  'plan-too-long': ({ limit }) => `A plan can have at most ${limit} moves.`,
  'too-many-invited': ({ limit }) => `A lobby can invite at most ${limit} people.`,
  'poll-full': ({ limit }) => `This poll already has its ${limit} plans. Vote on those.`,
};

export const denials = { ...plainDenials, ...detailedDenials };

export const notOverdue = (name: string, at: string | null): string =>
  `${name} is not overdue${at ? `; that happens ${at}` : ''}. Until then only they can hand over their turn or seat.`;

export const trouble = {
  tooFast: (time: string): string =>
    `You are going faster than this bot allows, so nothing changed. Try again ${time}.`,
  inDm: 'Games are played in a server’s channels. Use this command there.',
  unknown: 'The bot does not know that control or command, so nothing changed. `/board` shows the current controls.',
  notSaved: 'The bot could not write to its database, so nothing was saved. Please try again in a moment.',
  newer:
    'This table was saved by a newer version of the bot, and is kept as it is. Ask whoever runs the bot to update it.',
  damaged:
    'This table’s save cannot be read. It is kept as it is; ask whoever runs the bot to restore it, or play in another channel.',
  failed: 'Something went wrong in the bot. `/board` shows where the game stands.',
  cannotPost: {
    private: (bot: string): string =>
      `The bot cannot post in this private thread, so nobody sees the table. Mention ${bot} here to let it in, then use \`/board\`.`,
    locked: (_bot: string): string =>
      'The bot cannot post in this locked thread, so nobody sees the table. Have a moderator unlock it, then use `/board`.',
    other: (bot: string): string =>
      `Discord does not let the bot post here, so nobody sees the table. Have someone who manages the channel check what ${bot} may do in it, then use \`/board\`.`,
  },
  noUploads: 'Discord would not take the file. Uploads may be limited in this server.',
  blocked: 'Discord blocked the answer because of a word or a link in it. `/board` shows where the game stands.',
  permissions: (names: readonly string[]): string =>
    `The bot lacks ${and(names)} in this channel. Someone who manages the channel can allow ${names.length === 1 ? 'it' : 'them'}; then try again.`,
};

export const permissions = {
  ViewChannel: 'View Channel',
  Connect: 'Connect',
  SendMessages: 'Send Messages',
  SendMessagesInThreads: 'Send Messages in Threads',
  CreatePublicThreads: 'Create Public Threads',
  CreatePrivateThreads: 'Create Private Threads',
  AttachFiles: 'Attach Files',
  ReadMessageHistory: 'Read Message History',
  AddReactions: 'Add Reactions',
};
