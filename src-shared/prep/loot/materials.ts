import type { Chance } from '../chance';
import type { NewItem } from '../parcels';

interface Trade {
  worker: string;
  /** A profession is free text, so it is known by the words in it. */
  words: RegExp;
  stuffs: readonly (readonly [name: string, note: string])[];
}

const TRADES: readonly Trade[] = [
  {
    worker: 'a smith',
    words: /(?<!gold|silver|lock)smith|forg|armou?r|metal|min(er|ing)/i,
    stuffs: [
      ['Bog iron bloom', 'Spongy and red, and tough once it is beaten.'],
      ['Billet of folded steel', 'Its grain runs like water.'],
      ['Lump of sky iron', 'Pitted, heavy and slow to take the heat.'],
    ],
  },
  {
    worker: 'a tailor',
    words: /tailor|weav|sew|seam|cloth|dye/i,
    stuffs: [
      ['Skein of spider silk', 'It blunts scissors.'],
      ['Ell of fulled wool', 'Rain stands on it in beads.'],
      ['Cake of purple dye', 'It took a beach of snails.'],
    ],
  },
  {
    worker: 'a leatherworker',
    words: /leather|tann|cobbl|saddl|hunt|trapp|furrier/i,
    stuffs: [
      ['Cured lizard hide', 'Supple one way, and stiff as a board the other.'],
      ['Winter wolf pelt', 'Whole, but for one arrow hole.'],
      ['Hank of sinew', 'Dried and split for stitching.'],
    ],
  },
  {
    worker: 'an alchemist',
    words: /alchem|apothec|herb|heal|physic|poison|medic/i,
    stuffs: [
      ['Phial of quicksilver', 'It leans toward whoever speaks.'],
      ['Bunch of corpse-candle', 'A pale herb that dulls pain.'],
      ['Pinch of salamander ash', 'Still warm.'],
    ],
  },
  {
    worker: 'an enchanter',
    words: /enchant|rune|mag(e|ic)|wizard|arcan|witch/i,
    stuffs: [
      ['Blank runestone', 'Smooth, and oddly attentive.'],
      ['Twist of moon dust', 'It takes a long time to fall.'],
      ['Shard of lightning glass', 'Dug from a beach after a storm.'],
    ],
  },
  {
    worker: 'a woodworker',
    words: /wood|carpent|bowyer|fletch|join|carv|wright|cooper/i,
    stuffs: [
      ['Stave of black yew', 'Seven years seasoned, without a knot.'],
      ['Block of ironwood', 'It sinks.'],
      ['Sheaf of eagle feathers', 'All from the left wing, as they should be.'],
    ],
  },
  {
    worker: 'a jeweller',
    words: /jewel|gem|goldsmith|silversmith|lapid|glass/i,
    stuffs: [
      ['Coil of silver wire', 'Drawn as fine as hair.'],
      ['Rough moonstone', 'There is a good stone in it somewhere.'],
      ['Plate of mother-of-pearl', 'Ready to be cut for inlay.'],
    ],
  },
  {
    worker: 'a cook',
    words: /cook|bak(e|ing)|brew|chef|butcher|innkeep|farm|fish/i,
    stuffs: [
      ['Cave truffle', 'It can be smelled through the pack.'],
      ['Comb of heather honey', 'Dark, and a little smoky.'],
      ['Brick of red salt', 'It keeps meat for a year.'],
    ],
  },
  {
    worker: 'a scribe',
    words: /scrib|schol|cartograph|map|book|paint|clerk/i,
    stuffs: [
      ['Sheet of fine vellum', 'Scraped thin enough to read through.'],
      ['Pot of cuttle ink', 'It does not run when it is wet.'],
      ['Leaf of beaten gold', 'Do not sneeze.'],
    ],
  },
  {
    worker: 'a tinker',
    words: /tinker|engineer|lock|clock|mechan|artific/i,
    stuffs: [
      ['Tempered spring', 'Tied down with wire, for safety.'],
      ['Bag of brass gears', 'No two are of a size.'],
      ['Ground lens', 'Clear, with one bubble near the rim.'],
    ],
  },
];

/** How often a material suits a hero's craft. The rest need a craftsman whom the party must find and pay. */
const SUITED_PERCENT = 85;

export interface Crafter {
  name: string;
  craft: string;
}

export function material(chance: Chance, crafters: readonly Crafter[], unit: number): NewItem {
  const crafter = crafters.length > 0 && chance.percent(SUITED_PERCENT) ? chance.pick(crafters) : undefined;
  const own = TRADES.filter(({ words }) => crafter && words.test(crafter.craft));
  const found = { kind: 'material', count: chance.within([1, 4]), worth: unit, rarity: 'common' } as const;
  if (crafter && own.length === 0) {
    const note = `The best that the trade can get. ${crafter.name} could work it.`;
    return { ...found, name: `Fine supplies (${crafter.craft})`, note };
  }
  const trade = chance.pick(crafter ? own : TRADES);
  const [name, note] = chance.pick(trade.stuffs);
  const worker = crafters.find(({ craft }) => trade.words.test(craft));
  const hint = worker ? `${worker.name} could work it.` : `It needs ${trade.worker}.`;
  return { ...found, name, note: `${note} ${hint}` };
}
