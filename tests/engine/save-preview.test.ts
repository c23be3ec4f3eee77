import { describe, expect, it } from 'vitest';
import { noDice } from '#shared/dice/rolls';
import { advance, attemptAt } from '#shared/engine/pending';
import {
  needsReview,
  noCalls,
  previewSaves,
  type Calls,
  type SavePreview,
} from '#shared/engine/save-preview';
import { readSavePhrase } from '#shared/language/save-phrase';
import type { Command } from '#shared/rules/registered';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, freeform, tableOf, type Table } from '../support/table';

const idOf = (table: Table, name: string) => table.state.creatures.find((each) => each.name === name)!.id;
const everyone = (table: Table) => table.state.creatures.map(({ id }) => id);

const byName = (table: Table, values: Record<string, string> = {}) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [idOf(table, name), value]));

const preview = (table: Table, command: Command, { totals, rulings, ...rest }: Partial<Calls> = {}) =>
  previewSaves(table.game, command, {
    ...noCalls('seed'),
    ...rest,
    totals: byName(table, totals),
    rulings: byName(table, rulings),
  });

/** Plays what a preview shows, with no dice but its own. */
function apply({ game }: Table, { command, rolls }: SavePreview) {
  const progress = advance(game, attemptAt(game, command, { rolls }), noDice);
  if (progress.kind === 'step') game.commit(progress.step);
  return progress;
}

const shown = ({ rows }: SavePreview) =>
  rows.map(({ isSettled, result, dealt }) =>
    isSettled ? [result.total, result.share.label, dealt] : 'awaited',
  );

const abbey = (lines: string = 'failed="20 cold damage, prone" saved="half damage"') =>
  freeform(`field 14x10
    add Vael foes hp=90 init=20 at 2,5
    add Ada party hp=40 init=15 save=1d20+2 at 4,5
    add Odo party hp=15 init=13 at 6,6
    add Ilse party hp=40 init=12 resists="cold 5" at 7,5
    ability Vael Surge area="cone 6" save=str dc=14 ${lines}
    rolls party typed
    start`);

const surge = (table: Table): Command => ({
  type: 'act',
  action: 'ability surge',
  actor: idOf(table, 'Vael'),
  targets: [],
  tiles: [{ x: 8, y: 5 }],
  options: {},
});

