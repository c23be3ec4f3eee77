import { describe, expect, test } from 'vitest';
import { previewAmendment } from '#shared/amend/amendment';
import { playersRulingOf } from '#shared/amend/for-players';
import { asKnownNow } from '#shared/features/secrecy/enchantments';
import { isLifted } from '#shared/grid/fog';
import { SYSTEMS } from '#shared/systems/registry';
import { mapOrigin } from '#shared/views/map';
import { playersViewOf } from '#shared/views/view';
import { seenWalls } from '#shared/views/walls';
import { inTheBarrow } from '../../support/barrow';
import { played } from '../../support/script';
import { tableOf, type Table } from '../../support/table';

const duel = (system = 'freeform') =>
  tableOf(system, 'add Ada party hp=20 init=9\nadd Ogre foes hp=30 init=5\nstart');
const ogresConditions = ({ players }: Table) => players.combatants[1].conditions;

describe('conditions', () => {
  test('are hidden as they are given or afterwards, and each change can be undone', () => {
    const table = duel().play('secretly condition Ogre hasted');
    expect([ogresConditions(table), table.players.log]).toEqual([[], []]);
    expect(ogresConditions(table.play('disclose Ogre hasted'))).toEqual(['hasted']);
    expect(ogresConditions(table.play('conceal Ogre hasted').reloaded())).toEqual([]);
    expect(ogresConditions(table.play('undo'))).toEqual(['hasted']);
    expect(table.refusal('conceal Ogre slowed')).toBe('There is no “slowed” on Ogre.');
    expect(table.refusal('conceal Ogre bloodied')).toMatch(/follows from hit points/);
  });

  const telltales = SYSTEMS.flatMap(({ id, combat: { statuses } }) =>
    statuses.filter((each) => !each.derived && (each.implies ?? each.leaves)).map(({ name }) => [id, name]),
  );
  test.each(telltales)('in %s, hidden %s does not show through what it implies or leaves', (system, name) => {
    const table = duel(system);
    const before = table.players;
    expect(table.play(`secretly condition Ogre "${name}"`).players).toEqual(before);
    expect(table.play(`clear Ogre "${name}"`).players).toEqual(before);
  });
});

describe('steps', () => {
  test('an attack shows its faces and verdict, and neither its damage nor its target', () => {
    const { log, rolls } = duel().play(
      'set Ogre defence=11\nattack Ada Ogre damage=2d8+9 dice 14,3,4',
    ).players;
    expect(log).toEqual(['Ada: Attack on Ogre', 'Hit on Ogre', 'Ogre is bloodied']);
    expect(rolls).toEqual([
      {
        title: 'Ada against Ogre',
        dice: [{ sides: 20, face: 14, dropped: false }],
        verdict: 'Hit',
        total: null,
      },
    ]);
  });

  test('a secret roll can be revealed, and stays secret through an amendment', () => {
    const table = duel().play('secretly roll 2d6 dice 4,5\namend 5 roll 2d6+1');
    expect(table.players.rolls).toEqual([]);
    expect(table.play('disclose step 5').players).toMatchObject({
      log: ['A roll of 10'],
      rolls: [{ total: 10 }],
    });
    expect(table.refusal('disclose step 50')).toBe('There is no step 50. The log shows each step’s number.');
  });

  test('a hidden creature’s roll is revealed without its name', () => {
    const table = duel().play('add Lurker foes hp=9 hidden\ncheck Lurker target=5 dice 12\ndisclose step 6');
    expect(table.players.rolls).toMatchObject([{ title: 'Someone', verdict: 'Success' }]);
  });

  test('a note is private until it is revealed, which a script does by its line', () => {
    const script = 'campaign freeform\n\nnote The rope is cut\npublicly note A bell tolls';
    expect(playersViewOf(played(script).game).log).toEqual(['A bell tolls']);
    expect(playersViewOf(played(`${script}\ndisclose step 3\nconceal step 4`).game).log).toEqual([
      'The rope is cut',
    ]);
  });

  test('an enchantment is told of only while it is identified', () => {
    const table = duel();
    const creature = table.state.creatures[0].id;
    const enchantments = [
      { name: 'Hoarfrost', text: '', rarity: 'magic' as const, nature: 'useful' as const, fits: [] },
    ];
    const ring = { id: 'ring', name: 'Ring', count: 1, note: '', worth: 0, enchantments };
    const items = [{ ...ring, kind: 'precious' as const, rarity: 'magic' as const }];
    table.game.play({ type: 'offer', parcels: [{ id: 'chest', name: 'Chest', items }], experience: 0 });
    const [shown] = table.state.spoils!.items;
    table.game.play({ type: 'claim', creature, item: table.state.spoils!.items[0].id, count: '' });
    table.game.play({ type: 'identify', creature, item: 'Ring', known: true });
    expect(table.players.log).toEqual(['Ada gets Ring', 'Ring proves to bear Hoarfrost']);
    expect(asKnownNow(table.game.system, table.state, shown).find?.known).toBe(true);
    table.game.play({ type: 'identify', creature, item: 'Ring', known: false });
    expect(table.players.log).toEqual(['Ada gets Ring']);
  });

  test('looking back does not show what has been hidden since', () => {
    const table = duel();
    const before = table.players;
    table.play('add Lurker foes hp=9\nroll 1d6\nhide Lurker\nconceal step 6');
    expect(playersViewOf(table.game, 6)).toEqual(before);
  });

  test('a ruling is shown before and after, without its reason', () => {
    const { game } = duel().play('damage Ada 8');
    const command = { type: 'damage' as const, targets: [game.state.creatures[0].id], amount: '3' };
    const amendment = previewAmendment(game, { kind: 'change', index: 4, command, why: 'the lurker' });
    if (amendment.kind === 'refusal') throw new Error(amendment.reason);
    const ruling = playersRulingOf(game, amendment);
    expect([ruling.before, ruling.after].map(({ log, combatants }) => [log[0], combatants[0].hp])).toEqual([
      ['Ada takes 8', 12],
      ['Ada takes 3', 17],
    ]);
    expect(JSON.stringify(ruling)).not.toContain('roomFoe');
  });
});

