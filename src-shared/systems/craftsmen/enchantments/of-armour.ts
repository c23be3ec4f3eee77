import { fitting, harmful, magic, niche, rare, unique } from './writing';

export const OF_ARMOUR = fitting(
  ['armor'],
  magic('Hedgehog’s Grudge', 'Whoever hits you in melee takes 2 true damage.', { struck: '2 true damage' }),
  magic('Crosswind', 'A draught goes round you: +2 evasion against ranged attacks.', {
    effect: '+2 ranged evasion',
  }),
  magic('Eelskin', 'Blades slide off it: +1 evasion against melee attacks.', { effect: '+1 melee evasion' }),
  magic('Old Anvil', 'It has been hit by better: +1 Armor mitigation.', { effect: '+1 armor mitigation' }),
  magic('Mule’s Mind', 'You are very hard to persuade: +2 Willpower evasion.', {
    effect: '+2 willpower evasion',
  }),
  magic('Tar Coat', 'Whoever hits you in melee is slowed until the end of its next turn.', {
    struck: 'slowed until the end of its next turn',
  }),
  magic('Second Wind', 'Once an encounter, when you become bloodied, you may heal 1d6 + 2.', {
    grants: { usage: 'encounter', trigger: 'bloodied', effect: 'you heal 1d6 + 2' },
  }),
  magic(
    'Flinch',
    'Once an encounter, as you are hit, it may jerk you aside: +4 evasion until the turn ends.',
    {
      grants: {
        usage: 'encounter',
        trigger: 'is-hit',
        timing: 'action',
        effect: 'you +4 evasion until the end of your turn',
      },
    },
  ),
  niche('Limpet', 'A stance, as a minor action: +2 mitigation and −3 speed.', {
    grants: { stance: 'on', cost: 'minor', effect: '+2 mitigation, -3 speed' },
  }),
  niche('Salamander’s Moult', 'Fire deals you half damage, and cold 2 more.', {
    effect: 'resist fire half, vulnerable cold 2',
  }),
  niche('Cork Soul', 'You cannot sink, in water, mud or quicksand. Nor can you dive.'),
  niche(
    'Sunday Best',
    'It is always clean, and looks like whatever the host is wearing: +2 Interpersonality.',
    {
      effect: '+2 interpersonality',
    },
  ),
  harmful('Homesick', 'It drags toward the town where it was made: −1 speed.', { effect: '-1 speed' }),
  harmful('Tinder Lining', 'It is wonderfully warm. Fire deals you double damage.', {
    effect: 'vulnerable fire double',
  }),
  rare(
    'Troll’s Patience',
    'While you are bloodied and on your feet, you heal 2 as each of your turns starts.',
    {
      turn: 'you heal 2 if bloodied',
    },
  ),
  rare('Breakwater', '+1 mitigation, and whoever hits you in melee is pushed 1.', {
    effect: '+1 mitigation',
    struck: 'push 1',
  }),
  rare('Stormcloud', 'Resist lightning 5. Whoever hits you in melee takes 1d6 true lightning damage.', {
    effect: 'resist lightning 5',
    struck: '1d6 true lightning damage',
  }),
  unique(
    'The Unfallen Wall',
    '+2 evasion and +2 mitigation. Once a day, as a minor action, allies within 2 get +3 mitigation for 2 rounds.',
    {
      effect: '+2 evasion, +2 mitigation',
      grants: {
        usage: 'daily',
        cost: 'minor',
        area: 'radius 2',
        catches: 'allies',
        effect: '+3 mitigation for 2 rounds',
      },
    },
  ),
);
