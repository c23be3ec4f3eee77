import { describe, expect, test } from 'vitest';
import { bout, onMap } from './blows-scenes';

const SWORD = 'use Bram Sword Brute';

describe('resistance', () => {
  /** What gets through of 10 slashing, from a weapon with these settings. */
  const felt = (sheet: string, weapon = '', type = 'slashing') =>
    60 -
    bout(`set Brute ${sheet}\nability Bram Blade attack=6 ${weapon} hit="10 ${type} damage"`)
      .play('use Bram Blade Brute dice 15')
      .hp('Brute');

  test.each([
    'bludgeoning, piercing, and slashing from nonmagical weapons that aren’t silvered',
    'Cold; Bludgeoning, Piercing, and Slashing damage from Nonmagical Attacks not made with Silvered Weapons',
    'bludgeoning, piercing, and slashing from nonmagical/nonsilver weapons',
    'non-magical, non-silvered bludgeoning, piercing and slashing',
  ])('“%s” gives way to silver and to magic', (printed) => {
    const sheet = `resist="${printed}"`;
    expect([felt(sheet), felt(sheet, 'adamantine'), felt(sheet, 'silvered'), felt(sheet, 'magical')]).toEqual(
      [5, 5, 10, 10],
    );
  });

  test('a limit is on the types of weapons alone, where a list has no semicolon', () => {
    const sheet = 'immune="fire, poison, bludgeoning, piercing, and slashing from nonmagical attacks"';
    expect(felt(sheet, 'magical', 'fire')).toBe(0);
    expect(felt(sheet, 'magical')).toBe(10);
  });

  test.each([
    ['resist="slashing half"', '', 5],
    ['resist="slashing 3"', '', 7],
    ['vulnerable=slashing', '', 20],
    ['resist="damage from spells"', '', 10],
    ['resist="damage from spells"', 'spell=0', 5],
    ['resist="non magical bludgeoning, piercing, and slashing (from stoneskin)"', '', 5],
    ['vulnerable="slashing from magic weapons wielded by good creatures"', 'magical', 10],
  ])('with %s, a weapon “%s” deals %i of 10', (sheet, weapon, dealt) => {
    expect(felt(sheet, weapon)).toBe(dealt);
  });

  test('28 fire is lessened by 5, then halved, then doubled, as in the 2024 rules', () => {
    const table = bout('set Brute resist="all, fire 5" vulnerable=fire');
    expect(table.play('damage Brute 28 fire').hp('Brute')).toBe(38);
  });

  test('the parts of one type are halved together, and the petrified resist everything', () => {
    const table = bout(
      'set Brute resist=cold\nability Bram Chill attack=6 hit="3 cold damage, 3 cold damage"',
    );
    expect(table.play('use Bram Chill Brute dice 15').hp('Brute')).toBe(57);
    expect(bout('condition Brute petrified').play('damage Brute 9 force').hp('Brute')).toBe(56);
  });

  test('what is absorbed heals', () => {
    const table = bout('ability Brute Drink passive effect="absorbs fire"\ndamage Brute 20');
    expect(table.play('damage Brute 7 fire').hp('Brute')).toBe(47);
  });

  test('immunity to a condition stops an ability, and is an objection by hand', () => {
    const table = bout(
      'set Brute immune="Poison; Poisoned, Exhaustion"\nability Bram Fumes effect="poisoned, 1 exhaustion"',
    );
    expect(table.play('use Bram Fumes Brute').conditions('Brute')).toEqual([]);
    expect(table.objection('condition Brute poisoned')).toMatch(/immune/);
    expect(table.play('overrule condition Brute poisoned').conditions('Brute')).toEqual(['poisoned']);
  });
});

