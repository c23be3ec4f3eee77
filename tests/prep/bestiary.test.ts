import { describe, expect, test } from 'vitest';
import { plainTraits, specimenOf } from '#shared/features/roster/foe-sheet';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import { readFields } from '#shared/forms/fields';
import { completionsOf } from '#shared/language/complete';
import { bestiaryOf, findFoes, foeIndexOf } from '#shared/prep/bestiary';
import {
  archiveFoe,
  attachedNote,
  createFoe,
  duplicateFoe,
  editFoe,
  noteOn,
  subjectOf,
  writeFoeAbility,
} from '#shared/prep/bestiary-edits';
import { notesOf, storeNote } from '#shared/prep/notes';
import { SYSTEMS } from '#shared/systems/registry';
import { craftsmen, freeform, type Table } from '../support/table';

const foeIn = ({ game }: Table, name: string) => foeIndexOf(game).named(name)!;
const found = ({ game }: Table, ...query: [string, object?]) =>
  findFoes(game, ...query).map(({ name }) => name);
const plain = (name: string, traits = {}) => ({ name, traits, abilities: [], tags: [] });

describe('the bestiary', () => {
  test('is searched by every word, in names and tags, and a name’s start comes first', () => {
    const table = craftsmen();
    expect(found(table, 'ARCHER undead')).toEqual(['Skeleton Archer']);
    expect(found(table, 'cave').slice(0, 3)).toEqual(['Cave Bat', 'Cave Bear', 'Bridge Troll']);
    expect(found(table, '', { tags: ['undead', 'boss'] })).toEqual(['Barrow King']);
  });

  test('needs a name and HP, and no name twice', () => {
    const table = freeform();
    expect(() => createFoe(table.game, plain('Rat'))).toThrow('Rat needs hit points.');
    createFoe(table.game, plain('Rat', { hp: '3' }));
    expect(() => createFoe(table.game, plain(' rat', { hp: '3' }))).toThrow('already a foe called Rat');
    expect(table.play('add 2 rats').hp('Rat 2')).toBe(3);
  });

  test('a duplicate is the DM’s own, takes the note along, and is changed apart', () => {
    const table = craftsmen();
    const { game } = table;
    createFoe(game, { ...foeIn(table, 'Goblin'), name: 'Kobold' }, 'Flees at once.');
    duplicateFoe(game, foeIn(table, 'Kobold'));
    editFoe(game, foeIn(table, 'Kobold (2)'), { 'weapon-die': 'd10', tags: 'Cave; #Small' });
    expect(foeIn(table, 'Kobold (2)')).toMatchObject({
      ours: false,
      tags: ['cave', 'small'],
      traits: { 'weapon-die': '1d10', 'weapon-name': 'Shiv' },
    });
    expect(foeIn(table, 'Kobold').traits['weapon-die']).toBe('1d6');
    expect(noteOn(game, foeIn(table, 'Kobold (2)'))).toBe('Flees at once.');
    const file = writeCampaignFile({ name: 'x', system: 'craftsmen', records: game.journal.records });
    expect(readCampaignFile(file).records).toEqual(game.journal.records);
  });

  test('a duplicate’s note keeps its pictures and its links’ targets, also after an undo and a redo', () => {
    const table = craftsmen();
    const { game } = table;
    const goblin = foeIn(table, 'Goblin');
    const content = {
      text: '![[banner.webp]] Serves [[Vael]].',
      pictures: { 'banner.webp': 'a'.repeat(64) },
      links: [{ name: 'vael', target: 'hero s2.1' }],
    };
    storeNote(game, { ...attachedNote(subjectOf(goblin), ''), ...content });
    const id = duplicateFoe(game, goblin);
    const copied = () => notesOf(game).all.find(({ about }) => about?.id === id);
    expect(copied()).toMatchObject(content);
    bestiaryOf(game).undo();
    expect(copied()).toBeUndefined();
    bestiaryOf(game).redo();
    expect(copied()).toMatchObject(content);
    const file = writeCampaignFile({ name: 'x', system: 'craftsmen', records: game.journal.records });
    expect(readCampaignFile(file).records).toEqual(game.journal.records);
  });

  test.each(SYSTEMS)('writing out the shorthand of $id changes no foe', (system) => {
    for (const foe of system.content.foes!.ready)
      expect(specimenOf(system, { ...foe, traits: plainTraits(system, foe.traits) })).toEqual(
        specimenOf(system, foe),
      );
  });

  test('a quick foe has ten points, 15 + 3 × Constitution HP, and gear of the item level', () => {
    const { system } = craftsmen().game;
    const recipe = system.content.foes!.recipe!;
    for (const role of ['brute', 'soldier', 'skirmisher', 'archer', 'caster']) {
      const made = recipe.make(readFields(recipe.fields, { role, level: '3', special: 'on' }));
      const { str = 0, dex = 0, int = 0, con } = made.traits;
      const { maxHp, sheet } = specimenOf(system, made);
      expect(+str + +dex + +int + +con).toBe(10);
      expect(maxHp).toBe(15 + 3 * (+con + 3));
      expect(sheet).toMatchObject({
        armorLevel: 3,
        abilities: [{}],
        weapon: { level: 3, die: expect.stringMatching(/^1d(6|8|10)$/) },
      });
    }
  });
});

