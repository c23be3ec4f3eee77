import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseText } from '#shared/markdown/parse';
import { playersPassage, playersText } from '#shared/markdown/players-text';
import { playersViewOf } from '#shared/views/view';
import { SEED } from '../support/seed';
import { craftsmen } from '../support/table';

const PICTURES = { 'the vampire.png': 'a1', 'key.png': 'b2' };

function passagesOf(text: string) {
  const parsed = parseText(text);
  return parsed.tokens
    .filter(({ type }) => type === 'blockquote_open')
    .map((quote) => playersPassage(parsed, quote, PICTURES).text);
}

test.each([
  ['a secret', 'One\n> [!secret] Title\n> body\n\nTwo', 'One\n\nTwo'],
  ['a lazy line of one', '> [!SECRET]-\n> body\nlazy\n\nTwo', 'Two'],
  ['one in a list', '- One\n  > [!Secret]\n  > body\n- Two', '- One\n\n- Two'],
  ['one in a quote', '> One\n> > [!secret]\n> > body\n>\n> Two', '> One\n\n>\n> Two'],
  ['one that begins inside a quote', '> One\n> [!secret]\n> body\n>\n> more\n\nTwo', '> One\n\nTwo'],
  ['one without its quote', 'One\n\n[!secret] body\nmore\n\nTwo', 'One\n\nTwo'],
  ['a comment', 'One %%a\n\nb%%two', 'One two'],
  ['a comment that is never closed', 'One %%a\n\nb', 'One'],
  ['a comment after a diagram', '```\n%% a\nb\n```\n%%c%%Two', '```\n\nb\n```\nTwo'],
  ['front matter', '---\r\nwant: blood\r\n---\r\nOne', 'One'],
  ['the targets of links', '[[Vampire|a man]], [[Plots/Inn#Killer]], [her](Witch.md)', 'a man, Inn, her'],
  ['an embedded note', 'One ![[Vampire]]', 'One'],
  ['the tags that end a line', 'Cell #3 #trap #act/2', 'Cell #3'],
  ['the head of a callout', '> [!tip] Look up\n> One', '> Look up\n> One'],
])('players do not get %s', (_what, text, expected) => {
  expect(playersText(text).text).toBe(expected);
});

test.each([
  '---\nA riddle\n---',
  '**Bold**, 50% and d%\n\n- [ ] one',
  'See [it](https://example.com/#a)',
  '\\[!secret\\]',
])('%j stays as it is', (text) => expect(playersText(text).text).toBe(text));

test('pictures go by their hashes, and only those that players can see', () => {
  const text = '![Dracul](art/the%20vampire.png) ![[lost.png]] ![[constructor]]\n> [!secret]\n> ![[key.png]]';
  expect(playersText(text, PICTURES)).toEqual({ text: '![](a1)', pictures: ['a1'] });
});

test('a passage is the inside of its quote, and a secret has none', () => {
  const text =
    '1. > [!read-aloud] If they fail\n   > A **door**.\n   >\n   > > [!secret]\n   > > Trapped.\n\n> 2 > 1\nlazy';
  expect(passagesOf(text)).toEqual(['A **door**.', '', '2 > 1\nlazy']);
});

test('a scene’s text and a note in the log reach the players without their secrets', () => {
  const table = craftsmen().play(
    'scene puzzle Door text="[[Mimic|A door]].%%It bites%%"\nnote Ropes hold %%or not%%',
  );
  const view = playersViewOf(table.game);
  expect(view.scene?.text).toBe('A door.');
  expect(JSON.stringify(view)).not.toMatch(/Mimic|bites|or not/);
});

const WORD = 'zyxxy';
const line = fc.constantFrom(
  'text',
  '# Head',
  '- item',
  '1. item',
  '> quote',
  '| a | b |\n|-|-|',
  '---',
  '',
  'a `b',
  '%%c%%',
  '[[A]]',
  '    code',
);
const lines = fc.array(line, { maxLength: 4 }).map((all) => all.join('\n'));
const head = fc.tuple(fc.mixedCase(fc.constant('secret')), fc.constantFrom('', '-', '+', ` ${WORD}`));

const callout = fc
  .tuple(head, lines, fc.constantFrom('> ', '>', '>\t'), fc.boolean())
  .map(([[kind, title], body, mark, isLazy]) => {
    const quoted = `[!${kind}]${title}\n${body}\n${WORD} ![[key.png]]\n\n${WORD}`.replace(/^/gm, mark);
    return isLazy ? `${quoted}\n${WORD}` : quoted;
  });
const secret = fc.oneof(
  { arbitrary: callout, weight: 3 },
  lines.map((body) => `a %%${WORD}\n${body.replaceAll('%', '')}\n![[key.png]] ${WORD}%% b`),
  fc.constantFrom(
    `[[${WORD}|a]]`,
    `[[a#${WORD}]]`,
    `| a |\n|-|\n| [[${WORD}\\|a]] |`,
    `![[${WORD}]]`,
    `![${WORD}](${WORD}.png)`,
    `\`[[${WORD}|a]]\``,
  ),
);
const WRAPPERS = [
  (text: string) => text.replace(/^/gm, '> '),
  (text: string) => `> [!read-aloud]\n${text.replace(/^/gm, '> ')}`,
  (text: string) => `- ${text.replaceAll('\n', '\n  ')}`,
  (text: string) => `1. item\n${text.replace(/^/gm, '   ')}`,
  (text: string) => text.replace(/^/gm, '    '),
];

test('a word that is planted in a secret never comes out, of the whole text or of any passage', () => {
  const wrappers = fc.array(fc.constantFrom(...WRAPPERS), { maxLength: 3 });
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  fc.assert(
    fc.property(
      lines,
      secret,
      wrappers,
      lines,
      ending,
      fc.boolean(),
      (before, planted, wraps, after, end, hasMatter) => {
        const nested = wraps.reduce((text, wrap) => wrap(text), planted);
        const matter = hasMatter ? `---\nsecret: ${WORD}\n---\n` : '';
        const text = `${matter}${before}\n${nested}\n${after}\n\nopen`.replaceAll('\n', end);
        const whole = playersText(text, PICTURES);
        expect(JSON.stringify([whole, passagesOf(text)])).not.toMatch(new RegExp(`${WORD}|b2`));
        expect(whole.text).toContain('open');
      },
    ),
    { seed: SEED, numRuns: 2000 },
  );
});
