import { describe, expect, test } from 'vitest';
import { applyAmendment, previewAmendment, startPreview, type Amendment } from '#shared/amend/amendment';
import { Game } from '#shared/engine/game';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf, openContests } from '#shared/history/rulings';
import { Journal } from '#shared/log/journal';
import type { RuleSystem } from '#shared/rules/system/system';
import { SYSTEMS } from '#shared/systems/registry';
import { brawl } from '../support/scenes';
import { freeform, Table, tableOf } from '../support/table';
import { throughJson } from '../support/values';

const NEXT_FIGHT = 'add Wolf foes hp=9\nstart';
/** Maren's wound is step 5. */
const rested = (wound: string, more = '') =>
  freeform(
    `add Maren party hp=27\nadd Orc foes hp=9\nstart\n${wound}\nend\ncamp 8 hours heal=full\n${NEXT_FIGHT}\ndamage Maren 15\n${more}`,
  );
const book = ({ game }: Table) => bookOf(new Chronicle(game)).map(({ kind, why }) => `${kind}: ${why}`);
const storedBy = ({ records }: Table) => (records.at(-1) as { steps: unknown[] }).steps.length;

describe('a step of an older fight', () => {
  test('that a rest has since made good changes nothing today', () => {
    expect(rested('damage Maren 2').play('amend 5 damage Maren 20').hp('Maren')).toBe(12);
    expect(rested('damage Maren 10').play('amend 5 nothing').hp('Maren')).toBe(12);
  });

  test('is carried through what followed, with any earlier amendment', () => {
    const table = freeform(
      `add Maren party hp=27\nadd Orc foes hp=9\nstart\ndamage Maren 10\ndamage Maren 10\nheal Maren 6\nend\n${NEXT_FIGHT}`,
    );
    expect(table.play('amend 5 damage Maren 1').hp('Maren')).toBe(22);
    expect(table.play('amend 6 damage Maren 1').hp('Maren')).toBe(27);
    expect(table.play('undo\nundo').hp('Maren')).toBe(13);
  });

  test('is played again only until the table rejoins, and stores only what changed', () => {
    const table = rested('damage Maren 2', 'next\n'.repeat(500));
    const edit = {
      kind: 'change',
      index: 4,
      command: { ...table.game.steps[4].command, amount: '20' },
    } as const;
    expect(table.preview(edit)).toMatchObject({ rows: { length: 3 }, rest: 503 });
    const [state, count] = [table.state, table.game.steps.length];
    expect(storedBy(table.play('amend 5 damage Maren 20'))).toBe(2);
    expect([table.reloaded().state, table.reloaded().game.steps.length]).toEqual([state, count]);
  });

  test('whose change lasts stores none of the steps that come out the same', () => {
    const table = rested('coins Maren gold=5', `${'next\n'.repeat(50)}coins Maren gold=1\nnext`);
    expect(storedBy(table.play('amend 5 coins Maren gold=7'))).toBe(2);
    expect(table.reloaded().state.creatures[0].coins).toMatchObject({ gold: 8 });
  });

  test('can be previewed a few steps at a time, and is not applied before the last', () => {
    const table = rested('coins Maren gold=5', 'next\n'.repeat(9));
    const edit = { kind: 'remove', index: 4 } as const;
    const preview = startPreview(table.game, edit);
    const partly = preview(() => true) as Amendment;
    expect(partly.left).toBe(13);
    expect(() => applyAmendment(table.game, partly)).toThrow();
    expect(preview()).toEqual(previewAmendment(table.game, edit));
  });

  test('moves the turns of its own fight, and leaves the open turn of a later one alone', () => {
    const order = 'init Ada 9\ninit Bram 5';
    const table = freeform(
      `add Ada party hp=9\nadd Bram party hp=9\n${order}\nstart\nnext\nnext\nnext\nend\nnew\n${order}\nstart\nnext`,
    );
    expect(table.turn).toBe('1 Bram');
    expect(table.play('amend 5 init Bram 12').turn).toBe('1 Bram');
    expect(table.remarks.filter((remark) => remark.includes('still acting'))).toHaveLength(1);
  });

  test.each(['end', 'pause\nunpause'])(
    'that changes the order keeps every attack that came before “%s”',
    (leaving) => {
      const table =
        freeform(`add Ada party hp=9 init=12\nadd Bo party hp=9 init=5\nadd Orc foes hp=10 init=1\nstart
      attack Ada Orc damage=6 outcome=hit\nnext\nattack Bo Orc damage=4 outcome=hit\n${leaving}`);
      table.play('amend 3 add Bo party hp=9 init=15');
      expect([table.hp('Orc'), table.remarks.filter((remark) => /Skipped “(?!End)/.test(remark))]).toEqual([
        0,
        [],
      ]);
    },
  );

  test('that gives a condition to one more has it hidden by the step that hid the first, though it ended before', () => {
    const table = brawl('freeform').play('condition Ada hexed\nremove Cultist\nnext\nconceal Ada hexed');
    table.play('amend 7 condition Ada Cultist hexed');
    expect(JSON.stringify([table.players, table.recap])).not.toContain('hexed');
  });
});

