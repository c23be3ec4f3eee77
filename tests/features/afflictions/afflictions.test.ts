import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sicknessesOf } from '#shared/features/afflictions/course';
import { afflictionType } from '#shared/features/afflictions/design-type';
import { courseOdds, nursingOdds } from '#shared/features/afflictions/nursing';
import { designsOf } from '#shared/prep/workshop';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, tableOf, type Table } from '../../support/table';

const PARTY = 'add Maren party con=3 armor-level=2\nadd Tobbin party dex=4 int=2 con=1';
/** Marsh Fever is of level 7, so Maren holds steady on a 4. */
const feverish = () => craftsmen(`${PARTY}\nafflict Maren marsh`);
const sicknessOf = (table: Table, name = 'Maren') =>
  sicknessesOf(table.state.creatures.find((each) => each.name === name)!)[0];
const stageOf = (table: Table, name = 'Maren') => sicknessOf(table, name)?.course.stage;

function withDesign(table: Table, raw: Record<string, string>) {
  designsOf(table.game, 'affliction').put('Design', { id: 'own', raw, source: 'yours' });
  return table;
}

describe('the course roll', () => {
  test('waits for the affliction’s speed', () => {
    const table = feverish().play('wait 23 hours');
    expect(table.lastStep.rolls).toEqual([]);
    expect(table.play('wait 1 hour dice 4').told).toContain('Maren’s Marsh Fever stays at stage 1');
    expect(table.breakdown).toEqual([
      'Day 2, 08:00',
      '1d6, typed: 4',
      'Constitution: +3',
      'Against level 7: 7',
    ]);
  });

  test('worsens below the level, improves above it, and cures from stage 1', () => {
    const table = feverish();
    expect(
      ['3,1', '3,1', '1,1', '5,1', '5', '5'].map((dice) => stageOf(table.play(`wait 1 day dice ${dice}`))),
    ).toEqual([2, 3, 3, 2, 1, undefined]);
    expect(table.conditions('Maren')).toEqual([]);
  });

  test('is made once for each period of a long wait, and an amendment keeps the dice', () => {
    const table = feverish().play('wait 3 days dice 3,2,4,1,5');
    expect([stageOf(table), table.hp('Maren')]).toEqual([1, 27]);
    table.amend('wait 3 days dice 3,2,4,1,5', 'wait 2 days');
    expect([stageOf(table), table.hp('Maren'), table.report.clock]).toEqual([2, 27, 'Day 3, 08:00']);
  });

  test('runs on the rounds of a fight', () => {
    const table = craftsmen('add Maren party con=3 init=5\nstart\nafflict Maren widow dice 1\nnext');
    expect(stageOf(table)).toBe(1);
    expect(stageOf(table.play('next dice 1,1'))).toBe(2);
    expect(table.conditions('Maren')).toContain('dazed');
  });

  test('has exact odds', () => {
    const table = feverish();
    const odds = courseOdds(table.game.system, table.state, table.state.creatures[0], sicknessOf(table))!;
    expect([odds.better * 6, odds.worse * 6].map(Math.round)).toEqual([2, 3]);
  });

  test('stands still for a hero who is away', () => {
    const table = feverish().play('absent Maren\nwait 5 days\npresent Maren\nwait 23 hours');
    expect([stageOf(table), table.lastStep.rolls]).toEqual([1, []]);
  });

  test('has a limit in one step', () => {
    const table = withDesign(craftsmen(PARTY), { name: 'Curse', level: '99', speed: '1 round' }).play(
      'afflict Maren Curse',
    );
    expect(table.refusal('wait 1 day')).toMatch('over 1000 course rolls');
  });
});

