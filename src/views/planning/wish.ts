import { partnerIn } from '../../advisor/index.js';
import type { Wish } from '../../table/index.js';
import { controlId } from '../components/control-id.js';
import { button, buttonRows } from '../components/controls.js';
import { whoIn } from '../components/names.js';
import type { MatchViewContext } from '../context.js';
import type { PostContent } from '../posts/content.js';

export function wishPost(context: MatchViewContext, { id, seat, meeting, colour }: Wish): PostContent {
  const { match, words } = context;
  const who = whoIn(context);
  const says = words.wish[meeting.to === seat ? 'collects' : 'offers'];
  const answer = (word: string): string => controlId({ gameId: match.id }, ['wish', word, id]);
  return {
    content: `🤖 **${who(seat)}**: ${says(who(partnerIn(meeting, seat)), colour, words.cities[meeting.city])}`,
    rows: buttonRows(button(answer('yes'), words.wish.yes, 'good'), button(answer('no'), words.wish.no)),
    isSilent: true,
  };
}
