/** One stock hero for each class, with what counts most in a fight. Features come at the levels of the 2014 rules. */

import type { Values } from '../../../forms/values';
import type { ClassName } from '../words/kinds';
import { modifierOf, type Score } from '../words/scores';
import { fullSlots, halfSlots, pactSlots, reached } from './progress';

export interface Build {
  hitDie: number;
  /** The first is the best, and rises to 20. Constitution rises after that. */
  scores: [Score, Score, Score, Score, Score];
  /** Keys of the sheet. */
  traits(level: number, best: number): Values;
  weapons: string[];
  /** Each with the level from which she has it, and written as `ability` takes it. */
  features?(level: number): [number, Values][];
  /** She has those for which she has a slot. */
  spells?: string[];
}

export const bestScoreAt = (level: number): number => 16 + 2 * reached(level, 4, 8);
export const constitutionAt = (level: number): number => 14 + 2 * reached(level, 12, 16);

const passive = (name: string, effect: string): Values => ({ name, usage: 'passive', effect });

const EVASION = passive('Evasion', 'evasion');
const twoAttacksFrom5 = (level: number): Values => ({ attacks: 1 + reached(level, 5) });

/** Mage armour is counted in. */
const ROBED_AC = 15;

const MONK_DICE = ['1d4', '1d6', '1d8', '1d10'];

function monkFeatures(level: number): [number, Values][] {
  const die = MONK_DICE[reached(level, 5, 11, 17)];
  const strike = { attack: 'dex', range: 1, hit: `${die} + dex bludgeoning damage`, magical: level >= 6 };
  const dc = 8 + Math.ceil(level / 4) + 1 + 2;
  return [
    [1, { name: 'Strike', ...strike }],
    [1, { name: 'Martial Arts', cost: 'bonus', sequence: 'Strike' }],
    [2, { name: 'Flurry of Blows', cost: 'bonus', spends: 'ki', sequence: 'Strike x2' }],
    [2, { name: 'Patient Defence', cost: 'bonus', spends: 'ki', effect: 'you takes the dodge action' }],
    [
      5,
      {
        name: 'Stunning Strike',
        trigger: 'hits',
        cost: 'free',
        spends: 'ki',
        range: 1,
        save: 'con',
        dc,
        hit: 'stunned until the end of your next turn',
      },
    ],
    [7, EVASION],
  ];
}

