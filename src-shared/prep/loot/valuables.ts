import type { Chance } from '../chance';
import type { NewItem } from '../parcels';

/** A name, what can be seen of it, and its worth against others of its level. */
type Ware = readonly [name: string, note: string, worth: number];

const PRECIOUS: readonly Ware[] = [
  ['Silver ingot', 'Stamped by a mint that burned down before anyone here was born.', 4],
  ['Gold bar, sawn short', 'Somebody has been living off it, a slice at a time.', 9],
  ['Amber egg', 'A wasp hangs inside, a finger long, with one wing too many.', 5],
  ['Ivory chess queen', 'Her face has been recarved, and the new one is smiling.', 3],
  ['String of river pearls', 'Thirty-one pearls, and one painted bean.', 6],
  ['Enamelled snuffbox', 'The lid shows a harbour. Under the lid, the same harbour burns.', 4],
  ['Jade toad', 'Its back is worn bright by gamblers’ thumbs.', 5],
  ['Bishop’s spoon', 'Gilt, and pierced with holes, for lifting flies out of holy wine.', 2],
  ['Garnet, uncut', 'As large as a plum stone, and still wrapped in a miner’s sock.', 6],
  ['Portrait in a locket', 'A stern young man. The frame is worth a good deal more than he was.', 3],
  ['Brass astrolabe', 'Finely made, for a sky with two more stars than ours.', 7],
  ['Bolt of sea silk', 'The colour of weak tea in the shade, and of gold in the sun.', 6],
  ['Drinking horn', 'Bound in silver, and shaped so that it cannot be put down until it is empty.', 3],
  ['Tin of saffron', 'Sealed with wax, and labelled “rat poison” to keep servants out of it.', 4],
  ['Book of hours', 'In the margins, rabbits lay siege to a town, page by page, and win.', 8],
  ['Opal eye', 'Made to be worn in a socket. It has been.', 5],
  ['Gilded birdcage', 'Its door was bent open from the inside.', 4],
  ['Pair of christening cups', 'One is dented from long use. The other has never been drunk from.', 3],
  ['Bottle of comet wine', 'Pressed in the year of the long star. Collectors never open it.', 5],
  ['Lapis seal', 'It prints a crowned heron, the arms of no living house.', 4],
  ['Music box', 'It plays a dance, and stops one note before the end.', 6],
  ['Tortoiseshell comb', 'Set with seed pearls. A long grey hair is wound through its teeth.', 2],
  ['Death mask', 'Beaten gold, thin as a leaf. It was taken while the sitter was talking.', 10],
  ['Crystal prism', 'It throws six colours on the wall, and a gap where green should be.', 4],
  ['Set of loaded dice', 'Rubies for pips. They fall on ones, which is no use to anybody.', 3],
  ['Bronze horse', 'A hand high and very old, with a rider’s boots still in the stirrups.', 5],
  ['Coral rattle', 'Hung with silver bells, for an heir who was long expected.', 2],
  ['Mayor’s chain', 'Every link names a mayor. The last five share one year.', 8],
  ['Flask of attar', 'A field of roses in a thimbleful. Dogs can follow it for a week.', 4],
  ['Tapestry corner', 'A hound in gold thread, pointing at whatever was cut away.', 3],
];

const QUEST: readonly (readonly [name: string, note: string])[] = [
  ['Half of a map', 'Torn along a river. This half has the warnings, and the other has the way.'],
  ['Unsent letter', 'It begs a magistrate to put off a hanging. The date set is nine days from now.'],
  ['Key of green glass', 'Too frail to turn in any lock. It hums when it is pointed north-east.'],
  ['Ferryman’s token', 'Good for one crossing, at a ford where no ferry has ever run.'],
  ['Smuggler’s ledger', 'Every month, the largest payment goes to “the Abbess”.'],
  ['Child’s shoe', 'Nearly new, with a family’s crest on the buckle and a reward notice folded inside.'],
  ['Bell clapper', 'Wrapped in felt and chained. Someone wanted one bell never to ring again.'],
  ['Pawn ticket', 'For “one sword, talkative”. It runs out at the next full moon.'],
  ['List of seven names', 'Four are struck through. The sixth is someone whom the party has met.'],
  ['Wax impression', 'Both sides of a large key, and a note of when the guard changes.'],
  ['Deed to a mill', 'Made out to the bearer. A later hand adds: “Do not drain the pond.”'],
  ['Invitation to a masque', 'It admits one guest and any servants, and names the mask to be worn.'],
  ['Jar of grave earth', 'Labelled with a village’s name, and “put this back”.'],
  ['Cipher wheel', 'Two brass rings of letters, rusted at the setting that was last used.'],
  [
    'Surgeon’s notebook',
    'It records a cure for the marsh fever, but for one ingredient that mice have eaten.',
  ],
  ['Regimental colours', 'Lost in a famous rout. Three old soldiers would do anything to see them home.'],
  ['Signed confession', 'To a murder for which somebody else is still in the quarries.'],
  ['Stone finger', 'Broken from a statue. It is warm, and now and then it beckons.'],
  ['Safe-conduct', 'Sealed by a warlord, with the name left blank.'],
  ['Seed in a lead box', 'The lid says where it must be planted, and by whom it must not.'],
];

export function preciousItem(chance: Chance, unit: number): NewItem {
  const [name, note, worth] = chance.pick(PRECIOUS);
  return { kind: 'precious', name, note, count: 1, worth: worth * unit, rarity: 'common' };
}

export function questItem(chance: Chance): NewItem {
  const [name, note] = chance.pick(QUEST);
  return { kind: 'quest', name, note, count: 1, worth: 0, rarity: 'common' };
}
