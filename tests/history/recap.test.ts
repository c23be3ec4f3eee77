import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { blocksOf, writeHtml, writeMarkdown } from '#shared/formats/recap-file';
import { Chronicle } from '#shared/history/chronicle';
import { recapOf, type RecapAudience } from '#shared/history/recap';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl } from '../support/scenes';
import { freeform, tableOf, type Table } from '../support/table';

const recap = ({ game }: Table, audience: RecapAudience = 'dm', from = 0) =>
  recapOf(new Chronicle(game), { from, to: game.steps.length }, audience);
const blocks = (table: Table, audience?: RecapAudience) =>
  blocksOf(recap(table, audience), 'Fridays', 'Fight 1');

const fought = () =>
  brawl('freeform').play(
    'damage Cultist 25\nnext\nnext\ndamage Ada 6\nnext\nheal Ada 2\nadd Imp foes hp=5 init=1\ndamage Drake 3\nend',
  );

test('what is played during a pause is not called a fight', () => {
  const table = brawl('freeform').play('damage Cultist 5\npause\ngain Ada Rope');
  const markdown = writeMarkdown(blocks(table));
  expect(markdown.match(/^## .*/gm)).toEqual(['## Fight 1', '## Outside a fight']);
  expect(markdown.split('## Outside a fight')[1]).toContain('Rope');
});

test('it has hit points at the start and after each round, and the damage that each dealt and took', () => {
  const [{ marks, fighters }] = recap(fought()).fights;
  expect(marks).toEqual(['Start', 'Round 1', 'Round 2']);
  expect(fighters.map(({ name, hp, dealt, taken }) => [name, hp, dealt, taken])).toEqual([
    ['Ada', [20, 14, 16], 28, 6],
    ['Bram', [20, 20, 20], 0, 0],
    ['Cultist', [20, 0, 0], 0, 25],
    ['Drake', [20, 20, 17], 6, 3],
    ['Imp', [null, null, 5], 0, 0],
  ]);
  expect(writeMarkdown(blocks(fought()))).toContain('| Ada | █▆▇ | 20 | 14 | 16 |');
  expect(writeHtml(blocks(fought())).match(/<polyline/g)).toHaveLength(5);
});

test('what happens as a round closes is counted in that round', () => {
  const [{ marks, fighters, parts }] = recap(
    brawl('detailed-scale').play('engage Ada Drake damage=5\nnext\nnext\nnext\nnext\nnext dice 15'),
  ).fights;
  expect([marks, fighters[3].hp]).toEqual([
    ['Start', 'Round 1', 'Round 2'],
    [20, 15, 15],
  ]);
  expect(parts.find(({ title }) => title === 'Round 1')?.lines.at(-1)).toBe(
    'Ada reaches Drake. Ada hits Drake for 5, hand: 20 → 15',
  );
});

test('a night that takes up a paused fight starts from where it stood', () => {
  const [{ marks, fighters }] = recap(fought(), 'dm', 11).fights;
  expect([marks, fighters[0].hp]).toEqual([
    ['Start', 'Round 2'],
    [14, 16],
  ]);
});

const interrupted = () =>
  freeform(`add Ada party hp=20 init=9
    add Ogre foes hp=30 init=5
    start
    next
    next
    damage Ogre 4
    pause
    add Wolf foes hp=9
    start
    damage Wolf 2
    end
    unpause
    damage Ogre 5
    end`);

test('a fight that was paused and resumed is told as one, and keeps its number', () => {
  const table = interrupted();
  const [ogre, wolf, ...others] = recap(table).fights;
  expect(ogre).toMatchObject({
    number: 1,
    marks: ['Start', 'Round 1', 'Round 2'],
    fighters: [{ name: 'Ada' }, { name: 'Ogre', hp: [30, 30, 21], taken: 9 }],
  });
  expect(ogre.parts.filter(({ title }) => title === 'Round 2')).toHaveLength(1);
  expect(wolf).toMatchObject({ number: 2, fighters: [{ name: 'Ada' }, { name: 'Wolf', taken: 2 }] });
  expect(others).toEqual([]);
  expect(table.state.fight.number).toBe(1);
  expect(table.play('new').state.fight.number).toBe(3);
});

test.each([
  ['a fight is paused and resumed', 'start\npause\nheal Ada 1\nunpause\npause\nunpause\nend'],
  ['a set-up is paused and resumed', 'pause\nunpause\nstart\nend'],
])('no number is skipped where %s', (_what, lines) => {
  const table = freeform(
    `add Ada party hp=20\nadd Ogre foes hp=30\n${lines}\nadd Wolf foes hp=9\nstart\nend`,
  );
  expect(recap(table).fights).toMatchObject([
    { number: 1, fighters: [{ name: 'Ada' }, { name: 'Ogre' }] },
    { number: 2, fighters: [{ name: 'Ada' }, { name: 'Wolf' }] },
  ]);
  expect(table.reloaded().play('new').state.fight.number).toBe(3);
});

test('a set-up that waits through other fights takes the next number, and none is used twice', () => {
  const table = freeform('add Ada party hp=20\nadd Ogre foes hp=30\nstart\npause\nadd Wolf foes hp=9');
  expect(table.play('unpause').state.fight.number).toBe(1);
  expect(table.play('end\nadd Imp foes hp=5\nstart').state.fight.number).toBe(2);
  expect(table.play('end\nunpause\nstart').state.fight.number).toBe(3);
  expect(table.names).toEqual(['Ada', 'Wolf']);
});

test('the recap of a paused fight alone has both halves, and nothing of what came between', () => {
  const table = interrupted();
  const chronicle = new Chronicle(table.game);
  const fights = chronicle.chapters.filter(({ kind }) => kind === 'fight');
  expect(fights.map(({ number }) => number)).toEqual([1, 2]);
  expect(fights.flatMap((fight) => recapOf(chronicle, fight, 'dm').fights)).toEqual(recap(table).fights);
});

test.each(SYSTEMS)('in $id, games that differ only in secrets give players the same recap', ({ id }) => {
  const game = (hp: number, secrets: string, later: string) =>
    tableOf(
      id,
      `add Ada party hp=30 init=9
       add 2 Goblin foes hp=${hp} init=5
       ${secrets}
       start
       damage "Goblin 1" 7
       damage Ada 4
       ${later}
       condition "Goblin 2" marked-for-later
       end`.replace(/\n\s*\n/g, '\n'),
    );
  const plain = game(40, 'note Nothing', 'note Nothing');
  const secret = game(
    55,
    'add Lurker foes hp=9 hidden init=1',
    'damage Lurker 2\ncondition Lurker hasted\nnote The butler did it\namend 6 damage "Goblin 1" 7 because the butler',
  );
  for (const write of [writeHtml, writeMarkdown]) {
    expect(write(blocks(secret, 'players'))).toBe(write(blocks(plain, 'players')));
    expect(write(blocks(secret, 'players'))).toContain('Ada takes 4');
    expect(write(blocks(secret, 'players'))).not.toContain('takes 7');
    expect(write(blocks(secret))).toMatch(/Lurker[^]*butler/);
  }
});

test('players get an attack’s verdict, but not the defence that it met', () => {
  const table = brawl('freeform').play('set Drake defence=17\nattack Ada Drake dice 16');
  expect(recap(table, 'players').fights[0].parts.at(-1)?.lines).toEqual([
    'Ada: Attack on Drake. Miss on Drake',
  ]);
});

test('markup in a name or a note stays text in both formats', () => {
  const name = '<img src=x>|*a*[b](c)&lt;';
  const note = '1. <script>alert(1)</script> `x` ~~y~~ http://example.com';
  const table = freeform(`add "${name}" party hp=9\nstart\ndamage party 1\nnote ${note}`);
  const escaped = new MarkdownIt().utils.escapeHtml;
  for (const html of [
    writeHtml(blocks(table)),
    new MarkdownIt({ html: true, linkify: true }).render(writeMarkdown(blocks(table))),
  ]) {
    expect(html).toContain(`<td>${escaped(name)}</td>`);
    expect(html).toContain('&lt;script&gt;alert(1)&lt;/script&gt; `x` ~~y~~');
    expect(html).not.toMatch(/<(img|script|em|code|s)\b/);
  }
});

test('players are not told that an ally dealt nothing, since its damage to foes is not counted', () => {
  const { recap } = freeform(`add Ada party hp=20 init=5
    add Hound allies hp=9 init=9
    add Ogre foes hp=30 init=1
    start
    damage Ogre 7`);
  expect(recap.fights[0].fighters.find(({ name }) => name === 'Hound')).toMatchObject({
    dealt: null,
    taken: null,
  });
});
