import { describe, expect, test } from 'vitest';
import { reportOnAction } from '#shared/formats/action-report';
import type { Activity } from '#shared/model/activity';
import { withAbilities } from '#shared/rules/abilities';
import { playedOf } from '#shared/rules/activity-text/played';
import { readEntries } from '#shared/systems/fifth-edition/reader/entries/entries';
import type { Section } from '#shared/systems/fifth-edition/reader/printed';
import { TERMS } from '#shared/systems/fifth-edition/words/terms';
import { systemOf } from '#shared/systems/registry';

const system = systemOf('5e');

const SPELLS: Activity[] = [
  {
    name: 'Spark',
    test: 'attack',
    hit: [{ kind: 'damage', amount: { formula: '1d10' } }],
    own: { spell: 0 },
  },
  {
    name: 'Blast',
    test: 'save',
    against: 'dex',
    hit: [{ kind: 'damage', amount: { formula: '8d6' } }],
    own: { spell: 3 },
  },
  { name: 'Hop', cost: 'bonus', effect: [{ kind: 'shift', tiles: 6 }], own: { spell: 2 } },
];

type Entry = [Section, string, string];

function read(...entries: Entry[]) {
  const found = readEntries(
    {
      name: 'Bog Lurker',
      traits: { speed: '30', fly: '60', cr: '5' },
      entries: entries.map(([section, name, text]) => ({ section, name, text })),
      note: '',
      source: '',
      warnings: [],
    },
    (name) => SPELLS.find((spell) => spell.name.toLowerCase() === name.toLowerCase()),
  );
  withAbilities(system, {}, found.abilities);
  return { ...found, called: (name: string) => found.abilities.find((each) => each.name === name)! };
}

const action = (text: string) => read(['action', 'Deed', text]).abilities[0]!;
const trait = (text: string) => read(['trait', 'Gift', text]).abilities[0]!;
const HIT = 'Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 7 (1d8 + 3) slashing damage';
const CLAW: Entry = ['action', 'Claw', `${HIT}.`];
const BITE: Entry = ['action', 'Bite', `${HIT}.`];
const SPIT: Entry = [
  'action',
  'Spit',
  'Ranged Weapon Attack: +4 to hit, range 20/60 ft. Hit: 2 acid damage.',
];
const kinds = (line: Activity['hit']) => line?.map((part) => ('name' in part ? part.name : part.kind));

describe('an attack', () => {
  test.each([
    `${HIT} plus 3 (1d6) fire damage.`,
    'Melee Attack Roll: +5, reach 10 ft. Hit: 7 (1d8 + 3) Slashing damage plus 3 (1d6) Fire damage.',
    'Melee Weapon Attack:+ 5 to hit, reach 10 ft ., one target. 7 (ld8+3) slashing damage and 3 (1 d6) fire damage',
    "+5 to hit, 10', one target, 1d8+3 slashing damage + 1d6 fire.",
    'Melee Weapon Attack: +2 plus PB to hit, reach 10 ft., one target. Hit: 1d8 + PB slashing damage plus 1d6 fire damage.',
    `${HIT}, or 8 (1d10 + 3) slashing damage if used with two hands, plus 3 (1d6) fire damage.`,
  ])('is read from “%s”', (text) => {
    expect(action(text).range).toBe(2);
    expect(reportOnAction(TERMS, action(text))).toMatchObject({
      attackBonus: 5,
      damage: ['1d8+3 slashing', '1d6 fire'],
      played: 'whole',
    });
  });

  test('can be thrown, and can have a bonus below 0', () => {
    expect(
      action(
        'Melee or Ranged Weapon Attack: −1 to hit, reach 5 ft. or range 20/60 ft. Hit: 1 (1d4 – 1) piercing damage.',
      ),
    ).toMatchObject({
      bonus: -1,
      range: 12,
      own: { ranged: true, normal: 4, reach: 1 },
      hit: [{ amount: { formula: '1d4-1' } }],
    });
  });

  test('forces a save on those that its proviso names', () => {
    expect(
      action(
        `${HIT}. If the target isn't a construct, it must succeed on a DC 13 Con save or be poisoned for 1 minute. While poisoned in this way, it can't take reactions. It repeats the save at the end of each of its turns, ending the effect on a success.`,
      ),
    ).toMatchObject({
      thenSave: { against: 'con', dc: 13, only: 'unless construct' },
      thenFailed: [{ name: 'poisoned', implies: ['no reactions'], saveEnds: {}, lasts: { seconds: 60 } }],
    });
  });

  test.each([
    `${HIT}, and the target is grappled (escape DC 14) and restrained.`,
    `${HIT}. The target has the Grappled condition (escape DC 14), and it has the Restrained condition until the grapple ends.`,
  ])('restrains for as long as it grapples, in “%s”', (text) => {
    expect(action(text).hit!.slice(1)).toEqual([
      { kind: 'condition', name: 'grappled', escapeDc: 14, implies: ['restrained'] },
    ]);
  });

  test.each([
    `${HIT}. If the moon is full, the target is stunned.`,
    `${HIT}, and the target is stunned if the moon is full.`,
    `${HIT}, and the target is stunned unless it carries iron.`,
    `${HIT} plus 7 (2d6) fire damage against creatures of wood.`,
    `${HIT}. If the moon is full, the lurker howls. The target is stunned.`,
    `${HIT}. The target takes 7 (2d6) fire damage every hour.`,
  ])('plays no rider that hangs on what it cannot judge, in “%s”', (text) => {
    expect(kinds(action(text).hit)).toEqual(['damage', 'note']);
  });

  test('keeps its dice where the average disagrees, and says so', () => {
    const { abilities, warnings } = read(['action', 'Claw', HIT.replace('7 (', '9 (')]);
    expect(abilities[0]!.hit).toMatchObject([{ amount: { formula: '1d8+3' } }]);
    expect(warnings).toEqual(['Claw: 1d8+3 averages 7, not 9. The dice are kept.']);
  });
});

