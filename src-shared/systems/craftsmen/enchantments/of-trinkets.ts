import { fitting, harmful, magic, niche, rare, unique } from './writing';

/** The rulebook keeps combat stats, evasion and mitigation off jewellery. */
export const OF_JEWELLERY = fitting(
  ['jewellery'],
  magic('Hare’s Errand', 'You always feel slightly late: +1 speed.', { effect: '+1 speed' }),
  magic('Honeyed Tongue', 'Your words arrive in a better order: +2 Interpersonality.', {
    effect: '+2 interpersonality',
  }),
  magic('Sixth Finger', 'Nobody can see it, but it helps: +2 Trickery.', { effect: '+2 trickery' }),
  magic('Dead Tutor', 'A dry voice corrects you, and is usually right: +2 Education.', {
    effect: '+2 education',
  }),
  magic('Moss Side', 'It is damp toward north and warm toward water: +2 Survival.', {
    effect: '+2 survival',
  }),
  magic('Nurse’s Thimble', 'Once an encounter, as a minor action, heal someone within 1 tile for 1d6.', {
    grants: { usage: 'encounter', cost: 'minor', range: '1', effect: 'heal 1d6' },
  }),
  magic(
    'Wasp in Amber',
    'As a minor action, it stings a foe within 6 for 1d4 true poison damage. Recharge 6.',
    {
      grants: { recharge: '6', cost: 'minor', range: '6', effect: '1d4 true poison damage' },
    },
  ),
  magic('Loose Rug', 'Once a day, as a minor action, a foe within 5 finds one underfoot, and falls prone.', {
    grants: { usage: 'daily', cost: 'minor', range: '5', effect: 'prone' },
  }),
  niche('Taster’s Stone', 'Poison deals you half damage, and everything tastes of chalk.', {
    effect: 'resist poison half',
  }),
  niche('Brass Knuckle Ghost', 'Your bare hands hit with a d8.', { effect: 'unarmed die 1d8' }),
  niche('Goose Tongue', 'You can speak with geese. They know a great deal, and owe you nothing.'),
  harmful('Honest Blush', 'It glows pink whenever you lie: −3 Trickery.', { effect: '-3 trickery' }),
  harmful('Five More Minutes', 'It hums a lullaby at the first sign of danger: −4 initiative.', {
    effect: '-4 initiative',
  }),
  rare(
    'Sister’s Keeper',
    'Once an encounter, when an ally within 6 is hit, you may heal that ally for 2d6.',
    {
      grants: { usage: 'encounter', trigger: 'ally-hit', target: 'ally', range: '6', effect: 'heal 2d6' },
    },
  ),
  rare(
    'Pocket Winter',
    'Once a day, foes in an area 3 within 8 take 1d6 true cold damage and are slowed for 2 rounds.',
    {
      grants: {
        usage: 'daily',
        area: 'area 3 within 8',
        effect: '1d6 true cold damage, slowed for 2 rounds',
      },
    },
  ),
  rare('Evil Eye', 'Once an encounter, as a minor action, a foe within 8 gets −3 accuracy for 2 rounds.', {
    grants: {
      usage: 'encounter',
      cost: 'minor',
      target: 'foe',
      range: '8',
      effect: '-3 accuracy for 2 rounds',
    },
  }),
  unique(
    'The First Spring',
    'You heal 2 as each of your turns starts. Once a day, allies within 5 heal 3d6.',
    {
      turn: 'you heal 2',
      grants: { usage: 'daily', area: 'radius 5', catches: 'allies', effect: 'heal 3d6' },
    },
  ),
);

/** A precious item is never worn, so none of these is played by the rules. */
export const OF_VALUABLES = fitting(
  ['precious'],
  magic('Night Watch', 'Set on the ground, it screams when a stranger comes within ten paces.'),
  magic('Yesterday’s Echo', 'Held to the ear, it repeats what was said in this place one day ago.'),
  magic('Captive Dusk', 'It gives a candle’s light that only whoever holds it can see.'),
  niche('Bad Penny', 'Three days after it is sold it is back in the pack. The buyer remembers your face.'),
  niche('Debtor’s Compass', 'It turns toward the nearest person who owes you something.'),
  niche('Rain Teller', 'It weeps an hour before rain, and an hour before a wedding.'),
  harmful('Thieves’ Beacon', 'Every cutpurse within a mile dreams of it, and of where you sleep.'),
  rare('Spare Door', 'Once a week, pressed to a wall up to a pace thick, it is a door for one minute.'),
  rare(
    'One Honest Answer',
    'Once a month, whoever accepts it from your hand answers your next question truly.',
  ),
  unique(
    'The Unspent Hour',
    'Once, and then never again, it gives the party back the last hour. Only they remember.',
  ),
);
