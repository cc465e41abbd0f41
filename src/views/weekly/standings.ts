import { byScore, type PersonKey, placesOf, type WeekStandings, weekEnd, weekStart } from '../../table/index.js';
import type { Words } from '../../text/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows, linkButton } from '../components/controls.js';
import { asText, seedText, when } from '../components/names.js';
import { userPicker } from '../components/pickers.js';
import { lines, type Reply } from '../components/reply.js';
import type { ViewContext } from '../context.js';

const SHOWN = 10;

export const weekTitle = (words: Words, week: number): string =>
  words.weekly.title(new Date(weekStart(week)).toISOString().slice(0, 10));

/** The first teams and the reader's own, with par at the place that it would take. */
function placeLines(words: Words, standings: WeekStandings, me?: PersonKey): string[] {
  const { weekly } = words;
  const { par } = standings;
  const all = placesOf(standings);
  const shown = all.filter(({ entrants }, index) => index < SHOWN || entrants.some(({ key }) => key === me));
  const told = shown.map(
    ({ place, entrants, score }) =>
      `${place}\\. **${words.list(entrants.map(({ name }) => asText(name)))}** ${weekly.score(score)}`,
  );
  if (par)
    told.splice(shown.filter(({ score }) => byScore(score, par) <= 0).length, 0, `🤖 ${weekly.par(weekly.score(par))}`);
  return all.length > shown.length ? [...told, `-# ${weekly.more(all.length - shown.length)}`] : told;
}

/** The running week, and the way into it. */
export function weeklyPanel(context: ViewContext, me: PersonKey, standings: WeekStandings, last: number | null): Reply {
  const { words, room } = context;
  const { weekly } = words;
  const { week, par, attempts } = standings;
  const mine = attempts.find(({ entrants }) => entrants.some(({ key }) => key === me));
  const playing = attempts.filter(({ score, entrants }) => !score && entrants.length > 0).length;
  return {
    content: lines(
      `🏆 **${weekTitle(words, week)}**`,
      weekly.rules(when(weekEnd(week))),
      ...placeLines(words, standings, me),
      !par && `-# ${weekly.noPar}`,
      playing > 0 && `-# ${weekly.playing(playing)}`,
    ),
    rows: [
      ...buttonRows(
        mine
          ? linkButton({ guildId: room.guildId, channelId: mine.channelId }, words.newGame.open)
          : button(controlId(null, ['attempt']), weekly.alone, 'primary'),
        !!mine?.score && button(controlId(null, ['share', mine.channelId]), weekly.share),
        last !== null && button(controlId(null, ['weekly', last]), weekly.last),
      ),
      ...(mine ? [] : [userPicker(controlId(null, ['attempt'], 'friend'), weekly.friend)]),
    ],
  };
}

/** A week that is over, with its seed. */
export const finalStandings = (words: Words, standings: WeekStandings, me?: PersonKey): Reply => ({
  content: lines(
    `🏆 **${weekTitle(words, standings.week)}**`,
    words.weekly.final,
    ...placeLines(words, standings, me),
    standings.seed && `-# ${words.end.seed(seedText(standings.seed))}`,
  ),
  rows: buttonRows(
    button(controlId(null, ['weekly']), words.weekly.play, 'primary'),
    button(controlId(null, ['replay', standings.week]), words.weekly.replay),
  ),
});
