import { chamber, ledge, one, pool, rift, rough, stream, things, unlit, type Theme } from '../theme';

const piers = things('pillar', 'rows', [8, 8], '{N} brick {pier carries|piers carry} the street {where}.');
const flotsam = things(
  'barrel',
  'scattered',
  [2, 4],
  '{N} stray {barrel has|barrels have} washed up {where}.',
);
const crates = things('crate', 'nook', [2, 5], '{N} {crate is|crates are} kept dry on bricks {where}.');
const drain = stream('A channel of brown water slides {where}.');
const fire = one('brazier', 'middle', 'Driftwood spits in a brazier {where}.');

export const SEWER: Theme = {
  label: 'Sewer',
  help: 'Cisterns joined by long channels, and those who hide there.',
  tag: 'sewer',
  names: [
    ['The Tanners’', 'The Old Mint', 'The Gallows Hill', 'The Fishmarket', 'The Bishop’s', 'The Low Town'],
    ['Drains', 'Sluices', 'Outfall', 'Culverts', 'Cisterns'],
  ],
  histories: [
    'The city lost its plans of these drains in a fire, and has lost three surveyors since.',
    'Stolen goods go down one grating and come up another. Lately the carriers have not been coming up.',
    'A river was bricked over to make them, along with the street that stood beside it.',
  ],
  shapes: ['round', 'octagon', 'square', 'square'],
  side: [6, 9],
  gap: [6, 9],
  passages: 'channel',
  doors: 45,
  entrance: chamber(
    'Inspection stair',
    'Slimy steps wind down from a grating in the street.',
    flotsam,
    drain,
  ),
  chambers: [
    chamber(
      'Cistern',
      'Ripples of light wander over a domed roof.',
      piers,
      pool('Deep green water lies {where}.'),
    ),
    chamber('Junction', 'Pipes of every size dribble from the walls.', flotsam, drain),
    chamber(
      'Sluice room',
      'Chains and counterweights hang in the gloom overhead.',
      one('table', 'head', 'The keeper’s bench stands {where}, strewn with seized gears.'),
      drain,
    ),
    chamber(
      'Fence’s store',
      'Somebody sweeps this floor.',
      crates,
      one('table', 'middle', 'A table stands {where}, with a pair of crooked scales.'),
    ),
    unlit(
      'Midden',
      'It is utterly dark, which may be a mercy.',
      flotsam,
      rough('Refuse is piled to the thigh {where}.'),
    ),
    chamber(
      'Beggars’ rest',
      'A baker’s oven, somewhere above, keeps this place warm.',
      things('bed', 'walls', [3, 5], '{N} {pallet|pallets} of sacking {lies|lie} {where}.'),
      fire,
    ),
    chamber(
      'Buried shrine',
      'These walls are far older than the brick around them.',
      one('altar', 'head', 'An altar stands {where}, with fresh fish laid on it.'),
      things('statue', 'walls', [2, 3], '{N} river {god drips|gods drip} {where}.'),
    ),
    chamber(
      'Ratcatcher’s post',
      'Tails are nailed to the wall in bundles of ten.',
      things('cage', 'walls', [3, 5], '{N} wire {cage stands|cages stand} {where}, chewed open.'),
      crates,
    ),
    chamber(
      'Settling tank',
      'The air is thick enough to lean on.',
      things('mushroom', 'walls', [3, 6], '{N} bloated {toadstool sprouts|toadstools sprout} {where}.'),
      rough('Grey sludge has settled {where}.'),
    ),
    chamber(
      'Fallen cellar',
      'Somebody’s wine cellar has dropped through the roof.',
      things('barrel', 'patch', [3, 6], '{N} {cask lies|casks lie} tumbled {where}.'),
      rough('Bricks and bottles cover the floor {where}.'),
    ),
    unlit(
      'The sump',
      'No light reaches here, and the floor tilts gently inward.',
      one('well', 'middle', 'A round shaft gulps and gurgles {where}.'),
      pool('The overflow has spread {where}.'),
    ),
    chamber(
      'Alchemist’s outfall',
      'The bricks are stained violet and yellow.',
      things('urn', 'scattered', [3, 5], '{N} cracked {jar fumes|jars fume} {where}.'),
      drain,
    ),
  ],
  lairs: [
    chamber(
      'Gutter court',
      'Stolen curtains have made a palace of this vault.',
      one('throne', 'head', 'A judge’s chair stands {where}, on a raft of doors.'),
      piers,
      fire,
    ),
    chamber(
      'Great cistern',
      'Every drain in the quarter ends here, with a noise like applause.',
      piers,
      pool('Dark water turns slowly {where}.'),
      flotsam,
    ),
  ],
  vaults: [
    chamber(
      'Thieves’ bank',
      'Chalked accounts cover the walls of this dry cell.',
      one('chest', 'head', 'A chest is chained {where}.'),
      crates,
    ),
    chamber(
      'Tosher’s hoard',
      'Forty years of lost spoons hang from the roof on threads.',
      one('chest', 'middle', 'A sea chest sits {where}.'),
      flotsam,
    ),
  ],
  obstacles: [
    rift('An open culvert roars far below, {where}.'),
    rough('A bank of silt has built up {where}.'),
    ledge('A brick landing rises {where}.'),
    pool('A blocked drain has flooded the floor {where}.'),
  ],
  airs: [
    'A cart rumbles by overhead.',
    'Small eyes shine, and go out.',
    'Your flame burns blue at the edges.',
    'A temple bell sounds faintly down a pipe.',
    'An arrow is chalked on the wall, and crossed out.',
    'Something long turns over in the wet, out of sight.',
  ],
  trinkets: [
    'a wedding ring',
    'a set of silver spoons',
    'a gold tooth',
    'a guild chain',
    'a snuffbox with a false bottom',
    'a single pearl earring',
  ],
};
