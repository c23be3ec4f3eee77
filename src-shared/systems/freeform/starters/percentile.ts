import type { RawDefinition } from '../../../model/definition';
import { placed, starter, type StarterFoe } from './starter';

const UNDER_A_SKILL = { goal: 'under', roll: '1d100', against: 'skill-difficulty' };
const PERCENT = { min: '0', max: '200' };

const DEFINITION: RawDefinition = {
  about: { name: 'Percentile' },
  stats: [
    { ...PERCENT, name: 'stamina', default: '50' },
    { ...PERCENT, name: 'reflexes', default: '50' },
    { ...PERCENT, name: 'fight', default: '30' },
    { ...PERCENT, name: 'shoot', default: '20' },
    { ...PERCENT, name: 'notice', default: '25' },
    { name: 'armour', default: '0', rolled: 'off', shown: 'defences', min: '0', aliases: 'armor' },
    { name: 'weapon', kind: 'dice', default: '1d3', rolled: 'off', shown: 'form', aliases: 'damage' },
    { name: 'range', default: '1', rolled: 'off', shown: 'form', min: '1', label: 'Range in tiles' },
  ],
  figures: [{ name: 'dodge', formula: 'reflexes/2', rolled: 'on', shown: 'defences' }],
  health: {
    max: 'max(1, stamina/5+2)',
    'dead-at': '-stamina/10',
    bleeds: '1',
    'stopped-by': 'bandaged',
    'down-turns': 'off',
  },
  attack: {
    goal: 'under',
    roll: '1d100',
    skill: 'if(range > 1, shoot, fight)',
    against: 'skill',
    opposed: 'outcomes',
    'defence-name': 'dodge',
    'defence-roll': '1d100',
    'defence-against': 'dodge',
  },
  check: { ...UNDER_A_SKILL, skill: 'notice' },
  save: { ...UNDER_A_SKILL, skill: 'stamina' },
  bands: [
    { when: 'natural at least', value: '99', outcome: 'fumble' },
    { when: 'total at most', value: 'needed/10', outcome: 'critical' },
    { when: 'total at most', value: 'needed/2', outcome: 'solid' },
  ],
  advantage: { means: 'bonus', bonus: '20' },
  difficulties: { easy: '0', medium: '10', hard: '30' },
  harm: { damage: 'weapon', critical: 'dice', armour: 'armour' },
  round: {
    roll: '1d10',
    skill: 'reflexes/10',
    'tie-break': 'reflexes',
    surprise: 'turn',
    points: '2',
    'attack-cost': '1',
    'move-cost': '1',
  },
  conditions: [
    { name: 'bandaged', help: 'Its bleeding has been stopped.' },
    { name: 'prone', modifiers: '-20 attacks, -10 dodge' },
    { name: 'restrained', immobile: 'on' },
    { name: 'stunned', helpless: 'on' },
  ],
  distances: { speed: '4', reach: 'range', 'keeps-reach': 'on', unit: 'metres', 'per-tile': '2' },
  rests: [{ name: 'A night in bed', time: '8 hours', heals: '1d3', 'counts-as': 'long rest' }],
  coins: [
    { name: 'pounds', worth: '240' },
    { name: 'shillings', worth: '12' },
    { name: 'pence', worth: '1' },
  ],
  gear: { weapon: 'weapon', range: 'range', armour: 'armour' },
  reference: [
    {
      title: 'First aid',
      text: 'Anyone next to a fallen friend can spend an action to bandage her. Give her the condition, and she loses no more.',
    },
  ],
};

const DOCKER: StarterFoe = {
  name: 'Drowned Docker',
  tags: 'undead town',
  traits: { stamina: 40, reflexes: 30, fight: 35, weapon: '1d4', icon: 'zombie' },
};

const HARBOUR_MASTER: StarterFoe = {
  name: 'Harbour Master',
  tags: 'humanoid town',
  traits: { stamina: 55, reflexes: 50, fight: 45, weapon: '1d6', armour: 1, icon: 'cultist' },
  abilities: [{ name: 'Lungful of Brine', uses: 1, range: 4, save: 'stamina', failed: '1d6 damage, prone' }],
};

const FOES: StarterFoe[] = [
  DOCKER,
  HARBOUR_MASTER,
  {
    name: 'Smuggler',
    tags: 'humanoid town',
    traits: { stamina: 45, reflexes: 60, shoot: 40, weapon: '1d8', range: 8, icon: 'bandit' },
  },
  {
    name: 'Thing in the Net',
    tags: 'beast cave',
    traits: { stamina: 110, reflexes: 20, fight: 55, weapon: '1d10', armour: 2, size: 2, icon: 'monster' },
  },
];

export const PERCENTILE_STARTER = starter(
  {
    key: 'percentile',
    name: 'Percentile with a dodge',
    summary:
      'Roll d100 under a skill, and the target rolls to dodge. Two actions a turn, and the fallen bleed.',
    definition: DEFINITION,
    sample: {
      name: 'Low Tide at Pier Nine',
      pitch: 'The night shift has clocked in, three weeks after it drowned.',
      script: `
campaign freeform
game percentile

field 14x8
paint water 0,0 to 13,1
paint water 0,6 to 13,7
scenery barrel 7,2

add Hale party stamina=65 reflexes=55 fight=60 notice=40 weapon=1d6+1 icon=guard at 4,4
add Mirrin party stamina=50 reflexes=70 shoot=55 notice=60 weapon=1d8 range=8 icon=rogue at 2,3
${placed(HARBOUR_MASTER, '11,3')}
${placed(DOCKER, '5,4', '8,3')}

note Their wages are still being drawn. The signature is the harbour master’s.
init Hale 14
init Mirrin 12
init "Harbour Master" 9
init "Drowned Docker 1" 7
init "Drowned Docker 2" 5
start
`,
    },
  },
  FOES,
);