describe('a saving effect', () => {
  test.each([
    'The lurker belches mud in a 30-foot cone. Each creature in that area must make a DC 14 Dexterity saving throw, taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.',
    'Dexterity Saving Throw: DC 14, each creature in a 30-foot Cone. Failure: 14 (4d6) Acid damage. Success: Half damage.',
    'Each creature in a 30-foot cone makes a DC 14 DEX save. On a failure, it takes 4d6 acid damage. On a success, it takes half the damage.',
    "Belches mud in a 30' cone. Each creature in the area: 14 (4d6) acid (DC 14 Dex half).",
    'Each creature in a 30-foot cone takes 14 (4d6) acid damage. A successful DC 14 Dexterity saving throw halves the damage.',
  ])('is read from “%s”', (text) => {
    expect(action(text)).toEqual({
      name: 'Deed',
      text,
      test: 'save',
      against: 'dex',
      dc: 14,
      area: { kind: 'cone', length: 6 },
      catches: 'everyone',
      hit: [{ kind: 'damage', amount: { formula: '4d6' }, type: 'acid' }],
      miss: [{ kind: 'half' }],
    });
  });

  test('keeps its DC and its area where the rest is not understood', () => {
    const deed = action(
      'Each creature that owes a debt within 20 feet must succeed on a DC 12 Charisma saving throw or confess.',
    );
    expect(deed).toMatchObject({ against: 'cha', dc: 12, area: { kind: 'radius', size: 4 } });
    expect(playedOf(deed)).toBe('part');
  });

  test('is still halved where its targets are not understood', () => {
    const deed = action(
      'Each debtor must make a DC 12 Wisdom saving throw, taking 2d6 psychic damage on a failed save, or half as much damage on a successful one.',
    );
    expect([kinds(deed.hit), kinds(deed.miss)]).toEqual([['damage'], ['half']]);
  });

  test('does not give a condition to those that it only names', () => {
    expect(action('One creature charmed by the lurker takes 2d6 psychic damage.')).toMatchObject({
      only: 'if charmed by you',
      effect: [{ kind: 'damage' }],
    });
    expect(playedOf(action('One creature blinded by smoke takes 2d6 psychic damage.'))).toBe('text');
  });

  test('does not take the outcome of a later roll for its own', () => {
    const deed = action(
      'One creature within 30 feet must succeed on a DC 12 Wisdom saving throw or be charmed. At dawn it makes a Wisdom check. On a failure, it dies.',
    );
    expect(kinds(deed.hit)).toEqual(['charmed']);
  });

  test('shares one recharge among its options', () => {
    const { abilities, traits } = read([
      'action',
      'Vapours (Recharge 5–6)',
      'The lurker uses one of the following vapours.\nRed Mist. Each creature within 10 feet takes 3 (1d6) fire damage.\nBlue Mist. Each creature within 10 feet takes 3 (1d6) cold damage.',
    ]);
    expect(abilities.map(({ name, spends }) => [name, spends?.counter])).toEqual([
      ['Red Mist', 'vapours'],
      ['Blue Mist', 'vapours'],
    ]);
    expect(traits.counters).toBe('vapours 1 recharge 5');
  });
});

