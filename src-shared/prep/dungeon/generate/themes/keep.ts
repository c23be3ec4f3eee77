import { chamber, ledge, one, pool, rift, rough, things, unlit, type Theme } from '../theme';

const pillars = things('pillar', 'rows', [8, 8], '{N} cracked {pillar stands|pillars stand} {where}.');
const barrels = things('barrel', 'nook', [2, 5], '{N} {barrel is|barrels are} going to staves {where}.');
const racks = things('rack', 'walls', [2, 4], '{N} {rack|racks} of rusted spears {leans|lean} {where}.');
const fires = things(
  'brazier',
  'walls',
  [2, 2],
  '{N} iron {brazier burns|braziers burn} {where}, lately fed.',
);

export const KEEP: Theme = {
  label: 'Ruined keep',
  help: 'Halls and towers wall to wall, with rubble and squatters.',
  tag: 'ruin',
  names: [
    ['Crowmark', 'Harrowgate', 'Thornwall', 'Greywatch', 'Oathbreak', 'Widow’s'],
    ['Keep', 'Hold', 'Bastion', 'Tower', 'Fastness'],
  ],
  histories: [
    'It held out for two years, and fell in an hour when somebody opened a postern. Nobody has owned it since, though plenty have lived in it.',
    'The border moved, the pay stopped, and the garrison took to collecting tolls of its own.',
    'Its last lord walled up his treasury and rode to a war from which nobody came back.',
  ],
  shapes: ['square', 'square', 'square', 'bitten', 'round'],
  side: [6, 10],
  gap: [1, 2],
  passages: 'broad',
  doors: 75,
  entrance: chamber(
    'Gate hall',
    'Arrow slits watch the stair from both sides.',
    racks,
    rough('The wreck of the gate is strewn {where}.'),
  ),
  chambers: [
    chamber(
      'Barracks',
      'Names and rude verses are carved all over the plaster.',
      things('bed', 'walls', [4, 7], '{N} {bunk sags|bunks sag} {where}.'),
      one('table', 'middle', 'A table stands {where}, with a game of dice half played.'),
    ),
    chamber(
      'Armoury',
      'Pale shapes on the wall show where the shields hung.',
      racks,
      one('anvil', 'middle', 'An anvil sits {where}, too heavy to steal.'),
    ),
    chamber(
      'Kitchen',
      'A century of grease has varnished the beams.',
      things('table', 'middle', [2, 3], '{N} scarred {table stands|tables stand} {where}.'),
      barrels,
    ),
    chamber(
      'Overgrown court',
      'The roof is gone, and ivy pours in over the walls.',
      things('tree', 'scattered', [2, 4], '{N} young {ash has|ashes have} forced up the paving {where}.'),
      rough('Brambles grow thick {where}.'),
    ),
    chamber(
      'Chapel',
      'Crumbs of coloured glass crunch underfoot.',
      one('altar', 'head', 'An altar stands {where}, stripped of its plate.'),
      pillars,
    ),
    unlit(
      'Cells',
      'No window was wasted on this place, and it is quite dark.',
      things('cage', 'walls', [3, 5], '{N} iron {cage rusts|cages rust} {where}.'),
      rough('Rotten straw is banked {where}.'),
    ),
    chamber(
      'Muniment room',
      'Mice have made a snowfall of the deeds and rolls.',
      things('bookshelf', 'walls', [3, 5], '{N} {bookcase stands|bookcases stand} {where}.'),
      one('table', 'middle', 'A map is nailed to a table {where}.'),
    ),
    chamber(
      'Well house',
      'Moss has made the walls soft and green.',
      one('well', 'middle', 'A well opens {where}, and its rope is new.'),
      barrels,
    ),
    unlit(
      'Undercroft',
      'It is dark here, and smells of sour beer.',
      things('crate', 'scattered', [3, 6], '{N} {crate has|crates have} been prised open {where}.'),
      barrels,
    ),
    chamber(
      'Mess hall',
      'Antlers and a boar’s skull hang askew overhead.',
      things('table', 'rows', [4, 6], '{N} trestle {table stands|tables stand} {where}.'),
      fires,
    ),
    chamber(
      'The breach',
      'The sky shows through a hole that a siege engine made.',
      things('boulder', 'scattered', [2, 4], '{N} great round {shot lies|shot lie} {where}.'),
      rough('Fallen masonry is heaped {where}.'),
    ),
    chamber(
      'Castellan’s chamber',
      'Rags of tapestry still show a hunt.',
      one('bed', 'head', 'A canopied bed moulders {where}.'),
      things('statue', 'walls', [1, 2], '{N} marble {bust glowers|busts glower} {where}.'),
    ),
  ],
  lairs: [
    chamber(
      'Great hall',
      'A new device has been daubed over the old arms.',
      one('throne', 'head', 'The lord’s chair stands {where}, draped in furs.'),
      pillars,
      fires,
    ),
    chamber(
      'War room',
      'The last defenders made their stand here, and the walls show it.',
      things('table', 'middle', [2, 4], '{N} oak {table is|tables are} covered in plunder {where}.'),
      racks,
      fires,
    ),
  ],
  vaults: [
    chamber(
      'Treasury',
      'The walls of this closet are plated with iron.',
      one('chest', 'head', 'A pay chest is bolted down {where}.'),
      things('crate', 'walls', [1, 3], '{N} sealed {crate stands|crates stand} {where}.'),
    ),
    chamber(
      'Bolt-hole',
      'Somebody meant to wait out the siege in here.',
      one('chest', 'middle', 'A travelling chest sits {where}, packed and strapped.'),
      one('bed', 'head', 'A narrow cot stands {where}.'),
    ),
  ],
  obstacles: [
    rift('The floor has fallen into the cellars, in a gash {where}.'),
    rough('Slates and rafters have crashed down {where}.'),
    ledge('A fighting step is built up {where}.'),
    pool('Rain has made a pond {where}.'),
  ],
  airs: [
    'Wind hums in the chinks.',
    'A jackdaw clatters away overhead.',
    'There is a smell of woodsmoke, not very old.',
    'Muddy prints cross the floor both ways.',
    'A shutter bangs somewhere, and bangs again.',
    'Mortar trickles from the wall as you pass.',
  ],
  trinkets: [
    'a signet ring',
    'a pair of silver spurs',
    'a hunting horn bound in gold',
    'a chess queen of walrus ivory',
    'an enamelled cup',
    'a dagger with a crystal pommel',
  ],
};
