import { chamber, ledge, one, pool, rift, rough, things, unlit, type Theme } from '../theme';

const urns = things('urn', 'walls', [3, 6], '{N} clay {urn stands|urns stand} {where}, stopped with wax.');
const pillars = things('pillar', 'rows', [8, 8], '{N} squat {pillar bears|pillars bear} the vault {where}.');
const flames = things(
  'brazier',
  'walls',
  [2, 2],
  '{N} bronze {brazier burns|braziers burn} {where}, with nobody to feed {it|them}.',
);
const bones = rough('Loose bones lie ankle deep {where}.');

export const CRYPT: Theme = {
  label: 'Crypt',
  help: 'Vaults and niches, narrow passages, the restless dead.',
  tag: 'crypt',
  names: [
    ['The Tomb', 'The Catacomb', 'The Barrow', 'The Ossuary', 'The Sepulchre'],
    [
      'of the Ashen Queen',
      'of Nine Widows',
      'of the Last Abbot',
      'of Unsaid Prayers',
      'of the Salt King',
      'of Cold Candles',
    ],
  ],
  histories: [
    'The family that built it paid for prayers in perpetuity. The money ran out last winter, and the dead have noticed.',
    'It was sealed in a plague year, with the bearers still inside. Grave robbers broke the seal a month ago.',
    'A ruler was buried here with the whole court, not all of whom had died.',
  ],
  shapes: ['square', 'cross', 'octagon', 'niched', 'niched'],
  side: [6, 9],
  gap: [3, 5],
  passages: 'narrow',
  doors: 85,
  entrance: chamber(
    'Mourners’ porch',
    'The steps end in a porch where the living took their leave.',
    things(
      'statue',
      'walls',
      [2, 2],
      '{N} hooded {statue waits|statues wait} {where}, worn smooth by hands.',
    ),
    flames,
  ),
  chambers: [
    chamber(
      'Hall of tombs',
      'Names are cut into every stone of this hall.',
      things('sarcophagus', 'rows', [4, 8], '{N} stone {coffin lies|coffins lie} {where}, sealed with lead.'),
      urns,
    ),
    unlit('Ossuary', 'It is wholly dark here. Skulls are set in the walls like cobbles.', urns, bones),
    chamber(
      'Funeral chapel',
      'Faded stars are painted on the ceiling.',
      one('altar', 'head', 'An altar stands {where}, furred with old wax.'),
      pillars,
    ),
    chamber(
      'Embalming room',
      'The sting of resin and vinegar has never left this room.',
      things('table', 'middle', [2, 2], '{N} grooved {slab stands|slabs stand} {where}.'),
      things('barrel', 'nook', [2, 4], '{N} {barrel|barrels} of salt {has|have} burst {where}.'),
    ),
    chamber(
      'Gallery of ancestors',
      'The floor is a family tree in black and white tile.',
      things(
        'statue',
        'rows',
        [4, 8],
        '{N} {statue stands|statues stand} {where}, with the {face|faces} chiselled off.',
      ),
    ),
    chamber(
      'Well of offerings',
      'Every sound here comes back a moment late.',
      one('well', 'middle', 'A well opens {where}, its rim stuck with bent coins.'),
      urns,
    ),
    chamber(
      'Register of the dead',
      'Scraps of vellum stir as you come in.',
      things('bookshelf', 'walls', [3, 5], '{N} tall {case|cases} of ledgers {sags|sag} {where}.'),
      one('table', 'middle', 'A clerk’s desk stands {where}, with the last entry unfinished.'),
    ),
    chamber(
      'Plundered tomb',
      'Somebody has been here before you, with a crowbar.',
      things('sarcophagus', 'scattered', [2, 4], '{N} stone {coffin gapes|coffins gape} {where}.'),
      rough('Pieces of a smashed lid litter the floor {where}.'),
    ),
    chamber(
      'Drowned vault',
      'A tide mark runs round the walls at the height of your chest.',
      things('sarcophagus', 'walls', [2, 4], '{N} {coffin has|coffins have} come to rest {where}.'),
      pool('Black water stands {where}.'),
    ),
    chamber(
      'Vigil room',
      'Knees have worn hollows in the flagstones.',
      flames,
      one('statue', 'middle', 'A winged figure stands {where}, a finger to its lips.'),
    ),
    unlit(
      'Paupers’ rest',
      'No lamp was ever hung here, and no name cut.',
      things(
        'crate',
        'walls',
        [4, 7],
        '{N} plank {box is|boxes are} stacked {where}, each about as long as a person.',
      ),
      bones,
    ),
    chamber(
      'Masons’ store',
      'Work stopped here in the middle of a day.',
      things('boulder', 'scattered', [2, 4], '{N} half-dressed {block sits|blocks sit} {where}.'),
      one('statue', 'head', 'An effigy leans {where}, still without a face.'),
    ),
  ],
  lairs: [
    chamber(
      'Founder’s tomb',
      'The ceiling climbs out of sight, and frost furs the walls.',
      one('sarcophagus', 'middle', 'A great tomb lies {where}, its lid pushed aside from within.'),
      pillars,
      flames,
    ),
    chamber(
      'Court of the dead',
      'Rotted banners hang over a hall built for audiences.',
      one('throne', 'head', 'A throne of black stone stands {where}, free of dust.'),
      pillars,
      flames,
    ),
  ],
  vaults: [
    chamber(
      'Reliquary',
      'Gold leaf still clings to the walls of this hidden cell.',
      one('chest', 'head', 'A silvered chest rests {where}.'),
      urns,
    ),
    chamber(
      'Grave goods',
      'Nobody has breathed this air since the funeral.',
      one('chest', 'middle', 'A cedar chest sits {where}, tied with a black cord.'),
      urns,
    ),
  ],
  obstacles: [
    rift('The floor has split {where}, over a lower vault.'),
    rough('Part of the ceiling has come down {where}.'),
    ledge('A stone platform rises {where}.'),
    pool('Seepage has pooled {where}.'),
  ],
  airs: [
    'Your breath smokes.',
    'The dust tastes of myrrh.',
    'Somewhere, stone grates on stone and stops.',
    'Roots have felt their way in through the joints.',
    'It is quiet enough to hear your own pulse.',
    'Cobwebs lean in a draught that you cannot feel.',
  ],
  trinkets: [
    'a jet mourning ring',
    'a silver death mask',
    'a censer on a fine chain',
    'an ivory comb',
    'a locket of grey hair',
    'a pair of gilt candlesticks',
  ],
};
