import { describe, expect, test } from 'vitest';
import { attackTest } from '#shared/rules/activity/plans';
import { declaredOn, useOn } from '#shared/rules/activity/use';
import { totalOf } from '#shared/rules/breakdown';
import { abilitiesOn } from '#shared/rules/repertoire';
import { SYSTEMS } from '#shared/systems/registry';
import { tableOf, type Table } from '../support/table';

/** Faces for each game's test that are neither critical nor fumbled, and an attack of its own with nothing added to its damage. */
const DICE: Record<string, { high: string; low: string }> = {
  craftsmen: { high: '6,4,3', low: '1,2,4' },
  'detailed-scale': { high: '18', low: '2' },
  soterion: { high: '7,7,6', low: '1,1,2' },
  'shape-shifter': { high: '18', low: '2' },
  freeform: { high: '18', low: '2' },
  '5e': { high: '18', low: '2' },
};

const rolled = (table: Table) =>
  table.lastStep.facts.flatMap((fact) =>
    fact.type === 'rolled' && fact.test ? `${fact.test.kind} ${fact.test.outcome}` : [],
  );

/** One table of cases, which every game must play alike. */
describe.each(SYSTEMS)('in $name', (system) => {
  const { high, low } = DICE[system.id];
  const { saves, usualDifficulty, figures } = system.combat.activities.terms;
  const save = `save=${saves[0]?.value ?? 'dex'} dc=${usualDifficulty}`;

  /** Vael's abilities need no turn, so that the cases do not depend on a game's round. */
  const fight = (...abilities: string[]) =>
    tableOf(system.id).play(
      [
        'add Ada party hp=60 init=20',
        'add Bram party hp=60 init=15',
        'add Vael foes hp=60 init=10',
        ...abilities.map((ability) => `ability Vael ${ability} any-time`),
        'start',
      ].join('\n'),
    );

  /** An attack that the high faces just meet, so that no margin adds to its damage. */
  function withClaw(line: string) {
    const table = fight(`Claw attack=0 ${line}`);
    const [ada, , vael] = table.state.creatures;
    const use = useOn(system, table.state, abilitiesOn(vael.sheet)[0], declaredOn(vael, ada));
    const { against, roll } = attackTest(system, table.state, use, ada);
    const total = high.split(',').reduce((all, face) => all + Number(face), totalOf(roll.bonuses));
    return table.play(`ability Vael Claw attack=${against.value - total} ${line} any-time`);
  }

  test('a hit plays its line', () => {
    const table = withClaw('hit="7 true damage, condition shaken"').play(`use Vael Claw Ada dice ${high}`);
    expect({ rolled: rolled(table), hp: table.hp('Ada'), has: table.conditions('Ada') }).toEqual({
      rolled: ['attack success'],
      hp: 53,
      has: ['shaken'],
    });
  });

  test('a miss plays its own line, and no other', () => {
    const table = withClaw('hit="7 true damage" miss="condition wary"').play(`use Vael Claw Ada dice ${low}`);
    expect({ rolled: rolled(table), hp: table.hp('Ada'), has: table.conditions('Ada') }).toEqual({
      rolled: ['attack failure'],
      hp: 60,
      has: ['wary'],
    });
  });

  test('a decree stands whatever the dice would say, and is recorded', () => {
    const table = fight('Sure attack=99 hit="7 true damage"', 'Wild attack=-99 hit="condition shaken"');
    expect(table.play('use Vael Sure Ada outcome=miss').hp('Ada')).toBe(60);
    expect(table.overruled).toEqual(['The outcome is decreed, not rolled.']);
    expect(table.play('use Vael Wild Ada outcome=hit').conditions('Ada')).toEqual(['shaken']);
  });

  test('everyone saves first, and one who does takes half of the one roll', () => {
    const table = fight(`Breath area="cone 3" ${save} failed="2d6 true damage" saved="half damage"`);
    table.play(`use Vael Breath Ada Bram dice ${low},${high},5,4`);
    expect({ rolled: rolled(table), ada: table.hp('Ada'), bram: table.hp('Bram') }).toEqual({
      rolled: ['save failure', 'save success'],
      ada: 51,
      bram: 56,
    });
  });

  test('a save with no line of its own takes nothing', () => {
    const table = fight(`Ray ${save} failed="2d6 true damage"`).play(`use Vael Ray Ada dice ${high}`);
    expect(table.hp('Ada')).toBe(60);
  });

  test('resistance and weakness meet each type by itself', () => {
    const table = fight('Storm effect="9 true fire damage, 4 true cold damage, 3 true acid damage"');
    table.play('set Ada resist="fire half, acid all" vulnerable="cold double"\nuse Vael Storm Ada Bram');
    expect({ ada: table.hp('Ada'), bram: table.hp('Bram') }).toEqual({ ada: 60 - 4 - 8, bram: 60 - 16 });
  });

  test('a reaction can turn a hit into a miss', () => {
    const guard = figures.others.find((figure) => /^(evasion|ac|defen[cs]e)$/i.test(figure));
    const table = withClaw('hit="7 true damage"').play(
      `ability Ada Shield trigger=is-hit timing=action uses=1 effect="you +5 ${guard}"`,
    );
    expect(table.play(`use Vael Claw Ada dice ${high} answers no`).hp('Ada')).toBe(53);
    table.play(`use Vael Claw Ada dice ${high} answers use`);
    expect({ rolled: rolled(table), hp: table.hp('Ada') }).toEqual({ rolled: ['attack failure'], hp: 53 });
  });

  test('a spent use is forbidden until it comes back', () => {
    const table = fight('Roar uses=1 effect="condition shaken"').play('use Vael Roar Ada');
    expect(table.objection('use Vael Roar Bram')).toBe('Vael’s Roar is spent until the next fight.');
    expect(table.play('end\nuse Vael Roar Bram').conditions('Bram')).toEqual(['shaken']);
  });

  test('a counter is spent out of turn, and is full again as its owner’s turn starts', () => {
    const table = fight('Lash spends="2 legendary" effect="1 true damage"').play(
      'set Vael counters="legendary 3 a turn"\nuse Vael Lash Ada',
    );
    expect(table.objection('use Vael Lash Ada')).toBe('Lash spends 2 legendary, and Vael has 1.');
    while (table.report.active !== 'Vael' || table.report.beat) table.play('next');
    expect(table.play('use Vael Lash Ada').hp('Ada')).toBe(58);
  });

  describe('concentration', () => {
    const holding = () =>
      fight('Hold concentration effect="condition held"', 'Hex concentration effect="condition hexed"').play(
        'use Vael Hold Ada Bram',
      );
    const conditions = (table: Table) =>
      ['Ada', 'Bram', 'Vael'].map((name) =>
        table
          .conditions(name)
          .filter((each) => /held|hexed|concentrating/.test(each))
          .join(),
      );

    test('holds its effects in place', () => {
      expect(conditions(holding().play('damage Vael 5\nnext'))).toEqual(['held', 'held', 'concentrating']);
    });

    test.each([
      ['when its holder drops', 'damage Vael 60', ['', '', '']],
      ['when the DM ends it', 'clear Vael concentrating', ['', '', '']],
      ['when its holder leaves', 'remove Vael\nadd Vael foes hp=5', ['', '', '']],
      ['for another that needs it', 'use Vael Hex Bram', ['', 'hexed', 'concentrating']],
      ['once nothing depends on it', 'clear Ada Bram held', ['', '', '']],
    ])('is broken %s', (_when, lines, expected) => {
      expect(conditions(holding().play(lines))).toEqual(expected);
    });
  });

  test('a save as its bearer’s turn ends takes off all that one use gave', () => {
    const table = fight(
      `Web ${save} failed="condition stuck (save ends), condition shaken (save ends)"`,
    ).play(`use Vael Web Ada dice ${low}`);
    expect(table.play(`next dice ${low}`).conditions('Ada')).toEqual(['shaken', 'stuck']);
    expect(table.play(`undo\nnext dice ${high}`).conditions('Ada')).toEqual([]);
  });

  test('a duration on the clock outlasts the fight, and then runs out', () => {
    const table = fight('Curse effect="condition cursed for 10 minutes"').play(
      'use Vael Curse Ada\nend\nwait 9 minutes',
    );
    expect(table.conditions('Ada')).toEqual(['cursed']);
    expect(table.play('wait 1 minute').conditions('Ada')).toEqual([]);
  });
});
