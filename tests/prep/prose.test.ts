import { expect, test } from 'vitest';
import { withoutMarkdown } from '#shared/prep/prose';
import { excerptOf } from '#shared/search/excerpt';

test('an excerpt keeps every character of plain text', () => {
  expect(excerptOf('HP > 5, *or* #2 | x_y', [])).toBe('HP > 5, *or* #2 | x_y');
});

test.each([
  ['# The **abbot**\n> is _not_ `here`\n---', 'The abbot is not here'],
  ['| Door | Key |\n| --- | --- |\n| 1 | iron |', 'Door Key 1 iron'],
  ['if HP > 5, roll 2 * 3 on #4 | needle_trap_', 'if HP > 5, roll 2 * 3 on #4 | needle_trap_'],
  ['1\\. Beware\\!', '1. Beware!'],
])('prose loses only its Markdown: %j', (prose, shown) => {
  expect(excerptOf(withoutMarkdown(prose), [])).toBe(shown);
});
