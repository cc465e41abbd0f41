import type { Keywords } from '../keywords.js';

export const keywords: Keywords = {
  verbs: {
    go: 'go, goes, going, move, moves, travel, head, come, send, bring, get to, return to, dispatch, pull',
    fly: 'fly, flies, flying, flight, plane',
    share: 'share, shares, share knowledge, trade, swap',
    pass: 'pass, passes, skip, skip the rest, do nothing',
    drive: 'drives, driving, ferry, walk, sail, car, drive/ferry',
    direct: 'directly',
    meet: 'meets, meet up, join',
    operations: 'ops, ops flight',
    treat: 'treats, treating, remove, clear, clean, kill, heal',
    build: 'builds, building, place, make, put, set up, build research station, build lab',
    give: 'gives, hand, hand over',
    take: 'takes, grab, get',
    cure: 'cures, heal, research, discover, discover cure, discover a cure, discover the cure, find a cure, find the cure',
    discard: 'discards, drop',
    end: 'ends, done, finish, stop',
    'government-grant': 'grant, gov grant, govt grant',
    'one-quiet-night': 'quiet night, OQN',
  },
  colours: { blue: 'blues', yellow: 'yellows', black: 'blacks', red: 'reds', purple: 'purples' },
  roles: {
    'operations-expert': 'ops expert',
    'quarantine-specialist': 'QS',
    'contingency-planner': 'planner',
  },
  words: {
    from: 'from, out of',
    to: 'to, into, onto, towards, over to, down to, up to, on to',
    in: 'in, at',
    with: 'with, w/, using, use, uses, by, pay, paying, spend, spending, discarding, play, plays, playing',
    via: 'via, through, thru',
    on: 'on, for, moving, pawn, player, seat',
    remove: 'removing',
    and: 'and, n, plus',
    // biome-ignore lint/suspicious/noThenProperty: a list of words, never awaited
    then: 'then, after that, afterwards, next, finally, second, third, lastly',
    aim: 'aim, goal',
    me: 'me, I, myself, my pawn, I’ll, I will, I’d, I would, I can, I want to',
    you: 'you, u, yourself, your pawn, you’ll',
    all: 'all, them, them all, everything',
    times: 'x, times, time, action, actions',
    samples: 'samples',
    cube: 'cube, cubes',
    station: 'station, research station, lab, research lab, research center, research centre, RS',
    aside: 'card, cards, disease, event, turn, city, there, here, it, back, again, more, new',
    filler:
      'a, an, the, teh, of, my, your, his, her, their, our, please, pls, plz, thanks, thx, ok, okay, just, now, first, ' +
      'also, so, let’s, we, we’ll, should, could, can, maybe, lol, I think, I suggest, I propose, how about, what about, ' +
      'why not, stay and, stay here, stay put',
    hedge:
      'not, no, don’t, doesn’t, never, won’t, can’t, without, except, or, either, both, if, unless, else, otherwise, ' +
      'instead, but, before, after, until, while, when, next turn, next round, later',
  },
  numbers: ['one', 'two', 'three, all three, all 3', 'four', 'five'],
  repeats: ['once', 'twice', 'thrice'],
  noSamples: 'no samples, without samples',
  clock: {
    until: 'to, until, till, til, through, thru, and',
    am: 'am, a, morning',
    pm: 'pm, p, afternoon, evening',
    night: 'night',
    // "half seven" is after the hour in English, and so is left unread.
    half: '',
    noon: 'noon, midday',
    midnight: 'midnight',
    filler: 'from, between, at, in, the, o’clock, h, hrs, about, around, ish, please, quiet, hours',
    off: 'off, none, no, never, disable, disabled',
  },
  hours: 'one two three four five six seven eight nine ten eleven twelve'.split(' '),
};
