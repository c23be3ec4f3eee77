import type { RawDefinition } from '../../../model/definition';
import { placed, starter, type StarterFoe } from './starter';

const UNDER_A_STAT = { goal: 'under', roll: '1d20', skill: 'body', against: 'skill-difficulty' };

const DEFINITION: RawDefinition = {
  about: { name: 'Roll Under' },
  stats: [
    { name: 'body', default: '10', help: 'Force, toughness and close fighting.' },
    { name: 'grace', default: '10', help: 'Speed, stealth and aim.' },
    { name: 'will', default: '10', help: 'Nerve, lore and magic.' },
    {
      name: 'armour',
      default: '0',
      rolled: 'off',
      shown: 'defences',
      min: '0',
      aliases: 'armor',
      help: 'Comes off the damage of every attack.',
    },
    { name: 'weapon', kind: 'dice', default: '1d4', rolled: 'off', shown: 'form', aliases: 'damage' },
    { name: 'range', default: '1', rolled: 'off', shown: 'form', min: '1', label: 'Range in tiles' },
    { name: 'xp', default: '0', rolled: 'off', shown: 'sheet', label: 'Experience' },
  ],
  health: { 'table-roll': '1d6+excess/3' },
  injuries: [
    { 'up-to': '1', text: 'It looked worse than it was.', result: 'up' },
    { 'up-to': '3', text: 'Knocked senseless.' },
    { 'up-to': '5', text: 'A wound that will leave its mark.', condition: 'maimed' },
    { 'up-to': '7', text: 'Slipping away, unless someone helps soon.', result: 'dying' },
    { 'up-to': '8', text: 'Killed outright.', result: 'dead' },
  ],
  attack: { goal: 'under', roll: '1d20', skill: 'if(range > 1, grace, body)', against: 'skill' },
  check: UNDER_A_STAT,
  save: UNDER_A_STAT,
  bands: [
    { when: 'natural at most', value: '1', outcome: 'critical' },
    { when: 'natural at least', value: '20', outcome: 'fumble' },
  ],
  difficulties: { easy: '0', medium: '2', hard: '5' },
  harm: { damage: 'weapon', critical: 'most', armour: 'armour' },
  round: { order: 'each round', by: 'side', roll: '1d6' },
  conditions: [
    { name: 'frightened', modifiers: 'disadvantage on attacks' },
    { name: 'maimed', modifiers: '-2 body' },
    { name: 'prone', modifiers: 'advantage on attacks against it' },
    { name: 'restrained', immobile: 'on' },
    { name: 'stunned', helpless: 'on' },
  ],
  distances: { reach: 'range', 'keeps-reach': 'on' },
  rests: [
    { name: 'A breather', time: '1 hour', heals: '1d4' },
    { name: 'A night’s sleep', time: '8 hours', heals: 'max_hp', 'counts-as': 'long rest' },
  ],
  experience: { stat: 'xp', worth: 'max_hp+armour', levels: '50, 150, 300, 600' },
  gear: { weapon: 'weapon', range: 'range', armour: 'armour' },
  reference: [
    {
      title: 'Which stat?',
      text: 'Ask what the hero is relying on: muscle, deftness or nerve. Most tests need no difficulty. Where the odds are against her, take 2 or 5 off the stat.',
    },
  ],
};

const TOLL_TAKER: StarterFoe = {
  name: 'Toll Taker',
  tags: 'humanoid wild',
  traits: { hp: 5, body: 10, weapon: '1d6', icon: 'bandit' },
};

const BRIDGE_TROLL: StarterFoe = {
  name: 'Bridge Troll',
  tags: 'giant cave',
  traits: { hp: 14, body: 13, grace: 7, will: 8, armour: 1, weapon: '1d8', icon: 'troll' },
  abilities: [{ name: 'Bellow', uses: 1, area: 'cone 3', save: 'will', failed: 'frightened for 1 round' }],
};

const FOES: StarterFoe[] = [
  TOLL_TAKER,
  {
    name: 'Slinger',
    tags: 'humanoid wild',
    traits: { hp: 4, grace: 12, weapon: '1d4', range: 8, icon: 'archer' },
  },
  {
    name: 'Barrow Guard',
    tags: 'undead crypt',
    traits: { hp: 7, body: 11, will: 14, armour: 2, weapon: '1d6', icon: 'skeleton' },
  },
  BRIDGE_TROLL,
];

export const ROLL_UNDER_STARTER = starter(
  {
    key: 'roll-under',
    name: 'Roll under a stat',
    summary:
      'Roll a d20 at or under a stat. Armour comes off damage, sides roll for each round, and a table waits at 0.',
    definition: DEFINITION,
    sample: {
      name: 'The Toll at Heron Bridge',
      pitch: 'A troll has gone into business, and the price of crossing is your boots.',
      script: `
campaign freeform
game roll-under

field 14x9
paint water 6,0 to 7,8
paint floor 6,3 to 7,5
scenery barrel 9,2

add Odile party hp=12 body=14 grace=9 will=11 armour=2 weapon=1d8 icon=knight at 4,4
add Fenn party hp=9 body=9 grace=14 will=10 armour=1 weapon=1d6 range=10 icon=archer at 2,5
add Sister party hp=9 body=11 grace=10 will=14 armour=1 weapon=1d6 icon=cleric at 3,3
ability Sister "Bind Wounds" uses=2 range=1 target=ally effect="heal 1d6"
${placed(BRIDGE_TROLL, '7,4')}
${placed(TOLL_TAKER, '9,3', '9,5')}

note The troll will settle for one boot from each of you, but it chooses which.
start dice 5,2
`,
    },
  },
  FOES,
);