describe('Multiattack', () => {
  const ways = (text: string) =>
    read(['action', 'Multiattack', text], CLAW, BITE, SPIT).abilities.flatMap(({ sequence }) =>
      sequence
        ? sequence.map(({ name, times, or = [] }) => `${times} ${[name, ...or].join('/')}`).join(', ')
        : [],
    );

  test.each([
    ['The lurker makes three attacks: one with its bite and two with its claws.', ['1 Bite, 2 Claw']],
    [
      'The lurker attacks twice with its claws. In place of one claw attack, it can use Spit.',
      ['1 Claw, 1 Claw/Spit'],
    ],
    ['The lurker makes two attacks, using Claw or Spit in any combination.', ['2 Claw/Spit']],
    ['The lurker makes two melee attacks or three Spit attacks.', ['2 Claw/Bite', '3 Spit']],
    ['Three Claw attacks. It can replace two attacks with a use of Spit.', ['3 Claw', '1 Claw, 1 Spit']],
    ['The lurker makes two Claw attacks. If both hit, it makes one Bite attack.', ['2 Claw']],
    ['The lurker makes two Tail attacks.', []],
  ])('reads “%s”', (text, expected) => expect(ways(text)).toEqual(expected));
});

describe('the other sections', () => {
  test('count legendary actions, and keep their names apart', () => {
    const { called, traits } = read(
      BITE,
      ['legendary', '', 'The lurker can take 2 legendary actions.'],
      [
        'legendary',
        'Bite (Costs 2 Actions)',
        "The lurker flies up to half its fly speed, and it makes one Bite attack. The lurker can't take this action again until the start of its next turn.",
      ],
    );
    expect(traits.counters).toBe('legendary 2 a turn');
    expect(called('Bite (legendary)')).toMatchObject({
      spends: { counter: 'legendary', amount: 2 },
      uses: { max: 1, back: 'turn' },
      first: [{ name: 'moves', values: ['30'] }],
      sequence: [{ name: 'Bite', times: 1 }],
    });
  });

  test('give a reaction its trigger', () => {
    const { called } = read(CLAW, [
      'reaction',
      'Lash Out',
      'When a creature hits the lurker with a melee attack, the lurker makes one Claw attack against it.',
    ]);
    expect(called('Lash Out')).toMatchObject({
      trigger: { on: 'struck', timing: 'reaction' },
      sequence: [{ name: 'Claw' }],
    });
  });

  test('copy spells by slot and by the day, and keep an unknown one as text that spends its cost', () => {
    const { called, traits } = read([
      'trait',
      'Spellcasting',
      'The lurker is a 5th-level spellcaster. Its spellcasting ability is Wisdom (spell save DC 14, +6 to hit with spell attacks).\nCantrips (at will): spark\n1st level (4 slots): mud song\n2nd level (2 slots): hop\n2/Day Each: Blast (level 5 version)',
    ]);
    expect(traits).toEqual({
      casting: 'wis',
      slots: '4,2',
      'spell-dc': '14',
      'spell-attack': '6',
      'caster-level': '5',
    });
    expect(called('Spark').bonus).toBe(6);
    expect(called('Hop')).toEqual(SPELLS[2]);
    expect(called('Blast')).toMatchObject({
      dc: 14,
      uses: { max: 2, back: 'long rest' },
      own: { slotless: true, 'cast-at': 5 },
    });
    expect([playedOf(called('Mud Song')), called('Mud Song').own]).toEqual(['text', { spell: 1 }]);
  });
});

