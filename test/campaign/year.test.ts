import { expect, test } from 'vitest';
import {
  afterGame,
  autoAnswers,
  briefing,
  type Campaign,
  dealOf,
  debriefing,
  endingOf,
  openDecision,
  scoreOf,
  settle,
  sheetOf,
  takeSide,
  twistText,
} from '../../src/campaign/index.js';
import { deal, publicView, seedHash } from '../../src/engine/index.js';
import { formatMove, readGame, replay, writeGame } from '../../src/notation/index.js';
import { diceFor, pick, playRandomly } from '../support/random-player.js';
import { after, begin, finish, moveOn, START, THAW } from './support.js';

const standing = ({ month, attempt, funding }: Campaign) => [month, attempt, funding];

test('a win moves on, a first loss is played again, and a second moves on regardless', () => {
  expect(standing(after('won'))).toEqual([2, 1, 2]);
  expect(standing(after('lost'))).toEqual([1, 2, 6]);
  expect(standing(after('lost', 'won'))).toEqual([2, 1, 4]);
  expect(standing(after('lost', 'lost'))).toEqual([2, 1, 8]);
  expect(after('won', 'won', 'won').funding).toBe(0);
  expect(after('lost', 'lost', 'lost', 'lost').funding).toBe(10);
});

test('a second attempt has the same briefing, reads no new card, and is not told how the month ends', () => {
  const again = after('lost');
  const [first, second] = [briefing(THAW, START), briefing(THAW, again)];
  expect([second.text, second.objectives]).toEqual([first.text, first.objectives]);
  expect([first.unlocks.upgrades.length, second.unlocks.upgrades.length]).toEqual([3, 0]);
  const twice = after('lost', 'lost');
  expect(twice.chronicle.map((chapter) => debriefing(THAW, twice, chapter).text)).toEqual([null, THAW.months[0]?.lost]);
});

test('a result is written once, and only a finished one', () => {
  const { campaign, deal: terms } = begin(START);
  const view = publicView(deal(terms).game);
  expect(() => afterGame(THAW, campaign, view, [])).toThrow('not over');
  const once = afterGame(THAW, campaign, { ...view, status: 'won' }, []);
  expect(afterGame(THAW, once, { ...view, status: 'won' }, [])).toBe(once);
  expect(() => settle(THAW, moveOn(once), {})).toThrow('nothing to settle');
});

test('the board remembers panic, a rioting starting station and a lost character', () => {
  const { campaign, deal: terms } = begin(START, { 'name.medic': ['Ada'] });
  const view = publicView(deal(terms).game);
  const players = view.players.with(0, { ...view.players[0], role: 'civilian' } as (typeof view.players)[0]);
  const loss = { kind: 'character-lost', seat: 0, role: 'medic', city: 'atlanta', cards: [] } as const;
  const next = moveOn(
    afterGame(THAW, campaign, { ...view, status: 'lost', players, panic: { atlanta: 2 }, stations: [] }, [loss]),
  );
  expect(next.chronicle[0]).toMatchObject({
    panic: [{ city: 'atlanta', from: 0, to: 2 }],
    startingStationsLost: ['atlanta'],
    characters: [{ role: 'medic', name: 'Ada', isLost: true, lostIn: 'atlanta' }, { isLost: false }],
    board: next.board,
  });
  expect(begin(next).deal).toMatchObject({
    roles: ['researcher', 'scientist'],
    legacy: { panic: { atlanta: 2 }, stations: [] },
  });
});

test('the year ends after December with a score and its ending, and no more upgrades', () => {
  const december = after('lost', ...Array(11).fill('won'));
  expect(endingOf(THAW, december)).toBeNull();
  const last = finish(december, 'won', () => ({ panic: { lima: 5, paris: 3, essen: 1 } }));
  expect(sheetOf(THAW, last, 2, {}).questions).toEqual([]);
  const over = moveOn(last);
  const { scoring, months, endings } = THAW;
  const total =
    scoring.start +
    11 * scoring.firstAttempt +
    scoring.secondAttempt +
    (months[11]?.winPoints ?? 0) +
    scoring.fallenCity +
    scoring.riotingCity;
  expect([over.stage, scoreOf(THAW, over).total, endingOf(THAW, over)]).toEqual(['over', total, endings[4]]);
  expect(standing(moveOn(finish(december, 'lost')))).toEqual([12, 2, 2]);
});

test('a year of random games and random choices is never stuck, survives being stored, and replays', () => {
  const dice = diceFor('year');
  const answersFor = (campaign: Campaign, seats: number) => {
    let answers = {};
    for (let round = 0; round < 6; round += 1) {
      const { questions } = sheetOf(THAW, campaign, seats, answers);
      for (const { kind, options } of questions)
        if (kind !== 'unfunded-city') expect(options?.length ?? 0).toBeLessThanOrEqual(25);
      if (questions.length === 0) break;
      const { id, options, most } = pick(dice, questions);
      answers = {
        ...answers,
        [id]: options ? dice.shuffle(options.map(({ value }) => value)).slice(0, most) : ['Name'],
      };
    }
    return autoAnswers(THAW, campaign, seats, answers);
  };
  let campaign = START;
  while (campaign.stage !== 'over') {
    const seats = 2 + dice.below(3);
    const seed = `game ${campaign.chronicle.length}`;
    const started = dealOf(THAW, campaign, seats, answersFor(campaign, seats), seed);
    const steps = [...playRandomly(deal(started.deal).game, dice)];
    const { game } = steps.at(-1) as (typeof steps)[0];
    const moves = steps.map(({ move }) => formatMove(move));

    const running = JSON.stringify(writeGame(started.deal, { seedHash: seedHash(seed) }, moves));
    expect(started.deal.legacy?.twists.filter(({ id }) => running.includes(id))).toEqual([]);
    const file = JSON.parse(JSON.stringify(writeGame(started.deal, { seed }, moves, game.twistsSeen)));
    expect(file.rules.legacy.twists).toHaveLength(game.twistsSeen.length);
    expect(publicView([...replay(readGame(file))].at(-1)?.game as typeof game)).toEqual(publicView(game));

    const played = afterGame(
      THAW,
      started.campaign,
      publicView(game),
      steps.flatMap(({ facts }) => facts),
    );
    const sides = openDecision(THAW, played)?.sides;
    const decided = sides ? takeSide(THAW, played, pick(dice, sides).id) : played;
    campaign = settle(THAW, decided, answersFor(decided, seats));
    expect(JSON.parse(JSON.stringify(campaign))).toStrictEqual(campaign);
  }
  const twists = campaign.chronicle.flatMap((chapter) => chapter.twists);
  expect(twists.length).toBeGreaterThan(0);
  expect(twists.filter((id) => !twistText(THAW, id, 'en'))).toEqual([]);
  expect([campaign.chronicle.length, endingOf(THAW, campaign)?.from]).toEqual([24, 0]);
});
