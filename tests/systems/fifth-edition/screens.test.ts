import { describe, expect, test } from 'vitest';
import { bestiaryOf, findFoes, foeIndexOf } from '#shared/prep/bestiary';
import { noteOn, putNoted } from '#shared/prep/bestiary-edits';
import { foesSuggested } from '#shared/prep/bestiary-source';
import { findDesigns } from '#shared/prep/designs';
import { foesMatching } from '#shared/prep/dungeon/stocking';
import { livePiecesOf, mentionsInLog } from '#shared/prep/mentions';
import { readSources } from '#shared/prep/pasting/blocks';
import { planPaste, storePaste, type Changes } from '#shared/prep/pasting/plan';
import { spellsOf } from '#shared/prep/spells';
import { designsOf, kindsOf } from '#shared/prep/workshop';
import { aimSlots } from '#shared/rules/activity-form/activity-slots';
import { cardOf } from '#shared/rules/activity-text/card';
import { sectionsOf } from '#shared/rules/sheet-sections';
import { blockEntriesOf, underHeadings } from '#shared/rules/stat-block';
import { BOSS } from '../../support/boss';
import { played } from '../../support/script';

const NAME = 'Bellwright of the Fen';
const spellText = (name: string) => `${name}
2nd-level conjuration
Casting Time: 1 action
Range: 60 feet
Components: V, S
Duration: Instantaneous
A smell of peat fills the air.`;

const open = (script = '') => played(`campaign 5e\n${script}`).game;
const names = (things: readonly { name: string }[]) => things.map(({ name }) => name);

function planned(game: ReturnType<typeof open>, texts: string[], changes: Partial<Changes> = {}) {
  const sources = texts.map((text) => ({ name: '', text }));
  const { blocks, warnings } = readSources(game.system, sources, spellsOf(game));
  return { blocks, warnings, plan: planPaste(game, blocks, { mended: {}, leftOut: [], ...changes }) };
}

describe('pasting', () => {
  test('foes and spells are stored as one undo, which brings back what they replaced', () => {
    const game = open();
    const before = spellsOf(game);
    const { plan } = planned(game, [BOSS, spellText('Peat Reek'), spellText('Fireball')]);
    expect(plan.map(({ fate }) => fate)).toEqual(['new', 'new', 'replaces']);
    expect(plan[0].played).toEqual({ whole: 5, part: 1, text: 1 });

    storePaste(game, plan, 'bestiary');
    const after = spellsOf(game);
    expect(foeIndexOf(game).named(NAME)?.traits).toMatchObject({ ac: '16', hp: '105' });
    expect(after).toHaveLength(before.length + 1);
    expect(after.find(({ name }) => name === 'Fireball')?.text).toContain('peat');

    bestiaryOf(game).undo();
    expect(foeIndexOf(game).named(NAME)).toBeUndefined();
    expect(spellsOf(game)).toEqual(before);
    bestiaryOf(game).redo();
    expect(spellsOf(game)).toEqual(after);
  });

  test('a foe that is replaced keeps its id and the DM’s note', () => {
    const game = open();
    const goblin = foeIndexOf(game).named('Goblin')!;
    putNoted(game, 'Write', [{ foe: goblin, note: 'Owes Hask a favour.' }]);
    storePaste(game, planned(game, [BOSS.replace(NAME, 'Goblin')]).plan, 'bestiary');
    expect(bestiaryOf(game).get(goblin.id)?.traits.hp).toBe('105');
    expect(noteOn(game, goblin)).toContain('Owes Hask a favour.');
  });

  test('the later of two namesakes is stored, unless it is left out', () => {
    const game = open();
    const { plan } = planned(game, [BOSS, BOSS]);
    expect(plan.map(({ fate }) => fate)).toEqual(['repeated', 'new']);
    const without = planned(game, [BOSS, BOSS], { leftOut: [plan[1].key] }).plan;
    expect(without.map(({ fate }) => fate)).toEqual(['new', 'left out']);
  });

  test('a mend that is wrong stops the storing, and names the cause', () => {
    const game = open();
    const [{ key, design }] = planned(game, [BOSS]).blocks;
    const mended = { [key]: { ...design, traits: { ...design.traits, ac: 'thick' } } };
    const { plan } = planned(game, [BOSS, spellText('Peat Reek')], { mended });
    expect(() => storePaste(game, plan, 'bestiary')).toThrow(`${NAME}: Armour class must be a whole number`);
    expect(names(spellsOf(game))).not.toContain('Peat Reek');
  });

  test('text with no block in it says so', () => {
    const { plan, warnings } = planned(open(), ['Milk, eggs and a ten-foot pole.']);
    expect(plan).toEqual([]);
    expect(warnings[0]).toBe('No stat block or spell was found in the pasted text.');
  });
});

