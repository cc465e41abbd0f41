import { readFileSync } from 'node:fs';
import {
  afterGame,
  autoAnswers,
  dealOf,
  newCampaign,
  openDecision,
  parseContent,
  settle,
  takeSide,
} from '../../src/campaign/index.js';
import { type Deal, Dice, type Game, publicView, seedRandom } from '../../src/engine/index.js';

type Table = Omit<Deal, 'seed' | 'roles'> & { readonly players: number };

const BRINK = { edition: 'brink', mutation: true } as const;

/** Hard enough that many games are lost, or there would be little to learn from. Null is a campaign's next game. */
function tableFrom(dice: Dice): Table | null {
  const coin = (): boolean => dice.below(2) === 0;
  const pick = dice.below(20);
  if (pick < 4) return { players: 4, epidemics: 5 };
  if (pick < 8) return { players: 4, epidemics: 6 };
  if (pick < 10) return { players: 2, epidemics: 4 + dice.below(3) };
  if (pick < 12) return { players: 2 + dice.below(3), epidemics: 4 + dice.below(4) };
  if (pick < 16) return { ...BRINK, players: 4, epidemics: 5 };
  if (pick >= 18) return null;
  return {
    ...BRINK,
    mutation: coin(),
    virulentStrain: coin(),
    players: 2 + dice.below(4),
    epidemics: 4 + dice.below(3),
  };
}

/** Deals the training games, and carries one campaign along, so that its games have real scars, panic and objectives. */
export class Dealer {
  private readonly content = parseContent(
    JSON.parse(readFileSync(new URL(import.meta.resolve('#assets/campaign/thaw.json')), 'utf8')),
  );
  private campaign = newCampaign(this.content);
  private seats = 4;

  /** `play` gets the terms, and returns the game as it ended. */
  next(seed: string, play: (terms: Deal) => Game): void {
    const dice = new Dice(seedRandom(`table ${seed}`));
    const table = tableFrom(dice);
    if (table) {
      const { players, ...terms } = table;
      play({ ...terms, seed, roles: Array.from({ length: players }, () => null) });
      return;
    }
    const { content } = this;
    if (this.campaign.stage === 'over') [this.campaign, this.seats] = [newCampaign(content), 2 + dice.below(3)];
    const dealt = dealOf(content, this.campaign, this.seats, autoAnswers(content, this.campaign, this.seats), seed);
    const played = afterGame(content, dealt.campaign, publicView(play(dealt.deal)), []);
    const side = openDecision(content, played)?.sides[dice.below(2)];
    const decided = side ? takeSide(content, played, side.id) : played;
    this.campaign = settle(content, decided, autoAnswers(content, decided, this.seats));
  }
}
