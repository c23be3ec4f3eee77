import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { READER } from '#shared/systems/fifth-edition/reader/index';
import { draftsIn } from '#shared/systems/fifth-edition/reader/layouts/layouts';
import { BELCH, BITE, LURKER_CSV, lurkerText, REEDS, SPARK_TEXT, sparkText } from '../../support/stat-blocks';

const read = (text: string) => READER.readText(text, () => undefined);
const namesIn = (text: string) => read(text).foes.map(({ design }) => design.name);
const entriesIn = (text: string) =>
  draftsIn(text).blocks[0].entries.map(({ section, name }) => `${section}: ${name}`);
const TOP =
  'Newt\nTiny beast, unaligned\nArmor Class 11\nHit Points 2 (1d4)\nSpeed 20 ft.\nChallenge 0 (10 XP)\n';

const SCORES = { strength: 16, dexterity: 12, constitution: 14, intelligence: 5, wisdom: 11, charisma: 6 };
const TRAITS = [{ name: 'Reed Cloak', desc: REEDS }];
const ACTIONS = [
  { name: 'Bite', desc: BITE },
  { name: 'Foul Belch (Recharge 5-6)', desc: BELCH },
];
const COMMON = {
  name: 'Fen Lurker',
  size: 'Large',
  type: 'monstrosity',
  alignment: 'neutral evil',
  languages: 'Aquan',
};
const DEFENCES = {
  damage_immunities: 'poison',
  condition_immunities: 'poisoned',
  senses: 'darkvision 60 ft., passive Perception 10',
};
const OPEN5E = {
  ...COMMON,
  ...SCORES,
  ...DEFENCES,
  armor_class: 14,
  hit_points: 45,
  hit_dice: '6d10+12',
  constitution_save: 4,
  strength_save: null,
  challenge_rating: '2',
};
const FANTASY = {
  ...COMMON,
  ...DEFENCES,
  ac: 14,
  hp: 45,
  hit_dice: '6d10 + 12',
  speed: '30 ft., swim 40 ft.',
  stats: Object.values(SCORES),
  saves: [{ constitution: 4 }],
  skillsaves: [{ name: '[[skills#Stealth|Stealth]]', desc: '+5' }],
  cr: 2,
  traits: TRAITS,
  actions: ACTIONS,
};
const IMPROVED = {
  Name: 'Fen Lurker',
  Type: 'Large monstrosity, neutral evil',
  HP: { Value: 45, Notes: '(6d10+12)' },
  AC: { Value: 14, Notes: '' },
  Speed: ['walk 30 ft.', 'swim 40 ft.'],
  Abilities: { Str: 16, Dex: 12, Con: 14, Int: 5, Wis: 11, Cha: 6 },
  Saves: [{ Name: 'Con', Modifier: 4 }],
  Skills: [{ Name: 'Stealth', Modifier: 5 }],
  DamageImmunities: ['poison'],
  ConditionImmunities: ['poisoned'],
  Senses: ['darkvision 60 ft.', 'passive Perception 10'],
  Languages: ['Aquan'],
  Challenge: '2',
  Traits: [{ Name: 'Reed Cloak', Content: REEDS }],
  Actions: [
    { Name: 'Bite', Content: BITE, Usage: '' },
    { Name: 'Foul Belch', Content: BELCH, Usage: 'Recharge 5-6' },
  ],
};

const markdown = (label: (name: string, value: string) => string, gap: string) =>
  [
    '## Fen Lurker',
    '*Large monstrosity, neutral evil*',
    '___',
    label('Armor Class', '14'),
    label('Hit Points', '45 (6d10 + 12)'),
    label('Speed', '30 ft., swim 40 ft.'),
    '|STR|DEX|CON|INT|WIS|CHA|',
    '|:---:|:---:|:---:|:---:|:---:|:---:|',
    '|16 (+3)|12 (+1)|14 (+2)|5 (-3)|11 (0)|6 (-2)|',
    label('Saving Throws', 'Con +4'),
    label('Skills', 'Stealth +5'),
    label('Damage Immunities', 'poison'),
    label('Condition Immunities', '[poisoned](rules.md#poisoned)'),
    label('Senses', 'darkvision 60 ft., passive Perception 10'),
    label('Languages', 'Aquan'),
    label('Challenge', '2 (450 XP)'),
    '___',
    `***Reed Cloak.*** ${REEDS}`,
    '### Actions',
    `**_Bite_**. ${BITE.replace(/Melee Weapon Attack:|Hit:/g, '*$&*')}`,
    gap,
    `**Foul Belch** (Recharge 5-6). ${BELCH}`,
  ].join('\n');

