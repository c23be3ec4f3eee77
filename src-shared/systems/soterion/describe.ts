import { compact, upperFirst } from 'es-toolkit';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import { hasEffect } from '../../rules/conditions';
import type { Badge, GlanceFigure, SheetSection } from '../../rules/system/presentation';
import type { Bonus } from '../../rules/system/rolls';
import { formatNumber, signed, withCommas } from '../../util/text';
import { armorOf, guardOf, rangeOf } from './attack-plan';
import { ATTRIBUTE_NAMES, ATTRIBUTES, type Attribute } from './attributes';
import { COINS } from './coins';
import { TARGET_NUMBERS } from './difficulty';
import { ARMORS, WEAPON_GROUPS } from './equipment';
import { careerOf, levelOf, xpOf, xpToReach } from './experience';
import { facingOf } from './facing';
import { coreOf, COUNTER, counterOf } from './health';
import { attacksOf } from './initiative-counts';
import { speedOf } from './moving';
import { isClassSkill, knows, mostOfAKind, rankOf, skillsOf } from './ranks';
import { poolRecoveryOf } from './recovery';
import type { Character, Sheet } from './sheet';
import { itemsIn } from './skills';
import { attributeTerm } from './task';

type Figure = SheetSection['figures'][number];

const coreText = (creature: Character): string =>
  `${formatNumber(coreOf(creature))} / ${creature.sheet.scores.health}`;

function attributeFigure({ scores, modifiers }: Sheet, attribute: Attribute): Figure {
  const modifier = modifiers[attribute] === 0 ? '' : ` (${signed(modifiers[attribute])})`;
  return { label: ATTRIBUTE_NAMES[attribute], value: `${scores[attribute]}${modifier}` };
}

function targetNumbersOf(
  creature: Character,
  house: Values,
): { guard: Bonus[]; front: number; rear: number } {
  const guard = guardOf(creature, hasEffect(creature, 'surprised'), house);
  const rear = TARGET_NUMBERS.easy + armorOf(creature);
  return { guard, front: rear + totalOf(guard), rear };
}

export function glance(creature: Character, { house }: PlayState): GlanceFigure[] {
  const { front, rear } = targetNumbersOf(creature, house);
  return [
    { head: 'Front', help: 'The target number to hit it from the front', value: formatNumber(front) },
    { head: 'Rear', help: 'The target number to hit it from the rear', value: formatNumber(rear) },
    {
      head: 'Cog',
      help: 'What Cognizance adds to a surprise check, against 25',
      value: signed(attributeTerm(creature, 'cg').value),
    },
  ];
}

function defence(creature: Character, house: Values): SheetSection {
  const { sheet } = creature;
  const { guard, front, rear } = targetNumbersOf(creature, house);
  const base = `Easy ${TARGET_NUMBERS.easy} + armor ${armorOf(creature)}`;
  return {
    title: 'Protection',
    vital: true,
    figures: [
      {
        label: 'To be hit',
        value: formatNumber(front),
        why: [base, ...guard.map(({ label, value }) => `${label} ${formatNumber(value)}`)].join(' + '),
      },
      { label: 'From the rear', value: formatNumber(rear), why: base },
      { label: 'Armor', value: String(armorOf(creature)), why: ARMORS[sheet.armor].name },
      {
        label: 'Core',
        value: coreText(creature),
        why: `Dead at ${formatNumber(-sheet.scores.health)}. Rest restores 1 a day, and ${poolRecoveryOf(sheet)} to the pool every 8 hours.`,
      },
    ],
  };
}

