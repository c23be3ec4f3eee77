import { fitting, harmful, magic, niche, rare, unique } from './writing';

export const OF_ARMS = fitting(
  ['weapon', 'companion'],
  magic('Banked Coals', 'It remembers the forge. A hit deals 1d4 true fire damage as well.', {
    hit: '1d4 true fire damage',
  }),
  magic(
    'Hoarfrost',
    'A hit deals 1 true cold damage, and a solid one slows until the end of the target’s next turn.',
    {
      hit: '1 true cold damage',
      solid: 'slowed until the end of its next turn',
    },
  ),
  magic(
    'Bottled Squall',
    'Thunder is shut up in it. A solid hit deals 1d6 true lightning damage and pushes 1.',
    {
      solid: '1d6 true lightning damage, push 1',
    },
  ),
  magic('Nettlebite', 'After a solid hit the target takes 2 as each of its turns starts, for 2 rounds.', {
    solid: 'ongoing 2 stinging for 2 rounds',
  }),
  magic('Plumb Line', 'It leans toward whatever you are looking at: +1 accuracy.', { effect: '+1 accuracy' }),
  magic('Millstone Heart', 'It lands heavier than it lifts: +2 damage.', { effect: '+2 damage' }),
  magic(
    'Carrion Sense',
    'It knows a wound. A hit that leaves a foe bloodied deals 1d6 true damage as well.',
    {
      hit: '1d6 true damage if bloodied',
    },
  ),
  magic('Tavern Manners', 'It likes an unfair fight. With advantage, a hit deals 1d6 true damage as well.', {
    hit: '1d6 true damage if advantage',
  }),
  magic(
    'Town Crier',
    'It bawls the name of whoever it hits, who is marked until the end of your next turn.',
    {
      hit: 'marked until the end of your next turn',
    },
  ),
  magic('Gleaner’s Due', 'When it fells a foe, you heal 1d6.', { fell: 'you heal 1d6' }),
  magic('Rust Whisper', 'A hit takes 1 from the target’s Armor evasion until the end of your next turn.', {
    hit: '-1 armor evasion',
  }),
  magic('Rising Tempo', 'Each hit gives you +1 accuracy until the end of your next turn.', {
    hit: 'you +1 accuracy',
  }),
  magic('Last Word', 'Once an encounter, when a foe misses you, you may attack it at once.', {
    grants: { usage: 'encounter', trigger: 'is-missed', hit: '1[W] damage' },
  }),
  magic('Thresher', 'Once an encounter, attack every foe next to you for 1[W].', {
    grants: { usage: 'encounter', area: 'radius 1', hit: '1[W] damage' },
  }),
  niche('Shepherd’s Crook', 'Once an encounter, as a minor action, pull a foe within 5 by 3 tiles.', {
    grants: { usage: 'encounter', cost: 'minor', range: '5', effect: 'pull 3' },
  }),
  niche('Magpie’s Envy', 'It cannot bear a rival. A solid hit knocks the weapons from the target’s hands.', {
    solid: 'disarm',
  }),
  niche('Doorwarden', 'It wants everyone outside. Every hit pushes 1, whether you like it or not.', {
    hit: 'push 1',
  }),
  niche('Ankle Biter', 'You may trip as an attack of opportunity.', {
    effect: 'trip as an attack of opportunity',
  }),
  niche('Light Sleeper', 'It is out before you have heard a thing: +3 initiative.', {
    effect: '+3 initiative',
  }),
  niche(
    'Kind Edge',
    'Whoever it would kill sleeps until dawn, and wakes with a bruise and no memory of you.',
  ),
  harmful('Blood Tithe', 'It takes its share from both ends. Each hit deals you 1 true damage.', {
    hit: 'you take 1 true damage',
  }),
  harmful('Remorse', 'It grieves for whoever it fells, and you are dazed until the end of your next turn.', {
    fell: 'you are dazed until the end of your next turn',
  }),
  rare(
    'Pyre Song',
    'A hit deals 1d6 true fire damage as well. A solid one burns for 2 a turn, for 2 rounds.',
    {
      hit: '1d6 true fire damage',
      solid: 'ongoing 2 burning for 2 rounds',
    },
  ),
  rare('Leech’s Kiss', 'A hit deals 2 true damage as well, and you heal 2.', {
    hit: '2 true damage, you heal 2',
  }),
  rare(
    'Belfry',
    'It tolls. A solid hit deals 1d6 true thunder damage and dazes until the end of your next turn.',
    {
      solid: '1d6 true thunder damage, dazed until the end of your next turn',
    },
  ),
  rare(
    'Tally Stick',
    'It notches itself. Each foe that it fells gives you +2 damage for the rest of the fight.',
    {
      fell: 'you +2 damage until the end of the fight',
    },
  ),
  rare(
    'Fault Finder',
    'Once a day, split the ground in a blast 3 by 3: 2[W] against Fortitude and prone, or half on a miss.',
    {
      grants: {
        usage: 'daily',
        area: 'blast 3 by 3',
        vs: 'fortitude',
        hit: '2[W] damage, prone',
        miss: 'half damage',
      },
    },
  ),
  unique(
    'Noon Unending',
    'It casts no shadow. +1 accuracy, and a hit deals 2d6 true radiant damage and takes 2 from the target’s accuracy until the end of its next turn.',
    {
      effect: '+1 accuracy',
      hit: '2d6 true radiant damage, -2 accuracy until the end of its next turn',
    },
  ),
  unique(
    'The Stopped Clock',
    'A hit deals 1d8 true damage as well. A solid one stuns until the end of the target’s next turn.',
    {
      hit: '1d8 true damage',
      solid: 'stunned until the end of its next turn',
    },
  ),
);
