import { describe, expect, test } from 'vitest';
import {
  applyAmendment,
  isWaiting,
  previewAmendment,
  type Amendment,
  type Terms,
} from '#shared/amend/amendment';
import { adjustmentsFor } from '#shared/amend/inputs';
import { NOTHING_GIVEN, type Call } from '#shared/amend/rows';
import { gistOf } from '#shared/history/outcome';
import { editFrom } from '#shared/language/edit';
import { parseLine, type Rewrite } from '#shared/language/parse';
import { brawl, duel, PILLAR, skirmish } from '../support/scenes';
import { played } from '../support/script';
import { Table, tableOf } from '../support/table';

function preview({ game }: Table, line: string, terms: Terms = {}) {
  const rewrite = parseLine(line, game) as Rewrite;
  const amendment = previewAmendment(game, editFrom(game, rewrite.number - 1, rewrite).edit, terms);
  if (amendment.kind === 'refusal') throw new Error(amendment.reason);
  return amendment;
}

const mattersOf = (table: Table, line: string) =>
  preview(table, line).rows.flatMap(({ conflicts }) => conflicts);

/** Applies an amendment with this call on its first matter. */
function settle(table: Table, line: string, call: Call) {
  const calls = { [mattersOf(table, line)[0].key]: call };
  applyAmendment(table.game, preview(table, line, { given: { ...NOTHING_GIVEN, calls } }));
  return table;
}

describe('cover turns a hit into a miss', () => {
  const COVER = 'amend 10 attack "Goblin 2" Ysolde cover=-4';
  const scene = () => new Table(played(PILLAR).game);

  test('the hero who had dropped stays up, and her turn is the DM’s call', () => {
    const table = scene();
    const records = table.records.length;
    expect(preview(table, COVER).rows.map(({ amended }) => gistOf(amended!))).toEqual([
      'Miss, 2 vs 3',
      '',
      'Hit for 13. Ysolde: 21 → 8',
      '',
      '',
      'Solid hit for 14. Ogre: 60 → 46',
    ]);
    expect(mattersOf(table, COVER).map(({ text, options }) => [text, options])).toEqual([
      ['Ysolde can now act, and has a turn to take.', ['pass', 'resume']],
    ]);
    expect([table.records.length, table.hp('Ysolde')]).toEqual([records, -2]);
    expect([table.play(COVER).hp('Ysolde'), table.hp('Ogre'), table.turn]).toEqual([8, 46, '1 Maren']);
  });

  test('play can resume at her turn', () => {
    const table = settle(scene(), COVER, { kind: 'resume' });
    expect([table.turn, table.hp('Ogre'), table.report.actionsLeft.length]).toEqual(['1 Ysolde', 60, 3]);
  });
});

describe('an attack on a creature that has now left', () => {
  const LINE = 'amend 7 remove Cultist';
  const scene = () => brawl('craftsmen').play('note Wait\nattack Ada Cultist dice 4,4,2\nheal Bram 1');

  test('can be skipped, retargeted, or be where play resumes, but not forced', () => {
    expect(mattersOf(scene(), LINE)[0].options).toEqual(['skip', 'retarget', 'resume']);
    const drake = scene().state.creatures[3].id;
    expect(settle(scene(), LINE, { kind: 'retarget', targets: [drake] }).hp('Drake')).toBe(16);
    expect(settle(scene(), LINE, { kind: 'skip' }).game.steps).toHaveLength(8);
    expect(settle(scene(), LINE, { kind: 'resume' }).game.steps).toHaveLength(7);
  });
});

test('an action that a rule now forbids can be forced, and says so', () => {
  const table = duel().play('note Wait\nattack Maren Ogre dice 2,3,5,7');
  settle(table, 'amend 5 condition Maren stunned', { kind: 'force' });
  expect([table.hp('Ogre'), table.overruled[0]]).toEqual([89, expect.stringContaining('stunned')]);
});

