import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInline, parseMarkdown } from '../../assets/playground/markdown.js';
import { formatTime, HOUR } from '../../assets/playground/time.js';

const sketch = (pieces) =>
  pieces
    .map((it) =>
      typeof it === 'string' ? it : `${it.kind}(${it.children ? sketch(it.children) : (it.value ?? it.format)})`,
    )
    .join('');

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'strong(a) em(b) em(c) u(d) s(e) spoiler(f)'],
  ['***a***', 'strong(em(a))'],
  ['*a **b** c*', 'em(a strong(b) c)'],
  ['**a\\*\\* b**', 'strong(a** b)'],
  ['\\*a\\* \\<@1> \\\\ \\a', '*a* <@1> \\ \\a'],
  ['2 * 3 * 4, snake_case_name, **open', '2 * 3 * 4, snake_case_name, **open'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['<@1> <#2> </game pause:3> <t:4> <t:4:R>', 'user(1) channel(2) command(game pause) time(f) time(R)'],
  ['[a](https://example.com) https://example.com/a_b_c.', 'link(a) link(https://example.com/a_b_c).'],
  ['[a](javascript:b) <b>c</b> 🦠', '[a](javascript:b) <b>c</b> 🦠'],
])('inline: %s', (text, expected) => {
  expect(sketch(parseInline(text))).toBe(expected);
});

test.each([
  ['a\n\nb', 'p(a\n\nb)'],
  ['# a\n## b\n### c\n-# d\n#e', 'h1(a)h2(b)h3(c)small(d)p(#e)'],
  ['a\n> b\n> c\nd', 'p(a)blockquote(p(b\nc))p(d)'],
  ['>>> a\n> b', 'blockquote(p(a)p(> b))'],
  ['- a\n  - b\n- **c**\nd', 'ul(li(aul(li(b)))li(strong(c)))p(d)'],
  ['1. a\n2. b', 'ol(li(a)li(b))'],
  ['a ```js\n# b\n``` c', 'p(a )pre(# b)p( c)'],
  ['\\# a\n\\- b\n1\\. c', 'p(# a\n- b\n1. c)'],
])('blocks: %j', (text, expected) => {
  expect(sketch(parseMarkdown(text))).toBe(expected);
});

test('no jumble of markers loses a word', () => {
  const unit = fc.constantFrom('*', '_', '~~', '`', '```', '\\', '\n', '\r', ' ', '> ', '- ', '# ', '1. ', '||', 'Ω');
  const words = (text) => text.split('Ω').length;
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30, size: 'max' }), (text) => {
      expect(words(sketch(parseMarkdown(text)))).toBe(words(text));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a relative time goes by the clock that it is given', () => {
  const relative = (now) => formatTime(10 * HOUR, 'R', now, 'en-US');
  expect([9 * HOUR + 500, 9.5 * HOUR, 58 * HOUR].map(relative)).toEqual(['in 1 hour', 'in 30 minutes', '2 days ago']);
});
