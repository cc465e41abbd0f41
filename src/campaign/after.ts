import { freeScars, PENDING } from '../engine/index.js';
import { type Campaign, type Chapter, characterOf, isRetried, withCharacter } from './campaign.js';
import type { Content } from './content.js';
import { openDecision } from './decisions.js';
import { unlockedOf } from './deck.js';
import { improved, pickImprovement } from './improvements.js';
import { type Answers, assertComplete, type Sheet, SheetBuilder } from './sheet.js';

const UPGRADES_A_GAME = 2;

function chooseScars(form: SheetBuilder, chapter: Chapter): Chapter {
  let { board } = chapter;
  const characters = chapter.characters.map((fate, seat) => {
    const { role } = fate;
    const chosen = characterOf(board, role).scars.flatMap((old, index) => {
      if (old !== PENDING) return [];
      const table = chapter.characters.map((other) => characterOf(board, other.role));
      const options = freeScars(table).map((scar) => ({ value: scar, scar }));
      const slot = index + 1;
      const scar = form.one({ id: `scar.${seat}.${slot}`, kind: 'scar', subject: { seat, role, slot }, options })?.scar;
      if (scar) board = withCharacter(board, role, { scars: characterOf(board, role).scars.with(index, scar) });
      return scar ?? [];
    });
    return { ...fate, scars: [...fate.scars, ...chosen] };
  });
  return { ...chapter, characters, board };
}

function nameDiseases(form: SheetBuilder, chapter: Chapter): Chapter {
  const diseaseNames = { ...chapter.board.diseaseNames };
  for (const colour of chapter.eradicated) {
    const name = diseaseNames[colour] ?? form.name(`disease.${colour}`, 'disease-name', { colour });
    if (name) diseaseNames[colour] = name;
  }
  return { ...chapter, board: { ...chapter.board, diseaseNames } };
}

const endsYear = (content: Content, chapter: Chapter): boolean =>
  chapter.month >= content.months.length && !isRetried(chapter);

/** The sheet after a game, and the game's chapter with the answers so far written in. */
export function review(content: Content, campaign: Campaign, answers: Answers): { sheet: Sheet; chapter: Chapter } {
  const form = new SheetBuilder('after', answers);
  const unlocked = unlockedOf(content, campaign);
  let chapter = nameDiseases(form, chooseScars(form, campaign.chronicle.at(-1) as Chapter));
  // After the year's last game, an upgrade would have no game to serve.
  for (let slot = 1; slot <= UPGRADES_A_GAME && !endsYear(content, chapter); slot += 1) {
    const upgrade = pickImprovement(form, { board: chapter.board, chapter, unlocked, slot });
    if (upgrade)
      chapter = { ...chapter, upgrades: [...chapter.upgrades, upgrade], board: improved(chapter.board, upgrade) };
  }
  return { sheet: form.sheet, chapter };
}

/** Makes a complete sheet's choices for good, and moves on to the next game or the end of the year. */
export function settle(content: Content, campaign: Campaign, answers: Answers): Campaign {
  if (campaign.stage !== 'after') throw new RangeError(`There is nothing to settle at the stage "${campaign.stage}"`);
  if (openDecision(content, campaign)) throw new RangeError('The team has yet to take its decision');
  const { sheet, chapter } = review(content, campaign, answers);
  assertComplete(sheet);
  const settled = { ...campaign, board: chapter.board, chronicle: campaign.chronicle.with(-1, chapter) };
  if (endsYear(content, chapter)) return { ...settled, stage: 'over', bonuses: [] };
  if (isRetried(chapter)) return { ...settled, stage: 'before', attempt: 2 };
  return { ...settled, stage: 'before', month: campaign.month + 1, attempt: 1 };
}