describe('the latest lines and rolls', () => {
  test.each(['pause', 'pause\nunpause', 'remove Vampire', 'end\nnew'])(
    'a hidden foe stays out after %j',
    (lines) => {
      const table = duel().play(`add Vampire foes hp=30\nhide Vampire\n${lines}`);
      expect(JSON.stringify(table.players)).not.toContain('Vampire');
    },
  );

  test('a foe that left in sight stays in', () => {
    const { log } = duel().play('add Bat foes hp=3\nhide Bat\nreveal Bat\nremove Bat').players;
    expect(log).toEqual(expect.arrayContaining(['Bat appears', 'Bat leaves']));
  });

  test.each([
    ['next', 1],
    ['note Hush\nsecretly roll 1d4', 1],
    ['damage Ada 1', 0],
    ['damage Ada 1\ndisclose step 5', 1],
    ['end', 0],
    ['pause', 0],
  ])('after a roll and %j there are %i rolls', (lines, count) => {
    expect(duel().play(`roll 1d6\n${lines}`).players.rolls).toHaveLength(count);
  });

  test('each thing is said once, and newcomers have the names that they keep', () => {
    const table = duel().play('field 9 9\nplace Ada 1,1\nmove Ada to 2,1\ndamage Ada 5\nheal Ada 2');
    expect(table.play('condition Ada prone\nclear Ada prone\nadd 2 Ghoul foes hp=9').players.log).toEqual([
      'Ada takes 5',
      'Ada: 15 → 17',
      'Ada is prone',
      'Ada is no longer prone',
      'Ghoul 1 appears',
      'Ghoul 2 appears',
    ]);
  });

  test('gear that is put away is not got', () => {
    const table = duel('craftsmen').play(
      'set Ada weapon=1d6 weapon-name=Club\noffer Greataxe\nclaim Ada Greataxe equip',
    );
    expect(table.combatant('Ada').items).toHaveLength(1);
    expect(table.play('stow Ada main').players.log).toEqual(['Ada gets Greataxe']);
  });
});

describe('the map', () => {
  test('is the same object until something that players see of it changes', () => {
    const table = inTheBarrow().play('march to 3,5');
    const { map } = table.players;
    expect(table.play('damage Maren 1\nunlock 3,7').players.map).toBe(map);
    expect(table.play('open 3,7').players.map).not.toBe(map);
  });

  test('starts at the explored corner, and says where the floor runs on', () => {
    const table = inTheBarrow().play('fog by hand\nfog 0,0 to 27,17\nunfog 4,2 to 7,3');
    const { field, mask, openings } = table.players.map!;
    expect([mapOrigin(table.state), field.ground]).toEqual([{ x: 4, y: 2 }, ['..##', '....']]);
    expect([isLifted(mask, { x: 3, y: 1 }), isLifted(mask, { x: 4, y: 1 })]).toEqual([true, false]);
    expect(openings).toContainEqual([4, 1, 4, 2]);
  });

  test('cuts a slanting wall at the fog, however long it is', () => {
    const seen = (length: number) => seenWalls([[0, 0, length, length]], [], ({ x, y }) => x < 3 && y < 3);
    expect([seen(5), seen(40)]).toEqual([[[0, 0, 3, 3]], [[0, 0, 3, 3]]]);
  });
});

test('what a hidden creature gives to a foe stays hidden once the giver has gone', () => {
  const table = tableOf('freeform', 'add Ogre foes hp=9\nadd Shaman foes hp=9 hidden init=99\nstart');
  table.play('condition Ogre hasted\nremove Shaman');
  expect(table.players.combatants).toMatchObject([{ name: 'Ogre', conditions: [] }]);
  expect(table.play('disclose Ogre hasted').players.combatants[0].conditions).toEqual(['hasted']);
});
