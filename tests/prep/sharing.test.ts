import { omit } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rolledBy } from '#shared/dice/rolls';
import type { Game } from '#shared/engine/game';
import { readCampaignFile } from '#shared/formats/campaign-file';
import { checkShareSize, MOST_SHARE_BYTES, readShareFile } from '#shared/formats/share-file';
import { bestiaryOf } from '#shared/prep/bestiary';
import { attachedNote, createFoe, editFoe, noteOn, subjectOf } from '#shared/prep/bestiary-edits';
import { addDungeon, dungeonOf, dungeonsOf } from '#shared/prep/dungeon/dungeons';
import { generateDungeon } from '#shared/prep/dungeon/generate/generate';
import { stockOf } from '#shared/prep/dungeon/generate/stock';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes } from '#shared/prep/encounters/foes';
import { exampleEncounter } from '#shared/prep/encounters/making';
import { blankEncounter } from '#shared/prep/encounters/model';
import { commandToRun } from '#shared/prep/encounters/running';
import { castOf, whereOf } from '#shared/prep/encounters/summary';
import { withHoard } from '#shared/prep/loot/hoard';
import { notesOf, storeNote } from '#shared/prep/notes';
import { parcelsOf } from '#shared/prep/parcels';
import { picturesOf, type Bundle, type ShareKind } from '#shared/prep/sharing/bundle';
import { ownFoesOf, packDungeon, packEncounter, packFoes } from '#shared/prep/sharing/packing';
import { laneWithImports } from '#shared/prep/sharing/receipts';
import { unpack } from '#shared/prep/sharing/unpacking';
import { designsOf, kindsOf } from '#shared/prep/workshop';
import { usualAnswers } from '#shared/rules/questions';
import { SYSTEMS } from '#shared/systems/registry';
import { attempt } from '#shared/util/refusal';
import { fileOf, PICTURES, prepared } from '../support/prepared';
import { seededRoller } from '../support/seeded';
import { shapeOf } from '../support/shape';
import { tableOf } from '../support/table';

const read = (game: Game, kind: ShareKind, text: string) =>
  readShareFile(text, { kind, system: game.system, house: game.state.house });
const bring = (game: Game, bundle: Bundle) => unpack(game, read(game, bundle.kind, fileOf(bundle)));
const fresh = (system: string) => tableOf(system, 'add Ada party hp=20');
const names = (things: readonly { name: string }[]) => things.map(({ name }) => name);
const foeCalled = (game: Game, name: string) => bestiaryOf(game).all.find((foe) => foe.name === name)!;

const documentsOf = (game: Game) => ({
  dungeons: dungeonsOf(game),
  encounters: encountersOf(game).all,
  foes: bestiaryOf(game).all,
  parcels: parcelsOf(game).all,
  notes: notesOf(game).all,
  designs: kindsOf(game.system).flatMap(({ key }) => designsOf(game, key).all),
});

