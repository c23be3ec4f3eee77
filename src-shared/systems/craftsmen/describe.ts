/** Lays a sheet out as a stat block, with the reason for each figure. */

import { upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Rarity } from '../../model/find';
import type { PlayState } from '../../model/state';
import { damageIn } from '../../rules/activity/plans';
import { sumText, totalOf } from '../../rules/breakdown';
import type { GlanceFigure, SheetSection } from '../../rules/system/presentation';
import { formatNumber, signed } from '../../util/text';
import { ownAccuracy } from './ability/accuracy';
import { armsOf } from './ability/arms';
import { planDamage } from './ability/damage';
import { generalAbility } from './ability/general';
import { describeCharacter, describeNonCombat } from './character/describe';
import { RARITY_COLOURS } from './character/raw';
import { liftingLimits } from './lifting';
import { guardAgainst, modifiersOf, speedOf } from './modifiers';
import type { Sheet } from './sheet';
import { baseStatBonus, statBonus, statsRolledWith } from './stat-bonus';
import { constitutionOf, DEFENDED_BY, guardOf, isMelee, statOf } from './stats';
import { has } from './statuses';
import { ARMORS, DEFENCES, STAT_PARTS, type Defence, type Guard, type Scaling } from './terms';

type Figure = SheetSection['figures'][number];

const rarityBadge = (rarity: Rarity, noun: string): Pick<SheetSection, 'badge'> =>
  rarity === 'common'
    ? {}
    : { badge: { text: `${upperFirst(rarity)} ${noun}`, colour: RARITY_COLOURS[rarity] } };

function statFigure(sheet: Sheet, stat: Scaling): Figure {
  const parts = STAT_PARTS[stat];
  const value = statOf(sheet, stat);
  const fromWeapon = parts.reduce((rest, part) => rest - sheet[part], value);
  const terms = parts.map((part) => `${upperFirst(part)} ${formatNumber(sheet[part])}`);
  const own = [...terms, ...(fromWeapon ? [`weapon level ${fromWeapon}`] : [])].join(' + ');
  const rolled = statBonus(sheet, stat);
  const checked = baseStatBonus(sheet, stat);
  const hasFeature = statsRolledWith(sheet, stat).length > 1;
  return {
    label: upperFirst(stat),
    value: hasFeature ? `${formatNumber(value)} (${signed(rolled.value)})` : formatNumber(value),
    why: [
      own,
      ...(hasFeature ? [`Its rolls add ${rolled.label}, ${signed(rolled.value)}`] : []),
      ...(checked.value === rolled.value
        ? []
        : [`Against a difficulty gear does not count, so it adds ${formatNumber(checked.value)}`]),
    ].join('. '),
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
    const half =
      what === 'evasion' ? ` + half of ${upperFirst(stat)} ${formatNumber(statOf(sheet, stat))}` : '';
    return sumText(`Constitution ${formatNumber(constitutionOf(sheet))}${half}`, bonuses);
  };
  return {
    label: upperFirst(defence),
    value: `${formatNumber(now.evasion)} / ${now.mitigation}`,
    why: `Evasion: ${why('evasion')}. Mitigation: ${why('mitigation')}.`,
  };
}

/** The bonuses to every defence against melee attacks alone, or against ranged ones. */
function reachFigures(creature: Creature<Sheet>, reach: 'melee' | 'ranged'): Figure[] {
  const evasion = modifiersOf(creature, `${reach} evasion`);
  const mitigation = modifiersOf(creature, `${reach} mitigation`);
  if (evasion.length + mitigation.length === 0) return [];
  return [
    {
      label: upperFirst(reach),
      value: `${signed(totalOf(evasion))} / ${signed(totalOf(mitigation))}`,
      why: `Added to every defence against ${reach} attacks. ${sumText('Evasion', evasion)}. ${sumText('Mitigation', mitigation)}.`,
    },
  ];
}

const ATTACK_LABELS = {
  'main-hand': { damage: 'Damage', accuracy: 'Accuracy' },
  'off-hand': { damage: 'Off damage', accuracy: 'Off accuracy' },
};

