import { infectionRate, MAX_OUTBREAKS, playerAt, playerCardsLeft, type Seat, seatsOf } from '../../engine/index.js';
import { type FinishedTurn, holderAt } from '../../table/index.js';
import { positionLines } from '../board/position.js';
import { waitingLine } from '../board/waiting.js';
import { cardList } from '../components/cards.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { roleAt, signed } from '../components/names.js';
import { fit, lines, MAX_CONTENT, type Reply, ranked } from '../components/reply.js';
import type { MatchViewContext } from '../context.js';
import { teamPlanLine } from '../planning/team-plan.js';
import { turnAccount } from '../posts/turn.js';
import { factsOf } from '../story/story.js';

// Private looks at a game. Anyone may have them.

/** The whole position in words. `readers` are the seats of whoever asks. */
export function positionPanel(context: MatchViewContext, readers: readonly Seat[]): Reply {
  const { match, words } = context;
  const { view } = match;
  const stamp = { gameId: match.id };
  const roles = new Set(view.players.map(({ role }) => `-# **${words.roles[role]}**: ${words.roleLines[role]}`));
  return {
    content: fit([
      ...ranked(10, `**${words.turn.title(view.turn)}** · ${words.turn.outbreaks(view.outbreaks, MAX_OUTBREAKS)}`),
      ...ranked(2, ...roles),
      ...positionLines(context, readers),
      ...teamPlanLine(context),
      ...ranked(10, waitingLine(context)),
    ]),
    rows: buttonRows(
      button(controlId(stamp, ['piles']), words.buttons.piles),
      button(controlId(stamp, ['risk']), words.buttons.risk),
      button(controlId(stamp, ['history']), words.buttons.history),
    ),
  };
}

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

export function closeUpPanel(context: MatchViewContext, seat: Seat): Reply {
  const { match, words, language } = context;
  const others = seatsOf(match.view).filter((other) => other !== seat);
  return {
    content: words.status.roleIn(roleAt(context, seat), words.cities[playerAt(match.view, seat).city]),
    rows: buttonRows(
      ...others.map((other) => button(controlId({ gameId: match.id }, ['close-up', other]), signed(context, other))),
    ),
    scene: { view: match.view, language, theme: context.settings.theme, changes: factsOf(match.turn), closeUp: seat },
  };
}

/** As many turns as fit, up to the one numbered `last`. */
export function historyPanel(context: MatchViewContext, finished: readonly FinishedTurn[], last = Infinity): Reply {
  const { match, words } = context;
  const current = { ...match.turn, person: holderAt(match, match.turn.seat), view: match.view };
  const all = [...finished, ...(match.ending ? [] : [current])];
  const hash = match.setup.occasion !== 'tutorial' && `-# ${words.turn.seedHash(match.setup.seedHash)}`;
  const textOf = (turn: FinishedTurn): string => {
    const [title, ...story] = turnAccount(context, turn);
    return fit([...(turn.number === 0 || !title ? ranked(10, `**${words.turn.setUp}**`, hash) : [title]), ...story]);
  };
  const page: FinishedTurn[] = [];
  for (const turn of all.filter(({ number }) => number <= last).reverse()) {
    if (page.length > 0 && [turn, ...page].map(textOf).join('\n').length > MAX_CONTENT) break;
    page.unshift(turn);
  }
  const first = page[0]?.number ?? 0;
  // The game is named among the words and not in the stamp, since it may be over and another in its place.
  const pageTo = (number: number | 'latest'): string => controlId(null, ['history', number, match.id]);
  return {
    content: page.map(textOf).join('\n'),
    rows: buttonRows(
      first > 0 && button(pageTo(first - 1), words.buttons.earlier),
      last < match.turn.number && button(pageTo('latest'), words.buttons.latest),
    ),
  };
}
