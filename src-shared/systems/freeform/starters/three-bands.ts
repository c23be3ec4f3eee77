import type { RawDefinition } from '../../../model/definition';
import { placed, starter, type StarterFoe } from './starter';

const TWO_DICE = { roll: '2d6', against: '7' };
const MODIFIER = { default: '0', min: '-3', max: '4' };

const DEFINITION: RawDefinition = {
  about: { name: 'Three Bands' },
  stats: [
    { ...MODIFIER, name: 'force', help: 'Going straight at it.' },
    { ...MODIFIER, name: 'finesse', help: 'Going round it.' },
    { ...MODIFIER, name: 'wits', help: 'Seeing what is really there.' },
    { ...MODIFIER, name: 'heart', help: 'Holding on, and winning people over.' },
    {
      name: 'blow',
      default: '1',
      rolled: 'off',
      shown: 'form',
      min: '0',
      help: 'The harm that it deals.',
      aliases: 'damage',
    },
    { name: 'armour', default: '0', rolled: 'off', shown: 'defences', min: '0', aliases: 'armor' },
    {
      name: 'reach',
      kind: 'choice',
      choices: 'close=1, near=4, far=12',
      default: 'close',
      rolled: 'off',
      shown: 'form',
    },
    { name: 'drive', kind: 'text', help: 'What it wants.' },
  ],
  counters: [{ name: 'luck', max: '3', starts: 'full', back: 'long rest' }],
  health: { name: 'Harm', short: 'Harm', max: '6', 'counts-up': 'on' },
  attack: { ...TWO_DICE, skill: 'max(force, finesse)', 'hurt-on-failure': 'if(reach = 1, target.blow, 0)' },
  check: { ...TWO_DICE, roll: '2d6-difficulty' },
  save: { ...TWO_DICE, roll: '2d6-difficulty', skill: 'finesse' },
  bands: [{ when: 'total at least', value: '10', outcome: 'solid' }],
  verdicts: { failure: 'Miss', success: 'Partial hit', solid: 'Full hit' },
  difficulties: { easy: '0', medium: '1', hard: '2' },
  harm: { damage: 'blow', solid: '1', armour: 'armour' },
  round: { order: 'free', surprise: 'turn' },
  conditions: [
    { name: 'shaken', modifiers: '-1 attacks, -1 checks' },
    { name: 'exposed', modifiers: '+1 attacks against it' },
    { name: 'restrained', immobile: 'on' },
    { name: 'stunned', helpless: 'on' },
  ],
  distances: { speed: '4', reach: 'reach' },
  ranges: [
    { name: 'close', tiles: '1' },
    { name: 'near', tiles: '4' },
    { name: 'far', tiles: '12' },
  ],
  rests: [{ name: 'Make camp', time: '8 hours', heals: '3', 'counts-as': 'long rest' }],
  gear: { armour: 'armour' },
  traps: { slight: '1', light: '2', heavy: '3' },
  reference: [
    {
      title: 'Reading the dice',
      text: 'On 10 or more the hero gets what she wanted. On 7 to 9 she gets it, and you name a price or a hard choice. On 6 or less you say what goes wrong.',
    },
    {
      title: 'Luck',
      text: 'A hero may spend 1 luck to add 1 to a roll that she has just seen. Amend the roll with a modifier.',
    },
  ],
};

const HOUND: StarterFoe = {
  name: 'Marsh Hound',
  tags: 'beast wild',
  traits: { hp: 3, finesse: 1, blow: 1, drive: 'to drag one of them away', icon: 'wolf' },
};

const REED_WITCH: StarterFoe = {
  name: 'Reed Witch',
  tags: 'humanoid wild',
  traits: { hp: 5, finesse: 1, wits: 2, blow: 2, reach: 'near', drive: 'to be owed a favour', icon: 'witch' },
  abilities: [
    { name: 'Grasping Reeds', uses: 1, range: 4, save: 'force', failed: '1 damage, restrained for 1 round' },
  ],
};

const FOES: StarterFoe[] = [
  HOUND,
  REED_WITCH,
  {
    name: 'Hired Blade',
    tags: 'humanoid town',
    traits: { hp: 4, force: 1, blow: 2, armour: 1, drive: 'to be paid', icon: 'guard' },
  },
  {
    name: 'Peat Giant',
    tags: 'giant wild',
    traits: { hp: 9, force: 2, finesse: -1, blow: 3, armour: 1, size: 2, drive: 'to sleep', icon: 'golem' },
  },
];

export const THREE_BANDS_STARTER = starter(
  {
    key: '2d6',
    name: '2d6 with three bands',
    summary:
      'Roll 2d6 and add a stat: a miss, a partial hit or a full one. No turn order, and distances are close, near or far.',
    definition: DEFINITION,
    sample: {
      name: 'What the Reeds Want',
      pitch: 'The path through the marsh is safe, and the witch who says so has brought her dogs.',
      script: `
campaign freeform
game 2d6

field 12x9
paint water 0,0 to 11,1
paint water 5,6 to 8,8

add Tamsin party force=2 finesse=0 wits=-1 heart=1 blow=2 armour=1 drive="to get everyone home" icon=barbarian at 3,4
add Corvin party force=-1 finesse=2 wits=1 heart=0 blow=2 reach=far drive="to know what is out there" icon=archer at 2,3
${placed(REED_WITCH, '9,3')}
${placed(HOUND, '6,3', '7,5')}

note She asks only for a lock of hair. Nobody has said what for.
start
`,
    },
  },
  FOES,
);
