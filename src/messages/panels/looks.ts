import { risksOf } from '../../advisor/index.js';
import { infectionRate, playerAt, playerCardsLeft, type Seat, seatsOf } from '../../engine/index.js';
import {
  awaitedPeople,
  deadlineOf,
  type FinishedTurn,
  holderAt,
  isSeated,
  type PersonKey,
  type Room,
  seasonPause,
  yetToAccept,
} from '../../table/index.js';
import { controlId } from '../control.js';
import { turnAccount } from '../posts/turn.js';
import { button, buttonRows, fit, lines, MAX_CONTENT, type Reply, ranked } from '../reply.js';
import { factsOf } from '../story.js';
import { cardList, MARKS, type MatchVoice, nameOf, plainWho, roleAt, type Voice, when, withMatch } from '../voice.js';

// Private looks at a game. Anyone may have them.

export function pilesPanel(voice: MatchVoice): Reply {
  const { match, words } = voice;
  const { view } = match;
  return {
    content: lines(
      `**${words.piles.infection(view.infectionDiscard.length)}**`,
      cardList(voice, view.infectionDiscard),
      view.infectionRemoved.length > 0 && words.piles.removed(cardList(voice, view.infectionRemoved)),
      `**${words.piles.player(view.playerDiscard.length)}**`,
      cardList(voice, view.playerDiscard),
      `-# ${words.piles.decks(
        playerCardsLeft(view),
        view.known.piles.reduce((sum, { epidemics }) => sum + epidemics, 0),
        infectionRate(view),
      )}`,
    ),
    rows: buttonRows(!match.ending && button(controlId({ round: match.id }, ['risk']), words.buttons.risk)),
  };
}

export function riskPanel(voice: MatchVoice): Reply {
  const { match, words, language } = voice;
  const { epidemic, outbreak, layers, endangered, worstChain, short, cures } = risksOf(match.view);
  const { risk } = words;
  return {
    content: fit([
      ...ranked(9, `**${risk.title}**`, `☣️ ${risk.epidemic(epidemic)}`, `💥 ${risk.outbreak(outbreak)}`),
      ...ranked(8, worstChain && risk.worstChain(worstChain.city, worstChain.outbreaks)),
      ...ranked(
        7,
        endangered.length > 0 &&
          risk.endangered(
            endangered.map(
              ({ city, colour, chance, isBySpreadOnly }) =>
                `${MARKS[colour]}\u00a0${words.cities[city]} ${isBySpreadOnly ? risk.bySpread : words.percent(chance)}`,
            ),
          ),
      ),
      ...ranked(6, layers.length > 0 ? `**${risk.layers}**` : risk.noLayers),
      ...ranked(5, ...layers.map((layer, index) => `-# ${index + 1}\\. ${cardList(voice, layer)}`)),
      ...ranked(8, ...short.map(({ colour, left }) => `⚠️ ${words.status.warnCubes(left, colour)}`)),
      ...ranked(
        8,
        ...cures.map(
          ({ colour, needed, left, isPossible }) =>
            `${isPossible ? '-# ' : ''}${MARKS[colour]} ${risk.cure(colour, left, needed, isPossible)}`,
        ),
      ),
      ...ranked(9, `-# ${risk.basis}`),
    ]),
    scene: {
      view: match.view,
      language,
      changes: [],
      risks: Object.fromEntries(
        endangered.filter(({ isBySpreadOnly }) => !isBySpreadOnly).map(({ city, chance }) => [city, chance]),
      ),
    },
  };
}

export function closeUpPanel(voice: MatchVoice, seat: Seat): Reply {
  const { match, words, language } = voice;
  const others = seatsOf(match.view).filter((other) => other !== seat);
  return {
    content: words.status.roleIn(roleAt(voice, seat), words.cities[playerAt(match.view, seat).city]),
    rows: buttonRows(
      ...others.map((other) => button(controlId({ round: match.id }, ['close-up', other]), plainWho(voice)(other))),
    ),
    scene: { view: match.view, language, changes: factsOf(match.turn), closeUp: seat },
  };
}