const ROWS = 'STR DEX CON INT WIS CHA\n16 (+3) 12 (+1) 14 (+2) 5 (−3) 11 (+0) 6 (−2)';
const LAYOUTS = {
  'a PDF': lurkerText(),
  'capitals and Windows line ends': lurkerText('FEN LURKER')
    .replace('Actions', 'ACTIONS')
    .replaceAll('\n', '\r\n'),
  'scores in a column': lurkerText().replace(
    ROWS,
    'STR\n16 (+3)\nDEX\n12 (+1)\nCON\n14 (+2)\nINT\n5 (-3)\nWIS\n11 (+0)\nCHA\n6 (-2)',
  ),
  'one word of the scores to a line': lurkerText().replace(ROWS, ROWS.replaceAll(' ', '\n')),
  'page ends': lurkerText()
    .replace('Large', 'Beasts of the Fen\n11\nLarge')
    .replace('16 (+3)', '12\nBeasts of the Fen\n16 (+3)')
    .replace('one target', 'Beasts of the Fen 13\none target'),
  'one line': `Fen Lurker Large monstrosity, neutral evil Armor Class 14 Hit Points 45 (6d10 + 12) Speed 30 ft., swim 40 ft. ${ROWS.replace('\n', ' ')} Saving Throws Con +4 Skills Stealth +5 Damage Immunities poison Condition Immunities poisoned Senses darkvision 60 ft., passive Perception 10 Languages Aquan Challenge 2 (450 XP) Reed Cloak. ${REEDS} Actions Bite. ${BITE} Foul Belch (Recharge 5-6). ${BELCH}`,
  'the 2024 layout': `Fen Lurker
Large Monstrosity, Neutral Evil
AC 14 Initiative +1 (11)
HP 45 (6d10 + 12)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 16 +3 +3 Dex 12 +1 +1 Con 14 +2 +4
Int 5 −3 −3 Wis 11 +0 +0 Cha 6 −2 −2
Skills Stealth +5
Immunities Poison; Poisoned
Senses darkvision 60 ft.; Passive Perception 10
Languages Aquan
CR 2 (XP 450; PB +2)
Traits
Reed Cloak. ${REEDS}
Actions
Bite. ${BITE}
Foul Belch (Recharge 5-6). ${BELCH}`,
  Markdown: markdown((name, value) => `**${name}:** ${value}  `, ''),
  'legacy Homebrewery': `___\n${markdown((name, value) => `- **${name}** ${value}`, '').replace(/^/gm, '> ')}\n\nIt is feared.`,
  'Homebrewery V3': `{{monster,frame,wide\n${markdown((name, value) => `**${name}** :: ${value}`, ':')}\n}}\n\\page\nIt is feared.`,
  'a statblock fence': `---\nstatblock: inline\n---\n# Lurkers\n\`\`\`statblock\n${stringify(FANTASY)}\`\`\`\n`,
  'front matter': `---\nstatblock: true\n${stringify(FANTASY)}---\nIt is feared.`,
  'a YAML list': stringify([FANTASY]),
  dnd5eapi: JSON.stringify({
    ...COMMON,
    ...SCORES,
    armor_class: [{ type: 'natural', value: 14 }],
    hit_points: 45,
    hit_dice: '6d10',
    speed: { walk: '30 ft.', swim: '40 ft.' },
    proficiencies: [
      { value: 4, proficiency: { name: 'Saving Throw: CON' } },
      { value: 5, name: 'Skill: Stealth' },
    ],
    damage_immunities: ['poison'],
    condition_immunities: [{ name: 'Poisoned' }],
    senses: { darkvision: '60 ft.', passive_perception: 10 },
    challenge_rating: 2,
    special_abilities: TRAITS,
    actions: [
      ACTIONS[0],
      { name: 'Foul Belch', desc: BELCH, usage: { type: 'recharge on roll', dice: '1d6', min_value: 5 } },
    ],
  }),
  'a page of Open5e v1': JSON.stringify({
    count: 1,
    results: [
      {
        ...OPEN5E,
        speed: { walk: 30, swim: 40 },
        skills: { stealth: 5 },
        special_abilities: TRAITS,
        actions: ACTIONS,
        reactions: '',
      },
    ],
  }),
  'a fixture of Open5e v1': JSON.stringify([
    {
      model: 'api.monster',
      pk: 'fen-lurker',
      fields: {
        ...OPEN5E,
        speed_json: '{"walk": 30, "swim": 40}',
        skills_json: '{"stealth": 5}',
        special_abilities_json: JSON.stringify(TRAITS),
        actions_json: JSON.stringify(ACTIONS),
        reactions_json: 'null',
      },
    },
  ]),
  'Open5e v2': JSON.stringify({
    ...COMMON,
    type: { name: 'Monstrosity', key: 'monstrosity' },
    languages: { as_string: 'Aquan', data: [] },
    armor_class: 14,
    hit_points: 45,
    hit_dice: '6d10+12',
    speed: { walk: 30, unit: 'feet', swim: 40 },
    ability_scores: SCORES,
    saving_throws: { constitution: 4 },
    skill_bonuses: { stealth: 5 },
    resistances_and_immunities: {
      damage_immunities_display: 'poison',
      condition_immunities: [{ name: 'Poisoned' }],
    },
    darkvision_range: 60,
    passive_perception: 10,
    challenge_rating_decimal: '2.000',
    traits: TRAITS,
    actions: [
      {
        name: 'Foul Belch',
        desc: BELCH,
        action_type: 'ACTION',
        order_in_statblock: 1,
        usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 },
      },
      { ...ACTIONS[0], action_type: 'ACTION', order_in_statblock: 0, usage_limits: null },
    ],
  }),
  'Improved Initiative': JSON.stringify([IMPROVED]),
  'an export of Improved Initiative': JSON.stringify({
    'ImprovedInitiative.Creatures': '["a1"]',
    'ImprovedInitiative.Creatures.a1': JSON.stringify(IMPROVED),
  }),
  'cells of a spreadsheet': LURKER_CSV,
};

