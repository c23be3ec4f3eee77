import { formulaText } from '../../dice/notation';
import type { Creature, Values } from '../../play/state';
import type { SheetSection } from '../../play/system';
import { sumText, totalOf } from '../../play/working';
import { capitalised, figure, signed } from '../../text';
import { hitDieOf } from './ability/arms';
import { describeCharacter } from './character/sheet';
import { RARITY_COLOURS } from './character/written';
import { describeLeisure } from './leisure/stats';
import { liftingLimits } from './lifting';
import { guardAgainst, modifiersOf, speedOf } from './modifiers';
import { DEFENCES, type Defence, type Rarity, type Scaling, type Sheet } from './sheet';
import {
  ARMORS,
  constitutionOf,
  DEFENDED_BY,
  guardOf,
  isMelee,
  STAT_PARTS,
  statOf,
  type Guard,
} from './stats';
import { has } from './statuses';

type Figure = SheetSection['figures'][number];

const rarityBadge = (rarity: Rarity, noun: string): Pick<SheetSection, 'badge'> =>
  rarity === 'common'
    ? {}
    : { badge: { text: `${capitalised(rarity)} ${noun}`, colour: RARITY_COLOURS[rarity] } };

function statFigure(sheet: Sheet, stat: Scaling): Figure {
  const parts = STAT_PARTS[stat];
  const value = statOf(sheet, stat);
  const fromWeapon = parts.reduce((rest, part) => rest - sheet[part], value);
  const terms = parts.map((part) => `${capitalised(part)} ${figure(sheet[part])}`);
  return {
    label: capitalised(stat),
    value: figure(value),
    why: [...terms, ...(fromWeapon ? [`weapon level ${fromWeapon}`] : [])].join(' + '),
  };
}

function defenceFigure(creature: Creature<Sheet>, defence: Defence, house: Values): Figure {
  const { sheet } = creature;
  const now = guardAgainst(creature, defence, house);
  const plain = guardOf(sheet, defence);
  const why = (what: keyof Guard): string => {
    const named = modifiersOf(creature, what, `${defence} ${what}`);
    const rest = { label: 'shield, grapple or house rule', value: now[what] - plain[what] - totalOf(named) };
    const bonuses = [...named, ...(defence === 'armor' ? [rest] : [])];
    if (defence === 'armor') {
      const worn = ARMORS[sheet.armor];
      return sumText(`${worn.name} ${worn[what]}`, [
        { label: 'item level', value: sheet.armorLevel },
        ...bonuses,
      ]);
    }
    const stat = DEFENDED_BY[defence];
    const half = what === 'evasion' ? ` + half of ${capitalised(stat)} ${figure(statOf(sheet, stat))}` : '';
    return sumText(`Constitution ${figure(constitutionOf(sheet))}${half}`, bonuses);
  };
  return {
    label: capitalised(defence),
    value: `${figure(now.evasion)} / ${now.mitigation}`,
    why: `Evasion: ${why('evasion')}. Mitigation: ${why('mitigation')}.`,
  };
}

export function describe(creature: Creature<Sheet>, house: Values): SheetSection[] {
  const { sheet } = creature;
  const { weapon } = sheet;
  const hitDie = hitDieOf(weapon, house, sheet);
  const damage = formulaText({ ...hitDie, flat: hitDie.flat + statOf(sheet, weapon.scaling) + weapon.level });
  const limits = liftingLimits(sheet);
  const slowed = has(creature, 'slowed');
  const stats = (...names: Scaling[]): Figure[] => names.map((stat) => statFigure(sheet, stat));
  return [
    {
      title: 'Stats',
      figures: [
        ...stats('strength', 'dexterity', 'intelligence'),
        {
          label: 'Constitution',
          value: figure(constitutionOf(sheet)),
          why: `Constitution ${figure(sheet.constitution)} + armor level ${sheet.armorLevel}. Each point is 3 HP, on top of 15.`,
        },
      ],
    },
    { title: 'Derived', figures: stats('prowess', 'might', 'cunning', 'power') },
    {
      title: 'Evade / mitigate',
      vital: true,
      ...rarityBadge(sheet.armorRarity, 'armor'),
      figures: DEFENCES.map((defence) => defenceFigure(creature, defence, house)),
    },
    {
      title:
        weapon.die === '' ? 'Unarmed' : weapon.name || (isMelee(weapon) ? 'Melee weapon' : 'Ranged weapon'),
      ...(weapon.heirloom ? rarityBadge('unique', 'heirloom') : rarityBadge(weapon.rarity, 'weapon')),
      figures: [
        {
          label: 'Damage',
          value: damage,
          why: sumText(formulaText(hitDie), [
            { label: capitalised(weapon.scaling), value: statOf(sheet, weapon.scaling) },
            { label: 'item level', value: weapon.level },
          ]),
        },
        {
          label: 'Accuracy',
          value: signed(weapon.accuracy),
          why: 'The weapon’s own modifier, before its stat.',
        },
        { label: 'Range', value: String(weapon.range), why: 'In tiles of 5 feet.' },
        {
          label: 'Speed',
          value: String(speedOf(creature)),
          why: `${sumText(`${sheet.speed} tiles for a move action`, modifiersOf(creature, 'speed'))}${slowed ? ', halved since it is slowed' : ''}.`,
        },
      ],
    },
    ...describeCharacter(sheet),
    ...describeLeisure(sheet),
    {
      title: 'Pounds lifted',
      figures: [
        { label: 'One hand', value: figure(limits.oneHand), why: '60 + 7 for each point of Strength.' },
        {
          label: 'Two hands',
          value: figure(limits.twoHands),
          why: '125 + 15 for each point. It is also the most that it can throw.',
        },
        { label: 'Slowed', value: figure(limits.slowed), why: '50 more than in two hands.' },
        {
          label: 'Overhead',
          value: figure(limits.overhead),
          why: '100 + 25 for each point, over a short distance.',
        },
      ],
    },
  ];
}