describe('a stage', () => {
  test('changes the numbers of a fight, and outlasts it', () => {
    const table = feverish().play(
      'add Rat foes hp=1 init=1\ninit Maren 30\nstart\nattack Maren Rat dice 6,5,4,1',
    );
    expect(table.breakdown).toContain('Marsh Fever: −1');
    expect(stageOf(table.play('end\nadd Rat foes'))).toBe(1);
  });

  test('takes its statuses away with it', () => {
    const table = feverish().play('wait 2 days dice 1,1,1,1');
    expect(table.conditions('Maren')).toEqual(['marsh fever', 'slowed']);
    expect(table.play('clear Maren "Marsh Fever"').conditions('Maren')).toEqual([]);
  });

  test('can kill, and the dead roll no more', () => {
    const raw = { name: 'Doom', level: '20', 'stage-2': 'death' };
    const table = withDesign(craftsmen(PARTY), raw).play('afflict Maren Doom\nwait 9 days');
    expect([table.conditions('Maren').includes('dead'), table.lastStep.rolls.length]).toEqual([true, 1]);
  });

  test('changes the rolls of any game, in that game’s words', () => {
    const table = tableOf(
      'freeform',
      'add Maren party hp=9\nadd Rat foes hp=9\nafflict Maren marsh\nstart\nnext Maren',
    );
    expect(table.play('attack Maren Rat').breakdown).toContain('Marsh Fever: −1');
  });

  test('takes any phrase that needs no user, and its weakness goes with it', () => {
    const raw = {
      name: 'Rime',
      level: '3',
      'stage-1': 'vulnerable cold 2, 3 cold damage, gains 1 stress',
      'signs-2': 'Numb',
    };
    const table = withDesign(tableOf('freeform', 'add Maren party hp=20'), raw).play('afflict Maren Rime');
    expect(table.told).toEqual([
      'Maren catches Rime',
      'Maren takes 5, Rime (2 more for a weakness)',
      'Maren gains 1 stress',
    ]);
    expect(table.play('wait 1 day dice 1').lastStep.facts).toContainEqual(
      expect.objectContaining({
        test: expect.objectContaining({ natural: 1, target: 3, outcome: 'failure' }),
      }),
    );
    expect(table.play('damage Maren 1 cold').hp('Maren')).toBe(14);
  });

  test('that cannot be read is refused with the phrase', () => {
    const table = withDesign(craftsmen(PARTY), { name: 'Odd', level: '3', 'stage-1': '-1 luck' });
    expect(table.refusal('afflict Maren Odd')).toMatch('A stage cannot do “-1 luck”');
  });
});

describe('First Aid', () => {
  test.each([
    [5, 2],
    [6, 0],
    [8, 0],
    [9, -1],
  ])('with Cunning 6 and a %i on the d10 adds %i to the next roll alone', (face, aid) => {
    const table = feverish().play(`nurse Tobbin Maren dice ${face}\nwait 1 day dice ${4 - aid}`);
    expect([table.total, stageOf(table), sicknessOf(table).course.aid]).toEqual([7, 1, null]);
  });

  test('has exact odds', () => {
    const table = feverish();
    const odds = nursingOdds(table.game.system, table.state.creatures[1], {})!;
    expect([odds.better * 10, odds.worse * 10].map(Math.round)).toEqual([5, 2]);
  });

  test('is given once a period, by another', () => {
    expect(feverish().objection('nurse Maren Maren')).toMatch('not to oneself');
    expect(feverish().play('nurse Tobbin Maren').objection('nurse Tobbin Maren')).toMatch('has been nursed');
    expect(feverish().refusal('nurse Maren Tobbin')).toBe('Tobbin has no affliction.');
  });
});

describe('spreading', () => {
  test('one who meets the level resists', () => {
    expect(stageOf(craftsmen(`${PARTY}\nafflict Maren marsh resist dice 4`))).toBeUndefined();
    expect(stageOf(craftsmen(`${PARTY}\nafflict Maren marsh resist dice 3`))).toBe(1);
  });

  test('to companions at the course roll, and never to foes', () => {
    const table = craftsmen(`${PARTY}\nadd Rat foes\nafflict Maren miller\nwait 1 day dice 3,1`);
    expect(['Maren', 'Tobbin', 'Rat'].map((name) => stageOf(table, name))).toEqual([1, 1, undefined]);
  });

  test('to the nurse', () =>
    expect(stageOf(craftsmen(`${PARTY}\nafflict Maren grave\nnurse Tobbin Maren dice 1,1`), 'Tobbin')).toBe(
      1,
    ));
});

describe.each(SYSTEMS)('in $id', (system) => {
  const names = afflictionType(system).ready.map(({ raw }) => raw.name);

  test('every ready affliction stays within its stages, and survives undo and a restart', () =>
    fc.assert(
      fc.property(fc.constantFrom(...names), fc.integer({ min: 1, max: 999 }), (name, seed) => {
        const table = tableOf(
          system.id,
          `add Maren party hp=900\nadd Tobbin party hp=900\nafflict Maren "${name}"`,
          seed,
        );
        const before = table.state;
        table.play(name.includes('Drop') ? 'wait 2 minutes' : 'wait 2 days');
        for (const { course } of table.state.creatures
          .filter(({ life }) => life !== 'dead')
          .flatMap(sicknessesOf)) {
          expect(course.stage).toBeLessThanOrEqual(4);
          expect(course.due).toBeGreaterThan(table.state.clock);
        }
        expect(table.reloaded().state).toEqual(table.state);
        expect(table.play('undo').state).toEqual(before);
      }),
      { seed: 7, numRuns: 20 },
    ));
});