test('an overruling does not quietly cover a new objection', () => {
  const table = duel().play('note Wait\noverrule attack Ogre Maren dice 6,5,3');
  expect(mattersOf(table, 'amend 5 note Later')).toEqual([]);
  expect(mattersOf(table, 'amend 5 condition Ogre stunned')).toMatchObject([
    { text: expect.stringContaining('stunned'), call: { kind: 'force' } },
  ]);
});

test('damage typed in a turn that no longer comes is the DM’s call', () => {
  const scene = () => brawl('freeform').play('damage Cultist 5\nnext\nnext\ndamage Ada 7\nnext');
  const line = 'amend 7 damage Cultist 20';
  expect(mattersOf(scene(), line)[0].text).toBe('It was entered in Cultist’s turn, which does not come.');
  expect([scene().play(line).hp('Ada'), settle(scene(), line, { kind: 'skip' }).hp('Ada')]).toEqual([13, 20]);
});

test('hit points set outright are flagged, and can carry the difference', () => {
  const scene = () => duel().play('damage Ogre 30\nset Ogre HP=60');
  const line = 'amend 5 damage Ogre 10';
  expect(scene().play(line).remarks).toEqual([
    'Kept “Change Ogre”. Ogre now comes to this step with 90 HP instead of 70. Setting them to 60 would hide that.',
  ]);
  expect(
    (['keep', 'carry', 'skip'] as const).map((kind) => settle(scene(), line, { kind }).hp('Ogre')),
  ).toEqual([60, 80, 90]);
  expect(mattersOf(scene(), 'amend 5 damage Ogre 30')).toEqual([]);
});

test('a die that was never rolled is asked for, and holds the amendment up until it is given', () => {
  const table = duel().play('condition Ogre dazed\nattack Maren Ogre mod=-9 no-advantage dice 1,2,3\nnext');
  const line = 'amend 6 attack Maren Ogre';
  const waiting = preview(table, line);
  const { key, question } = waiting.rows[0];
  expect([waiting.rows.map(({ fate }) => fate), question?.label]).toEqual([
    ['waiting', 'waiting'],
    expect.stringContaining('damage'),
  ]);
  expect(() => applyAmendment(table.game, waiting)).toThrow('It still needs dice');

  const dice = {
    [key]: question?.kind === 'dice' ? question.dice.map((die) => ({ ...die, face: 9, typed: true })) : [],
  };
  applyAmendment(table.game, preview(table, line, { given: { ...NOTHING_GIVEN, dice } }));
  expect(table.hp('Ogre')).toBe(87);
});

describe('dice rolled as a turn begins stay with that turn', () => {
  const burning = (damage: number) =>
    brawl('freeform').play(`condition Drake burning ongoing=1d20\ndamage Cultist ${damage}\nnext`);

  test('when the turn before it no longer comes', () => {
    const table = burning(5).play('next\nnext dice 13');
    expect(isWaiting(preview(table, 'amend 8 damage Cultist 20'))).toBe(false);
    expect(table.play('amend 8 damage Cultist 20').hp('Drake')).toBe(7);
  });

  test('when a turn now comes before it', () => {
    const table = burning(20).play('next dice 13\nnote Ouch');
    expect(isWaiting(preview(table, 'amend 8 damage Cultist 5'))).toBe(false);
    expect(table.play('amend 8 damage Cultist 5').hp('Drake')).toBe(7);
  });
});

test('when the order changes, each turn’s steps move with it', () => {
  const table = brawl('craftsmen').play(
    'note Wait\nnext\nattack Bram Drake dice 4,4,2\nnext\nattack Cultist Ada dice 4,4,2\nnext',
  );
  table.play('amend 7 order Cultist before Bram');
  expect([table.hp('Drake'), table.hp('Ada'), table.turn, table.remarks]).toEqual([16, 16, '1 Drake', []]);
  expect(table.game.steps.slice(8).map(({ id }) => id)).toEqual(['s11', 's12', 's9', 's10']);
});

