import { describe, expect, test } from 'vitest';
import { CITY_IDS, colourOf, isCity } from '../../src/engine/index.js';
import { BOT, decide, HOUR, MINUTE, preparationOf, STRANGER, teamPlanOf } from '../../src/table/index.js';
import { drawPost } from '../../src/views/index.js';
import { nextTurnPanel } from '../../src/views/planning/next-turn.js';
import { PaperTable } from '../support/paper-table.js';

const two = (ann = {}, bob = {}, rest = {}) => ({
  players: [
    { role: 'scientist', ...ann },
    { role: 'researcher', ...bob },
  ],
  ...rest,
});
const CHICAGO = { from: 1, to: 0, city: 'chicago', passesCard: true };
const agree = (t, key, meeting = CHICAGO) => t.ask(key, { kind: 'meeting', meeting, isOn: true });
const own = { seat: 1, playsItself: true };

describe('the team’s plan', () => {
  test('is only the players’ to change, and lasts until its card is passed', () => {
    const t = new PaperTable(two({}, { hand: ['chicago'] }));
    expect(agree(t, 'Eve')).toEqual({ why: 'not-seated' });
    expect([agree(t, 'Ann'), agree(t, 'Bob')]).toEqual([null, null]);
    t.must('Bob', { kind: 'claim', colour: 'blue', seat: 0 });
    for (const key of ['Ann', 'Bob']) t.play(key, 'end');
    expect(teamPlanOf(t.match)).toEqual({ claims: { blue: 0 }, meetings: [CHICAGO] });
    t.must('Ann', { kind: 'play', moves: t.idea('take chicago').moves });
    expect(teamPlanOf(t.match).meetings).toEqual([]);
    t.must('Ann', { kind: 'undo' });
    expect(teamPlanOf(t.match).meetings).toEqual([CHICAGO]);
  });

  test('loses a meeting whose card is spent, and a claim whose cure is found', () => {
    const t = new PaperTable(two({ hand: ['paris', 'essen', 'milan', 'london', 'lima'] }));
    t.must('Ann', { kind: 'claim', colour: 'blue', seat: 0 });
    agree(t, 'Ann', { from: 0, to: 1, city: 'lima', passesCard: true });
    t.play('Ann', 'cure blue paris essen milan london', 'direct lima');
    expect(teamPlanOf(t.match)).toEqual({ claims: {}, meetings: [] });
  });

  test('has a note of 200 characters, which goes when its author is forgotten', () => {
    const t = new PaperTable(two());
    expect(t.ask('Ann', { kind: 'team-note', text: '🦠'.repeat(201) })).toEqual({ why: 'note-too-long', limit: 200 });
    t.must('Ann', { kind: 'team-note', text: '🦠'.repeat(200) });
    t.must('Ann', { kind: 'prepare', change: { note: 'Mine' } });
    t.must('Ann', { kind: 'leave' });
    t.report({ kind: 'forget', person: 'Ann' });
    expect(JSON.stringify(t.table)).not.toMatch(/🦠|Mine/);
  });

  test('is declined by a bot that needs the card, or has another meeting', () => {
    const t = new PaperTable(two({}, { hand: ['chicago', 'lima', 'cairo'] }));
    t.must('Bob', { kind: 'offer-seat', seat: 1, to: BOT });
    t.must('Ann', { kind: 'claim', colour: 'blue', seat: 1 });
    expect(agree(t, 'Ann')).toMatchObject({ why: 'bot-keeps-card' });
    expect(agree(t, 'Ann', { ...CHICAGO, city: 'lima' })).toBeNull();
    expect(agree(t, 'Ann', { ...CHICAGO, city: 'cairo' })).toEqual({ why: 'bot-has-meeting', city: 'lima' });
  });
});

