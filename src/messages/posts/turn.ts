import { placeOf } from '../../advisor/index.js';
import { twistText } from '../../campaign/index.js';
import { activePlayer, MAX_OUTBREAKS, playerAt } from '../../engine/index.js';
import type { Scene } from '../../render/index.js';
import {
  awaitedPeople,
  BOT,
  type FinishedTurn,
  isAsleep,
  isSolo,
  openProposals,
  type PersonKey,
  personOf,
  playerOf,
  turnPost,
} from '../../table/index.js';
import { guidance } from '../guidance.js';
import { moverOf } from '../mover.js';
import { recap } from '../recap.js';
import { fit, type Line, type Reply, ranked } from '../reply.js';
import { citiesAtThree, statusLines } from '../status.js';
import { account, factsOf, type Teller } from '../story.js';
import { type MatchVoice, mention, nameOf, roleAt, whoIn } from '../voice.js';
import { boardRows, waitingLine } from '../waiting.js';
import type { Drawn } from './drawn.js';
import { proposalLine } from './proposal.js';

export const tellerOf = (voice: MatchVoice): Teller => ({
  words: voice.words,
  who: whoIn(voice),
  twist: (id) => twistText(voice.room.world.content, id, voice.language),
});

/** Nobody is pinged in their quiet hours, or at a table of their own. */
export const awake = ({ match, room: { world } }: MatchVoice, people: readonly PersonKey[]): PersonKey[] =>
  isSolo(match) || match.pause ? [] : people.filter((person) => !isAsleep(personOf(world, person), world.now));

/** The first line, which is all that a phone's notification shows. */
export function headline(voice: MatchVoice): string {
  const { match, words } = voice;
  const { view } = match;
  const player = playerOf(match, view.active);
  const threes = citiesAtThree(view).map((city) => words.cities[city]);
  return [
    player === null || player === BOT
      ? words.turn.theirs(nameOf(voice, player))
      : isSolo(match)
        ? words.turn.alone
        : words.turn.yours(mention(voice, player)),
    words.status.roleIn(roleAt(voice, view.active), words.cities[activePlayer(view).city]),
    words.turn.outbreaks(view.outbreaks, MAX_OUTBREAKS),
    threes.length > 0 && words.turn.atThree(threes),
  ]
    .filter(Boolean)
    .join(' · ');
}

const hashLine = ({ match, words }: MatchVoice): string | false =>
  match.occasion !== 'tutorial' && `-# ${words.turn.seedHash(match.seedHash)}`;

/** The active player's role is left to the guidance, beside their hand. */
function introduction(voice: MatchVoice): Line[] {
  const { match, words } = voice;
  const others = match.view.players.filter((_, seat) => seat !== match.view.active);
  return [
    ...ranked(8, hashLine(voice)),
    ...ranked(6, ...others.map(({ role }) => `-# **${words.roles[role]}**: ${words.roleLines[role]}`)),
  ];
}

/** `before` holds the turns since the active player's last one, that one included. */
export function boardScene({ match, language }: MatchVoice, before: readonly FinishedTurn[]): Scene {
  const aims = openProposals(match).flatMap(({ aim }) => (aim && placeOf(match.view, aim)) ?? []);
  const last = before.filter(({ number }) => number > 0).slice(-1);
  return { view: match.view, language, changes: factsOf(...last, match.turn), aims };
}

/** They know what they did themselves, but may have left before the cards were turned. */
const withoutDeeds = (turn: FinishedTurn): FinishedTurn => ({
  ...turn,
  entries: turn.entries.map((entry) => ({ ...entry, facts: entry.facts.filter((fact) => !('seat' in fact)) })),
});

function boardLines(voice: MatchVoice, before: readonly FinishedTurn[]): Line[] {
  const { match, words } = voice;
  const teller = tellerOf(voice);
  const missed = before
    .filter(({ number }) => number > 0)
    .map((turn) => (turn.seat === match.view.active ? withoutDeeds(turn) : turn));
  const story = recap(teller, missed).map(({ text, rank }) => ({ text: `> ${text}`, rank }));
  const preview = before
    .at(-1)
    ?.entries.at(-1)
    ?.facts.findLast((fact) => fact.kind === 'previewed');
  const now = account(teller, match.turn, (person) => nameOf(voice, person));
  return [
    ...ranked(10, headline(voice)),
    ...(match.turn.number === 1 ? introduction(voice) : story),
    ...statusLines(voice),
    ...ranked(8, !!preview?.cards.length && words.turn.nextInfections(preview.cards)),
    ...ranked(6, ...openProposals(match).map((proposal) => proposalLine(voice, proposal))),
    ...now.map(({ text, rank }) => ({ text: `> ${text}`, rank: rank + 2 })),
    ...guidance(voice),
    ...ranked(10, waitingLine(voice)),
  ];
}

/** `called` are mentioned above the board. */
export function boardReply(
  voice: MatchVoice,
  before: readonly FinishedTurn[],
  called: readonly PersonKey[] = [],
): Reply {
  return {
    content: fit([
      ...ranked(10, called.map((person) => mention(voice, person)).join(' ')),
      ...boardLines(voice, before),
    ]),
    rows: boardRows(moverOf(voice, null)),
    scene: boardScene(voice, before),
  };
}

export function currentTurnPost(voice: MatchVoice, before: readonly FinishedTurn[]): Drawn {
  const { match } = voice;
  const isNews = match.wait.post === turnPost(match) && match.wait.since === null;
  const ping = isNews ? awake(voice, awaitedPeople(match)) : [];
  // After a pause the game may be waiting for someone other than the active player.
  const others = ping.filter((person) => person !== playerOf(match, match.view.active));
  return { ...boardReply(voice, before, others), ping, isSilent: ping.length === 0 };
}

/** A finished turn as the channel and `/history` keep it. */
export function turnAccount(voice: MatchVoice, turn: Omit<FinishedTurn, 'copy'>): Line[] {
  const { words } = voice;
  const role = words.roles[playerAt(turn.view, turn.seat).role];
  return [
    ...ranked(10, `**${words.turn.title(turn.number)}** · ${nameOf(voice, turn.person)} · ${role}`),
    ...account(tellerOf(voice), { ...turn, copy: 0 }, (person) => nameOf(voice, person)),
  ];
}

export function finishedTurnPost(voice: MatchVoice, turn: FinishedTurn): Drawn {
  const hash = turn.number === 1 && hashLine(voice);
  return { content: fit([...turnAccount(voice, turn), ...ranked(9, hash)]), isSilent: true, isFinal: true };
}