/** As many turns as fit, up to the one numbered `last`. */
export function historyPanel(voice: MatchVoice, finished: readonly FinishedTurn[], last = Infinity): Reply {
  const { match, words } = voice;
  const current = { ...match.turn, person: holderAt(match, match.turn.seat), view: match.view };
  const all = [...finished, ...(match.ending ? [] : [current])];
  const textOf = (turn: FinishedTurn): string => {
    const [title, ...story] = turnAccount(voice, turn);
    return fit([...(turn.number === 0 || !title ? ranked(10, `**${words.turn.setUp}**`) : [title]), ...story]);
  };
  const page: FinishedTurn[] = [];
  for (const turn of all.filter(({ number }) => number <= last).reverse()) {
    if (page.length > 0 && [turn, ...page].map(textOf).join('\n').length > MAX_CONTENT) break;
    page.unshift(turn);
  }
  const first = page[0]?.number ?? 0;
  const mark = { round: match.id };
  return {
    content: page.map(textOf).join('\n'),
    rows: buttonRows(
      first > 0 && button(controlId(mark, ['history', first - 1]), words.buttons.earlier),
      last < match.turn.number && button(controlId(mark, ['history']), words.buttons.latest),
    ),
  };
}

/** Whatever has no room on the board, in rows that fit a phone. */
export function morePanel({ match, words }: MatchVoice): Reply {
  const mark = { round: match.id };
  const { buttons } = words;
  return {
    content: words.more,
    rows: [
      ...buttonRows(
        button(controlId(null, ['help']), buttons.help),
        button(controlId(mark, ['hint']), buttons.hint),
        button(controlId(mark, ['risk']), buttons.risk),
        button(controlId(mark, ['history']), buttons.history),
      ),
      ...buttonRows(
        button(controlId(mark, ['close-up']), buttons.closeUp),
        button(controlId({ ...mark, counter: match.counter }, ['actions']), buttons.everyAction),
        button(controlId(mark, ['export']), buttons.export),
      ),
      ...buttonRows(
        button(controlId(mark, ['board']), buttons.board),
        button(controlId(mark, ['settings']), buttons.settings),
        button(controlId(null, ['me']), buttons.me),
      ),
      ...buttonRows(
        button(controlId(mark, ['cover']), buttons.coverOrAsk),
        button(controlId(mark, ['offer']), buttons.offerSeat),
      ),
      ...buttonRows(
        button(controlId(mark, ['pause']), buttons.pause),
        button(controlId(mark, ['abandon']), buttons.abandon, 'danger'),
      ),
    ],
  };
}

/** A person's lobbies and games, those that wait for them first. */
const isAtTable = ({ round }: Room): boolean => round !== null && (round.phase === 'lobby' || !round.ending);

/** A campaign that waits for the choices after a game. */
function councilLine(voice: Voice, me: PersonKey): { rank: number; text: string } {
  const { room, words } = voice;
  const awaited = yetToAccept(room);
  const isMine = !seasonPause(room) && awaited.includes(me);
  const others = seasonPause(room)
    ? words.games.paused
    : words.games.theirs(awaited.map((person) => nameOf(voice, person)));
  return { rank: isMine ? 2 : 1, text: `<#${room.channelId}> · ${isMine ? `**${words.games.yours}**` : others}` };
}

export function gamesPanel(voice: Voice, me: PersonKey, rooms: readonly Room[]): Reply {
  const { words } = voice;
  const games = rooms
    .filter((room) =>
      isAtTable(room) ? isSeated(room.round, me) : !!room.season?.recess && room.season.people.includes(me),
    )
    .map((room) => {
      const { round, channelId, world } = room;
      if (!isAtTable(room)) return councilLine({ ...voice, room }, me);
      if (round?.phase !== 'play') return { rank: 1, text: `<#${channelId}> · ${words.games.lobby}` };
      const there = withMatch({ ...voice, room }, round);
      const awaited = awaitedPeople(round);
      const deadline = deadlineOf(there, world);
      const isMine = !round.pause && awaited.includes(me);
      const state = round.pause
        ? words.games.paused
        : isMine
          ? `**${words.games.yours}**`
          : words.games.theirs(awaited.map((person) => nameOf(there, person)));
      const parts = [
        `<#${channelId}>`,
        words.turn.title(round.turn.number),
        state,
        deadline !== null && words.games.due(when(deadline)),
      ];
      return { rank: isMine ? 2 : 1, text: parts.filter(Boolean).join(' · ') };
    });
  return { content: games.length > 0 ? fit(games.sort((a, b) => b.rank - a.rank)) : words.games.none };
}