describe('a trait', () => {
  test('is known by its sentences, and not by its name', () => {
    expect(
      trait(
        "The lurker regains 7 hit points at the start of its turn. If the lurker takes cold or radiant damage, this trait doesn't function on its next turn.",
      ),
    ).toMatchObject({ passive: true, effect: [{ name: 'regeneration', values: ['7', 'cold or radiant'] }] });
    expect(playedOf(read(['trait', 'Pack Tactics', 'The lurker likes company.']).abilities[0]!)).toBe('text');
  });

  test('gives no advantage that is meant only for some places', () => {
    expect(playedOf(trait('The lurker has advantage on Dexterity (Stealth) checks made in a bog.'))).toBe(
      'text',
    );
  });

  test('happens by itself only where its trigger is certain', () => {
    const aura =
      'that starts its turn within 10 feet of the lurker must succeed on a DC 11 Constitution saving throw or be poisoned for 1 round.';
    expect(trait(`Any creature ${aura}`)).toMatchObject({
      trigger: { on: 'starts-near', timing: 'automatic' },
      range: 2,
    });
    expect(trait(`While it rains, any creature ${aura}`).trigger).toBeUndefined();
  });

  test('joins a charge to its attack', () => {
    const { called } = read(CLAW, [
      'trait',
      'Rush',
      'If the lurker moves at least 15 feet straight toward a creature and then hits it with a claw attack on the same turn, the target takes an extra 5 (2d4) damage.',
    ]);
    expect(called('Claw').hit![1]).toMatchObject({ type: 'slashing', only: 'if you charged 15 feet' });
    expect(kinds(called('Rush').effect)).toEqual(['included']);
  });
});

