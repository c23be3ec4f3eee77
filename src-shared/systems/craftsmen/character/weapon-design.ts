import { dequal } from 'dequal';
import { upperFirst } from 'es-toolkit';
import { PRICE } from '../../../features/inventory/prices';
import { defineFields } from '../../../forms/define';
import { text } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { FLAVOUR, NAME } from '../../../rules/activity-text/fields';
import type { Card, DesignType } from '../../../rules/system/designs';
import { counted, signed } from '../../../util/text';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/properties';
import { lineText, readAbility } from '../ability/vocabulary';
import type { Sheet } from '../sheet';
import { isMelee } from '../stats';
import type { Scaling } from '../terms';
import { BARE_HANDS, PLAIN_WEAPON, WEAPON_PARTS, type Weapon } from '../weapons';
import { cardLines, ITEM_LEVEL, RARITY, RARITY_COLOURS, rawOf } from './raw';
import { STARTER_WEAPONS } from './starter-weapons';

const IN_HAND = { group: 'In the hand' };
const HELD = { group: 'While it is held' };

const FIELDS = defineFields({
  name: NAME,
  rarity: RARITY,
  level: { ...ITEM_LEVEL, help: WEAPON_PARTS.level.help },
  flavour: FLAVOUR,
  price: PRICE,
  die: { ...WEAPON_PARTS.die, ...IN_HAND, key: 'die' },
  accuracy: { ...WEAPON_PARTS.accuracy, ...IN_HAND, key: 'accuracy', blank: '0' },
  scaling: { ...WEAPON_PARTS.scaling, ...IN_HAND, key: 'scaling', blank: 'no stat', default: 'none' },
  hands: { ...WEAPON_PARTS.hands, ...IN_HAND, key: 'hands', blank: 'unstated' },
  range: { ...WEAPON_PARTS.range, ...IN_HAND, key: 'range', blank: '1' },
  thrown: { ...WEAPON_PARTS.thrown, ...IN_HAND, key: 'thrown', blank: 'not thrown' },
  load: { ...WEAPON_PARTS.load, ...IN_HAND, key: 'load', blank: 'none' },
  damageType: { ...WEAPON_PARTS.damageType, ...IN_HAND, key: 'type' },
  heirloom: { ...WEAPON_PARTS.heirloom, ...IN_HAND, key: 'heirloom' },
  effect: { ...PROPERTIES, ...HELD },
  hit: text('On a hit', 400, {
    ...HELD,
    wide: true,
    blank: 'nothing more; or 1d4 true fire damage, push 1',
    check: (effect: string) => void readAbility({ name: 'On a hit', effect }),
  }),
});

export const weaponFrom = (raw: RawFields): Weapon => ({ ...PLAIN_WEAPON, ...FIELDS.read(raw) });

/** A weapon as a design, without the parts that are as usual. */
function rawWeapon(weapon: Weapon): RawFields {
  const unusual = FIELDS.filter(({ get }) => get(weapon) !== get(PLAIN_WEAPON));
  return rawOf(Object.fromEntries(unusual.map(({ key, get }) => [key, get(weapon)])));
}

const SCALING_KEYWORDS: Record<Scaling, string> = {
  strength: 'Strong',
  dexterity: 'Dextrous',
  intelligence: 'Intelligent',
  prowess: 'Prowessed',
  might: 'Mighty',
  cunning: 'Cunning',
  power: 'Powerful',
  none: '',
};

function cardOf(weapon: Weapon): Card {
  const { name, die, accuracy, level, hands, range, thrown, load, heirloom, scaling, effect } = weapon;
  const bonus = `${scaling === 'none' ? '' : `${signed(level)} ${upperFirst(scaling)}, `}${signed(level)} damage`;
  return {
    title: name || 'Weapon',
    kind: heirloom ? 'Heirloom weapon' : `Level ${level} ${weapon.rarity} weapon`,
    flavour: weapon.flavour,
    colour: RARITY_COLOURS[heirloom ? 'unique' : weapon.rarity],
    ...(heirloom && { rarity: 'unique' }),
    usage: 'Weapon',
    keywords: [
      heirloom ? 'Heirloom' : '',
      SCALING_KEYWORDS[scaling],
      hands === 'unstated' ? '' : upperFirst(hands),
      thrown > 0 ? 'Thrown' : '',
      load === 'none' ? '' : `Load ${load}`,
    ].filter(Boolean),
    lines: cardLines({
      'Hit die': `${die || 'as unarmed'} ${weapon.damageType}`.trim(),
      Accuracy: accuracy !== 0 && signed(accuracy),
      [isMelee(weapon) ? 'Reach' : 'Range']:
        counted(range, 'tile') + (thrown > 0 ? `, or ${thrown} thrown` : ''),
      [heirloom ? 'Its companion item' : 'Item level']: level > 0 && bonus,
      Properties: effect && lineText(effect),
      'On a hit': weapon.hit && lineText(weapon.hit),
    }),
  };
}

export const WEAPON: DesignType<Sheet> = {
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'The rulebook lists no weapons, so the starter list is ours. Duplicate one to make a better or a stranger one.',
  fields: FIELDS,
  phrases: PROPERTY_PHRASES,
  ready: STARTER_WEAPONS,
  card: (raw) => cardOf(weaponFrom(raw)),
  slots: [
    {
      key: 'main',
      label: 'Main hand',
      worn: ({ weapon }) => (dequal(weapon, BARE_HANDS) ? null : rawWeapon(weapon)),
      wear: (sheet, raw) => ({ ...sheet, weapon: raw ? weaponFrom(raw) : BARE_HANDS }),
      find: {
        of: ({ weapon }) => weapon.find,
        with: (sheet, find) => ({ ...sheet, weapon: { ...sheet.weapon, find } }),
      },
    },
    {
      key: 'off',
      label: 'Off hand',
      worn: ({ offHand }) => offHand && rawWeapon(offHand),
      wear: (sheet, raw) => ({ ...sheet, offHand: raw && weaponFrom(raw) }),
      find: {
        of: ({ offHand }) => offHand?.find,
        with: (sheet, find) => ({ ...sheet, offHand: sheet.offHand && { ...sheet.offHand, find } }),
      },
    },
  ],
};