describe('searching', () => {
  const game = open();

  test.each([
    ['undead cr 21', ['Lich']],
    ['CR21 undead', ['Lich']],
    ['goblin cr 1/4', ['Goblin']],
    ['goblin challenge 0.25', ['Goblin']],
    ['goblin cr 1/4-1/2', ['Goblin', 'Hobgoblin']],
    ['cr 25+', ['Tarrasque']],
    ['cr 99', []],
  ])('“%s” finds %j', (text, found) => expect(names(findFoes(game, text))).toEqual(found));

  test('the same words work where foes are added', () => {
    expect(names(foesSuggested(game, 'undead cr 21'))).toEqual(['Lich']);
    expect(foesMatching(game, '2 undead cr 21')).toMatchObject({ count: 2, matches: [{ name: 'Lich' }] });
  });

  test('spells are found by level, school and class', () => {
    const { facets } = kindsOf(game.system).find(({ key }) => key === 'spell')!;
    const found = (text: string) =>
      findDesigns(game.system, designsOf(game, 'spell').all, text, facets).map(({ raw }) => raw.name);
    expect(found('level 3 evocation wizard')).toContain('Fireball');
    expect(found('level 3 evocation cleric')).not.toContain('Fireball');
    expect(found('cantrip fire')[0]).toBe('Fire Bolt');
    expect(found('level 4-9')).not.toContain('Fireball');
  });
});

describe('mentions', () => {
  const game = open();
  const mentionsIn = (text: string) =>
    livePiecesOf(game, text).flatMap((piece) => (piece.mention ? piece.text : []));

  test.each([
    ['She casts shield, and then magic missile.', ['shield', 'magic missile']],
    ['He has a scroll of Fireball, and 1d4 goblins.', ['Fireball', 'goblins']],
    ['An adult red dragon sleeps here.', ['adult red dragon']],
    ['Light falls on a shield, and the guard lets a fly in.', []],
    ['It sheds Bright Light, and has Resistance to fire.', []],
    ['Light', ['Light']],
  ])('“%s” names %j', (text, found) => {
    expect(mentionsIn(text)).toEqual(found);
    expect(
      livePiecesOf(game, text)
        .map((piece) => piece.text)
        .join(''),
    ).toBe(text);
  });

  test('a line of the log names its foes, spells and conditions', () => {
    expect(mentionsInLog(game, 'Goblin 2 is prone, from Grease')).toEqual(['Goblin', 'prone', 'Grease']);
  });
});