describe('the wordings of other books', () => {
  const report = (text: string) => reportOnAction(TERMS, action(text));

  test.each([
    [`${HIT} plus 3 (1d6) fire, cold, or acid damage (the lurker's choice).`, '1d6 fire', 'whole'],
    [`${HIT} + 1d6 (3) fire dmg.`, '1d6 fire', 'whole'],
    [
      `${HIT}, or 2 (1d4) slashing damage while shrunk, plus 3 (1d6) fire damage, and it howls.`,
      '1d6 fire',
      'part',
    ],
    [`${HIT} of a type that suits its mood plus 3 (1d6) fire damage.`, '1d6 fire', 'part'],
    [`${HIT} plus 3 (1d6) bog damage.`, '1d6', 'part'],
  ])('“%s” has both its damages', (text, second, played) => {
    expect(report(text)).toMatchObject({ damage: ['1d8+3 slashing', second], played });
  });

  test('damage that hangs on something unknown is not dealt', () => {
    expect(report(`${HIT} plus 3 (1d6) fire damage if the target is wet.`).damage).toEqual([
      '1d8+3 slashing',
    ]);
  });

  test('a proviso after a second sum is about all of that sum', () => {
    const { hit } = action(
      `${HIT} plus 2 acid damage, or 3 slashing damage plus 1 acid damage if the lurker has half of its hp or fewer.`,
    );
    expect(hit?.map(({ only }) => only?.split(' ')[0])).toEqual(['unless', 'unless', 'if', 'if']);
  });

  test('a melee attack that says “range” has a reach', () => {
    const bite = action('Melee Weapon Attack: +5 to hit, range 10 ft., one target. Hit: 2 acid damage.');
    expect([bite.range, bite.own]).toEqual([2, undefined]);
  });

  test.each([
    'Each creature within 10 feet takes 7 (2d6) cold damage and is knocked prone, or half damage with a successful DC 14 Dexterity saving throw.',
    "Each creature within 10': 7 (2d6) cold and knocked prone (DC 14 Dex half damage, not prone).",
    'Creatures within 10 feet who fail a DC 14 Dexterity save take 7 (2d6) cold damage and fall prone. Those who succeed take half damage.',
  ])('a save is read from “%s”', (text) => {
    const deed = action(text);
    expect([deed.dc, kinds(deed.hit), kinds(deed.miss), playedOf(deed)]).toEqual([
      14,
      ['damage', 'prone'],
      ['half'],
      'whole',
    ]);
  });

  test('a save that is named last halves only the last damage of a hit', () => {
    const sting = action(
      `${HIT} plus 7 (2d6) poison damage, or half as much poison damage with a successful DC 12 Constitution saving throw.`,
    );
    expect(sting).toMatchObject({
      hit: [{ type: 'slashing' }],
      thenSave: { against: 'con', dc: 12 },
      thenFailed: [{ type: 'poison' }],
      thenSaved: [{ kind: 'half' }],
    });
  });

  test('a save that hangs on something unknown is an ability of its own, and no step of a Multiattack', () => {
    const { called } = read(
      [
        'action',
        'Claw',
        `${HIT}. If the target is wet, it must succeed on a DC 13 Strength saving throw or fall prone.`,
      ],
      ['action', 'Multiattack', 'The lurker makes two claw attacks.'],
    );
    expect(called('Claw').thenSave).toBeUndefined();
    expect(called('Claw (save)')).toMatchObject({ cost: 'free', dc: 13, hit: [{ name: 'prone' }] });
    expect(called('Multiattack').sequence).toEqual([{ name: 'Claw', times: 2 }]);
  });

  test('any one attack can be replaced, and no more than one', () => {
    const text = 'The lurker attacks with its bite and claw. It can replace one attack with Spit.';
    const { abilities } = read(CLAW, BITE, SPIT, ['action', 'Multiattack', text]);
    expect(abilities.flatMap(({ sequence }) => (sequence ? [sequence.map(({ or }) => or)] : []))).toEqual([
      [undefined, ['Spit']],
      [['Spit'], undefined],
    ]);
  });

  test.each([
    [' from one of three arms.', 3],
    ['. Until this grapple ends, the lurker can’t claw a different creature.', 1],
    ['. Until this grapple ends, the lurker can’t bite a different creature.', undefined],
  ])('a grapple “%s” limits its claw to %s', (ending, limbs) => {
    const claw = read([
      'action',
      'Claw',
      `${HIT}, and the target is grappled (escape DC 12)${ending}`,
    ]).called('Claw');
    expect([claw.own?.limbs, playedOf(claw)]).toEqual([limbs, limbs ? 'whole' : 'part']);
  });

  test('a form is a limit that is played only where the block can take it', () => {
    const claw: Entry = ['action', 'Claw (Toad or Mist Form Only)', `${HIT}.`];
    const change: Entry = [
      'bonus',
      'Slip',
      'The lurker polymorphs into a toad or a mist, or back into its true form.',
    ];
    expect(read(claw, change).called('Claw').own).toEqual({ forms: 'toad or mist' });
    expect(playedOf(read(claw).called('Claw'))).toBe('part');
  });

  test('ongoing damage falls as a turn ends', () => {
    expect(kinds(action(`${HIT}, and the target takes 3 (1d6) ongoing fire damage.`).hit)).toContain(
      'hurts each turn',
    );
  });

  test('an opening in which the creature does more is no mere description', () => {
    const save = 'Each creature within 5 feet must succeed on a DC 12 Wisdom save or fall prone.';
    expect(playedOf(action(`The lurker croaks. ${save}`))).toBe('whole');
    expect(playedOf(action(`The lurker croaks and vanishes. ${save}`))).toBe('part');
  });
});

describe('any text', () => {
  test.each([
    '',
    '((((',
    'DC 9999 Dex save '.repeat(3000),
    `${HIT.replace('1d8', '0d0')}.`,
    'a. '.repeat(20_000),
    'Each creature within 9000 feet takes 1 fire damage.',
  ])('gives abilities that can be played (%#)', (text) => {
    const { entries } = read(['action', 'A very long name '.repeat(9), text], ['trait', '(0/Day)', text]);
    expect(entries.map(({ abilities }) => abilities.length)).toEqual([1, 1]);
  });
});

describe('the built-in monsters', () => {
  const foes = system.content.foes!.ready;

  test('name only their own abilities in a sequence', () => {
    const strays = foes.flatMap(({ abilities }) =>
      abilities
        .flatMap(({ sequence = [] }) => sequence.flatMap(({ name, or = [] }) => [name, ...or]))
        .filter(
          (step) => !abilities.some(({ name, passive, sequence }) => name === step && !passive && !sequence),
        ),
    );
    expect(strays).toEqual([]);
  });
});
