import type { RawDefinition } from '../../../model/definition';
import { starter, type StarterFoe } from './starter';

const IN_ITS_FORM = { rolled: 'off', shown: 'form' };
const BONUS_OR_DICE = { ...IN_ITS_FORM, kind: 'dice', help: 'A bonus such as +3, or dice of its own.' };

/** Every campaign that has no definition plays by this one, so its rules must never change. */
const DEFINITION: RawDefinition = {
  stats: [
    {
      name: 'defence',
      default: '10',
      rolled: 'off',
      shown: 'defences',
      min: '-999',
      max: '999',
      aliases: 'defense, ac',
      help: 'What an attack must meet or beat.',
    },
    { ...IN_ITS_FORM, name: 'speed', label: 'Speed in tiles', default: '6', min: '0', max: '99' },
    { ...BONUS_OR_DICE, name: 'initiative', label: 'Initiative roll' },
    { ...BONUS_OR_DICE, name: 'attack', label: 'Attack roll' },
    { ...BONUS_OR_DICE, name: 'save', label: 'Save roll' },
    { ...IN_ITS_FORM, name: 'damage', kind: 'dice', aliases: 'weapon' },
    {
      ...IN_ITS_FORM,
      name: 'range',
      label: 'Attack range in tiles',
      min: '1',
      max: '999',
      aliases: 'reach',
      help: 'From how far it attacks when it fights by itself.',
    },
  ],
  attack: { skill: 'attack', against: 'target.defence' },
  save: { skill: 'save' },
  harm: { damage: 'damage' },
  round: { skill: 'initiative' },
  conditions: [
    ...['blinded', 'charmed', 'frightened', 'poisoned', 'prone'].map((name) => ({ name })),
    { name: 'restrained', immobile: 'on' },
    { name: 'slowed' },
    { name: 'stunned', helpless: 'on' },
    { name: 'unconscious', helpless: 'on' },
  ],
  distances: { speed: 'speed', reach: 'max(1, range)' },
  gear: { weapon: 'damage', range: 'range', armour: 'defence' },
};

const FOES: StarterFoe[] = [
  {
    name: 'Tough',
    tags: 'humanoid town',
    traits: { hp: 11, defence: 12, attack: '+3', damage: '1d6+1', icon: 'bandit' },
  },
  {
    name: 'Poacher',
    tags: 'humanoid wild',
    traits: { hp: 9, defence: 13, attack: '+4', damage: '1d6', range: 12, icon: 'archer' },
  },
  {
    name: 'Cellar Ghoul',
    tags: 'undead crypt',
    traits: { hp: 18, defence: 12, attack: '+4', damage: '1d8+1', icon: 'zombie' },
    abilities: [
      { name: 'Numbing Bite', recharge: 5, hit: '1d4 damage, stunned until the end of its next turn' },
    ],
  },
];

export const D20_STARTER = starter(
  {
    key: 'd20',
    name: 'd20 over a defence',
    summary:
      'Roll a d20, add a bonus, and meet the target’s defence. Hit points, and initiative that is rolled once.',
    definition: DEFINITION,
    sample: {
      name: 'Trouble at the Lantern Inn',
      pitch:
        'Two travellers, a debt collector and his toughs, and a chandelier that is asking to be swung on.',
      script: `
campaign freeform

field 13x9
paint rock 0,0 to 12,8
paint floor 1,1 to 11,7
scenery table 3,2
scenery table 8,6
scenery pillar 6,2
scenery barrel 11,1 to 11,2

add Brann party hp=24 defence=16 attack=+5 damage=1d8+3 icon=knight at 5,4
add Wick party hp=17 defence=14 attack=+5 damage=1d6+3 range=8 icon=rogue at 3,5
add Collector foes hp=30 defence=14 attack=+4 damage=1d8+2 icon=orc at 8,3
add 2 Tough foes hp=11 defence=12 attack=+3 damage=1d6+1 icon=bandit
place "Tough 1" 6,4
place "Tough 2" 7,6

ability Brann "Second Breath" uses=1 effect="you heal 1d10+2"
ability Collector "Hurl a Bench" recharge=5 range=4 save=dodge dc=13 failed="2d6 damage, prone" saved="half damage" flavour="He has done this before, and the landlord keeps spares."
ability "Tough 1" "Tough 2" Headbutt uses=1 hit="1d4 damage, stunned until the end of its next turn"

note The collector wants forty crowns that neither of you has ever heard of.
init Brann 17
init Collector 14
init Wick 12
init "Tough 1" 8
init "Tough 2" 6
start
`,
    },
  },
  FOES,
);