/** A basic attack as it would be rolled now, before anything about its target is counted. */
function attackFigures(actor: Creature<Sheet>, grip: keyof typeof ATTACK_LABELS, house: Values): Figure[] {
  const activity = generalAbility('attack', house);
  const arms = armsOf(actor, grip, house);
  const abilityUse = { actor, activity, arms, stat: arms.weapon.scaling, options: {} };
  const accuracy = ownAccuracy(abilityUse, house);
  const damages = damageIn(activity.hit ?? []).map(
    (part) => planDamage(abilityUse, part, [part], 'success').roll,
  );
  return [
    ...damages.map(({ dice, bonuses }) => ({
      label: ATTACK_LABELS[grip].damage,
      value: formulaText({ ...dice, flat: totalOf(bonuses) }),
      why: sumText(formulaText(dice), bonuses),
    })),
    { label: ATTACK_LABELS[grip].accuracy, value: signed(totalOf(accuracy)), why: sumText('3d6', accuracy) },
  ];
}

const DEFENCE_HEADS: Record<Defence, string> = {
  armor: 'Arm',
  fortitude: 'Fort',
  reflex: 'Ref',
  willpower: 'Will',
};

/** The game has no passive score: a creature is aware of whatever is not stealthed. */
export const glance = (creature: Creature<Sheet>, { house }: PlayState): GlanceFigure[] =>
  DEFENCES.map((defence) => {
    const { evasion, mitigation } = guardAgainst(creature, defence, house);
    return {
      head: DEFENCE_HEADS[defence],
      help: `${upperFirst(defence)}: evasion / mitigation`,
      value: `${formatNumber(evasion)}/${mitigation}`,
    };
  });

export function describe(creature: Creature<Sheet>, house: Values): SheetSection[] {
  const { sheet } = creature;
  const { weapon, offHand } = sheet;
  const limits = liftingLimits(sheet);
  const slowed = has(creature, 'slowed');
  const stats = (...names: Scaling[]): Figure[] => names.map((stat) => statFigure(sheet, stat));
  return [
    {
      title: 'Stats',
      scores: true,
      figures: [
        ...stats('strength', 'dexterity', 'intelligence'),
        {
          label: 'Constitution',
          value: formatNumber(constitutionOf(sheet)),
          why: `Constitution ${formatNumber(sheet.constitution)} + armor level ${sheet.armorLevel}. Each point is 3 HP, on top of 15. Armor does not help against an affliction.`,
        },
      ],
    },
    { title: 'Derived', figures: stats('prowess', 'might', 'cunning', 'power') },
    {
      title: 'Evade / mitigate',
      vital: true,
      ...rarityBadge(sheet.armorRarity, 'armor'),
      figures: [
        ...DEFENCES.map((defence) => defenceFigure(creature, defence, house)),
        ...reachFigures(creature, 'melee'),
        ...reachFigures(creature, 'ranged'),
      ],
    },
    {
      title:
        weapon.die === '' ? 'Unarmed' : weapon.name || (isMelee(weapon) ? 'Melee weapon' : 'Ranged weapon'),
      attack: true,
      ...(weapon.heirloom ? rarityBadge('unique', 'heirloom') : rarityBadge(weapon.rarity, 'weapon')),
      figures: [
        ...attackFigures(creature, 'main-hand', house),
        { label: 'Range', value: String(weapon.range), why: 'In tiles of 5 feet.' },
        ...(weapon.thrown > 0
          ? [
              {
                label: 'Thrown',
                value: String(weapon.thrown),
                why: 'It is thrown at whatever it cannot reach, up to so many tiles.',
              },
            ]
          : []),
        {
          label: 'Speed',
          value: String(speedOf(creature)),
          why: `${sumText(`${sheet.speed} tiles for a move action`, modifiersOf(creature, 'speed'))}${slowed ? ', halved since it is slowed' : ''}.`,
        },
      ],
    },
    ...describeCharacter(creature),
    ...describeNonCombat(creature),
    ...(offHand
      ? [{ title: 'Off hand', attack: true, figures: attackFigures(creature, 'off-hand', house) }]
      : []),
    {
      title: 'Pounds lifted',
      figures: [
        { label: 'One hand', value: formatNumber(limits.oneHand), why: '60 + 7 for each point of Strength.' },
        {
          label: 'Two hands',
          value: formatNumber(limits.twoHands),
          why: '125 + 15 for each point. It is also the most that it can throw.',
        },
        { label: 'Slowed', value: formatNumber(limits.slowed), why: '50 more than in two hands.' },
        {
          label: 'Overhead',
          value: formatNumber(limits.overhead),
          why: '100 + 25 for each point, over a short distance.',
        },
      ],
    },
  ];
}
