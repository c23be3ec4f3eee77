import { SCREENS, type Screen } from '../../src-renderer/state/screens';
import type { Retcon } from './retcon';

/** A field, the way to it from anywhere, and two texts for it: one to quit on, and one to be killed on. */
export interface Form {
  name: string;
  open(retcon: Retcon): Promise<unknown>;
  label: string;
  texts: [string, string];
  /** It is stored outside the campaign. */
  isApps?: true;
}

/** A click, a tab's name after #, or a key after +. */
type Move = string | RegExp;

export async function goTo(retcon: Retcon, screen: Screen, ...moves: Move[]) {
  const { page } = retcon;
  await retcon.press(SCREENS.find(({ id }) => id === screen)!.keys.replace('$mod', 'ControlOrMeta'));
  // An editor comes back as it was left, and every way starts from the shelf.
  const shelf = retcon.button(/^All (encounters|dungeons)$/);
  if (await shelf.isVisible()) await shelf.click();
  for (const move of moves) {
    if (move instanceof RegExp || !/^[#+]/.test(move)) {
      await page.getByRole('main').getByRole('button', { name: move, exact: true }).first().click();
    } else if (move.startsWith('#')) await page.getByRole('tab', { name: move.slice(1) }).click();
    else {
      // A field that has the focus would take the key as text.
      await page.evaluate(() => (document.activeElement as HTMLElement).blur());
      await retcon.press(move.slice(1));
    }
  }
}

const form = (
  name: string,
  [screen, ...moves]: [Screen, ...Move[]],
  label: string,
  ...texts: string[]
): Form => ({
  name,
  open: (retcon) => goTo(retcon, screen, ...moves),
  label,
  texts: [texts[0] ?? `Quit ${name}`, texts[1] ?? name.replace(/\W/g, '').toUpperCase()],
});

export const SCRIPT = `campaign craftsmen
field 10x10
add Maren party str=6 con=4 at 1,1
add Tobbin party dex=7 con=3 at 2,1
add Ogre foes hp=30 at 5,5
gain Maren Rope
ability Ogre Stomp hit=prone
damage Ogre 3
contest 8`;

/** Makes one of each thing that prep has. */
export async function prepare(retcon: Retcon) {
  await retcon.load(SCRIPT);
  await goTo(retcon, 'encounters', '+n');

  await retcon.button('Add a wave').click();
  await retcon.field('Encounter’s name').fill('The fight');
  await goTo(retcon, 'notes', 'New note', /^Game night 1/, 'Pin to the Table', /^A new note/);
  await goTo(retcon, 'encounters', '+Shift+N', '+a');
  await retcon.field('Encounter’s name').fill('The parley');
  await goTo(retcon, 'dungeons', '+g', 'Keep it');
  await retcon.field('Dungeon’s name').fill('The crypt');
  await goTo(retcon, 'loot', 'Start empty', '#Roll tables', 'New table');
}

const FIGHT: [Screen, Move] = ['encounters', /^The fight/];
const PARLEY: [Screen, Move] = ['encounters', /^The parley/];
const CRYPT: [Screen, Move] = ['dungeons', /^The crypt/];
const PACK: [Screen, Move] = ['party', '#Pack and purse'];

export const PREP_FORMS: Form[] = [
  form('note title', ['notes'], 'Title'),
  form('made-up NPC', ['notes', 'Make up an NPC'], 'Want'),
  form('note', ['notes', 'Write'], 'The note'),
  form('note’s tags', ['notes', 'Write'], 'Tags'),
  form('note’s aliases', ['notes', 'Write'], 'Aliases'),
  form('new property', ['notes', 'Write'], 'New property'),
  form('note at the Table', ['table', '#Notes', 'Edit'], 'The note'),
  form('foe’s HP', ['bestiary'], 'HP', '731', '732'),
  form('foe’s wrong figure', ['bestiary'], 'Strength', 'lots', 'heaps'),
  form('attached note', ['bestiary'], 'Notes'),
  form('new foe', ['bestiary', '+n'], 'Name'),
  form('foe’s ability', ['bestiary', '+b'], 'Name'),
  form('foe’s ability’s range', ['bestiary', '+b'], 'Range, tiles', 'far', '12'),
  form('encounter name', FIGHT, 'Encounter’s name', 'The fight, quit', 'The fight, killed'),
  form('wave', FIGHT, 'Wave’s name'),
  form('encounter notes', [...FIGHT, '#Notes'], 'DM’s notes'),
  form('field size', [...FIGHT, '#Ground', 'Blank field'], 'Tiles wide', 'wide', 'wider'),
  form('approach', PARLEY, 'What they try'),
  form('read aloud', PARLEY, 'Read aloud'),
  form('level name', CRYPT, 'Level’s name'),
  form('dungeon notes', CRYPT, 'Notes on the dungeon'),
  form('room name', [...CRYPT, /^1 /], 'Room’s name'),
  form('generator', ['dungeons', '+g'], 'Seed', 'quit-seed', 'kill-seed'),
  form('adventure', ['dungeons', '+a'], 'The adventure’s text'),
  form('parcel', ['loot'], 'Name'),
  form('loot item', ['loot', '+a'], 'What anyone can see of it'),
  form('roll table', ['loot', '#Roll tables'], 'Rows'),
  // The first in the list is the one that opens.
  form('design', ['workshop'], 'Name', 'Aa quit', 'Aa killed'),
  form('enchantment', ['workshop', '#Enchantments'], 'Text'),
];

export const TABLE_FORMS: Form[] = [
  form('house rule', ['rules'], 'Ledge that needs no climb', 'many', 'more'),
  form('initiative', ['table'], 'Initiative of Maren', 'soon', 'later'),
  form('purse', PACK, 'Gold to add or take', 'some', 'plenty'),
  form('pack item', PACK, 'Item'),
  form('sale', [...PACK, 'Sell Rope'], 'Gold', '741', '742'),
  form('builder', ['party', '+n'], 'Name'),
  form('upholding', ['table', '#Log', 'Uphold'], 'Why it stands, for the rulings book'),
  form('amendment reason', ['table', '+r'], 'Why, for the rulings book'),
  form('amendment input', ['table', '+r'], 'Amount', '751', '868'),
  form('amendment command', ['table', '+r'], 'Or a command'),
  {
    ...form('amended ability', ['table'], 'Name'),
    async open(retcon) {
      await goTo(retcon, 'table');
      await retcon.clickLogLine('Stomp for Ogre');
      await retcon.press('r');
      await retcon.button('Edit the ability…').click();
    },
  },
  form('damage', ['table', '+d'], 'Amount', '761', '762'),
  form('attack', ['table', '+ArrowDown', '+a', /options$/i], 'Cover', '-7', '-8'),
  form('condition', ['table', '+c'], 'Name'),
  form('roll', ['table', '+x'], 'Any dice', '7d71', '7d72'),
  form('stunt', ['table', '+ControlOrMeta+t'], 'Name'),
  form('group check', ['table', '+Shift+K'], 'Difficulty', '771', '772'),
  form('save', ['table', 'Saves'], 'Damage, save and difficulty', '773', '774'),
  form('counter', ['party', 'Counters…'], 'Name'),
  form('time', ['table', '+Shift+T'], 'How long', '781 hours', '782 hours'),
  form('reminder', ['table', '+Shift+T', /^Calendar and/], 'Reminder'),
  form('calendar', ['table', '+Shift+T', /^Calendar and/, 'Name the months…'], 'Weekdays'),
  form('paint', ['table', '+p'], 'Width', '791', '792'),
  form('scene', ['table', '+Shift+D'], 'Read aloud'),
  form('add', ['table', '+='], 'Name, or a number and a name'),
  form('log note', ['table', '+j'], 'What happened, or what you ruled'),
  {
    ...form('story', ['table'], 'Who or what'),
    async open(retcon) {
      await goTo(retcon, 'table');
      await retcon.more('Record the story');
    },
  },
  form('new ability', ['party', '+b', 'New ability'], 'Name'),
  form('hero edit', ['party', '+e'], 'Name'),
  form('command', ['table', '+ControlOrMeta+k'], 'Command'),
  { ...form('text to show', ['table', '+ControlOrMeta+p'], 'Text to show'), isApps: true },
  {
    ...form('diagonal', ['table', '+ControlOrMeta+p'], 'TV’s diagonal, in inches', '55', '65'),
    isApps: true,
  },
  {
    ...form('renaming', ['campaigns'], 'New name'),
    isApps: true,
    async open(retcon) {
      await goTo(retcon, 'notes');
      await goTo(retcon, 'campaigns');
      // A draft opens the box by itself.
      if (await retcon.field('New name').isHidden()) await retcon.button('Rename').click();
    },
  },
  { ...form('new campaign', ['campaigns', 'New campaign'], 'Name'), isApps: true },
];

/** Only a game that the DM defines has these. */
export const GAME_FORMS: Form[] = [
  form('game name', ['game'], 'The game’s name'),
  form('game’s wrong formula', ['game', '#Harm'], 'A hit deals', '1d6+lots', '1d6+heaps'),
];
