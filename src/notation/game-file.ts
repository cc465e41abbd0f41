import {
  arrange,
  type Deal,
  deal,
  type Fact,
  type Game,
  isComplete,
  type LegacySetup,
  manifestOf,
  seedRandom,
  variantOf,
} from '../engine/index.js';
import { InvalidGame } from './invalid-game.js';
import { parseJson } from './json.js';
import { withinLimits } from './limits.js';
import { assertSetupFits, LEGACY_ONLY } from './read-legacy.js';
import { assertOnce, readPosition } from './read-position.js';
import { FORMAT, gameSchema, type PositionInput, type RulesInput } from './schema.js';
import { firstFault } from './shapes.js';
import { assertInGame, assertSeats } from './variant.js';

/** Shuffles a game that starts from a position and names no seed. */
const DEFAULT_SEED = 'position';

export interface GameRecord {
  readonly start: Game;
  /** What the deal did; nothing for a position. */
  readonly setUp: readonly Fact[];
  readonly moves: readonly string[];
}

function assertRulesFit({ edition, mutation, virulentStrain, epidemics, legacy }: RulesInput): void {
  const manifest = manifestOf(edition);
  if (legacy && !manifest.hasCampaign) throw new InvalidGame('rules.legacy', LEGACY_ONLY);
  if ((mutation || virulentStrain) && !manifest.takesChallenges) {
    throw new InvalidGame(
      mutation ? 'rules.mutation' : 'rules.virulentStrain',
      `is never played with ${manifest.name}`,
    );
  }
  if (epidemics !== undefined && epidemics !== (manifest.epidemics ?? epidemics)) {
    throw new InvalidGame('rules.epidemics', `${manifest.name} always has ${manifest.epidemics}`);
  }
}

function dealFrom(seed: string, rules: RulesInput): ReturnType<typeof deal> {
  const { players, roles, legacy } = rules;
  const variant = variantOf(rules);
  const epidemics = manifestOf(variant.edition).epidemics ?? rules.epidemics;
  if (players === undefined) throw new InvalidGame('rules.players', 'is needed to deal from a seed');
  if (epidemics === undefined) throw new InvalidGame('rules.epidemics', 'is needed to deal from a seed');
  if (roles && roles.length !== players)
    throw new InvalidGame('rules.roles', `needs one role for each of ${players} players`);
  assertSeats(variant, 'rules.players', players);
  assertInGame(variant, [['rules.roles', roles ?? []]]);
  assertOnce([['rules.roles', roles ?? []]]);
  if (legacy) assertSetupFits(legacy, roles);
  const seats = roles ?? Array.from({ length: players }, () => null);
  return deal({ ...variant, seed, epidemics, roles: seats, ...(legacy && { legacy }) });
}

function startFrom(position: PositionInput, seed: string, rules: RulesInput): Game {
  if (rules.legacy) throw new InvalidGame('rules.legacy', 'is for a deal; a position has these keys itself');
  const game = arrange(readPosition(position, variantOf(rules)), seedRandom(seed));
  if (isComplete(game)) throw new InvalidGame('position.cured', 'the game is already won');
  return game;
}

/** Unknown top-level keys are ignored, so "Moves" would otherwise be a game with no moves. */
function assertKeyCase(json: unknown): void {
  for (const key of Object.keys(json ?? {})) {
    const meant = Object.keys(gameSchema.shape).find((known) => known.toLowerCase() === key.trim().toLowerCase());
    if (meant && meant !== key) throw new InvalidGame(key, `must be spelt "${meant}"`);
  }
}

export function readGame(json: unknown): GameRecord {
  if (typeof json !== 'object' || json === null) throw new InvalidGame('', 'a game is a JSON object');
  assertKeyCase(json);
  const parsed = gameSchema.safeParse(json);
  if (!parsed.success) throw new InvalidGame(...firstFault(parsed.error));
  const { rules, seed, position, moves } = parsed.data;
  assertRulesFit(rules);
  if (position) return { start: startFrom(position, seed ?? DEFAULT_SEED, rules), setUp: [], moves };
  if (seed !== undefined) {
    const { game, facts } = dealFrom(seed, rules);
    return { start: game, setUp: facts, moves };
  }
  if (parsed.data.seedHash === undefined) throw new InvalidGame('position', 'a game needs a "position" or a "seed"');
  throw new InvalidGame('seedHash', 'this game cannot be played until it is over; export it again then');
}

/** Reads a file's text: one game, or an array of them. */
export function readGames(text: string): GameRecord[] {
  const json = parseJson(text, withinLimits());
  if (!Array.isArray(json)) return [readGame(json)];
  if (json.length === 0) throw new InvalidGame('', 'the file holds no game');
  return json.map((game, index) => {
    try {
      return readGame(game);
    } catch (error) {
      throw error instanceof InvalidGame ? new InvalidGame(`game ${index + 1}`, error.message) : error;
    }
  });
}

/** What a file says of the shuffle: the seed, or only its hash while the game runs. */
type Shuffle = { readonly seed: string } | { readonly seedHash: string };

/** A twist that never fired changed nothing, so the game replays without it. */
const withTwists = (legacy: LegacySetup, isShown: (id: string) => boolean): LegacySetup => ({
  ...legacy,
  twists: legacy.twists.filter(({ id }) => isShown(id)),
});

/**
 * A dealt game as a file. It names the roles if `terms` has them all. Given `twistsSeen`, it holds only those twists;
 * otherwise all of them beside a seed, and none beside a hash.
 */
export function writeGame(
  terms: Omit<Deal, 'seed'>,
  shuffle: Shuffle,
  moves: readonly string[],
  twistsSeen?: readonly string[],
): Record<string, unknown> {
  const { epidemics, roles, legacy } = terms;
  const { edition, mutation, virulentStrain } = variantOf(terms);
  if (roles.includes(null) && roles.some(Boolean)) throw new RangeError('A game file names all roles or none');
  return {
    format: FORMAT,
    rules: {
      edition,
      ...(mutation && { mutation }),
      ...(virulentStrain && { virulentStrain }),
      players: roles.length,
      epidemics,
      ...(!roles.includes(null) && { roles }),
      ...(legacy && { legacy: withTwists(legacy, (id) => twistsSeen?.includes(id) ?? 'seed' in shuffle) }),
    },
    ...shuffle,
    moves,
  };
}