describe('a plan that was left', () => {
  const after = (rest, plan = 'drive miami; end', bob = {}, between = (_t) => {}) => {
    const t = new PaperTable(two({}, bob, rest));
    const id = t.propose('Bob', plan, own);
    between(t);
    t.play('Ann', 'end');
    return { t, text: t.text(id), id };
  };

  test('plays through an epidemic and an outbreak far away', () => {
    const { t } = after({
      playerDeck: ['epidemic', 'osaka', 'seoul', 'tokyo', 'delhi'],
      infectionDeck: ['...', 'karachi'],
    });
    expect([t.match.view.outbreaks, t.match.view.turn, t.cityOf(1)]).toEqual([1, 3, 'miami']);
  });

  test('waits, and says why, when a city within reach has come into danger', () => {
    const { t, text, id } = after({
      cubes: { 'san-francisco': { blue: 3 }, chicago: { blue: 2 } },
      infectionDeck: ['san-francisco', 'cairo', '...'],
    });
    expect(text).toContain('The plan waits: Chicago could now break out.');
    t.must('Bob', { kind: 'play-plan', proposal: id });
    expect(t.cityOf(1)).toBe('miami');
  });

  test('still plays if the hand that it gives to has filled up since, and ends after the discard', () => {
    const hand = ['lima', 'cairo', 'delhi', 'tokyo', 'paris'];
    const t = new PaperTable(two({ hand }, { hand: ['atlanta'] }));
    t.people.Bob = { ...STRANGER, plans: 'strict' };
    t.propose('Bob', 'give atlanta to Ann; end', own);
    t.play('Ann', 'end');
    expect([t.match.view.turn, t.match.view.players[0]?.hand.length]).toEqual([2, 8]);
    const end = (key) => t.ask(key, { kind: 'play', moves: [{ verb: 'end' }] })?.why;
    expect([end('Ann'), end('Bob')]).toEqual(['illegal', 'not-yours']);
    t.play('Ann', 'discard lima');
    expect(t.match.view.turn).toBe(3);
  });

  describe('and held back', () => {
    const held = (settings, between = (_t, _id) => {}) => {
      const danger = {
        cubes: { 'san-francisco': { blue: 3 }, chicago: { blue: 2 } },
        infectionDeck: ['san-francisco', 'cairo', '...'],
      };
      const t = new PaperTable(two({}, {}, danger), settings);
      const id = t.propose('Bob', 'drive miami; end', own);
      between(t, id);
      t.play('Ann', 'end');
      t.recount();
      return { t, id };
    };

    test('is not played by the bot that stands in, and its message says why', () => {
      const { t, id } = held({}, (t) => t.must('Bob', { kind: 'prepare', change: { standIn: 'bot' } }));
      t.wait(MINUTE);
      expect([t.cityOf(1), t.jobs]).toMatchObject(['atlanta', [{ kind: 'think', situation: { seat: 1 } }]]);
      t.report({ kind: 'advice', job: t.jobs[0].id, advice: { moves: [{ verb: 'end' }], reasons: [] } });
      expect(t.text(id)).toContain('Not played, as it was held back: Chicago could now break out.');
    });

    test.each([{ overdue: 'bot' }, { overdue: 'top-plan' }, { votes: 'majority' }, { votes: 'crowd' }])(
      'is not played on the votes that it had before, with %o',
      (settings) => {
        const { t, id } = held(settings, (t, id) => t.vote(id, ['Ann']));
        t.wait(48 * HOUR);
        expect([t.cityOf(1), t.open.map(({ id }) => id)]).toEqual(['atlanta', [id]]);
      },
    );

    test.each([{ overdue: 'top-plan' }, { votes: 'majority' }, { votes: 'crowd' }])(
      'is open to the votes again after a new 👍, with %o',
      (settings) => {
        const { t, id } = held(settings);
        expect(t.text(id)).toContain('Votes play it only after a new 👍.');
        t.vote(id, ['Ann']);
        expect(t.text(id)).not.toContain('new 👍');
        t.wait(48 * HOUR);
        expect(t.cityOf(1)).toBe('miami');
      },
    );

    test('is not opened to the votes by an onlooker', () => {
      const { t, id } = held({ overdue: 'top-plan' });
      t.vote(id, ['Eve'], [], 1);
      t.wait(48 * HOUR);
      expect(t.cityOf(1)).toBe('atlanta');
    });
  });

  test('waits when a teammate has come to where a card for their cure can be passed', () => {
    const ann = { role: 'scientist', city: 'san-francisco', hand: ['paris', 'essen'] };
    const t = new PaperTable({ players: [ann, { role: 'medic', hand: ['chicago'] }] });
    const id = t.propose('Bob', 'drive miami; end', own);
    t.play('Ann', 'drive chicago', 'end');
    expect(t.text(id)).toContain('the Chicago card would now bring Ann closer to a cure');
  });

  /** Cubes hardly matter in a game that is short, or has no epidemic to come. */
  const wholeDeck = (held = []) =>
    CITY_IDS.toReversed()
      .filter((city) => !held.includes(city))
      .flatMap((city, at) => (at % 9 === 5 ? ['epidemic', city] : [city]));

  test('waits when a teammate has done its work, and other work is at hand', () => {
    const plan = 'drive miami; treat yellow; end';
    const rest = {
      cubes: { miami: { yellow: 3 }, chicago: { blue: 3 } },
      playerDeck: wholeDeck(),
      infectionDeck: ['cairo', 'tokyo', '...'],
      infectionDiscard: ['miami', 'chicago'],
    };
    expect(after(rest, plan).t.cityOf(1)).toBe('miami');
    const helped = after(rest, plan, {}, (t) => t.play('Ann', 'drive miami', 'treat yellow', 'treat yellow'));
    expect(helped.text).toContain('The plan waits: Chicago could now break out.');
  });

  test('says at once that it would wait, if it leaves out a card that a cure hangs on', () => {
    const hand = ['paris', 'essen', 'milan'];
    const t = new PaperTable({
      players: [
        { role: 'scientist', hand },
        { role: 'medic', hand: ['atlanta'] },
      ],
      playerDeck: wholeDeck().filter((card) => !isCity(card) || colourOf(card) !== 'blue'),
      infectionDeck: ['cairo', 'tokyo', '...'],
    });
    const passing = t.propose('Bob', 'give atlanta to Ann; end', own);
    expect(t.text(passing)).toContain('It plays itself');
    const id = t.propose('Bob', 'drive miami; end', own);
    expect(t.text(id)).toContain('it would wait for a tap: the Atlanta card would now bring Ann closer');
    t.play('Ann', 'end');
    expect(t.text(id)).toContain('The plan waits: the Atlanta card would now bring Ann closer');
  });

  test('that has fallen behind for no reason that can be named waits, unless it finds a cure', () => {
    const blue = ['paris', 'essen', 'milan', 'london', 'madrid'];
    const fallen = (plan, hand) =>
      after(
        {
          playerDeck: wholeDeck(blue),
          infectionDeck: ['cairo', 'delhi', '...'],
          cured: ['black'],
          eradicated: ['black'],
        },
        plan,
        { hand },
        (t) => {
          t.match.planning.proposals[0].known.shortfall = -5;
        },
      ).text;
    expect(fallen('end', [])).toContain('The plan waits: another turn now looks stronger');
    expect(fallen('cure blue; end', blue)).toContain('Played');
  });

  test('is not held back for an event that has been drawn since', () => {
    const rest = {
      cubes: { karachi: { black: 3 }, delhi: { black: 3 }, mumbai: { black: 3 } },
      outbreaks: 5,
      playerDeck: ['airlift', ...wholeDeck()],
      infectionDeck: ['lima', 'tokyo', 'karachi', 'delhi', 'mumbai', '...'],
    };
    const t = new PaperTable(two({}, {}, rest));
    t.propose('Bob', 'drive miami; end', own);
    t.play('Ann', 'end');
    if (t.match.view.turn === 1) t.must('Ann', { kind: 'pass' });
    expect(t.cityOf(1)).toBe('miami');
  });

  test('plays however poor it is, if it was as poor when it was left', () => {
    const hand = ['paris', 'essen', 'milan', 'london'];
    const drawn = ['osaka', 'lima'];
    const rest = {
      playerDeck: [...drawn, ...wholeDeck([...hand, ...drawn])],
      infectionDeck: ['cairo', 'tokyo', '...'],
    };
    expect(after(rest, 'direct paris; direct essen; end', { role: 'medic', hand }).t.cityOf(1)).toBe('essen');
  });

  test('plays past a danger that its player knew of', () => {
    const { t } = after({ cubes: { chicago: { blue: 3 } }, infectionDeck: ['cairo', 'tokyo', 'lima', 'lagos', '...'] });
    expect(t.cityOf(1)).toBe('miami');
  });

  test('waits for a cure that has become possible, and for a meeting agreed since', () => {
    const t = new PaperTable(two({ hand: ['atlanta'] }, { hand: ['paris', 'essen', 'milan', 'london'] }));
    const id = t.propose('Bob', 'drive miami; end', own);
    t.must('Ann', { kind: 'play', moves: t.idea('give atlanta to Bob; end').moves });
    expect(t.text(id)).toContain('blue can be cured now');
    const met = after({}, undefined, { hand: ['chicago'] }, (table) => agree(table, 'Ann'));
    expect(met.text).toContain('it misses the meeting in Chicago');
  });
});