describe('cards and stat blocks', () => {
  const game = open('add Lich foes');
  const { system, state } = game;
  const { terms } = system.combat.activities;
  const { abilities } = planned(game, [BOSS]).blocks[0].design;
  const ability = (name: string) => abilities.find((each) => each.name === name)!;

  test('a card has feet and the game’s words', () => {
    expect(cardOf(terms, ability('Clapper')).lines).toContainEqual({
      label: 'Melee attack',
      text: '+7 to hit, reach 10 ft.',
    });
    const peal = cardOf(terms, ability('Drowning Peal'));
    expect(peal).toMatchObject({ usage: 'Recharge 5–6', played: 'whole' });
    expect(peal.lines).toContainEqual({
      label: 'DC 14 Constitution save',
      text: 'everyone in a 30-foot cone',
    });
    expect(cardOf(terms, ability('Legendary Resistance')).usage).toBe('1/day');
    expect(cardOf(terms, ability('Sodden Hymn'))).toMatchObject({
      played: 'text',
      printed: expect.stringContaining('1d4 hours'),
    });
  });

  test('the editor takes feet, and keeps tiles', () => {
    const range = aimSlots(terms, ability('Knell')).find(({ field }) => field.key === 'range')!;
    expect(range).toMatchObject({ text: '30', field: { label: 'Range, feet' } });
    expect(range.set('60').range).toBe(12);
    expect(range.set('12').range).toBe(2);
    expect(range.set('').range).toBeUndefined();
  });

  test('a lich has its figures, and its spells by level', () => {
    const [lich] = state.creatures;
    const figures = sectionsOf(system, lich, state.house).flatMap((section) => section.figures);
    expect(Object.fromEntries(figures.map(({ label, value }) => [label, value]))).toMatchObject({
      AC: '17',
      Challenge: '21 (33,000 XP)',
      'Constitution save': '+10',
      Resists: 'cold, lightning, necrotic',
    });
    const groups = underHeadings(system, blockEntriesOf(system, state, lich));
    expect(groups.slice(0, 5).map(({ title }) => title)).toEqual([
      'Traits',
      'Actions',
      'Legendary actions',
      'Cantrips',
      'Level 1',
    ]);
    expect(groups.flatMap(({ isBrief, entries }) => (isBrief ? entries : []))).toHaveLength(26);
  });
});

describe('a hero’s figures', () => {
  function entryOf(script: string, name: string) {
    const { system, state } = open(script);
    return blockEntriesOf(system, state, state.creatures[0]).find(({ activity }) => activity.name === name)!;
  }

  test('a weapon has its whole bonus to hit, and its mastery only in 2024', () => {
    const fighter = 'add Brom party class=fighter level=3';
    expect(entryOf(fighter, 'Longsword').lines[0].text).toBe('+5 to hit, reach 5 ft.');
    expect(entryOf(fighter, 'Longsword').terms).toBe('');
    expect(entryOf(`house edition 2024\n${fighter}`, 'Longsword').terms).toBe('Mastery: Sap');
    expect(entryOf('add Wren party class=ranger level=3', 'Longbow').lines[0].text).toMatch(/^\+7 to hit/);
  });

  test.each(['', 'attack=casting'])('a spell attack has its caster’s bonus once: %s', (stat) => {
    const script = `add Ilse party hp=9 level=5 int=18 casting=int
      ability Ilse Spark spell=0 ${stat} hit="1d10 fire damage"`;
    expect(entryOf(script, 'Spark').lines[0].text).toMatch(/^\+7 to hit/);
  });

  test('passive scores in the party strip go by exhaustion', () => {
    const { system, state } = open('add Ilse party hp=9 wis=14\ncount Ilse exhaustion 1');
    const columns = system.presentation.glance!(state.creatures[0], state);
    expect(columns.map(({ value }) => value)).toEqual(['10', '7', '7', '–']);
  });

  test('one who has only learnt a spell shows the DC that it has', () => {
    const { system, state } = open('add Ilse party hp=9\nlearn Ilse Sacred Flame');
    expect(system.presentation.glance!(state.creatures[0], state).at(-1)?.value).toBe('10');
  });

  test('a stock hero has the icon of her class, unless she is given one', () => {
    const { state } = open('add Odile party class=cleric\nadd Brom party class=fighter icon=dwarf');
    expect(state.creatures.map(({ icon }) => icon)).toEqual(['cleric', 'dwarf']);
  });
});
