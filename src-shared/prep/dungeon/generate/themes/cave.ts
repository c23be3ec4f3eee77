import { chamber, ledge, one, pool, rift, rough, stream, things, unlit, type Theme } from '../theme';

const spires = things(
  'stalagmite',
  'scattered',
  [3, 7],
  '{N} wet {stalagmite rises|stalagmites rise} {where}.',
);
const boulders = things('boulder', 'scattered', [2, 5], '{N} fallen {boulder lies|boulders lie} {where}.');
const caps = things('mushroom', 'patch', [3, 6], '{N} waist-high {mushroom grows|mushrooms grow} {where}.');
const fire = one('brazier', 'middle', 'A fire smoulders in an iron bowl {where}.');

export const CAVE: Theme = {
  label: 'Cave',
  help: 'Rough caverns, winding tunnels, pools and drops.',
  tag: 'cave',
  names: [
    ['The Weeping', 'The Hollow', 'The Whistling', 'The Blind', 'The Gnawed', 'The Glimmering'],
    ['Deeps', 'Caverns', 'Warren', 'Grottoes', 'Throat'],
  ],
  histories: [
    'Miners followed a seam into these caves, hung a few doors, and left in one night without their tools.',
    'Shepherds have always lost a lamb or two near the mouth. This spring they lost a shepherd.',
    'Smugglers fitted the caves with gates and hiding places. What lives here now came up from below.',
  ],
  shapes: ['blob'],
  side: [7, 11],
  gap: [3, 5],
  passages: 'winding',
  doors: 10,
  entrance: chamber(
    'Cave mouth',
    'Rough steps drop out of the daylight into cool, moving air.',
    boulders,
    rough('Dead leaves have drifted deep {where}.'),
  ),
  chambers: [
    chamber(
      'Stone forest',
      'Water ticks from a thousand points in the roof.',
      spires,
      things(
        'pillar',
        'scattered',
        [1, 3],
        '{N} natural {column joins|columns join} floor and roof {where}.',
      ),
    ),
    chamber(
      'Fungus garden',
      'The walls give off a faint green glow.',
      caps,
      rough('The ground is a sucking mulch {where}.'),
    ),
    chamber(
      'Still pool',
      'The roof dips low and smooth.',
      spires,
      pool('A pool lies {where}, so clear that it looks empty.'),
    ),
    unlit(
      'Roost',
      'It is pitch dark, and the reek makes your eyes run.',
      boulders,
      rough('Droppings are heaped knee deep {where}.'),
    ),
    chamber(
      'Miners’ camp',
      'Soot blackens the roof, and tallies are scratched on the wall.',
      things('crate', 'nook', [2, 4], '{N} {crate|crates} of ore {waits|wait} {where}.'),
      fire,
      things('bed', 'walls', [2, 3], '{N} mouldy {cot stands|cots stand} {where}.'),
    ),
    chamber(
      'The ford',
      'You hear this cavern well before you reach it.',
      boulders,
      stream('An icy stream runs {where}.'),
    ),
    chamber(
      'Painted cave',
      'Red handprints cover the rock, some with too many fingers.',
      one('altar', 'middle', 'A flat stone lies {where}, dark with old offerings.'),
      spires,
    ),
    chamber(
      'Rockfall',
      'Grit sifts down at every footstep.',
      boulders,
      rough('Scree slopes across the floor {where}.'),
    ),
    chamber(
      'Larder',
      'Hooks of antler have been driven into the cracks.',
      things('cage', 'walls', [2, 4], '{N} {cage|cages} of lashed bone {stands|stand} {where}.'),
      things('barrel', 'nook', [1, 3], '{N} stolen {barrel leaks|barrels leak} brine {where}.'),
    ),
    chamber(
      'Crystal hollow',
      'Your light comes back from the walls in splinters.',
      things('stalagmite', 'walls', [4, 7], '{N} glittering {spire juts|spires jut} up {where}.'),
      ledge('A shelf of quartz stands proud {where}.'),
    ),
    unlit(
      'The gulf',
      'The dark here is complete, and a wind blows up from under it.',
      spires,
      rift('A crevasse cuts the floor {where}.'),
    ),
    chamber('Hot spring', 'Warm fog beads on your skin.', caps, pool('Milky water bubbles {where}.')),
  ],
  lairs: [
    chamber(
      'Great cavern',
      'The walls fall away into a space as big as a market square.',
      one('throne', 'head', 'A seat of hides and horns is heaped {where}.'),
      fire,
      spires,
    ),
    chamber(
      'The den',
      'The rock is polished to shoulder height by something that passes often.',
      boulders,
      spires,
      rough('Cracked bones are trodden into a nest {where}.'),
    ),
  ],
  vaults: [
    chamber(
      'Smugglers’ hole',
      'This pocket in the rock is perfectly dry.',
      one('chest', 'head', 'A tarred chest is wedged {where}.'),
      things('barrel', 'walls', [2, 3], '{N} small {keg stands|kegs stand} {where}.'),
    ),
    chamber(
      'Prospector’s secret',
      'A bright thread of ore wanders across the roof.',
      one('chest', 'middle', 'A strongbox sits {where}, under a rotted coat.'),
      spires,
    ),
  ],
  obstacles: [
    rift('A deep crack runs {where}.'),
    rough('The floor is slick with flowstone {where}.'),
    ledge('A shelf of rock rises {where}.'),
    pool('Drips have filled a basin {where}.'),
  ],
  airs: [
    'The air smells of wet clay.',
    'A pale cricket feels its way along the wall.',
    'Far off, a pebble falls for a long time.',
    'The cave seems to breathe in, and later out.',
    'Your voices come back sounding like other people’s.',
    'Something has left a track of three toes in the silt.',
  ],
  trinkets: [
    'an uncut garnet',
    'a nugget of silver',
    'a string of cave pearls',
    'a carved tusk',
    'a brass miner’s lamp',
    'a lump of amber with a moth in it',
  ],
};
