import { expect, test } from 'vitest';
import { MARKUP, pictureMarkup, pictureNameFor, type Markup } from '#shared/markdown/markup';
import { playersText } from '#shared/markdown/players-text';

/** Both texts have their selection between ‹ and ›. */
function marked(markup: Markup, given: string) {
  const text = given.replace(/[‹›]/g, '');
  const selected = { from: given.indexOf('‹'), to: given.indexOf('›') - 1 };
  const { from, to, insert, selection } = MARKUP[markup](text, selected);
  const after = text.slice(0, from) + insert + text.slice(to);
  return `${after.slice(0, selection.from)}‹${after.slice(selection.from, selection.to)}›${after.slice(selection.to)}`;
}

test.each<[Markup, string, string]>([
  ['bold', 'a ‹cold ›wind', 'a **‹cold›** wind'],
  ['bold', 'a **‹cold›** wind', 'a ‹cold› wind'],
  ['link', 'Ask ‹›', 'Ask [[‹›]]'],
  ['heading', 'One\nT‹›wo', 'One\n## Two‹›'],
  ['heading', '### ‹›Two', 'Two‹›'],
  ['list', '‹rope\n\nlamp\n›oil', '- rope\n\n- lamp‹›\noil'],
  ['checkbox', '> - ‹›rope', '> - [ ] rope‹›'],
  ['checkbox', '- [x] ‹›rope', 'rope‹›'],
  ['table', 'Fa‹›res', 'Fares\n\n| ‹Name› | Detail |\n| --- | --- |\n|  |  |'],
  ['readAloud', '‹›', '> [!read-aloud]\n> ‹›'],
  ['secret', 'One\nT‹wo\n\nTh›ree\nFour', 'One\n\n> [!secret]\n> Two\n> \n> Three‹›\n\nFour'],
])('%s turns %j into %j', (markup, before, after) => {
  expect(marked(markup, before)).toBe(after);
});

test('players read all but what the toolbar has made secret', () => {
  const text = marked('secret', '> A lantern swings.\n‹He drowned.\n\nYears ago.›\nHe waits.').replace(
    '‹›',
    '',
  );
  expect(playersText(text).text).toMatch(/A lantern swings\.\s+He waits\./);
});

test('a picture gets a name that a link can hold and no other picture has', () => {
  expect(pictureNameFor('Map [final] #2.PNG', 'a')).toBe('Map final 2.webp');
  expect(pictureNameFor('.png', 'a')).toBe('picture.webp');
  expect(pictureNameFor('image.png', 'a', { 'image.webp': 'a' })).toBe('image.webp');
  expect(pictureNameFor('image.png', 'b', { 'image.webp': 'a' })).toBe('image 2.webp');
  expect(pictureMarkup('> See', { from: 5, to: 5 }, 'map.webp').insert).toBe(' ![[map.webp]]');
});