export const BUILDS: Record<ClassName, Build> = {
  barbarian: {
    hitDie: 12,
    scores: ['str', 'dex', 'wis', 'cha', 'int'],
    traits: (level) => ({
      ...twoAttacksFrom5(level),
      ac: 12 + modifierOf(constitutionAt(level)),
      speed: level >= 5 ? 40 : 30,
      saves: 'str, con',
      skills: 'athletics, perception, survival',
      mastery: true,
    }),
    weapons: ['Greataxe', 'Javelin'],
    features: (level) => [
      [
        1,
        {
          name: 'Rage',
          cost: 'bonus',
          usage: 'long-rest',
          uses: 2 + reached(level, 3, 6, 12, 17),
          effect: [
            `+${2 + reached(level, 9, 16)} melee damage`,
            'advantage on str saves',
            'advantage on str checks',
            'resist bludgeoning half',
            'resist piercing half',
            'resist slashing half',
          ]
            .map((phrase) => `you ${phrase} for 1 minute or until you drop`)
            .join(', '),
        },
      ],
      [2, passive('Reckless Attack', 'reckless')],
      [2, passive('Danger Sense', 'advantage on dex saves')],
      [7, passive('Feral Instinct', 'advantage on initiative')],
      [9, passive('Brutal Critical', `brutal critical ${reached(level, 9, 13, 17)}`)],
    ],
  },
  bard: {
    hitDie: 8,
    scores: ['cha', 'dex', 'wis', 'int', 'str'],
    traits: (level) => ({
      ac: 14,
      saves: 'dex, cha',
      skills: 'insight, perception, performance, persuasion',
      casting: 'cha',
      slots: fullSlots(level),
    }),
    weapons: ['Rapier'],
    features: (level) => [
      [
        1,
        {
          name: 'Bardic Inspiration',
          cost: 'bonus',
          usage: level >= 5 ? 'rest' : 'long-rest',
          uses: modifierOf(bestScoreAt(level)),
          target: 'ally',
          range: 12,
          effect: `+1d${6 + 2 * reached(level, 5, 10, 15)} to attacks for 10 minutes (for one roll)`,
        },
      ],
    ],
    spells: [
      'Vicious Mockery',
      'Healing Word',
      'Thunderwave',
      'Faerie Fire',
      'Shatter',
      'Hold Person',
      'Hypnotic Pattern',
      'Hold Monster',
      'Mass Cure Wounds',
      'Power Word Stun',
      'Power Word Kill',
    ],
  },
  cleric: {
    hitDie: 8,
    scores: ['wis', 'str', 'cha', 'dex', 'int'],
    traits: (level) => ({
      ac: 18,
      saves: 'wis, cha',
      skills: 'insight, medicine, religion',
      casting: 'wis',
      slots: fullSlots(level),
    }),
    weapons: ['Mace'],
    spells: [
      'Sacred Flame',
      'Bless',
      'Cure Wounds',
      'Guiding Bolt',
      'Healing Word',
      'Spiritual Weapon',
      'Spirit Guardians',
      'Flame Strike',
      'Mass Cure Wounds',
      'Harm',
      'Heal',
    ],
  },
  druid: {
    hitDie: 8,
    scores: ['wis', 'dex', 'int', 'cha', 'str'],
    traits: (level) => ({
      ac: 16,
      saves: 'int, wis',
      skills: 'nature, perception, survival',
      casting: 'wis',
      slots: fullSlots(level),
    }),
    weapons: ['Scimitar'],
    spells: [
      'Produce Flame',
      'Entangle',
      'Healing Word',
      'Thunderwave',
      'Moonbeam',
      'Call Lightning',
      'Blight',
      'Ice Storm',
      'Mass Cure Wounds',
      'Heal',
      'Sunburst',
    ],
  },
  fighter: {
    hitDie: 10,
    scores: ['str', 'dex', 'wis', 'cha', 'int'],
    traits: (level) => ({
      ac: 18 + reached(level, 5, 9),
      attacks: 1 + reached(level, 5, 11, 20),
      saves: 'str, con',
      skills: 'athletics, perception',
      mastery: true,
    }),
    weapons: ['Longsword', 'Javelin'],
    features: (level) => [
      [1, passive('Duelling', '+2 melee damage')],
      [1, { name: 'Second Wind', cost: 'bonus', usage: 'rest', effect: `you heal 1d10+${level}` }],
      [
        2,
        {
          name: 'Action Surge',
          cost: 'free',
          usage: 'rest',
          uses: reached(level, 2, 17),
          effect: 'you extra action',
        },
      ],
      [3, passive('Improved Critical', `+${reached(level, 3, 15)} critical range`)],
    ],
  },
  monk: {
    hitDie: 8,
    scores: ['dex', 'wis', 'str', 'int', 'cha'],
    traits: (level, best) => ({
      ...twoAttacksFrom5(level),
      ac: 12 + best,
      speed: 30 + 5 * reached(level, 2, 2, 6, 10, 14, 18),
      saves: 'str, dex',
      skills: 'acrobatics, insight, stealth',
      counters: level >= 2 ? `ki ${level} a rest` : '',
    }),
    weapons: ['Dart'],
    features: monkFeatures,
  },
  paladin: {
    hitDie: 10,
    scores: ['str', 'cha', 'wis', 'dex', 'int'],
    traits: (level) => ({
      ...twoAttacksFrom5(level),
      ac: 18 + reached(level, 2, 5, 9),
      saves: 'wis, cha',
      skills: 'athletics, persuasion',
      casting: 'cha',
      slots: halfSlots(level),
      mastery: true,
    }),
    weapons: ['Longsword', 'Javelin'],
    features: (level) => [
      [
        1,
        { name: 'Lay on Hands', usage: 'long-rest', target: 'ally', range: 1, effect: `heal ${5 * level}` },
      ],
      [2, passive('Divine Smite', 'divine smite')],
      [6, passive('Aura of Protection', '+2 saves')],
      [11, passive('Improved Divine Smite', '+1d8 to melee damage')],
    ],
    spells: ['Bless', 'Cure Wounds'],
  },
  ranger: {
    hitDie: 10,
    scores: ['dex', 'wis', 'str', 'int', 'cha'],
    traits: (level, best) => ({
      ...twoAttacksFrom5(level),
      ac: 12 + best,
      saves: 'str, dex',
      skills: 'perception, stealth, survival',
      casting: 'wis',
      slots: halfSlots(level),
      mastery: true,
    }),
    weapons: ['Longbow', 'Shortsword'],
    features: () => [
      [2, passive('Archery', '+2 ranged attacks')],
      [15, EVASION],
    ],
    spells: ['Hunter’s Mark', 'Cure Wounds'],
  },
  rogue: {
    hitDie: 8,
    scores: ['dex', 'wis', 'int', 'cha', 'str'],
    traits: (_level, best) => ({
      ac: 12 + best,
      saves: 'dex, int',
      skills: 'acrobatics, investigation, perception, stealth expertise, thieves tools expertise',
      mastery: true,
    }),
    weapons: ['Shortbow', 'Rapier'],
    features: (level) => [
      [1, passive('Sneak Attack', `sneak attack ${Math.ceil(level / 2)}d6`)],
      [
        2,
        { name: 'Cunning Action', cost: 'bonus', effect: 'you takes the dash or disengage or hide action' },
      ],
      [
        5,
        {
          name: 'Uncanny Dodge',
          cost: 'reaction',
          trigger: 'is-hit',
          timing: 'action',
          effect: 'you halves the hit',
        },
      ],
      [7, EVASION],
    ],
  },
  sorcerer: {
    hitDie: 6,
    scores: ['cha', 'dex', 'wis', 'int', 'str'],
    traits: (level) => ({
      ac: ROBED_AC,
      saves: 'con, cha',
      skills: 'arcana, persuasion',
      casting: 'cha',
      slots: fullSlots(level),
    }),
    weapons: ['Dagger'],
    spells: [
      'Fire Bolt',
      'Burning Hands',
      'Magic Missile',
      'Shield',
      'Scorching Ray',
      'Shatter',
      'Fireball',
      'Lightning Bolt',
      'Blight',
      'Cone of Cold',
      'Disintegrate',
      'Finger of Death',
      'Power Word Kill',
    ],
  },
  warlock: {
    hitDie: 8,
    scores: ['cha', 'dex', 'wis', 'int', 'str'],
    traits: (level) => ({
      ac: 14,
      saves: 'wis, cha',
      skills: 'arcana, deception',
      casting: 'cha',
      slots: pactSlots(level),
    }),
    weapons: ['Dagger'],
    features: (level) => [[2, passive('Agonising Blast', `+${modifierOf(bestScoreAt(level))} damage`)]],
    spells: [
      'Eldritch Blast',
      'Burning Hands',
      'Hellish Rebuke',
      'Shatter',
      'Fireball',
      'Blight',
      'Hold Monster',
    ],
  },
  wizard: {
    hitDie: 6,
    scores: ['int', 'dex', 'wis', 'cha', 'str'],
    traits: (level) => ({
      ac: ROBED_AC,
      saves: 'int, wis',
      skills: 'arcana, history, investigation',
      casting: 'int',
      slots: fullSlots(level),
    }),
    weapons: ['Dagger'],
    spells: [
      'Fire Bolt',
      'Burning Hands',
      'Magic Missile',
      'Shield',
      'Scorching Ray',
      'Counterspell',
      'Fireball',
      'Ice Storm',
      'Cone of Cold',
      'Disintegrate',
      'Finger of Death',
      'Sunburst',
      'Power Word Kill',
    ],
  },
};