describe('the preview of a save for many', () => {
  it('takes called totals, and shows the damage after resistance and what follows', () => {
    const table = abbey();
    const before = table.records.length;
    const partly = preview(table, surge(table), { totals: { Ada: '17' } });
    expect(shown(partly)).toEqual([[17, 'Half', 10], 'awaited', 'awaited']);
    expect(partly.follows).toEqual([]);
    expect(needsReview(partly)).toBe(true);

    const whole = preview(table, surge(table), { totals: { Ada: '17', Odo: '6', Ilse: '13' } });
    expect(shown(whole)).toEqual([
      [17, 'Half', 10],
      [6, 'Full', 20],
      [13, 'Full', 15],
    ]);
    expect(whole.follows.join('. ')).toMatch(/Odo is down.*Prone on Ilse/);
    expect(table.records).toHaveLength(before);

    apply(table, whole);
    expect(table.records).toHaveLength(before + 1);
    expect([table.hp('Ada'), table.hp('Ilse')]).toEqual([30, 25]);
    expect(table.overruled).toEqual([]);
  });

  it('logs a flip as a ruling, keeps its roll, and lets an amendment take it back', () => {
    const table = abbey();
    const calls = { totals: { Ada: '5', Odo: '20' }, rulings: { Ada: 'half', Odo: 'half', Ilse: 'none' } };
    const flipped = preview(table, surge(table), calls);
    expect(shown(flipped)).toEqual([
      [5, 'Half', 10],
      [20, 'Half', 10],
      [null, 'None', null],
    ]);
    apply(table, flipped);
    expect(table.told).toContain('Ada saves against Surge, and takes 10, by the DM’s ruling');
    expect(table.told).toContain('Odo saves against Surge, and takes 10');
    expect(table.overruled).toHaveLength(1);
    expect(table.conditions('Ada')).toEqual([]);
    expect(table.reloaded().hp('Ada')).toBe(30);

    const { command, rolls } = table.lastStep;
    const ada = `save ${idOf(table, 'Ada')} takes`;
    table.game.undo();
    apply(table, {
      ...flipped,
      rolls,
      command: { ...command, adjustments: { ...command.adjustments, [ada]: '' } },
    });
    expect([table.hp('Ada'), table.hp('Ilse')]).toEqual([20, 40]);
  });

  it('keeps every die while totals and rulings change which line is rolled first', () => {
    const table = abbey('failed="9d6 cold damage" saved="2d6 cold damage"');
    const totalsOf = (calls: Partial<Calls>) => {
      const { shared, rows } = preview(table, surge(table), { rolled: everyone(table), ...calls });
      return {
        ...Object.fromEntries(shared.map(({ formula, total }) => [formula, total])),
        ilse: rows[2].result.total,
      };
    };
    const first = totalsOf({ rulings: { Ada: 'full', Odo: 'saved' } });
    expect(Object.keys(first).sort()).toEqual(['2d6', '9d6', 'ilse']);
    expect(totalsOf({ rulings: { Ada: 'saved', Odo: 'full' } })).toEqual(first);
    expect(totalsOf({ totals: { Ada: '20', Odo: '1' } })).toEqual(first);
    expect(totalsOf({ seed: 'another', totals: { Ada: '20', Odo: '1' } })).not.toEqual(first);
  });

  it('says why a total cannot be, and goes on awaiting it', () => {
    const table = abbey();
    const [ada] = preview(table, surge(table), { totals: { Ada: '23' } }).rows;
    expect(ada).toMatchObject({ isAwaited: true, problem: 'This roll cannot come to a final total of 23.' });
  });

  it('asks the table for nothing in secret, and tells players nothing', () => {
    const table = abbey();
    const log = table.playersLog;
    const secret = preview(table, { ...surge(table), secret: true });
    expect(shown(secret)).not.toContain('awaited');
    expect(apply(table, secret).kind).toBe('step');
    expect(table.playersLog).toEqual(log);
  });

  it('names a reaction ahead, and still asks about it', () => {
    const table = abbey().play('ability Ada Rebuke trigger=damaged effect="heal 1"');
    const whole = preview(table, surge(table), { rolled: everyone(table) });
    expect(whole.follows).toContain('To be asked: Does Ada use Rebuke?');
    expect(apply(table, whole)).toMatchObject({
      kind: 'question',
      question: { label: 'Does Ada use Rebuke?' },
    });
  });

  it('shows the rows of what a rule forbids, and leaves the overruling to the DM', () => {
    const table = abbey().play('next');
    const whole = preview(table, surge(table), { rolled: everyone(table) });
    expect(whole.rows).toHaveLength(3);
    expect(apply(table, whole)).toMatchObject({ kind: 'objection', reason: whole.objection });
  });

  it('reviews an area’s attack, with a called roll and a hit that is ruled a miss', () => {
    const table = craftsmen(`field 14x10
      add Ysolde party int=6 init=20 at 2,5
      add 2 Orc foes hp=60 init=5 at 6,5
      ability Ysolde Cinders area="area 3 within 10" attack=intelligence vs=reflex hit="2d6 fire damage"
      rolls party typed
      start`);
    const command: Command = {
      ...surge(abbey()),
      action: 'ability cinders',
      actor: idOf(table, 'Ysolde'),
      tiles: [{ x: 6, y: 5 }],
    } as Command;
    const withTotals = (totals: Calls['totals']) =>
      previewSaves(table.game, command, {
        ...noCalls('seed'),
        totals,
        rulings: byName(table, { 'Orc 2': 'miss' }),
      });
    const opened = withTotals({});
    expect(shown(opened)).toEqual(['awaited', 'awaited']);
    const accuracy = { [opened.shared[0].id]: '654' };
    const whole = withTotals({ ...accuracy, [withTotals(accuracy).shared[1].id]: '12' });
    expect(shown(whole).map((row) => row.slice(1))).toEqual([
      ['Hit', 12],
      ['Miss', null],
    ]);
    apply(table, whole);
    expect([table.hp('Orc 1'), table.hp('Orc 2')]).toEqual([48, 60]);
    expect(table.told).toContain('Ysolde misses Orc 2 with Cinders, by the DM’s ruling');
  });
});