describe('no hit points', () => {
  const fallen = () => bout().play('next\ndamage Bram 40');
  const OUT = ['incapacitated', 'prone', 'unconscious'];

  test('a monster dies, unless it makes death saves', () => {
    expect(bout().play('damage Brute 60').conditions('Brute')).toEqual(['dead']);
    expect(bout('set Brute death-saves').play('damage Brute 60').conditions('Brute')).toContain('dying');
  });

  test('three successes make a hero stable, and damage undoes that', () => {
    const table = fallen();
    expect(table.conditions('Bram')).toEqual(['dying', ...OUT]);
    table.play('next dice 10\nnext\nnext dice 9\nnext\nnext dice 15\nnext');
    expect(table.combatant('Bram').counters).toEqual({ 'death-successes': 2, 'death-failures': 1 });
    expect(table.play('next dice 19').conditions('Bram')).toEqual([...OUT, 'stable'].toSorted());
    expect(table.play('next\nnext').lastStep.rolls).toEqual([]);
    expect(table.play('damage Bram 1').combatant('Bram').counters).toEqual({ 'death-failures': 1 });
  });

  test('a 1 is two failures, and a 20 wakes her prone', () => {
    expect(fallen().play('next dice 1\nnext\nnext dice 9').conditions('Bram')).toEqual(['dead']);
    expect(fallen().play('next dice 20').combatant('Bram')).toMatchObject({
      hp: 1,
      conditions: ['bloodied', 'prone'],
    });
  });

  test('a hit from beside her is critical, and so two failures', () => {
    const table = fallen().play('use Brute Axe Bram dice 15,15,1,1');
    expect(table.combatant('Bram').counters).toEqual({ 'death-failures': 2 });
    expect(table.play('heal Bram 3').combatant('Bram').counters).toEqual({});
  });

  test('18 damage kills one with 6 of 12 hit points, and 17 does not', () => {
    const after = (damage: number) =>
      bout('set Bram max=12 hp=6').play(`damage Bram ${damage}`).conditions('Bram');
    expect(after(18)).toEqual(['dead']);
    expect(after(17)).toContain('dying');
  });

  test('first aid needs DC 10 in Medicine, or a kit', () => {
    const aided = (how: string) =>
      bout('add Ada party hp=9 init=1\ndamage Ada 9').play(`stabilise Bram Ada ${how}`).conditions('Ada');
    expect(aided('dice 10')).toContain('stable');
    expect(aided('dice 9')).toContain('dying');
    expect(aided('kit')).toContain('stable');
  });

  test('death saves go on outside a fight', () => {
    expect(fallen().play('end\nwait 1 minute dice 2,3,4').conditions('Bram')).toEqual(['dead']);
  });

  test('a knock-out leaves 0 hit points in 2014, and 1 in 2024 until it is healed', () => {
    const out = (edition: string) => bout('damage Brute 58', edition).play(`${SWORD} knockout dice 15,4`);
    expect(out('2014').combatant('Brute')).toMatchObject({
      hp: 0,
      conditions: expect.arrayContaining(['stable']),
    });
    expect(out('2024').combatant('Brute')).toMatchObject({
      hp: 1,
      conditions: expect.arrayContaining(['unconscious']),
    });
    expect(out('2024').play('heal Brute 1').conditions('Brute')).toEqual(['bloodied', 'prone']);
  });

  test('undead fortitude is a save against 5 + the damage, but not against radiant', () => {
    const after = (line: string) =>
      bout('set Brute hp=3\nability Brute Grim passive effect="undead fortitude"').play(line).hp('Brute');
    expect(after('damage Brute 7 dice 12')).toBe(1);
    expect(after('damage Brute 7 dice 11')).toBe(0);
    expect(after('damage Brute 7 radiant dice 20')).toBe(0);
  });

  test('the relentless keep a hit point once', () => {
    const table = bout('set Brute hp=3\nability Brute Grit passive uses=1 effect="relentless to 7"');
    expect(table.play('damage Brute 7').hp('Brute')).toBe(1);
    expect(table.play('damage Brute 1').hp('Brute')).toBe(0);
  });

  test('regeneration is stopped for a turn, and then kills one that lies at 0', () => {
    const troll = () =>
      bout('ability Brute Knit passive effect="regenerates 10 but for acid or fire, regenerates from 0"');
    expect(troll().play('damage Brute 70\nnext').hp('Brute')).toBe(10);
    expect(troll().play('damage Brute 20 fire\nnext').hp('Brute')).toBe(40);
    expect(troll().play('damage Brute 20 fire\nnext\nnext\nnext').hp('Brute')).toBe(50);
    expect(troll().play('damage Brute 60\ndamage Brute 1 acid\nnext').conditions('Brute')).toEqual(['dead']);
  });
});

describe('concentration', () => {
  const focused = (setup = '', edition = '2014') =>
    bout(`${setup}\ncondition Brute concentrating`.trim(), edition);
  const keeps = (table: ReturnType<typeof bout>) => table.conditions('Brute').includes('concentrating');

  test('is saved against 10 or half the damage, temporary hit points or not', () => {
    expect(keeps(focused().play('damage Brute 3 dice 10'))).toBe(true);
    expect(keeps(focused('temp Brute 30').play('damage Brute 23 dice 10'))).toBe(false);
    expect(keeps(focused().play('damage Brute 23 dice 11'))).toBe(true);
  });

  test('has a DC of at most 30 in 2024', () => {
    const dcIn = (edition: string) =>
      focused('set Brute max=200 hp=200', edition).play('damage Brute 80').logEntries[1]!.aside;
    expect(dcIn('2014')).toMatch(/vs 40$/);
    expect(dcIn('2024')).toMatch(/vs 30$/);
  });

  test('is saved after the whole attack, once for each instance of damage', () => {
    const table = focused(
      'ability Bram Fang attack=6 hit="1d4 piercing damage" then-save="con 15" then-failed="1d6 poison damage"',
    ).play('use Bram Fang Brute dice 15,2,3,4,19,18');
    expect(table.lastStep.rolls.map(({ purpose }) => purpose).slice(-2)).toEqual([
      'concentration',
      'concentration',
    ]);
    expect(table.hp('Brute')).toBe(54);
  });

  test('ends with no save when it is incapacitated, and comes back when the blow is amended', () => {
    expect(keeps(focused().play('condition Brute stunned'))).toBe(false);
    const table = focused().play(`${SWORD} dice 15,4,2`);
    expect(keeps(table)).toBe(false);
    expect(keeps(table.amend(`${SWORD} dice 15,4,2`, `${SWORD} dice 2`))).toBe(true);
  });
});

