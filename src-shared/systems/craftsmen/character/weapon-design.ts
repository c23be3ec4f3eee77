import { dequal } from 'dequal';
import { upperFirst } from 'es-toolkit';
import { readFields, under } from '../../../forms/fields';
import type { RawFields, Values } from '../../../forms/values';
import type { Card, DesignField, DesignType } from '../../../rules/system/designs';
import { counted, signed } from '../../../util/text';
import { readAbility } from '../ability/ability';
import { lineText } from '../ability/card';
import { FLAVOUR, NAME } from '../ability/fields';
import { PROPERTIES, PROPERTY_PHRASES } from '../ability/passives';
import { BARE_HANDS, type Scaling, type Sheet, type Weapon } from '../sheet';
import { isMelee } from '../stats';
import { WEAPON_PARTS } from '../weapons';
import { cardLines, RARITY_COLOURS, rawOf } from './raw';
import { STARTER_WEAPONS } from './starter-weapons';

const PLAIN: Weapon = { ...BARE_HANDS, scaling: 'none' };

const part = (key: keyof typeof WEAPON_PARTS, blank: string): DesignField => ({
  ...WEAPON_PARTS[key],
  key,
  blank,
});

const ON_A_HIT: DesignField = {
  key: 'hit',
  kind: 'text',
  longest: 400,
  wide: true,
  label: 'On a hit',
  blank: 'nothing more; or 1d4 true fire damage, push 1',
  check: (effect) => void readAbility({ name: 'On a hit', effect }),
};

const FIELDS: readonly DesignField[] = [
  NAME,
  part('rarity', 'common'),
  { ...part('level', '0'), label: 'Item level' },
  FLAVOUR,
  ...under(
    'In the hand',
    part('die', 'unarmed'),
    part('accuracy', '0'),
    part('scaling', 'no stat'),
    part('hands', 'unstated'),
    part('range', '1'),
    part('thrown', 'not thrown'),
    part('load', 'none'),
    { ...WEAPON_PARTS.damageType, key: 'type' },
    { ...WEAPON_PARTS.heirloom, key: 'heirloom' },
  ),
  ...under('While it is held', PROPERTIES, ON_A_HIT),
];

export function weaponFrom(raw: RawFields): Weapon {
  const { type = '', ...parts } = readFields(FIELDS, raw);
  return { ...PLAIN, ...parts, damageType: String(type) };
}

function rawWeapon(weapon: Weapon): RawFields {
  const { damageType, ...parts } = weapon;
  const unusual = Object.entries(parts).filter(
    ([key, value]) => key !== 'find' && value !== PLAIN[key as keyof Weapon],
  );
  return rawOf({ ...(Object.fromEntries(unusual) as Values), type: damageType });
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