describe('add', () => {
  test.each([
    ['add 2 gob', ['Goblin 1', 'Goblin 2']],
    ['add 2 wolves', ['Wolf 1', 'Wolf 2']],
    ['add 2 rats', ['Giant Rat 1', 'Giant Rat 2']],
    ['add goblin sl hidden', ['Goblin Slinger']],
    ['add Gobbler foes\nadd gob', ['Gobbler', 'Gobbler 2']],
    ['add Goblin Warboss\nadd Goblin', ['Goblin Warboss', 'Goblin']],
  ])('%s', (lines, names) => expect(craftsmen(lines).names).toEqual(names));

  test('with a side it is a blank sheet, and that kind is then the one copied', () => {
    const table = craftsmen('add 2 Goblin foes hp=9');
    expect(table.lastStep.command).toEqual({
      type: 'add',
      name: 'Goblin',
      count: 2,
      side: 'foes',
      traits: { hp: '9' },
    });
    expect(table.play('add gob').hp('Goblin 3')).toBe(9);
  });

  test('lays options over the foe’s own, and takes a name that holds an option', () => {
    const table = craftsmen('add gob hp=5');
    createFoe(table.game, plain('Living Shield', { hp: '40' }));
    expect([table.hp('Goblin'), table.play('add Living Shield').hp('Living Shield')]).toEqual([5, 40]);
  });

  test('asks where it cannot tell, and never offers the archived', () => {
    const table = craftsmen();
    const offered = (line: string) => completionsOf(line, table.game).map(({ label }) => label);
    expect(table.refusal('add 2 cave')).toContain('Cave Bat or Cave Bear');
    expect(offered('add 2 cav')).toEqual(['Cave Bat', 'Cave Bear']);
    archiveFoe(table.game, foeIn(table, 'Cave Bat'), true);
    expect(offered('add 2 cav')).toEqual(['Cave Bear']);
    expect(table.refusal('add Cave Bat')).toContain('Say which side');
    expect(table.play('add cave').names).toEqual(['Cave Bear']);
  });

  test('reaches the bestiary from an amendment', () => {
    expect(craftsmen('add Maren party\ninsert 2 add ogr').names).toEqual(['Ogre', 'Maren']);
  });
});

describe('a foe in play', () => {
  function edited() {
    const table = craftsmen('add Maren party\nadd 2 gob\ndamage "Goblin 1" 5\ndamage "Goblin 2" 30');
    const before = table.state;
    editFoe(table.game, foeIn(table, 'Goblin'), { hp: '20' });
    writeFoeAbility(table.game, foeIn(table, 'Goblin'), 1, {
      name: 'Bite',
      test: 'attack',
      hit: [{ kind: 'damage', amount: { formula: '1d4' } }],
    });
    return { table, before };
  }

  test('is not changed by an edit, even when the past is run again', () => {
    const { table, before } = edited();
    expect(table.state).toBe(before);
    expect(table.amend('add Maren party', 'add Maren party str=1').hp('Goblin 1')).toBe(7);
  });

  test('is updated when asked, in one step that keeps wounds and raises nobody', () => {
    const { table, before } = edited();
    table.play('update everyone');
    expect(table.state.creatures.slice(1)).toMatchObject([
      { hp: 15, maxHp: 20, sheet: { abilities: [{}, { name: 'Bite' }] } },
      { life: 'dead', maxHp: 20 },
    ]);
    bestiaryOf(table.game).undo();
    bestiaryOf(table.game).undo();
    expect(table.amend('damage "Goblin 1" 5', 'damage "Goblin 1" 6').hp('Goblin 1')).toBe(14);
    expect(table.play('undo\nundo').state).toEqual(before);
    expect(table.refusal('update Maren')).toContain('did not come from the bestiary');
  });
});
