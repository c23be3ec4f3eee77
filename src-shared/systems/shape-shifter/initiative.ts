import { upperFirst } from 'es-toolkit';
import { plainDice } from '../../dice/notation';
import type { Values } from '../../forms/values';
import { hasToken, isFoe } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { makeRoll, totalLine, totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { rollRoundInitiative } from '../../rules/rounds/initiative';
import { isOut } from '../../rules/rounds/turns';
import { houseValue } from '../../rules/system/house-rules';
import type { Bonus, PlannedRoll } from '../../rules/system/rolls';
import { formatNumber, normalized } from '../../util/text';
import { HOUSE } from './house';
import { bonusesTo, dexterityOf, type Combatant, type Sheet } from './sheet';

export const D20 = plainDice(1, 20);

export function groupOf(creature: Combatant, house: Values): string | undefined {
  if (creature.tokenless) return undefined;
  if (isFoe(creature) && houseValue(house, HOUSE.foesTogether)) return 'The opposition';
  return upperFirst(normalized(creature.sheet.group)) || undefined;
}

function membersWith(creature: Combatant, { creatures, house }: PlayState<Sheet>): Combatant[] {
  const group = groupOf(creature, house);
  return group ? creatures.filter((other) => groupOf(other, house) === group) : [];
}

function groupModifier(members: readonly Combatant[], house: Values): Bonus {
  const given = members.map(({ sheet }) => sheet.groupModifier).find((modifier) => modifier !== '');
  return { label: 'Group’s modifier', value: given ?? houseValue(house, HOUSE.groupModifier) };
}

export const initiativeRoll = (creature: Combatant, house: Values): PlannedRoll => ({
  dice: D20,
  bonuses: [
    groupOf(creature, house) ? groupModifier([creature], house) : dexterityOf(creature),
    ...bonusesTo(creature, 'initiative'),
  ],
});

/** A group's modifier stands for each member's Dexterity, so that a tie never parts the group. */
export function tieBreak(creature: Combatant, state: PlayState<Sheet>): Bonus {
  const members = membersWith(creature, state);
  const { value } = members.length > 0 ? groupModifier(members, state.house) : dexterityOf(creature);
  return { label: 'Dexterity', value: houseValue(state.house, HOUSE.dexterityTies) ? value : 0 };
}

export const initiativeBonus = (creature: Combatant): number => totalOf(bonusesTo(creature, 'initiative'));

/** Clears last round's totals as a round opens, so that any total present at the roll was called out for this round. */
export function clearInitiative(ctx: StepContext<Sheet>): void {
  const { creatures, fight } = ctx.state;
  if (fight.roundsBegun === 1) return;
  for (const { id } of creatures.filter((creature) => !isOut(creature) && hasToken(creature)))
    ctx.emit({ type: 'initiativeSet', creature: id, total: null });
}

/** A group's die belongs to its first member even if that one has fallen, so an amendment that fells it keeps the roll. */
function rollForGroup(ctx: StepContext<Sheet>, group: string, members: readonly Combatant[]): number {
  const { total, lines } = makeRoll(
    ctx,
    { dice: D20, bonuses: [groupModifier(members, ctx.state.house)] },
    {
      purpose: 'initiative',
      subject: members[0]?.id ?? null,
      label: `Initiative for ${group.toLowerCase()}`,
    },
  );
  ctx.tell({
    text: `One roll for ${group.toLowerCase()}`,
    aside: formatNumber(total),
    about: members.filter((member) => !isOut(member)).map(({ id }) => id),
    breakdown: [[...lines, totalLine(group, total)]],
  });
  return total;
}

export function rollInitiative(ctx: StepContext<Sheet>): void {
  const { state } = ctx;
  const called = state.fight.initiative;
  const groupTotals = new Map<string, number>();

  function totalFor(group: string, members: readonly Combatant[]): number {
    const caller = members.find((member) => member.id in called && !isOut(member));
    return caller ? (called[caller.id] ?? 0) - initiativeBonus(caller) : rollForGroup(ctx, group, members);
  }

  rollRoundInitiative(ctx, (creature) => {
    const own = called[creature.id];
    if (own !== undefined) return { label: 'called out', value: own };
    const group = groupOf(creature, state.house);
    if (!group) return undefined;
    const total = groupTotals.get(group) ?? totalFor(group, membersWith(creature, state));
    groupTotals.set(group, total);
    return { label: 'with its group', value: total + initiativeBonus(creature) };
  });
}
