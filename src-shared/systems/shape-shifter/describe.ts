import { upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { plannedFormula, sumText, totalOf } from '../../rules/breakdown';
import { abilitiesOn } from '../../rules/repertoire';
import { usesLeft } from '../../rules/resources';
import type { Badge, SheetSection } from '../../rules/system/presentation';
import type { PlannedRoll } from '../../rules/system/rolls';
import { counted, formatNumber, signed } from '../../util/text';
import { armourOf, neededToHit, planAttack, UNARMOURED } from './attack-plan';
import { roundsLeft } from './effects';
import { isBleeding } from './dying';
import { groupOf, initiativeRoll } from './initiative';
import { speedOf, type Combatant, type Sheet } from './sheet';
import { DEAD_AT } from './statuses';
import { TIMINGS, windowOf, WINDOWS } from './timing';

type SheetFigure = SheetSection['figures'][number];

const rollFigure = (label: string, roll: PlannedRoll): SheetFigure => ({
  label,
  value: formulaText(plannedFormula(roll)),
  why: sumText(formulaText(roll.dice), roll.bonuses),
});

const usesText = (left: number): string =>
  left === Infinity ? 'at will' : left === 0 ? 'spent' : `${left} left`;

export function describe(creature: Combatant, house: Values): SheetSection[] {
  const { sheet } = creature;
  const { missile, toHit, damage } = planAttack(creature, house);
  const group = groupOf(creature, house);
  const sections: SheetSection[] = [
    {
      title: 'In a fight',
      vital: true,
      figures: [
        {
          label: 'Is hit on',
          value: formatNumber(neededToHit(creature)),
          why: sumText(String(UNARMOURED), armourOf(creature)),
        },
        { label: 'Speed', value: counted(speedOf(creature, house), 'tile') },
      ],
    },
    {
      title: upperFirst(sheet.weapon) || 'Attack',
      attack: true,
      figures: [rollFigure(missile ? 'Missile' : 'Melee', toHit), rollFigure('Damage', damage)],
    },
    {
      title: 'Numbers',
      scores: true,
      figures: [
        { label: 'Strength', value: signed(sheet.strength) },
        { label: 'Dexterity', value: signed(sheet.dexterity) },
        { label: 'AC', value: signed(totalOf(armourOf(creature))) },
        group
          ? { label: 'Initiative', value: `with ${group.toLowerCase()}` }
          : rollFigure('Initiative', initiativeRoll(creature, house)),
      ],
    },
    ...TIMINGS.map((timing) => ({
      title: upperFirst(WINDOWS[timing]),
      figures: abilitiesOn(sheet)
        .filter((ability) => windowOf(ability) === timing)
        .map((ability) => ({ label: ability.name, value: usesText(usesLeft(creature, ability)) })),
    })),
  ];
  return sections.filter(({ figures }) => figures.length > 0);
}

export function badges(state: PlayState<Sheet>, creature: Combatant): Badge[] {
  const spans = creature.effects.flatMap((effect) => {
    const left = roundsLeft(state, effect);
    if (left === null) return [];
    return { effect: effect.id, text: left === 1 ? 'ends this round' : `${left} rounds left` };
  });
  const bleeding = {
    text: `Bleeding, ${creature.hp - DEAD_AT} from death`,
    help: 'Loses a hit point in each Resolution until someone attends it.',
  };
  return [...(isBleeding(creature) ? [bleeding] : []), ...spans];
}