function arms(creature: Character, house: Values): SheetSection {
  const { sheet } = creature;
  const range = rangeOf(sheet);
  return {
    title: sheet.weapon ? `Attack: ${sheet.weapon}` : 'Attack',
    attack: true,
    figures: [
      ...attacksOf(sheet, house).map(({ skill, delay }) => ({
        label: delay === 0 ? 'Weapon skill' : skill.name,
        value: String(rankOf(sheet, skill, house)),
        why:
          delay === 0
            ? WEAPON_GROUPS[sheet.group]
            : `${delay} counts after the first. It trails its primary skill.`,
      })),
      { label: 'Damage value', value: String(sheet.damageValue), why: 'The margin adds to it.' },
      { label: 'Range', value: range === Infinity ? 'any' : String(range), why: 'In tiles of 5 feet.' },
      { label: 'Speed', value: String(speedOf(creature, house)), why: 'In tiles of 5 feet.' },
      { label: 'Size', value: upperFirst(sheet.stature) },
    ],
  };
}

function skills(sheet: Sheet, house: Values): SheetSection {
  const known = skillsOf(sheet).filter(
    (skill) => !['attack', 'second', 'third'].includes(skill.key) && knows(sheet, skill, house),
  );
  const kinds = (['languages', 'crafts'] as const).filter((kind) => sheet[kind] !== '');
  return {
    title: 'Skills',
    figures: [
      ...known.map((skill) => ({
        label: skill.name,
        value: String(rankOf(sheet, skill, house)),
        why: isClassSkill(sheet, skill, house) ? 'A class skill.' : 'Cross-class: a rank costs double.',
      })),
      ...kinds.map((kind) => ({
        label: `Known ${kind}`,
        value: `${itemsIn(sheet[kind]).length}${sheet.quickPlay ? ` of ${mostOfAKind(sheet)}` : ''}`,
        why: sheet[kind],
      })),
    ],
  };
}

function career(sheet: Sheet, house: Values): SheetSection {
  const level = levelOf(sheet, house);
  return {
    title: `Level ${level}${sheet.quickPlay ? ', quick play' : ''}`,
    figures: [
      ...careerOf(sheet, house).map(({ name, levels }) => ({ label: name, value: String(levels) })),
      { label: 'Experience', value: withCommas(xpOf(sheet, house)) },
      {
        label: 'Next level',
        value: withCommas(xpToReach(level + 1, house)),
        why: `The experience that level ${level + 1} takes.`,
      },
      ...(sheet.quickPlay ? [] : [{ label: 'Skill points', value: String(sheet.points) }]),
    ],
  };
}

export function describe(creature: Character, house: Values): SheetSection[] {
  const { sheet } = creature;
  const attributes = ATTRIBUTES.map((attribute) => attributeFigure(sheet, attribute));
  const coins = COINS.filter((coin) => sheet.purse[coin] > 0);
  return [
    defence(creature, house),
    arms(creature, house),
    { title: 'Body', scores: true, figures: attributes.slice(0, 4) },
    { title: 'Mind and manner', figures: attributes.slice(4) },
    skills(sheet, house),
    career(sheet, house),
    {
      title: 'Purse',
      figures: coins.map((coin) => ({ label: upperFirst(coin), value: withCommas(sheet.purse[coin]) })),
    },
  ].filter(({ figures }) => figures.length > 0);
}

export function badges(state: PlayState, creature: Character): Badge[] {
  if (creature.life === 'dead') return [];
  const nonLethal = counterOf(creature, COUNTER.nonLethal);
  const facing = creature.id === state.fight.active && facingOf(state, creature);
  return compact<Badge | false | undefined>([
    facing && { text: `Facing ${facing}`, icon: 'facing' },
    counterOf(creature, COUNTER.coreLost) > 0 && {
      text: `Core ${coreText(creature)}`,
      icon: 'wound',
      help: 'Below 0 it is unstable.',
    },
    counterOf(creature, COUNTER.tended) > 0 && {
      text: 'Stable',
      icon: 'tended',
      help: 'First Aid holds until its core is hurt again.',
    },
    nonLethal > 0 && {
      text: `${nonLethal} non-lethal`,
      icon: 'bruise',
      help: 'Two thirds of it is back after 8 hours of rest.',
    },
  ]);
}