describe('the player who is next', () => {
  const third = { seat: 2, playsItself: true };
  /** What Cy is told as Bob's turn starts. Ann has cleared Atlanta. */
  const told = (prepare, cy = {}) => {
    const t = new PaperTable({
      players: [{ role: 'scientist' }, { role: 'researcher' }, { role: 'dispatcher' }],
      cubes: { atlanta: { blue: 1 } },
      infectionDeck: ['cairo', 'tokyo', '...'],
    });
    t.people.Cy = { ...STRANGER, ...cy };
    prepare(t);
    t.play('Ann', 'treat blue', 'end');
    return drawPost(t.room, { kind: 'next', ownerId: t.match.id, number: 2, copy: 0 }, []);
  };
  const leave = (plan) => (t) => t.propose('Cy', plan, third);

  test('is pinged only if they have asked for that, and have no plan', () => {
    expect(told(() => {})).toBeNull();
    expect(told(() => {}, { next: 'on' })).toMatchObject({ content: '<@id-Cy> you are next.', ping: ['Cy'] });
    expect(told(leave('drive miami; end'), { next: 'on' })).toBeNull();
  });

  test('is pinged if the plan that they count on has lapsed', () => {
    expect(told(leave('treat blue; end'))).toMatchObject({
      content: '<@id-Cy> you are next, and your plan no longer works.',
      ping: ['Cy'],
    });
  });

  test('is left in peace if they took it back, or are asleep', () => {
    const withdraw = (t) => t.must('Cy', { kind: 'withdraw', proposal: leave('treat blue; end')(t) });
    expect(told(withdraw)).toBeNull();
    const sleep = (t) => {
      leave('treat blue; end')(t);
      t.wait(HOUR);
    };
    expect(told(sleep, { zone: 'UTC', quiet: { from: 0, to: 8 * 60 } })).toBeNull();
  });
});

