import { expect, test } from 'vitest';
import { folderWith } from '../support/cli';
import { LURKER_CSV, lurkerText, sparkText } from '../support/stat-blocks';

test.each([
  ['fen.txt', lurkerText()],
  ['fen.csv', LURKER_CSV],
  ['fen.yaml', 'name: Fen Lurker\nac: 14\nhp: 45\nspeed: 30 ft.'],
  ['fen.json', '{"name": "Fen Lurker", "armor_class": 14, "hit_points": 45, "speed": {"walk": 30}}'],
])('%s is read for Fifth Edition with no game named', (name, text) => {
  const { stdout } = folderWith({ [name]: text }).retcon('import', name, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    foes: [{ name: 'Fen Lurker', hp: 45, ac: 14, speed: 6 }],
    spells: [],
    figures: { monsters: { read: 1, of: 1 } },
    warnings: [],
  });
});

test('the words for a file end with its figures', () => {
  const { stdout } = folderWith({ 'fen.md': lurkerText() + sparkText() }).retcon('import', 'fen.md');
  expect(stdout).toContain(
    'Fen Lurker: 45 HP, AC 14, speed 6 tiles, Bite +5 2d6+3 piercing, Foul Belch 4d6 poison DC 12\n',
  );
  expect(stdout).toContain('Marsh Spark: level 2, whole\n');
  expect(stdout).toContain('Attacks with their bonus and damage: 1 of 1 (100%)\n');
});

test('a campaign with imported blocks is sound', () => {
  const script = 'campaign 5e\nload "fen.md"\nload "more.md"\nadd Goblin foes';
  const folder = folderWith({
    'fen.md': lurkerText('Goblin') + sparkText('Fireball'),
    'more.md': lurkerText('Goblin').replace('Aquan', 'Giant'),
    'fight.txt': script,
  });
  folder.retcon('play', 'fight.txt', '--save', 'fen.retcon');
  expect(folder.retcon('verify', 'fen.retcon')).toMatchObject({ status: 0, stderr: '' });
});

test('a script has the built-in monsters, and those that it loads', () => {
  const script = 'campaign 5e\nload "fen.md"\nadd Fen Lurker foes\nadd Goblin foes';
  const { stdout } = folderWith({ 'fen.md': lurkerText(), 'fight.txt': script }).retcon(
    'play',
    'fight.txt',
    '--json',
  );
  expect(JSON.parse(stdout).combatants).toMatchObject([
    { name: 'Fen Lurker', hp: 45 },
    { name: 'Goblin', hp: 7 },
  ]);
});