describe('what is added to a hit', () => {
  const SNEAK = 'set Bram attacks=2\nability Bram Sneak passive effect="sneak attack 2d6"';

  test('sneak attack needs an opening, is doubled by a critical hit, and comes once a turn', () => {
    expect(bout(SNEAK).play(`${SWORD} dice 15,1`).hp('Brute')).toBe(56);
    const table = bout(SNEAK).play(`${SWORD} advantage dice 20,1,1,1,2,2,2,2`);
    expect(table.hp('Brute')).toBe(47);
    expect(table.play(`${SWORD} advantage dice 15,1,1`).hp('Brute')).toBe(43);
    expect(table.play(`next\nnext\n${SWORD} teamed dice 15,1,2,2`).hp('Brute')).toBe(35);
  });

  test('a brutal critical adds a die that is not doubled', () => {
    const table = bout('ability Bram Brutal passive effect="brutal critical 1"').play(
      `${SWORD} dice 20,1,1,8`,
    );
    expect(table.hp('Brute')).toBe(47);
    expect(table.lastStep.rolls).toHaveLength(4);
  });

  test('a smite spends a slot, and has a die more against the undead', () => {
    const paladin = () =>
      bout('set Bram slots=1,1\nset Brute type=undead\nability Bram Smite passive effect="divine smite"');
    expect(paladin().play(`${SWORD} dice 15,1`).hp('Brute')).toBe(56);
    const table = paladin().play(`${SWORD} dice 15,1,2,2,2,2 answers 2`);
    expect(table.hp('Brute')).toBe(48);
    expect(table.combatant('Bram').counters).toMatchObject({ 'slot-1': 1, 'slot-2': 0 });
  });

  test('a mark, an empowered weapon and a modifier each add theirs', () => {
    const after = (effect: string, whom: string) =>
      bout(`set Bram attacks=2\nability Bram Boon cost=bonus target=anyone effect="${effect}"`)
        .play(`use Bram Boon ${whom}\n${SWORD} dice 15,1,4\n${SWORD} dice 15,1,4`)
        .hp('Brute');
    expect(after('marked for 1d6 necrotic', 'Brute')).toBe(44);
    expect(after('weapon hits add 1d4 radiant', 'Bram')).toBe(44);
    expect(after('weapon hits add 1d4 radiant (for one roll)', 'Bram')).toBe(48);
    expect(after('+2 melee damage', 'Bram')).toBe(48);
  });

  test('recklessness gives advantage both ways', () => {
    const table = bout('ability Bram Wild passive effect=reckless').play(`${SWORD} dice 2,15,1 answers yes`);
    expect(table.hp('Brute')).toBe(56);
    expect(table.play('next').forecasts('use Brute Axe Bram')[0]!.hint).toMatch(/^Advantage/);
  });

  test('a reaction halves or lessens one hit, and the enfeebled deal half', () => {
    const guarded = (effect: string) =>
      bout(
        `set Bram attacks=2\nability Brute Duck trigger=is-hit timing=action cost=reaction target=self effect="${effect}"`,
      )
        .play(`${SWORD} dice 15,6\n${SWORD} dice 15,6`)
        .hp('Brute');
    expect(guarded('halves the hit')).toBe(47);
    expect(guarded('reduces the hit by 3')).toBe(45);
    expect(bout('condition Bram "half damage dealt"').play(`${SWORD} dice 15,6`).hp('Brute')).toBe(56);
  });
});

