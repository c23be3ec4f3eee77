import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { designsOf } from '#shared/prep/workshop';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, tableOf } from '../../support/table';

describe.each(SYSTEMS)('in $id', ({ id }) => {
  const party = () => tableOf(id, 'add Maren party hp=20\nadd Tobbin party hp=20');

  test('a pack piles like with like, and carries from fight to fight', () => {
    const table = party().play(
      'gain Maren Torch count=3\ngain Maren torch\nhand Maren tor to Tobbin count=3',
    );
    table.play('add Rat foes hp=1\nstart\nend\nadd Rat foes hp=1\nlose Tobbin Torch count=1');
    expect(['Maren', 'Tobbin'].map((name) => table.combatant(name).items)).toEqual([
      [{ name: 'Torch', count: 1 }],
      [{ name: 'Torch', count: 2 }],
    ]);
    expect(table.refusal('lose Tobbin Torch count=3')).toBe('Tobbin has only 2 of Torch.');
    expect(table.play('lose Tobbin Torch').refusal('lose Tobbin Torch')).toBe('Tobbin carries no “Torch”.');
  });

  test('a purse never goes below nothing', () => {
    const table = party().play('coins party gold=5 silver=3\ncoins Maren gold=-2');
    expect(table.told).toEqual(['Maren pays 2 gold']);
    expect(table.combatant('Maren').coins).toMatchObject({ gold: 3, silver: 3 });
    expect(table.refusal('coins party gold=-4')).toBe(
      'Maren cannot pay that from a purse that holds 3 gold and 3 silver.',
    );
  });

  test('a dearer coin is broken where cheaper ones are lacking', () => {
    const table = party().play('coins Maren gold=2\ncoins Maren copper=-1');
    const change = id === 'soterion' ? { silver: 99, drachma: 99, copper: 99 } : { silver: 9, copper: 9 };
    expect(table.combatant('Maren').coins).toMatchObject({ gold: 1, ...change });
  });

  test('a hero who is away takes no part, and comes back as she left', () => {
    const table = party().play(
      'damage Maren 3\nabsent Maren\ngain Maren Letter\nadd Rat foes hp=9\nstart\ndamage party 1',
    );
    expect([table.report.order.toSorted(), table.report.away]).toEqual([['Rat', 'Tobbin'], ['Maren']]);
    expect(JSON.stringify({ ...table.players, log: [] })).not.toContain('Maren');
    table.play('present Maren');
    expect(table.report.order.toSorted()).toEqual(['Maren', 'Rat', 'Tobbin']);
    expect(table.combatant('Maren')).toMatchObject({ hp: 17, items: [{ name: 'Letter', count: 1 }] });
    expect(table.reloaded().state).toEqual(table.state);
  });

  test('leaving on her own turn ends it, and coming back gives no second one', () => {
    const table = party().play('start');
    const first = table.report.active!;
    table.play(`absent ${first}`);
    const second = table.turn;
    expect(second).not.toContain(first);
    expect(table.play(`present ${first}`).turn).toBe(second);
    expect(table.play('next').report.round).toBe(2);
  });

  test('her name stays hers while she is away', () =>
    expect(party().play('absent Maren').refusal('set Tobbin name=Maren')).toMatch('already a Maren'));
});

describe('equipping', () => {
  function armed() {
    const table = craftsmen('add Maren party con=2 weapon=1d6,strong weapon-name=Club\ndamage Maren 4');
    const design = (kind: string, raw: Record<string, string>) =>
      designsOf(table.game, kind).put('Design', { id: 'own', raw, source: 'yours' });
    design('weapon', { name: 'Widowmaker', die: '1d12' });
    design('armor', { name: 'Bulwark', type: 'D', level: '2' });
    return table.play('gain Maren Widowmaker\ngain Maren Bulwark');
  }

  test('swaps with what is in use, and back again', () => {
    const table = armed();
    const before = table.sheet('Maren');
    expect(table.play('equip Maren widow').sheet('Maren').Damage).toBe('1d12');
    expect(table.combatant('Maren').items.map(({ name }) => name)).toEqual(['Bulwark', 'Club']);
    expect(table.play('equip Maren Club').sheet('Maren')).toEqual(before);
  });

  test('keeps the wounds when armour changes the maximum', () =>
    expect(armed().play('equip Maren Bulwark').combatant('Maren')).toMatchObject({ hp: 23, maxHp: 27 }));

  test('takes only gear', () =>
    expect(armed().play('gain Maren Rope').refusal('equip Maren Rope')).toBe(
      'Rope is not gear that can be equipped.',
    ));
});

describe.each(SYSTEMS)('any run of days in $id', ({ id }) => {
  const hero = fc.constantFrom('Maren', 'Tobbin');
  const line = fc.oneof(
    fc.constantFrom(
      'wait 5 hours',
      'camp heal=1d4',
      'day',
      'night start',
      'night end',
      'start',
      'next',
      'end',
      'undo',
    ),
    fc.constantFrom(
      'nurse Maren Tobbin',
      'nurse Tobbin Maren',
      'hand Maren Rope to Tobbin',
      'coins party gold=2',
    ),
    fc
      .tuple(
        fc.constantFrom(
          'absent #',
          'present #',
          'gain # Rope',
          'afflict # miller',
          'afflict # grave resist',
          'afflict # widow',
        ),
        hero,
      )
      .map(([text, name]) => text.replace('#', name)),
  );

  test('is the same after a restart, and after an amendment that changes nothing', () =>
    fc.assert(
      fc.property(fc.array(line, { minLength: 15, maxLength: 30 }), (lines) => {
        const table = tableOf(id, 'add Maren party hp=90\nadd Tobbin party hp=90\nnote One\nnote Two');
        for (const each of lines) if (each !== 'undo' || table.game.steps.length > 5) table.attempt(each);
        const { state } = table;
        expect(table.reloaded().state).toEqual(state);
        expect(table.play('amend 4 note Another').state).toEqual(state);
        expect(table.remarks).toEqual([]);
      }),
      { seed: 11, numRuns: 12 },
    ));
});
