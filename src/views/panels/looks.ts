import { risksOf } from '../../advisor/index.js';
import { infectionRate, playerAt, playerCardsLeft, type Seat, seatsOf } from '../../engine/index.js';
import { type FinishedTurn, holderAt } from '../../table/index.js';
import { cardList, MARKS } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { plainWho, roleAt } from '../components/names.js';
import { fit, lines, MAX_CONTENT, type Reply, ranked } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { turnAccount } from '../posts/turn.js';
import { factsOf } from '../story/story.js';

// Private looks at a game. Anyone may have them.

export function pilesPanel(context: MatchViewContext): Reply {
  const { match, words } = context;
  const { view } = match;
  return {
    content: lines(
      `**${words.piles.infection(view.infectionDiscard.length)}**`,
      cardList(context, view.infectionDiscard),
      view.infectionRemoved.length > 0 && words.piles.removed(cardList(context, view.infectionRemoved)),
      `**${words.piles.player(view.playerDiscard.length)}**`,
      cardList(context, view.playerDiscard),
      `-# ${words.piles.decks(
        playerCardsLeft(view),
        view.known.piles.reduce((sum, { epidemics }) => sum + epidemics, 0),
        infectionRate(view),
      )}`,
    ),
    rows: buttonRows(!match.ending && button(controlId({ gameId: match.id }, ['risk']), words.buttons.risk)),
  };
}

export function riskPanel(context: MatchViewContext): Reply {
  const { match, words, language } = context;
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
      ...ranked(5, ...layers.map((layer, index) => `-# ${index + 1}\\. ${cardList(context, layer)}`)),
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
      theme: context.settings.theme,
      changes: [],
      risks: Object.fromEntries(
        endangered.filter(({ isBySpreadOnly }) => !isBySpreadOnly).map(({ city, chance }) => [city, chance]),
      ),
    },
  };
}

export function closeUpPanel(context: MatchViewContext, seat: Seat): Reply {
  const { match, words, language } = context;
  const others = seatsOf(match.view).filter((other) => other !== seat);
  return {
    content: words.status.roleIn(roleAt(context, seat), words.cities[playerAt(match.view, seat).city]),
    rows: buttonRows(
      ...others.map((other) => button(controlId({ gameId: match.id }, ['close-up', other]), plainWho(context)(other))),
    ),
    scene: { view: match.view, language, theme: context.settings.theme, changes: factsOf(match.turn), closeUp: seat },
  };
}

/** As many turns as fit, up to the one numbered `last`. */
export function historyPanel(context: MatchViewContext, finished: readonly FinishedTurn[], last = Infinity): Reply {
  const { match, words } = context;
  const current = { ...match.turn, person: holderAt(match, match.turn.seat), view: match.view };
  const all = [...finished, ...(match.ending ? [] : [current])];
  const textOf = (turn: FinishedTurn): string => {
    const [title, ...story] = turnAccount(context, turn);
    return fit([...(turn.number === 0 || !title ? ranked(10, `**${words.turn.setUp}**`) : [title]), ...story]);
  };
  const page: FinishedTurn[] = [];
  for (const turn of all.filter(({ number }) => number <= last).reverse()) {
    if (page.length > 0 && [turn, ...page].map(textOf).join('\n').length > MAX_CONTENT) break;
    page.unshift(turn);
  }
  const first = page[0]?.number ?? 0;
  const stamp = { gameId: match.id };
  return {
    content: page.map(textOf).join('\n'),
    rows: buttonRows(
      first > 0 && button(controlId(stamp, ['history', first - 1]), words.buttons.earlier),
      last < match.turn.number && button(controlId(stamp, ['history']), words.buttons.latest),
    ),
  };
}

/** Whatever has no room on the board, in rows that fit a phone. */
export function morePanel({ match, words }: MatchViewContext): Reply {
  const stamp = { gameId: match.id };
  const { buttons } = words;
  return {
    content: words.more,
    rows: [
      ...buttonRows(
        button(controlId(null, ['help']), buttons.help),
        button(controlId(stamp, ['hint']), buttons.hint),
        button(controlId(stamp, ['risk']), buttons.risk),
        button(controlId(stamp, ['history']), buttons.history),
      ),
      ...buttonRows(
        button(controlId(stamp, ['close-up']), buttons.closeUp),
        button(controlId({ ...stamp, counter: match.counter }, ['actions']), buttons.everyAction),
        button(controlId(stamp, ['export']), buttons.export),
      ),
      ...buttonRows(
        button(controlId(stamp, ['board']), buttons.board),
        button(controlId(stamp, ['settings']), buttons.settings),
        button(controlId(null, ['me']), buttons.me),
      ),
      ...buttonRows(
        button(controlId(stamp, ['cover', 'ask']), buttons.coverOrAsk),
        button(controlId(stamp, ['offer']), buttons.offerSeat),
      ),
      ...buttonRows(
        button(controlId(stamp, ['pause']), buttons.pause),
        button(controlId(stamp, ['abandon']), buttons.abandon, 'danger'),
      ),
    ],
  };
}