describe.each(SYSTEMS.map(({ id }) => id))('in %s', (system) => {
  const theirs = prepared(system);

  test('a dungeon arrives whole in a campaign that has none of it, and is undone and redone as one', () => {
    const table = fresh(system);
    const { game } = table;
    const [sent, before] = [packDungeon(theirs.game, theirs.dungeon), documentsOf(game)];
    const { id } = bring(game, sent);
    expect(shapeOf(packDungeon(game, id))).toBe(shapeOf(sent));
    expect(sent.contents.designs.map(({ raw }) => raw.name)).toEqual(['Barrow rot', 'Rusty needle']);
    expect(noteOn(game, foeCalled(game, 'Mound Lord'))).toBe('He fears **bells**.');

    const after = documentsOf(game);
    const lane = laneWithImports(table.reloaded().game, 'dungeon');
    expect(lane.undoTitle).toBe('Import The Barrow');
    laneWithImports(game, 'dungeon').undo();
    expect(documentsOf(game)).toEqual(before);
    const restarted = table.reloaded().game;
    laneWithImports(restarted, 'dungeon').redo();
    expect(documentsOf(restarted)).toEqual(after);
  });

  test('a foe’s note brings the pictures that it still shows', () => {
    const { game } = prepared(system);
    const lord = foeCalled(game, 'Mound Lord');
    const [hash] = Object.keys(PICTURES);
    const pictures = { 'his crown.webp': hash, 'old.webp': 'f'.repeat(64) };
    storeNote(game, attachedNote(subjectOf(lord), 'He wears ![[his crown.webp]].', pictures));
    const sent = packFoes(game, [{ ...lord, traits: omit(lord.traits, ['picture']) }]);
    expect(picturesOf(sent.contents)).toEqual([hash]);

    const mine = fresh(system).game;
    bring(mine, sent);
    const note = notesOf(mine).all.find(({ about }) => about?.name === 'Mound Lord');
    expect(note?.pictures).toEqual({ 'his crown.webp': hash });
  });

  test('whatever the generators make can be shared', () => {
    const { game, state } = fresh(system);
    let id = '';
    withHoard(
      game,
      game,
      'Stock',
      (stow) => (id = addDungeon(game, generateDungeon({ size: 'large' }, stockOf(game, state), stow))),
    );
    const [dungeon, encounter] = [packDungeon(game, id), packEncounter(game, exampleEncounter(game, state))];
    const other = fresh(system).game;
    expect(shapeOf(packDungeon(other, bring(other, dungeon).id))).toBe(shapeOf(dungeon));
    expect(shapeOf(packEncounter(other, bring(other, encounter).id))).toBe(shapeOf(encounter));
  });

  test('an encounter brings its room and no other, and can be run', () => {
    const { game } = fresh(system);
    const sent = packEncounter(theirs.game, theirs.inRoom);
    expect(fileOf(sent)).not.toMatch(/Roots hang|Lower halls|Rusty needle/);
    expect(sent.contents.parcels).toHaveLength(1);
    const encounter = encountersOf(game).get(bring(game, sent).id)!;
    expect(whereOf(game, encounter)).toBe('The Barrow, room 2');
    expect(castOf(game, encounter)).toMatch(/Ghoul.*Mound Lord/);
    expect(game.play(commandToRun(game, encounter), rolledBy(seededRoller(1)), usualAnswers).kind).toBe(
      'step',
    );
    expect(names(game.state.creatures).filter((name) => name.startsWith('Ghoul'))).toHaveLength(3);
  });
});