describe('a discard named ahead', () => {
  const FULL = ['paris', 'essen', 'milan', 'london', 'lima', 'lagos', 'cairo'];
  const FOUR_YELLOW = ['paris', 'essen', 'lima', 'lagos', 'bogota', 'santiago', 'cairo'];
  const DRAWS = ['epidemic', 'osaka', 'seoul', 'tokyo', 'delhi', 'taipei'];
  // With only a few cards left the game is lost, and the bot's weighing means nothing.
  const deck = (...top) => [
    ...top,
    ...CITY_IDS.filter((city) => ![...top, ...FULL, ...FOUR_YELLOW, 'atlanta'].includes(city)),
  ];
  const asking = (t) =>
    drawPost(t.room, { kind: 'call', ownerId: t.match.id, number: t.match.pending.call.id, copy: 0 }, []).content;
  const sharing = (discards, { hand = FULL, bob = STRANGER, cardsLeft = 30 } = {}) => {
    const t = new PaperTable(two({ hand: ['atlanta'] }, { hand }, { playerDeck: deck().slice(0, cardsLeft) }));
    t.people.Bob = bob;
    t.must('Bob', { kind: 'prepare', change: { discards } });
    t.must('Ann', { kind: 'play', moves: t.idea('give atlanta to Bob').moves });
    return t;
  };

  test('lets the giver play on', () => {
    const t = sharing(['lagos']);
    expect([t.match.pending.wait.kind, t.match.view.playerDiscard]).toEqual(['turn', ['lagos']]);
  });

  test('goes back to the hand when the giver undoes the gift, and is still named', () => {
    const t = sharing(['lagos']);
    t.must('Ann', { kind: 'undo' });
    expect(t.match.view.players.map(({ hand }) => hand.toSorted())).toEqual([['atlanta'], FULL.toSorted()]);
    t.must('Ann', { kind: 'play', moves: t.idea('give atlanta to Bob').moves });
    expect(t.match.view.playerDiscard).toEqual(['lagos']);
  });

  describe('that the team can ill spare', () => {
    const costly = (discards, bob?) => sharing(discards, { hand: FOUR_YELLOW, bob, cardsLeft: 16 });

    test('is asked about, with the reason, and only that once', () => {
      const t = costly(['lima']);
      expect(asking(t)).toContain('Lima, named ahead, may now be worth keeping.');
      t.play('Bob', 'discard cairo');
      expect(preparationOf(t.match, 'Bob')).toMatchObject({ discards: [], heldBack: [] });
    });

    test('goes all the same while its holder sleeps', () => {
      const t = costly(['lima'], { ...STRANGER, zone: 'UTC', quiet: { from: 0, to: 8 * 60 } });
      expect(t.match.view.playerDiscard).toEqual(['lima']);
    });

    test.each(['bot', 'team'])('is left to the %s where that stands in for the sleeper', (standIn) => {
      const t = new PaperTable(two({ hand: ['atlanta'] }, { hand: FOUR_YELLOW }, { playerDeck: deck().slice(0, 16) }));
      t.people.Bob = { ...STRANGER, zone: 'UTC', quiet: { from: 0, to: 8 * 60 } };
      t.must('Bob', { kind: 'prepare', change: { discards: ['lima'], standIn } });
      t.must('Ann', { kind: 'play', moves: t.idea('give atlanta to Bob').moves });
      t.wait(0);
      expect(t.match.view.playerDiscard).toEqual([]);
      expect(t.match.thisTurn.covers).toEqual([{ seat: 1, by: standIn === 'bot' ? BOT : null }]);
    });
  });

  test('is the cheaper of two', () => {
    for (const named of [
      ['lima', 'cairo'],
      ['cairo', 'lima'],
    ]) {
      expect(sharing(named, { hand: FOUR_YELLOW }).match.view.playerDiscard).toEqual(['cairo']);
    }
  });

  test('is asked about if it would now break up a set', () => {
    expect(sharing(['paris']).match.pending.wait.kind).toBe('choice');
    expect(sharing(['paris', 'lima']).match.view.playerDiscard).toEqual(['lima']);
  });

  test('is asked about once another card for its cure has come', () => {
    const t = new PaperTable(
      two({ hand: ['cairo'], city: 'cairo' }, { hand: [...FULL.slice(0, 6), 'delhi'], city: 'cairo' }),
    );
    t.must('Bob', { kind: 'prepare', change: { discards: ['delhi'] } });
    t.must('Ann', { kind: 'play', moves: t.idea('give cairo to Bob').moves });
    expect([t.match.pending.wait.kind, preparationOf(t.match, 'Bob').discards]).toEqual(['choice', []]);
    expect(asking(t)).toContain('Delhi, named ahead');
    expect(nextTurnPanel(t.context, 'Bob').content).toContain('Delhi, named ahead');
    t.must('Bob', { kind: 'prepare', change: { discards: ['lagos'] } });
    expect(nextTurnPanel(t.context, 'Bob').content).not.toContain('Delhi');
  });

  test('is asked about once an event has come that could be played instead', () => {
    const drawing = (card) => {
      const t = new PaperTable({
        ...two({}, { role: 'medic', hand: FULL.slice(1) }),
        playerDeck: deck('osaka', 'seoul', 'tokyo', card),
      });
      t.must('Bob', { kind: 'prepare', change: { discards: ['lima'] } });
      t.propose('Bob', 'drive miami; end', own);
      t.play('Ann', 'end');
      return t.match.view.playerDiscard;
    };
    expect([drawing('sydney'), drawing('government-grant')]).toEqual([['lima'], []]);
  });

  test('leaves the choice to a player who has just drawn', () => {
    const t = new PaperTable(two({ hand: FULL }));
    t.must('Ann', { kind: 'prepare', change: { discards: ['lima', 'lagos'] } });
    t.play('Ann', 'end');
    expect(t.match.view.playerDiscard).toEqual([]);
    t.must('Bob', { kind: 'prepare', change: { note: 'Meanwhile' } });
    expect(t.match.view.playerDiscard).toEqual([]);
    t.wait(5 * MINUTE);
    expect(t.match.view.playerDiscard.toSorted()).toEqual(['lagos', 'lima']);
  });

  test('takes both cards after a plan, also if its player has set the plan off', () => {
    const t = new PaperTable({
      ...two({}, { role: 'medic', hand: [...FULL.slice(1), 'forecast'] }),
      playerDeck: deck(...DRAWS),
    });
    t.must('Bob', { kind: 'prepare', change: { discards: ['lima', 'lagos'] } });
    t.propose('Bob', 'drive miami; end', { seat: 1, playsItself: true });
    t.play('Ann', 'end');
    // Straight from the decision, since the delivery that follows it redraws nothing.
    const request = { by: { key: 'Bob', isManager: false }, asks: { kind: 'pass' } } as const;
    const { table } = decide(t.table, request, t.room.world, { id: 'unused', seed: 'unused' });
    expect(table.current.view.playerDiscard.toSorted()).toEqual(['lagos', 'lima']);
  });
});

