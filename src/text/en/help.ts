// The pages of `/help`.

const helpTopics = {
  start: {
    title: 'How to play',
    text: [
      'You are one team against four diseases. **Find all four cures** and everyone wins. A cure takes 5 City cards of one colour, in one hand, at a research station.',
      'You lose at the **8th outbreak**, when a colour needs a **cube** and has none left, or when the **player deck** runs out.',
      'On your turn, take up to **4 actions** with the controls under the map, then press **End turn**. You draw 2 cards, and some cities are infected. Until then, **Undo** takes moves back.',
      'A good start: treat cities that have 3 cubes, and agree on who collects which colour.',
      '`/new` opens a game in a thread. To play in this channel, `/join` takes a seat and `/start` begins. One person can hold several seats, or play with the bot.',
      '`/tutorial` teaches all this in a short game of your own.',
    ],
  },
  actions: {
    title: 'Actions',
    text: [
      'Pick a destination and the route is found for you. It spends a card only if its entry says so. An entry such as **Cairo + treat** goes there and treats, and one Undo takes both back.',
      '**Drive**: along one link.',
      '**Direct flight**: spend a city’s card to go there.',
      '**Charter flight**: spend the card of the city you are in to go anywhere.',
      '**Shuttle flight**: from one station to another.',
      '**Treat**: one cube leaves your city; once its colour is cured, all of them.',
      '**Build station**: spend the card of your city. With six standing, one moves.',
      '**Give** or **Take**: the card of the city that you and a teammate are both in.',
      '**Cure**: at any station, spend 5 City cards of one colour.',
      'A hand holds 7 cards. Over that, discard or play an event.',
    ],
  },
  infection: {
    title: 'Infection, epidemics and outbreaks',
    text: [
      'After each turn, as many cities as the **infection rate** get a cube.',
      'A fourth cube of one colour is an **outbreak**: every linked city gets a cube instead, which can set off a chain.',
      'An **epidemic** hides in each part of the player deck. It fills a new city to 3, may raise the rate, and puts the cities infected so far back on top of the deck. So they come up again soon.',
      'A cured colour with no cube on the map is **eradicated** and never returns.',
      '`/risk` works out what can happen this turn. **Position** has the whole board in words, and leads to both discard piles.',
    ],
  },
  roles: { title: 'Roles', text: ['Each seat has one.'] },
  events: {
    title: 'Event cards',
    text: [
      'An event costs no action. **Events** plays one on anyone’s turn. After an epidemic the game stops to ask those whose events could help; `/preferences events:always` asks you at every chance.',
    ],
  },
  commands: {
    title: 'Commands',
    text: [
      '**Server**: `/new` `/weekly` `/setup`',
      '**Table**: `/join` `/leave` `/start` `/settings` `/game` `/tutorial` `/campaign`',
      '**Play**: `/move` `/treat` `/share` `/cure` `/build` `/event` `/ability` `/discard` `/end` `/undo`',
      '**Team**: `/propose` `/hint`',
      '**Look**: `/board` `/risk` `/history` `/review` `/games` `/stats` `/export` `/help`',
      '**You**: `/preferences` `/forget`',
      'Every move also has a button. Typed names may be shortened, slightly misspelt, English or German.',
    ],
  },
  time: {
    title: 'Playing across a day',
    text: [
      'You get one ping a turn, and at most three reminders. Set your time zone with `/preferences` and you are never pinged in your quiet hours, in which your clock stands still.',
      'The **pace** sets the times. Live: 1 minute for an event window, 10 for a turn. Day: 30 minutes and 8 hours. Slow: 8 and 72 hours.',
      'Silence passes an event window. Once a turn is overdue, a teammate can **cover** it; `/game cover` on your own turn asks for that at once.',
      'With **consent** set to ask, moving your pawn or passing you a card needs your yes.',
      '`/game pause` stops every clock, and `/game replace` hands a seat to someone else.',
    ],
  },
  votes: {
    title: 'Proposals and votes',
    text: [
      '**Plan** builds a proposal with the controls of a turn. Or type one: `/propose plan:go Cairo; treat black; end`.',
      'An aim says what, not how: `go Lima`, `treat Cairo`, `build Delhi`, `aim cure blue`, `aim give Paris to Medic`. If it cannot be done this turn, it stays on the map.',
      'Vote with 👍 and 👎. Under **advise** the active player decides. Under **majority** a plan plays once most of the table is for it, unless the active player is against. Under **crowd** the whole channel proposes and votes.',
      '**Plan → Team plan** says who collects which colour and who meets where. The bot keeps to it.',
      '**Plan → My next turn** leaves a plan that plays itself, a note or a discard, or lets others play while you sleep.',
    ],
  },
  bot: {
    title: 'The bot teammate',
    text: [
      '**Add bot** in the lobby gives it a seat. `/game add-bot` during a game lends it yours, and `/join` takes that back.',
      'It sees only what you see, says why it did what it did, and follows a plan for its turn that has more 👍 than 👎.',
      '`/hint` shows its best plans for the current turn. Games with a bot or a hint are counted apart in `/stats`.',
    ],
  },
  'brink-roles': { title: 'On the Brink: roles', text: ['`/settings edition:brink` adds these, and a fifth seat.'] },
  'brink-events': {
    title: 'On the Brink: events',
    text: ['Of all 13 events, two for each player are in the deck. Nobody knows which.'],
  },
  mutation: {
    title: 'Mutation',
    text: [
      'A fifth disease, **purple**, with only 12 cubes and no cities of its own.',
      'Two Mutation cards in the infection deck each put a purple cube in a new city, and three Mutation events in the player deck do worse. An infected city that holds purple gets another purple cube too.',
      'Its cure takes 5 City cards of any colours, one of them a city that has a purple cube.',
      'You win with all five cures, or with the other four and no purple cube on the map.',
    ],
  },
  virulent: {
    title: 'Virulent Strain',
    text: [
      'At the first epidemic, the colour with the most cubes becomes the strain. Every epidemic then also does one of these to it:',
    ],
  },
  legacy: {
    title: 'Legacy',
    text: [
      'A campaign is twelve months on a board that remembers. You win a game the moment you have met the month’s number of **objectives**, every mandatory one among them. A lost month gets one more try.',
      'Each outbreak raises its city’s **panic** for good. At 1 nothing happens. From 2, no direct or charter flight goes in or out, and no station can stand there. At 4, driving in costs a City card of the city’s colour; at 5, two.',
      'A character in a city that has an outbreak takes a **scar**, chosen at the start of their next turn. One who already has two, or whose city reaches panic 5, is **lost**: the hand is discarded, and the player goes on as a Civilian.',
      'A city holds one **structure** of each kind. Building one takes that city’s card.',
      'A **leak** adds a cube to its city after every third turn, but never causes an outbreak. It is sealed, for no action, as soon as a pawn stands there and no cube lies there.',
      'A **convoy** goes along with any pawn that drives the next link of its route, one link a turn.',
      'Some months end in a **decision** between two lasting costs. The team votes on it.',
      '**Funding** is the number of event cards in the deck. It falls by 2 after a win, and rises by 2 after a loss.',
      'After every game you pick two **upgrades**: an event added to a City card, which is then played as either; a starting station; a skill for a character; or a positive mutation for a disease that you eradicated.',
      'The first time you eradicate a disease, you name it.',
    ],
  },
  regions: { title: 'Legacy: regions', text: ['Some objectives count regions, which cut across the colours.'] },
};

export const help = { topics: helpTopics, more: 'More help…' };