describe('into a campaign that has things of its own', () => {
  const theirs = prepared('freeform');
  const dungeon = packDungeon(theirs.game, theirs.dungeon);
  const bestiary = packFoes(theirs.game, ownFoesOf(theirs.game));

  test('no id is taken over, and nothing that was there changes', () => {
    const { game } = prepared('freeform');
    const before = documentsOf(game);
    const arrival = bring(game, dungeon);
    for (const [key, things] of Object.entries(before))
      expect(documentsOf(game)[key as keyof typeof before].slice(0, things.length)).toEqual(things);
    const idsIn = (value: unknown): string[] => JSON.stringify(value).match(/(?<="id":")[^"]+/g) ?? [];
    const old = new Set(idsIn(before));
    expect(idsIn(dungeonOf(game, arrival.id)).filter((id) => old.has(id))).toEqual([]);
    expect(arrival.renamed).toContain('The Barrow came in as The Barrow (2)');
    expect(arrival.alreadyHere).toContain('2 foes: Ghoul and Mound Lord');
    expect(documentsOf(game).designs).toEqual(before.designs);
  });

  test('a foe of a taken name is numbered once, however often it is imported', () => {
    const { game } = fresh('freeform');
    createFoe(game, { name: 'ghoul', traits: { hp: '50' }, abilities: [], tags: [] });
    expect(bring(game, bestiary).renamed).toEqual(['Ghoul came in as Ghoul (2)']);
    const { length } = game.journal.records;
    expect(bring(game, bestiary)).toMatchObject({
      isNew: false,
      arrived: [],
      alreadyHere: ['2 foes: Ghoul (2) and Mound Lord'],
    });
    expect(game.journal.records).toHaveLength(length);
    const { rooms } = dungeonOf(game, bring(game, dungeon).id)!.levels[0];
    expect(rooms[1].foes[0].foe).toBe(foeCalled(game, 'Ghoul (2)').id);
    expect(names(bestiaryOf(game).all)).toEqual(['ghoul', 'Ghoul (2)', 'Mound Lord']);
  });

  test('two foes that differ only in their numbers both arrive', () => {
    const { game } = fresh('freeform');
    const twins = packFoes(theirs.game, [
      theirs.king,
      { ...theirs.king, id: 'other', name: 'Mound Lord (2)' },
    ]);
    bring(game, twins);
    bring(game, twins);
    expect(names(bestiaryOf(game).all)).toEqual(['Mound Lord', 'Mound Lord (2)']);
  });

  test('a trap follows its affliction to a new name', () => {
    const { game } = fresh('freeform');
    const afflictions = designsOf(game, 'affliction');
    afflictions.put('Make it', {
      id: 'mine',
      source: 'yours',
      raw: { ...afflictions.all[1].raw, name: 'Barrow rot' },
    });
    bring(game, dungeon);
    expect(designsOf(game, 'trap').all.at(-1)?.raw.affliction).toBe('Barrow rot (2)');
  });

  test('Undo leaves what has since been changed or used, with its note', () => {
    const { game } = fresh('freeform');
    bring(game, dungeon);
    editFoe(game, foeCalled(game, 'Ghoul'), { hp: '11' });
    encountersOf(game).add((id, newId) =>
      withFoes(blankEncounter(id, 'Mine'), foeCalled(game, 'Mound Lord'), 1, null, newId),
    );
    laneWithImports(game, 'dungeon').undo();
    const { dungeons, encounters, foes, parcels, notes } = documentsOf(game);
    expect([dungeons, names(encounters), names(foes), parcels, notes.length]).toEqual([
      [],
      ['Mine'],
      ['Ghoul', 'Mound Lord'],
      [],
      1,
    ]);
  });

  test('undoing a later edit of an imported foe takes back nothing else', () => {
    const { game } = fresh('freeform');
    const before = documentsOf(game);
    bring(game, bestiary);
    const after = documentsOf(game);
    editFoe(game, foeCalled(game, 'Ghoul'), { hp: '11' });
    laneWithImports(game, 'bestiary').undo();
    expect(documentsOf(game)).toEqual(after);
    laneWithImports(game, 'bestiary').undo();
    expect(documentsOf(game)).toEqual(before);
  });

  test('another DM’s heroes, tables and deleted foes point at nothing here', () => {
    const { game } = prepared('freeform');
    const sent = packEncounter(theirs.game, theirs.onField);
    const encounter = encountersOf(game).get(
      bring(game, { ...sent, contents: { ...sent.contents, foes: [] } }).id,
    )!;
    expect(encounter.partySurprised).toEqual({ but: [] });
    expect(parcelsOf(game).get(encounter.parcels[0])).not.toHaveProperty('table');
    expect(bestiaryOf(game).get(encounter.groups[0].foe)).toBeUndefined();
  });
});

