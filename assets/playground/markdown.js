// Discord's markdown, to a tree. It touches no DOM.

/**
 * @typedef {string | Styled | Link | Mention | Time | Emoji} Piece
 * @typedef {'strong' | 'em' | 'u' | 's' | 'code' | 'pre' | 'spoiler' | 'p' | 'small' | 'blockquote' | 'h1' | 'h2' | 'h3'} Style
 * @typedef {{ kind: Style | 'ul' | 'ol' | 'li', children: Piece[], start?: string }} Styled
 * @typedef {{ kind: 'link', url: string, children: Piece[] }} Link
 * @typedef {{ kind: 'user' | 'role' | 'channel' | 'command', value: string }} Mention
 * @typedef {{ kind: 'emoji', name: string, id: string }} Emoji
 * @typedef {{ kind: 'time', at: number, format: string }} Time
 */

/**
 * @param {Style} kind
 * @returns {(match: string[]) => Piece}
 */
function styled(kind) {
  return ([, inner = '']) => ({ kind, children: parseInline(inner) });
}

/**
 * Tried in order at each position. `\\[^]` inside a span steps over an escaped marker.
 * @type {[RegExp, (match: string[]) => Piece][]}
 */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character = '']) => character],
  [/(``?)(.*?[^`])\1(?!`)/sy, ([, , code = '']) => ({ kind: 'code', children: [code] })],
  [/<@!?(\d+)>/y, ([, value = '']) => ({ kind: 'user', value })],
  [/<@&(\d+)>/y, ([, value = '']) => ({ kind: 'role', value })],
  [/<#(\d+)>/y, ([, value = '']) => ({ kind: 'channel', value })],
  [/<\/([^:<>\n]+):\d+>/y, ([, value = '']) => ({ kind: 'command', value })],
  [/<:(\w{2,32}):(\d+)>/y, ([, name = '', id = '']) => ({ kind: 'emoji', name, id })],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, ([, at, format = 'f']) => ({ kind: 'time', at: Number(at) * 1000, format })],
  [
    /\[([^[\]\n]+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([, label = '', url = '']) => ({ kind: 'link', url, children: parseInline(label) }),
  ],
  [
    /<(https?:\/\/[^\s>]+)>|https?:\/\/[^\s<]*[^\s<.,:;"')\]]/y,
    ([bare = '', url = bare]) => ({ kind: 'link', url, children: [url] }),
  ],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, styled('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, styled('u')],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<!\s)\*(?!\*)/sy, styled('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, styled('em')],
  [/~~((?:\\.|[^\\])+?)~~/sy, styled('s')],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, styled('spoiler')],
];

/**
 * @param {string} text
 * @returns {Piece[]}
 */
export function parseInline(text) {
  /** @type {Piece[]} */
  const pieces = [];
  for (let index = 0; index < text.length; ) {
    const [piece, length] = pieceAt(text, index);
    const last = pieces.at(-1);
    if (typeof piece === 'string' && typeof last === 'string') pieces[pieces.length - 1] = last + piece;
    else pieces.push(piece);
    index += length;
  }
  return pieces;
}

/**
 * @param {string} text
 * @param {number} index
 * @returns {[piece: Piece, length: number]}
 */
function pieceAt(text, index) {
  for (const [pattern, make] of INLINE) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return [make(match), match[0].length];
  }
  return [text.charAt(index), 1];
}

/**
 * Each takes whole lines from the start of the text. The last takes plain lines up to the next block.
 * @type {[RegExp, (match: string[], quoted: boolean) => Piece | undefined][]}
 */
const BLOCKS = [
  [/^```(?:[\w+-]*\n)?(.+?)\n?```\n?/s, ([, code = '']) => ({ kind: 'pre', children: [code] })],
  [/^>>> (.*)/s, ([, inner = ''], quoted) => quote(inner, quoted)],
  [/^(?:> .*(?:\n|$))+/, ([lines = ''], quoted) => quote(lines.replace(/^> |\n(?!.)/gms, ''), quoted)],
  [/^# +(.+)\n*/, styled('h1')],
  [/^## +(.+)\n*/, styled('h2')],
  [/^### +(.+)\n*/, styled('h3')],
  [/^-# +(.+)\n?/, styled('small')],
  [/^(?: *(?:[-*]|\d{1,9}\.) +\S.*(?:\n|$))+/, ([lines = '']) => list(lines.trimEnd().split('\n'))],
  [/^(.*?)(?:\n(?=```|>>> |> |#{1,3} |-# | *(?:[-*]|\d{1,9}\.) +\S)|(?<=.)(?=```.+```)|$)/s, styled('p')],
];

/**
 * Quotes do not nest.
 * @param {string} text
 * @param {boolean} quoted
 * @returns {Piece | undefined}
 */
function quote(text, quoted) {
  return quoted ? undefined : { kind: 'blockquote', children: parseMarkdown(text, true) };
}

/**
 * @param {string[]} lines
 * @returns {Piece}
 */
function list(lines) {
  const [, indent = '', start] = /^( *)(\d+)?/.exec(lines[0] ?? '') ?? [];
  /** @type {string[][]} */
  const items = [];
  for (const line of lines) {
    if (line.startsWith(`${indent} `)) items.at(-1)?.push(line);
    else items.push([line]);
  }
  /** @type {Piece[]} */
  const children = items.map(([first = '', ...nested]) => ({
    kind: 'li',
    children: [...parseInline(first.replace(/^ *\S+ +/, '')), ...(nested.length > 0 ? [list(nested)] : [])],
  }));
  return start ? { kind: 'ol', start, children } : { kind: 'ul', children };
}

/**
 * @param {string} text
 * @param {boolean} [quoted]
 * @returns {Piece[]}
 */
export function parseMarkdown(text, quoted = false) {
  /** @type {Piece[]} */
  const blocks = [];
  for (let rest = text; rest; ) {
    for (const [pattern, make] of BLOCKS) {
      const match = pattern.exec(rest);
      const block = match && make(match, quoted);
      if (!block) continue;
      blocks.push(block);
      rest = rest.slice(match[0].length);
      break;
    }
  }
  return blocks;
}