describe.each(SYSTEMS.map(({ id }) => id))('a save by hand in %s', (system) => {
  const camp = () => tableOf(system, 'add Ada party hp=60\nadd Orc foes hp=60\nadd Lurker foes hp=60 hidden');

  it('plays what its preview shows, and keeps a hidden creature from the players', () => {
    const table = camp().play('rolls party typed');
    const options = { damage: '4d6', type: 'fire', dc: '99', condition: 'singed' };
    const command: Command = { type: 'save', targets: everyone(table), options };
    const called = preview(table, command, { seed: 'the table', rolled: everyone(table) }).rows[0].result
      .total;
    const calls = { totals: { Ada: String(called) }, rulings: { Orc: 'half', Lurker: 'full' } };
    const whole = preview(table, command, calls);
    const total = whole.shared[0].total!;
    expect(shown(whole)[0]).toEqual([called, 'Full', total]);
    expect(whole.rows.map(({ dealt }) => dealt)).toEqual([total, Math.floor(total / 2), total]);
    const before = ['Ada', 'Orc'].map((name) => table.hp(name));
    expect(apply(table, whole).kind).toBe('step');
    expect([before[0] - table.hp('Ada'), before[1] - table.hp('Orc')]).toEqual([
      total,
      Math.floor(total / 2),
    ]);
    expect([table.conditions('Ada'), table.conditions('Orc')]).toEqual([['singed'], []]);
    expect(JSON.stringify([table.players, table.recap])).not.toContain('Lurker');
  });

  it('is a line of the command language', () => {
    const table = camp();
    const before = table.hp('Orc');
    table.play('save Orc damage=9 outcome=success\nsave Orc damage=9 saved=none outcome=success');
    expect(before - table.hp('Orc')).toBe(4);
    expect(table.refusal('save Orc type=fire')).toMatch(/Say how much fire damage/);
    expect(table.refusal('save Orc damage=9 saved=most')).toMatch(/half/);
  });
});

it('does not take the name Half Orc for half damage', () => {
  const table = craftsmen('add Ilse party\nadd "Half Orc" foes').play('save Ilse Half dc=10');
  expect(table.lastStep.command).toMatchObject({ targets: everyone(table), options: { dc: '10' } });
});

describe('a save as it is called out', () => {
  const read = (text: string) => readSavePhrase(freeform().game, text);

  it('is read in any order', () => {
    expect(read('Fireball, 28, DC 15').options).toEqual({ name: 'fireball', damage: '28', dc: '15' });
    expect(read('dc15 cone 6 2d6 + 3 cold luck save prone none foes')).toEqual({
      against: 'luck',
      side: 'foes',
      template: { kind: 'cone', size: 6 },
      options: { dc: '15', damage: '2d6+3', type: 'cold', condition: 'prone', saved: 'none' },
    });
    expect(read('ice storm 4d6 cold').options).toEqual({ name: 'ice storm', damage: '4d6', type: 'cold' });
  });

  it('refuses what could be misread', () => {
    expect(() => read('28 15')).toThrow(/cannot both be the damage/);
    expect(() => read('8d6 fier')).toThrow(/Did you mean fire/);
    expect(() => read('burst 0')).toThrow(/size/);
  });
});

it.each([
  ['save Ada dc=30 damage=5', 1],
  ['save Ada dc=30', 0],
])('an amendment that takes away the turn of “%s” asks about it %i times', (line, count) => {
  const table = freeform(`add Ada party hp=20 init=9\nadd Imp foes hp=9 init=5\nadd Orc foes hp=9 init=1
    start\ndamage Imp 1\nnext\n${line}\nnext`);
  table.amend('damage Imp 1', 'damage Imp 9');
  expect(table.remarks.filter((remark) => remark.includes('entered in Imp’s turn'))).toHaveLength(count);
});