describe('one monster', () => {
  test.each(Object.entries(LAYOUTS))('is the same from %s', (_layout, text) => {
    const { foes, warnings } = read(text);
    expect({ count: foes.length, warnings, own: foes[0]?.warnings }).toEqual({
      count: 1,
      warnings: [],
      own: [],
    });
    expect(foes[0].design).toMatchObject({
      name: 'Fen Lurker',
      tags: ['monstrosity', 'large'],
      traits: {
        ...{ ac: '14', hp: '45', 'hit-dice': '6d10+12', speed: '30', swim: '40', size: '2', cr: '2' },
        ...{ str: '16', dex: '12', con: '14', int: '5', wis: '11', cha: '6', alignment: 'neutral evil' },
        ...{ skills: 'stealth +5', immune: 'poison; poisoned', senses: 'darkvision 60 ft.', passive: '10' },
        saves: expect.stringMatching(/^con(?:stitution)? \+4$/),
        languages: 'Aquan',
      },
    });
    expect(foes[0].entries.map(({ section, name, text }) => [section, name, text])).toEqual([
      ['Traits', 'Reed Cloak', REEDS],
      ['Actions', 'Bite', BITE],
      ['Actions', 'Foul Belch (Recharge 5-6)', BELCH],
    ]);
    expect(foes[0].note.includes('It is feared.')).toBe(text.includes('It is feared.'));
  });
});

describe('where an entry starts in wrapped text', () => {
  test('not at a name that ends a sentence, a label inside an attack, or a choice of its own', () => {
    const text = `${TOP}Actions
Croak. A creature that succeeds is immune to the newt's
Dire Croak. The effect ends when the newt drops to 0
Hit Points. It can croak again only after a long nap.
Nip. Melee Weapon Attack: +2 to hit, reach 5 ft., one target.
Hit: 1 piercing damage.
Breath Weapons (1/Day). It uses one of the following.
Mud Breath. Each creature within 5 feet is blinded.
Swamp Call (Recharges after a Short or Long
Rest). The newt calls 2 newts.`;
    expect(entriesIn(text)).toEqual([
      'action: Croak',
      'action: Nip',
      'action: Breath Weapons (1/Day)',
      'action: Swamp Call (Recharges after a Short or Long Rest)',
    ]);
  });

  test('after a list of spells, and at a name that starts like a label', () => {
    const text = `${TOP}Speed Burst. The newt can dash as a bonus action.
Innate Spellcasting. The newt can cast these spells:
At will: light, mage
hand
1/day: fog cloud
Slick Skin. The newt is hard to hold.
Legendary Actions
The newt can take 2 legendary actions.
Attack. The newt nips.`;
    expect(entriesIn(text)).toEqual([
      'trait: Speed Burst',
      'trait: Innate Spellcasting',
      'trait: Slick Skin',
      'legendary: ',
      'legendary: Attack',
    ]);
    expect(draftsIn(text).blocks[0].entries[1].text).toBe(
      'The newt can cast these spells:\nAt will: light, mage hand\n1/day: fog cloud',
    );
  });

  test('and no block starts at the figures of an object', () => {
    expect(
      namesIn(`${TOP}Actions\nWeb. The webbing can be attacked, and has\nAC 10 and\nHP 5, and it burns.`),
    ).toEqual(['Newt']);
  });
});

