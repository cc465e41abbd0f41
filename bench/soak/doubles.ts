// What must not be in a channel twice.
import { type Channel, controlsOf, type Message } from '../../src/playground/index.js';
import { isBoard } from '../rig/reading.js';
import { gameOn } from './game.js';

const repeated = (all: readonly string[]): string[] => all.filter((each, index) => all.indexOf(each) < index);

/** Of a finished game's messages: each turn and the ending are told once, and no old board is left lying. */
export function leftoversIn(messages: readonly Message[]): string[] {
  const titles = messages.flatMap(({ content }) => /^(\*\*Turn \d+\*\*|## .*)/.exec(content)?.[0] ?? []);
  return [
    ...repeated(titles).map((title) => `"${title}" was posted twice`),
    ...(messages.some(isBoard) ? ['a board is left in the channel after the end'] : []),
  ];
}

/** Lobbies, proposals, calls and whatever else has a game's controls. */
export function doubledControlsIn(channel: Channel): string[] {
  const withControls = channel.messages().filter(gameOn);
  const texts = withControls.map((it) =>
    JSON.stringify([it.content, controlsOf(it).map(({ custom_id }) => custom_id)]),
  );
  return repeated(texts).map((text) => `${text} was posted twice`);
}

/** A thread has one Join card, and a week one post of its standings. */
export function doubledCardsIn(parent: Channel): string[] {
  const titles = parent.messages().flatMap(({ content }) => /^(\*\*<#\d+>\*\*|🏆 .*)/u.exec(content)?.[0] ?? []);
  return repeated(titles).map((title) => `"${title}" was posted twice`);
}