describe('reading a file', () => {
  const theirs = prepared('craftsmen');
  const text = fileOf(packDungeon(theirs.game, theirs.dungeon));
  const { game } = fresh('craftsmen');

  test('another game gets the maps and the key, and is told what was left out', () => {
    const other = fresh('soterion').game;
    const file = read(other, 'dungeon', text);
    expect(file.leftOut[0]).toMatch(
      /made for Craftsmen.*without its 4 foes, 2 traps, 2 parcels of loot, 1 encounter and 2 doors’/,
    );
    expect(file.pictures).toEqual(PICTURES);
    const before = documentsOf(other);
    const [level] = dungeonOf(other, unpack(other, file).id)!.levels;
    expect(level.rooms[1]).toMatchObject({ name: 'Larder', foes: [], loot: 'A silver censer' });
    expect({ ...documentsOf(other), dungeons: [] }).toEqual(before);
    expect(() => read(other, 'bestiary', fileOf(packFoes(theirs.game, [theirs.king])))).toThrow(
      /made for Craftsmen.*plays Bridge Worlds/,
    );
  });

  test.each([
    ['nothing', '', 'not a dungeon, an encounter or a bestiary'],
    ['a campaign', '{"retcon":"campaign","format":1,"name":"Cut', 'This is a campaign file'],
    [
      'another kind',
      text.replace('"kind":"dungeon"', '"kind":"bestiary"'),
      'import it on the Bestiary screen',
    ],
    ['a newer format', '{"retcon":"share","format":3}', 'format 3; this one reads up to 2'],
    ['a format in words', text.replace('"format":2', '"format":"one"'), 'Line 1 is damaged, at format'],
    ['half a line', text.slice(0, 900), 'Line 2 is damaged or cut short'],
    ['a lost picture', text.split('\n', 2).join('\n'), 'line 3 is missing'],
    ['two files in one', text + text, 'should end with line 3'],
    [
      'a picture from the web',
      text.replace('data:image', 'https://example.invalid/'),
      'Line 3 is damaged, at url',
    ],
    ['a wrong type', text.replace('"number":2', '"number":"2"'), 'at dungeon.levels.0.rooms.1.number'],
    ['a short map', text.replace('"height":18', '"height":19'), 'Its map is not 28 by 19'],
    ['one id twice', text.replace('"id":"r3"', '"id":"r1"'), 'Two of its rooms'],
    [
      'a foe that cannot play',
      text.replace('"hp":"14"', '"hp":"lots"'),
      'The foe “Mound Lord” cannot be used',
    ],
    [
      'a trap that cannot play',
      text.replace('"formula":"3"', '"formula":"-3"'),
      'The trap “Pit” cannot be used',
    ],
    ['a missing room', text.replace('"level":"upper"', '"level":"lower"'), 'Its room is not in the file'],
  ])('refuses %s', (_what, damaged, reason) => {
    expect(() => read(game, 'dungeon', damaged)).toThrow(reason);
  });

  test('the reader of campaigns says where a shared file belongs', () => {
    expect(() => readCampaignFile(text)).toThrow(
      'This is a shared dungeon: import it on the Dungeons screen.',
    );
  });

  test('takes Windows line ends, and states the largest size', () => {
    expect(read(game, 'dungeon', text.replaceAll('\n', '\r\n'))).toEqual(read(game, 'dungeon', text));
    expect(() => checkShareSize(MOST_SHARE_BYTES + 1)).toThrow('larger than 200 MB');
  });

  test('any one value replaced is refused, or else comes in and can be shared again', () => {
    const values = [...text.matchAll(/(?<=":)(?:"[^"]*"|\d+|null|true|false)/g)];
    const others = fc.constantFrom('""', '"constructor"', '"r1"', '0', '-1', '499', 'null', '[]');
    const outcomes = { value: 0, refusal: 0 };
    const property = fc.property(fc.constantFrom(...values), others, ({ index, 0: old }, other) => {
      const file = attempt(() =>
        read(game, 'dungeon', text.slice(0, index) + other + text.slice(index + old.length)),
      );
      outcomes[file.kind]++;
      if (file.kind === 'refusal') return;
      const mine = tableOf('craftsmen').game;
      expect(packDungeon(mine, unpack(mine, file.value).id).contents.dungeon?.levels).toHaveLength(2);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
    expect(outcomes.value).toBeGreaterThan(20);
    expect(outcomes.refusal).toBeGreaterThan(20);
  });
});
