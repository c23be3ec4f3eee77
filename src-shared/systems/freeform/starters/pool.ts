import type { RawDefinition } from '../../../model/definition';
import { placed, starter, type StarterFoe } from './starter';

const POOL = { roll: '(skill+bonus)d6>=5', skill: 'might' };
const DICE = { default: '2', min: '0', max: '12' };

const DEFINITION: RawDefinition = {
  about: { name: 'Six-Sided Pool' },
  stats: [
    { ...DICE, name: 'might', help: 'Dice for strength and close fighting.' },
    { ...DICE, name: 'agility', help: 'Dice for speed and shooting.' },
    { ...DICE, name: 'nerve', help: 'Dice for keeping one’s head.' },
    {
      name: 'defence',
      default: '1',
      rolled: 'off',
      shown: 'defences',
      min: '1',
      aliases: 'defense',
      help: 'The successes that an attack needs.',
    },
    {
      name: 'armour',
      default: '0',
      rolled: 'off',
      shown: 'defences',
      min: '0',
      aliases: 'armor',
      help: 'Dice that soak. Each success stops a wound.',
    },
    {
      name: 'weapon',
      default: '1',
      rolled: 'off',
      shown: 'form',
      min: '0',
      aliases: 'damage',
      help: 'The wounds of a bare hit.',
    },
    { name: 'range', default: '1', rolled: 'off', shown: 'form', min: '1', label: 'Range in tiles' },
    { name: 'talents', kind: 'list', help: 'With “tough”, it can take one wound more.' },
  ],
  counters: [
    { name: 'stress', max: '6', back: 'rest', takes: 'type', limit: 'condition', condition: 'rattled' },
  ],
  health: { name: 'Wounds', short: 'Wounds', max: 'max(1, 2+might+has(talents, tough))', 'counts-up': 'on' },
  attack: {
    ...POOL,
    skill: 'if(range > 1, agility, might)',
    against: 'target.defence',
    'hurt-on-fumble': '1',
    'hurt-type': 'stress',
  },
  check: { ...POOL, 'hurt-on-fumble': '1', 'hurt-type': 'stress' },
  save: { ...POOL, skill: 'nerve' },
  bands: [
    { when: 'ones fail', value: '1', outcome: 'fumble' },
    { when: 'margin at least', value: '2', outcome: 'solid' },
  ],
  verdicts: { fumble: 'Slip' },
  advantage: { means: 'bonus', bonus: '2' },
  difficulties: { easy: '1', medium: '2', hard: '3' },
  harm: { damage: 'weapon+margin', armour: '(armour)d6>=5' },
  round: { order: 'chosen', roll: '1d6', skill: 'agility', surprise: 'last' },
  conditions: [
    { name: 'rattled', modifiers: '-2 attacks, -2 checks' },
    { name: 'prone', modifiers: '+1 attacks against it' },
    { name: 'restrained', immobile: 'on' },
    { name: 'stunned', helpless: 'on' },
  ],
  distances: { speed: '4+agility/2', reach: 'range' },
  rests: [
    { name: 'Catch your breath', time: '10 minutes' },
    { name: 'Sleep', time: '8 hours', heals: '2', 'counts-as': 'long rest' },
  ],
  coins: [{ name: 'credits', worth: '1' }],
  gear: { range: 'range', armour: 'armour' },
  traps: { slight: '1', light: '2', heavy: '3' },
  reference: [
    {
      title: 'Stress',
      text: 'A failure with a 1 in it is a slip, and costs 1 stress. A hero may also take 1 stress before a roll to gain advantage. At 6 she is rattled until some of it is gone.',
    },
  ],
};

const CRAWLER: StarterFoe = {
  name: 'Vent Crawler',
  tags: 'beast cave',
  traits: { hp: 2, might: 3, agility: 3, weapon: 1, icon: 'spider' },
};

const BROOD_MOTHER: StarterFoe = {
  name: 'Brood Mother',
  tags: 'beast cave',
  traits: { hp: 9, might: 5, agility: 2, nerve: 4, armour: 2, weapon: 1, icon: 'monster' },
  abilities: [
    {
      name: 'Shriek',
      recharge: 5,
      area: 'cone 4',
      save: 'nerve',
      dc: 1,
      failed: '3 stress damage',
      saved: '1 stress damage',
    },
  ],
};

const FOES: StarterFoe[] = [
  CRAWLER,
  BROOD_MOTHER,
  { name: 'Scavenger', tags: 'humanoid town', traits: { might: 2, agility: 3, range: 8, icon: 'bandit' } },
  {
    name: 'Loader Drone',
    tags: 'construct town',
    traits: { might: 5, agility: 1, nerve: 6, armour: 4, weapon: 2, icon: 'golem' },
  },
];

export const POOL_STARTER = starter(
  {
    key: 'pool',
    name: 'A d6 success pool',
    summary:
      'Roll a stat’s worth of d6 and count each 5 or 6. Wounds, a stress track, armour that soaks, and whoever acts picks who is next.',
    definition: DEFINITION,
    sample: {
      name: 'Something in the Vents',
      pitch: 'The cargo bay was supposed to be empty, and the lights have started to go.',
      script: `
campaign freeform
game pool

field 13x9
paint rock 0,0 to 12,8
paint floor 1,1 to 11,7
scenery barrel 5,2 to 5,3
scenery barrel 7,6

add Okoro party might=5 agility=2 nerve=3 armour=2 weapon=2 talents=tough icon=guard at 4,4
add Lind party might=2 agility=5 nerve=2 range=8 icon=rogue at 2,5
ability Okoro "Steady On" uses=1 range=4 target=ally effect="advantage on attacks for 1 round"
${placed(BROOD_MOTHER, '10,4')}
${placed(CRAWLER, '7,2', '6,5')}

note The manifest says forty crates of soap.
init Okoro 9
init Lind 8
init "Vent Crawler 1" 6
init "Vent Crawler 2" 5
init "Brood Mother" 3
start
`,
    },
  },
  FOES,
);