describe('a command that was given to a group', () => {
  const ambush = (lines: string) => freeform(`add Ada party hp=9\nadd 2 Orc foes hp=9\n${lines}`);
  const hitPoints = ({ state }: Table) => state.creatures.map(({ hp }) => hp);

  test('reaches whoever an amendment puts in it, and goes on without whoever it takes out', () => {
    expect(hitPoints(ambush('damage foes 5').play('amend 3 add 3 Orc foes hp=9'))).toEqual([9, 4, 4, 4]);
    expect(hitPoints(ambush('damage foes 5').play('amend 3 add Orc foes hp=9'))).toEqual([9, 4]);
    expect(hitPoints(ambush('damage everyone except "Orc 1" 5').play('amend 3 add 3 Orc foes hp=9'))).toEqual(
      [4, 9, 4, 4],
    );
    expect(ambush('init foes 7').play('amend 3 add 3 Orc foes hp=9').initiatives).toEqual([null, 7, 7, 7]);
  });

  test('but one that named each of them does not', () => {
    expect(hitPoints(ambush('damage "Orc 1" "Orc 2" 5').play('amend 3 add 3 Orc foes hp=9'))).toEqual([
      9, 4, 4, 9,
    ]);
  });

  test('nor one whose targets the DM has picked since', () => {
    const table = ambush('damage foes 5');
    const { command } = table.game.steps[3];
    const picked = { ...command, targets: [table.state.creatures[1].id] } as typeof command;
    applyAmendment(table.game, table.preview({ kind: 'change', index: 3, command: picked }) as Amendment);
    expect(hitPoints(table.play('amend 3 add 3 Orc foes hp=9'))).toEqual([9, 4, 9, 9]);
  });

  test('to search every body, finds a foe that the amendment fells and spares one that it saves', () => {
    const table = ambush('gain foes Torch\nstart\ndamage "Orc 1" 9\ndamage "Orc 2" 3\nend\nsalvage');
    const found = () => table.state.spoils?.items.map(({ from }) => from);
    expect(found()).toEqual(['Orc 1']);
    table.play('amend 7 damage "Orc 2" 9');
    expect(found()).toEqual(['Orc 1', 'Orc 2']);
    table.play('amend 6 damage "Orc 1" 2');
    expect([found(), table.remarks]).toEqual([['Orc 2'], []]);
  });

  test('of the party’s purses still reaches a hero whom the amendment sends away', () => {
    const table = freeform(
      'add Ada party hp=9\nadd Bram party hp=9\ncoins party gold=2\ninsert 4 absent Bram',
    );
    expect(table.state.away[0].coins).toMatchObject({ gold: 2 });
  });
});

