/** The figures that a creature's stat block shows. */
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { FEET_PER_TILE } from '../../grid/battlefield';
import { bonusTexts, totalOf } from '../../rules/breakdown';
import type { GlanceFigure, SheetSection } from '../../rules/system/presentation';
import type { Bonus } from '../../rules/system/rolls';
import { formatNumber, signed, withCommas } from '../../util/text';
import { armourClassParts, normalAcParts, parryBonus } from './armour-class';
import { routineOf } from './attack';
import { damageBonuses, hitBonuses } from './attack-roll';
import { combatStateOf } from './combat-state';
import { experienceOf } from './experience';
import { attackGripsOf, damageDiceOf, gearWarningsOf, gripName, type Grip } from './fighting-style';
import { hiddenThingsRoll } from './hidden-things';
import { initiativeRoll } from './initiative';
import { pointsFor, wornHp, type Fighter } from './sheet';
import { codeFor, routineText } from './tables/attacks';
import { experienceFor } from './tables/levels';
import { COMBAT_MOVE } from './tables/paces';

type Figure = SheetSection['figures'][number];

const listed = (bonuses: readonly Bonus[]): string => bonusTexts(bonuses).join(', ');

const sumOf = (label: string, bonuses: readonly Bonus[]): Figure => ({
  label,
  value: signed(totalOf(bonuses)),
  why: listed(bonuses),
});

function strikeFigures(fighter: Fighter, grip: Grip): Figure[] {
  const bonuses = damageBonuses(fighter, grip);
  const flat = totalOf(bonuses);
  return [
    sumOf('To hit', hitBonuses(fighter, grip)),
    {
      label: 'Damage',
      value: `${damageDiceOf(grip) || '?'}${flat === 0 ? '' : signed(flat)}`,
      why: [listed(bonuses), ...grip.weapon.types].filter(Boolean).join(', '),
    },
  ];
}

const acPartsOf = (fighter: Fighter, house: Values): Bonus[] =>
  armourClassParts(fighter, house, combatStateOf(fighter).ground !== undefined);

const parryingAcOf = (fighter: Fighter, house: Values): number =>
  totalOf(normalAcParts(fighter, house)) + parryBonus(fighter, house);

export const glance = (fighter: Fighter, { house }: PlayState): GlanceFigure[] => [
  { head: 'AC', help: 'Armour class', value: formatNumber(totalOf(acPartsOf(fighter, house))) },
  { head: 'Parry', help: 'Armour class while parrying', value: formatNumber(parryingAcOf(fighter, house)) },
  {
    head: 'HT',
    help: 'Hidden Things: added to a d20 to notice something, which a hero need not ask for',
    value: signed(totalOf(hiddenThingsRoll(fighter.sheet).bonuses)),
  },
];

export function describe(fighter: Fighter, house: Values): SheetSection[] {
  const { sheet } = fighter;
  const parts = acPartsOf(fighter, house);
  const [first, second] = attackGripsOf(sheet, false);
  const routine = routineOf({ ...fighter, combatState: undefined });
  const [warning] = gearWarningsOf(sheet);
  const unique = new Map<string, number>();
  for (const { label, value } of parts) unique.set(label, (unique.get(label) ?? 0) + value);
  return [
    {
      title: `${sheet.kind}, level ${sheet.level}`,
      vital: true,
      figures: [
        { label: 'AC', value: formatNumber(totalOf(parts)), why: listed(parts) },
        {
          label: 'Parrying',
          value: formatNumber(parryingAcOf(fighter, house)),
          why: 'Its dodge (at least 1), its weapons and its expertise count twice.',
        },
        {
          label: 'Attacks',
          value: `${routine.primary} + ${routine.secondary} (${codeFor(sheet.kind, sheet.level)})`,
          why: routineText(routine),
        },
        ...(sheet.ammunition === '' ? [] : [{ label: 'Ammunition', value: String(sheet.ammunition) }]),
      ],
    },
    {
      title: 'AC, by its parts',
      figures: [...unique].map(([label, value]) => ({ label, value: formatNumber(value) })),
      ...(warning && { badge: { text: warning, colour: 'brown' } as const }),
    },
    {
      title: gripName(first),
      attack: true,
      figures: [
        ...strikeFigures(fighter, first),
        ...(second && routine.secondary > 0
          ? strikeFigures(fighter, second).map((each) => ({
              ...each,
              label: `2nd ${each.label.toLowerCase()}`,
              why: `${gripName(second)}: ${each.why}`,
            }))
          : []),
      ],
    },
    {
      title: 'The rest',
      scores: true,
      figures: [
        sumOf('Initiative', initiativeRoll(fighter).bonuses),
        sumOf('Hidden Things', hiddenThingsRoll(sheet).bonuses),
        {
          label: 'Move',
          value: `${pointsFor(fighter, COMBAT_MOVE) * FEET_PER_TILE} ft`,
          why: 'A combat move. The Rules screen has every pace.',
        },
        ...(wornHp(sheet) > 0
          ? [
              {
                label: 'Armour’s HP',
                value: String(wornHp(sheet)),
                why: 'Part of its maximum, for as long as it is worn.',
              },
            ]
          : []),
        {
          label: 'Experience',
          value: withCommas(experienceOf(sheet)),
          why: `Level ${sheet.level + 1} comes at ${withCommas(experienceFor(sheet.level + 1))}.`,
        },
      ],
    },
  ];
}
