import { expect, test } from 'vitest';
import { linksIn, tagsIn, withLabels } from '#shared/markdown/wiki-links';

const names = (text: string) => linksIn(text).map(({ name }) => name);

test('a link has a name, a heading and a label, also in a table’s cell', () =>
  expect(linksIn('| ![[ Inn #Cellar\\|the `old` inn]] |')).toEqual([
    { from: 2, to: 34, name: 'Inn', heading: 'Cellar', label: 'the `old` inn', isEmbedded: true },
  ]));

test.each([
  ['`[[A]]` [[B]]', ['B']],
  ['``a ` [[A]]`` [[B]]', ['B']],
  ['```\n[[A]]\n```\n[[B]]', ['B']],
  ['> ~~~js\n> [[A]]\n> ~~~\n[[B]]', ['B']],
  ['````\n```\n[[A]]\n````\n[[B]]', ['B']],
  ['```\n[[A]]', []],
  ['a ` stray\n\n[[A]] and ` another', ['A']],
  ['\\[[A]] [[]] [[ ]] [[B\n]]', []],
])('%j has the links %j', (text, expected) => expect(names(text)).toEqual(expected));

test('a text reads by its labels', () =>
  expect(
    withLabels('[[Vael|a stranger]], [[foe:Ghoul]], [[People/Bob#Debts]], [[Potion 1/2]]![[map.png]]'),
  ).toBe('a stranger, Ghoul, Bob › Debts, Potion 1/2'));

test('a tag is not in code, a heading, a link or an address, and is not a number', () =>
  expect(
    tagsIn('# Title #no\n#Rumour, #npc/Villain #rumour `#code` [[A #b]] a.org/#c room #3 #été\n```\n#d\n```'),
  ).toEqual(['rumour', 'npc/villain', 'été']));