describe('a text of many', () => {
  const caster = `${TOP}Innate Spellcasting. The newt's spellcasting ability is Wisdom (spell save DC 11). It can innately cast the following spells:\n1/day: marsh spark\n`;

  test('gives its monsters and spells, and the monsters find those spells', () => {
    const { foes, spells } = read(
      `${lurkerText()}\nLurkers haunt the fens, where nobody goes.\n\n${caster}\n${sparkText()}`,
    );
    expect(foes.map(({ design }) => design.name)).toEqual(['Fen Lurker', 'Newt']);
    expect(foes[0].note).toBe(
      'Armour class: 14 (natural armor)\n\nLurkers haunt the fens, where nobody goes.',
    );
    expect(spells.map(({ activity, level }) => [activity.name, level])).toEqual([['Marsh Spark', 2]]);
    expect(foes[1].design.abilities.map(({ name }) => name)).toContain('Marsh Spark');
  });

  test('names a block that cannot be read, with its line and the cause', () => {
    const { foes, warnings } = read(
      `${TOP.replace('2 (1d4)', 'as its maker has')}\n${lurkerText()}\n${TOP.replace(/Armor.*\n/, '')}`,
    );
    expect(foes).toHaveLength(1);
    expect(warnings).toEqual([
      'Line 1: “Newt” is left out. Its hit points, “as its maker has”, are not a number.',
      'Line 36: “Newt” is left out. It has no armour class.',
    ]);
  });

  test('keeps in the note, with a warning, what the sheet would refuse', () => {
    const [{ design, note, warnings }] = read(
      lurkerText().replace('Stealth +5', 'Stealth +5, Fishing +9').replace('45 (', '50 ('),
    ).foes;
    expect(design.traits).toMatchObject({ hp: '50', skills: 'stealth +5' });
    expect(note).toContain('Skills: fishing +9');
    expect(warnings).toEqual([
      'It has 50 hit points as printed, but 6d10+12 averages 45.',
      expect.stringContaining('“Skills: fishing +9” is kept in its note.'),
    ]);
  });

  test('finds nothing in text of another kind', () => {
    expect(read('Dear Hask,\n\nBring the armor, and mind your speed.')).toMatchObject({
      foes: [],
      spells: [],
      warnings: [],
    });
  });
});

describe('one spell', () => {
  const higher = 'The damage increases by 1d8 for each slot level above 2nd.';
  const fields = {
    name: 'Marsh Spark',
    range: 'Self (15-foot cone)',
    duration: 'Instantaneous',
    casting_time: '1 action',
  };
  test.each(
    Object.entries({
      'a PDF': sparkText(),
      'the 2024 layout': sparkText()
        .replace('2nd-level evocation', 'Level 2 Evocation (Druid)')
        .replace('At Higher Levels', 'Using a Higher-Level Spell Slot'),
      'a web page': `Marsh Spark\nLevel\n2nd\nCasting Time\n1 action\nRange/Area\nSelf (15-foot cone)\nComponents\nV, S, M (a pinch of dried peat)\nDuration\nInstantaneous\nSchool\nEvocation\n${SPARK_TEXT}\nAt Higher Levels. ${higher}`,
      dnd5eapi: JSON.stringify({
        ...fields,
        level: 2,
        school: { name: 'Evocation' },
        components: ['V', 'S', 'M'],
        material: 'a pinch of dried peat.',
        desc: [SPARK_TEXT],
        higher_level: [higher],
        concentration: false,
      }),
      Open5e: JSON.stringify({
        ...fields,
        level: '2nd-level',
        school: 'evocation',
        components: 'V, S, M',
        material: 'a pinch of dried peat',
        desc: SPARK_TEXT,
        higher_level: higher,
        concentration: 'no',
        ritual: 'no',
      }),
    }),
  )('is the same from %s', (_layout, text) => {
    expect(draftsIn(text).spells).toMatchObject([
      {
        name: 'Marsh Spark',
        level: 2,
        school: 'evocation',
        castingTime: '1 action',
        range: 'Self (15-foot cone)',
        components: 'V, S, M (a pinch of dried peat)',
        duration: 'Instantaneous',
        concentration: false,
        ritual: false,
        text: SPARK_TEXT,
        higher,
      },
    ]);
  });
});

describe('limits', () => {
  test.each([
    ['['.repeat(100), 'nested more than 32 deep'],
    ['\n'.repeat(1_000_001), 'more than 1,000,000 lines'],
    ['[{"name": "Newt",\n"ac": 11,,}]', 'not valid JSON, at line 2'],
  ])('a text is refused with its cause: %#', (text, reason) => {
    expect(() => read(text)).toThrow(reason);
  });

  test('bad YAML costs only its own block', () => {
    const { foes, warnings } = read(
      `\`\`\`statblock\nname: Newt\nac: [11\n\`\`\`\n\`\`\`statblock\n${stringify(FANTASY)}\`\`\``,
    );
    expect(foes).toHaveLength(1);
    expect(warnings).toEqual([
      expect.stringMatching(/^Line 2: “Newt” is left out. It is not valid YAML, at line 3/),
    ]);
  });
});
