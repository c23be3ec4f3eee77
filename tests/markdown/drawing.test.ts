import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metaOf, parseText, sectionOf, withBoxToggled } from '#shared/markdown/parse';
import { htmlOf, pictureHtml } from '../../src-renderer/ui/markdown-html';
import { SEED } from '../support/seed';

const html = (text: string) => htmlOf(parseText(text), { readAloud: () => '[show]' });

test('columns are aligned by class, and a link in a cell keeps its label', () => {
  const drawn = html('| a | b | c |\n|:-|:-:|-:|\n| [[X\\|y]] | 2 | 3 |');
  expect(drawn).toContain('<td>y</td>\n<td class="align-center">2</td>\n<td class="align-right">3</td>');
  expect(drawn).not.toContain('style');
});

test('only read-aloud text outside a secret can be shown', () => {
  const shown = (text: string) => html(text).split('[show]').length - 1;
  expect(shown('> a\n\n> [!Read-Aloud]\n> b\n\n> [!tip]\n> > c')).toBe(3);
  expect(shown('> [!secret]\n> > a\n\n> [!warning]\n> b')).toBe(0);
});

test('a web address stays text, and so does what is in code', () => {
  expect(html('[a](https://x.test) ![b](https://x.test/b.png) `[[c]] #d` e#f #1')).toBe(
    '<p>[a](https://x.test) ![b](https://x.test/b.png) <code>[[c]] #d</code> e#f #1</p>\n',
  );
});

test('no markup gets through, wherever it is typed', () => {
  const part = fc.constantFrom(
    '<u x="',
    '" onx="',
    '[[',
    ']]',
    '|',
    '!',
    '![',
    '](',
    ')',
    '.png',
    '%%',
    '\n',
    '> [!',
    ']',
    '- [ ] ',
    '# ',
    '`',
    '```',
    '#a',
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 14 }), (parts) => {
      const drawn = htmlOf(parseText(parts.join('')), {
        picture: ({ name, label }) => pictureHtml(name, label),
      });
      expect(drawn.replace(/="[^"<>]*"/g, '')).not.toMatch(/<u[ >]|<[^>]*(?:"|onx)|[\uFDD0\uFDD1]/);
    }),
    { seed: SEED, numRuns: 3000 },
  );
});

test('a box is ticked on its own line, past comments and code that look like boxes', () => {
  const text = '%%\r\n- [ ] no\r\n%%\r\n\r\n```\r\n- [ ] no\r\n```\r\n- [X] one [ ]\r\n  > 1. [ ] two';
  const boxes = parseText(text)
    .tokens.flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === 'checkbox')
    .map((token) => withBoxToggled(text, metaOf(token, 'checkbox').line));
  expect(boxes).toEqual([text.replace('[X] one', '[ ] one'), text.replace('[ ] two', '[x] two')]);
});

test('a section runs to the next heading of its rank', () => {
  const parsed = parseText('# A\n## **The** cellar\none\n### Door\ntwo\n## Attic\nthree');
  const words = sectionOf(parsed, 'the cellar').flatMap(({ content }) => content || []);
  expect(words).toEqual(['**The** cellar', 'one', 'Door', 'two']);
  expect(sectionOf(parsed, 'Roof')).toEqual([]);
});