describe('more of a kind still join when an amendment takes away the one that they were copied from', () => {
  test('as copies of another', () => {
    const table = freeform('add 3 Rat foes hp=5\nnote Squeaks\nadd 2 Rat\namend 3 remove "Rat 1"');
    expect(table.names).toEqual(['Rat 2', 'Rat 3', 'Rat 4', 'Rat 5']);
  });

  test.each(SYSTEMS.filter(({ content: { foes } }) => foes?.ready.length))(
    'or, in $id, just as they were',
    ({ id, content: { foes } }) => {
      const table = tableOf(id, `add "${foes!.ready[1].name}"\nadd 2 "${foes!.ready[1].name}"`);
      const sheets = () =>
        table.state.creatures
          .slice(-2)
          .map(({ sheet, maxHp, icon, size, origin }) => ({ sheet, maxHp, icon, size, origin }));
      const asPlayed = sheets();
      table.play('amend 2 nothing');
      expect([table.names.length, sheets()]).toEqual([2, asPlayed]);
    },
  );
});

test('a die typed for one bearer of a condition stays his when the other is amended away', () => {
  const table = brawl('freeform').play(
    'condition Ada Bram burning ongoing=1d100\nnext dice 13\nconceal Bram burning',
  );
  table.play('amend 7 condition Bram burning ongoing=1d100');
  expect([table.hp('Bram'), table.remarks]).toEqual([7, []]);
  expect(JSON.stringify(table.players)).not.toContain('burning');
});

describe('the rulings book', () => {
  test('keeps the reason of an amendment that a second one replaces or leaves out', () => {
    const table = brawl('freeform').play('damage Ada 9\ndamage Cultist 1');
    table.play('amend 7 damage Ada 4 because cover\namend 7 damage Ada 2 because and a shield');
    expect(book(table)).toEqual(['amendment: and a shield', 'amendment: cover']);
    table.play(
      'amend 8 damage Cultist 3 because a second blade\ninsert 8 remove Cultist because he had fled',
    );
    expect(book(table.reloaded()).slice(0, 2)).toEqual([
      'amendment: he had fled',
      'amendment: a second blade',
    ]);
  });

  test('lists a reason once, where the next amendment repeats or only rewords it', () => {
    const table = brawl('freeform').play('damage Ada 9\namend 7 damage Ada 4 because covre');
    table.play('amend 7 damage Ada 4 because cover\namend 7 damage Ada 3 because cover');
    expect(book(table)).toEqual(['amendment: cover']);
  });
});

test('amends are an ordinary step in the present, which settle the contest and are undone with it', () => {
  const table = rested('damage Maren 2', 'contest 5');
  const [past, contests] = [[...table.game.steps], () => openContests(new Chronicle(table.game)).length];
  table.play('uphold 5 but heal Maren 3 because it was a near thing');
  expect([table.hp('Maren'), table.game.steps.slice(0, -1), contests()]).toEqual([15, past, 0]);
  expect(bookOf(new Chronicle(table.game))).toMatchObject([
    { kind: 'amends', title: '2 damage to Maren', why: 'it was a near thing', entry: { index: 4 } },
  ]);
  expect(JSON.stringify([table.players, table.recap])).not.toContain('near thing');
  expect([table.play('undo').hp('Maren'), contests()]).toEqual([12, 1]);
});

describe('where a rule has been mended since', () => {
  /** Hit points stopped at 0 when it was played, and no longer do. */
  function mended(lines: string) {
    const { game } = brawl('freeform').play(lines);
    const system: RuleSystem = {
      ...game.system,
      definable: undefined,
      rulesVersion: game.system.rulesVersion + 1,
      combat: { ...game.system.combat, lowestHp: () => -Infinity },
    };
    return new Table(
      new Game(
        system,
        new Journal({ campaign: 'test', stored: throughJson(game.journal.records), now: () => 0 }),
      ),
    );
  }

  test('a step that the amendment does not touch stays as played', () => {
    const table = mended('damage Ada 1\ndamage Bram 25').play('amend 7 damage Ada 2');
    expect([table.hp('Ada'), table.hp('Bram'), table.remarks, storedBy(table)]).toEqual([18, 0, [], 1]);
  });

  test('one that it touches follows today’s rules, and says so', () => {
    const table = mended('damage Bram 1\ndamage Bram 25').play('amend 7 damage Bram 2');
    expect([table.hp('Bram'), table.remarks]).toEqual([
      -7,
      ['“25 damage to Bram” differs under today’s rules, edit or no edit.'],
    ]);
  });
});