describe('the game’s own parts', () => {
  const using = (keys: string, setup = '') => bout(`${setup}\nability Bram Rite ${keys}`.trim());
  const RITE = 'use Bram Rite Brute';

  test('a drain lowers the maximum until a long rest, and a leech heals', () => {
    const table = using(
      'attack=6 hit="4 piercing damage, 10 necrotic damage, maximum falls by necrotic taken, leech half necrotic dealt"',
      'damage Bram 20\nset Brute side=allies',
    ).play(`${RITE} dice 15`);
    expect(table.combatant('Brute')).toMatchObject({ hp: 46, maxHp: 50 });
    expect(table.hp('Bram')).toBe(25);
    expect(table.play('set Brute ac=13').combatant('Brute')).toMatchObject({ hp: 46, maxHp: 50 });
    expect(table.play('end\ncamp 8 hours').combatant('Brute')).toMatchObject({ hp: 60, maxHp: 60 });
  });

  test('a raised maximum falls again as its effect ends', () => {
    const table = using('target=anyone effect="maximum rises by 5"').play(RITE);
    expect(table.combatant('Brute')).toMatchObject({ hp: 65, maxHp: 65 });
    expect(table.play('clear Brute Rite').combatant('Brute')).toMatchObject({ hp: 60, maxHp: 60 });
  });

  test('one that saves is then immune', () => {
    const table = using('cost=free save=wis dc=12 failed=frightened saved="immune to this"').play(
      `${RITE} dice 15`,
    );
    expect(table.play(RITE).lastStep.rolls).toEqual([]);
  });

  test('the dead can be revived, and no healing stops healing', () => {
    expect(using('target=anyone effect="revives with 1 hp"', 'damage Brute 60').play(RITE).hp('Brute')).toBe(
      1,
    );
    const table = using('target=anyone effect="heal 5"', 'damage Brute 9\ncondition Brute "no healing"');
    expect(table.play(RITE).hp('Brute')).toBe(51);
    expect(table.objection('heal Brute 5')).toMatch(/cannot regain/);
  });

  test.each([
    ['if medium or smaller', true],
    ['if small or smaller', false],
    ['if undead or humanoid', true],
    ['unless humanoid', false],
    ['if at most 60 hp', true],
    ['if wounded', false],
    ['unless you are bloodied', true],
    ['if failed by 5', true],
    ['if failed by 6', false],
  ])('“%s” holds: %s', (proviso, holds) => {
    const table = using(`save=wis dc=15 failed="dies ${proviso}"`).play(`${RITE} dice 10`);
    expect(table.hp('Brute')).toBe(holds ? 0 : 60);
  });

  test('exhaustion halves the maximum at 4 in 2014, and kills at 6', () => {
    expect(bout('count Bram exhaustion 4').combatant('Bram')).toMatchObject({ hp: 20, maxHp: 20 });
    expect(bout('count Bram exhaustion 4\ncount Bram exhaustion -1').combatant('Bram').maxHp).toBe(40);
    expect(bout('count Bram exhaustion 4', '2024').combatant('Bram').maxHp).toBe(40);
    expect(bout('count Bram exhaustion 6', '2024').conditions('Bram')).toEqual(['dead']);
    expect(bout().refusal('condition Bram exhaustion')).toMatch(/count/);
  });
});

describe('weapon mastery', () => {
  const BLOW = 'use Bram Blade Brute';
  const master = (mastery: string, setup = '', edition = '2024') =>
    onMap(
      `set Bram mastery attacks=2\nability Bram Blade attack=str range=1 mastery=${mastery} hit="1d8+str slashing damage"\n${setup}`.trim(),
      edition,
    );

  test('graze deals the ability modifier on a miss, in 2024 alone', () => {
    expect(master('graze').play(`${BLOW} dice 2`).hp('Brute')).toBe(57);
    expect(master('graze', '', '2014').play(`${BLOW} dice 2`).hp('Brute')).toBe(60);
  });

  test('cleave strikes a second foe without the modifier, once a turn', () => {
    const table = master('cleave', 'add Lout foes hp=20 init=1\nplace Lout 6,6').play(
      `${BLOW} dice 15,4,15,5`,
    );
    expect(table.hp('Lout')).toBe(15);
    expect(table.play(`${BLOW} dice 15,4`).answers).toEqual([]);
  });

  test('topple forces a save against 8 + the modifier + proficiency, and push moves 10 feet', () => {
    expect(master('topple').play(`${BLOW} dice 15,4,13`).conditions('Brute')).toEqual(['prone']);
    expect(master('topple').play(`${BLOW} dice 15,4,14`).conditions('Brute')).toEqual([]);
    expect(master('push').play(`${BLOW} dice 15,4`).at('Brute')).toBe('8,5');
  });

  test('vex and sap last for one attack, and slow takes 10 feet', () => {
    expect(master('vex').play(`${BLOW} dice 15,4\n${BLOW} dice 2,2`).conditions('Brute')).toEqual([]);
    const sapped = master('sap').play(`${BLOW} dice 15,4\nnext\nuse Brute Axe Bram dice 19,2`);
    expect(sapped.hp('Bram')).toBe(40);
    expect(sapped.conditions('Brute')).toEqual([]);
    expect(master('slow').play(`${BLOW} dice 15,4\nnext`).objection('move Brute to 11,5')).toMatch(/20 feet/);
  });
});