describe('a stand-in for the night', () => {
  // The table's clock starts at midnight.
  const withSleeper = (standIn, from = 60) => {
    const t = new PaperTable(two());
    t.people.Bob = { ...STRANGER, zone: 'UTC', quiet: { from, to: 8 * 60 } };
    t.must('Bob', { kind: 'prepare', change: { standIn } });
    t.play('Ann', 'end');
    t.wait(MINUTE);
    return t;
  };

  test('waits for the quiet hours, then has the bot play one turn', () => {
    const t = withSleeper('bot');
    expect(t.jobs).toEqual([]);
    t.wait(HOUR);
    expect(t.jobs).toMatchObject([{ kind: 'think', situation: { seat: 1 } }]);
    expect([preparationOf(t.match, 'Bob').standIn, t.match.standing]).toEqual([null, 'assisted']);
  });

  test('lets a teammate play, and otherwise gives the turn back in the morning', () => {
    const played = withSleeper('team', 0);
    played.must('Ann', { kind: 'cover' });
    played.play('Ann', 'end');
    expect([played.match.view.turn, played.match.standing]).toEqual([3, 'ranked']);

    const t = withSleeper('team', 0);
    t.wait(8 * HOUR);
    expect(t.match.pending.call).toMatchObject({ why: 'asked', people: ['Bob'] });
    expect(t.ask('Ann', { kind: 'cover' })).toMatchObject({ why: 'not-overdue' });
  });

  test('with no quiet hours is for the next turn, and not the one in hand', () => {
    const t = new PaperTable(two());
    t.must('Ann', { kind: 'prepare', change: { standIn: 'bot' } });
    t.wait(MINUTE);
    expect(t.jobs).toEqual([]);
    for (const key of ['Ann', 'Bob']) t.play(key, 'end');
    t.wait(0);
    expect(t.jobs).toMatchObject([{ kind: 'think', situation: { seat: 0 } }]);
  });
});