test('a new order for the round under way does not push play into the next', () => {
  const table = tableOf(
    'detailed-scale',
    'add Ada party hp=30\nadd Orc foes hp=50\nstart dice 8,4\nattack Ada Orc dice 15,3\nnext\nattack Orc Ada dice 15,1',
  );
  expect([table.play('amend 4 start dice 2,4').turn, table.hp('Ada'), table.hp('Orc')]).toEqual([
    '1 Ada',
    29,
    47,
  ]);
  expect(table.remarks).toEqual([
    'Orc was still acting, and now comes earlier, and passes.',
    expect.stringContaining('this turn stays open'),
  ]);
});

test('a step is removed, or a forgotten one inserted, as one undo each', () => {
  const table = duel().play('damage Ogre 30\nheal Ogre 50');
  expect([table.play('insert 5 damage Ogre 40').hp('Ogre'), table.game.undoTitle]).toEqual([
    80,
    'Insert “40 damage to Ogre”',
  ]);
  expect([table.play('amend 7 nothing').hp('Ogre'), table.told]).toEqual([
    30,
    ['Removed: 50 healing to Ogre'],
  ]);
  expect([table.play('undo').hp('Ogre'), table.play('undo').hp('Ogre')]).toEqual([80, 100]);
});

test('an answer is changed, and an outcome decreed', () => {
  const table = duel().play('check target=20 dice 1,2,3');
  expect(table.play('amend 5 check target=20 outcome=success').report.lastRoll).toMatchObject({
    success: true,
    margin: 0,
  });
  const freeform = brawl('freeform').play('attack Ada Drake damage=5 dice 20');
  expect([
    freeform.play('amend 7 attack Ada Drake damage=5 miss').hp('Drake'),
    freeform.overruled.length,
  ]).toEqual([20, 1]);
});

test('an attack of opportunity within a move is decreed, and a total within the start is changed', () => {
  const table = skirmish('move Maren to 2,5 dice 6,5,3,4');
  const adjust = (index: number, label: string, text: string) => {
    const { command } = table.game.steps[index];
    const { edited } = previewAmendment(table.game, { kind: 'change', index, command }) as Amendment;
    const input = adjustmentsFor(command, edited.adjustable).find(({ field }) => field.label === label)!;
    applyAmendment(
      table.game,
      previewAmendment(table.game, { kind: 'change', index, command: input.with(text) }) as Amendment,
    );
    return table;
  };
  expect([table.hp('Maren'), adjust(5, 'Ogre’s outcome', 'miss').hp('Maren'), table.at('Maren')]).toEqual([
    23,
    27,
    '2,5',
  ]);
  expect(adjust(4, 'Ogre’s initiative', '30').report.order).toEqual(['Ogre', 'Maren']);
});

test('a rewind is one undo', () => {
  const table = duel().play('damage Ogre 1\nnext\ndamage Ogre 2');
  const before = table.state;
  expect([table.play('rewind 5').hp('Ogre'), table.turn, table.game.undoTitle]).toEqual([
    99,
    '1 Maren',
    'Rewind to step 5',
  ]);
  expect(table.refusal('rewind 5')).toBe('There is no later step to take back.');
  expect(table.play('undo').state).toEqual(before);
});

test('resuming play drops the later steps, but not the hiding of what stays', () => {
  const table = brawl('craftsmen').play(`condition Ada hexed
    roll 1d100 dice 77
    attack Ada Cultist dice 4,4,2
    condition Bram doomed
    conceal Ada hexed
    conceal step 8
    conceal Bram doomed
    conceal step 9`);
  settle(table, 'insert 9 remove Cultist', { kind: 'resume' });
  expect(table.game.steps.slice(6).map(({ command }) => command.type)).toEqual([
    'condition',
    'roll',
    'remove',
    'hideCondition',
    'hideStep',
  ]);
  expect(table.conditions('Ada')).toEqual(['hexed']);
  expect(JSON.stringify([table.players, table.recap])).not.toMatch(/hexed|77/);
});
