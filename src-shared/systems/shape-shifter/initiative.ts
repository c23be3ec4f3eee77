import { plainDice } from '../../dice/notation';
import { rollRoundInitiative } from '../../play/initiative';
import type { Ruling } from '../../play/ruling';
import type { PlayState, Values } from '../../play/state';
import { houseNumber, type Bonus, type PlannedRoll } from '../../play/system';
import { isOut } from '../../play/turns';
import { makeRoll, totalLine, totalOf } from '../../play/working';
import { capitalised, figure, folded } from '../../text';
import { HOUSE, isOn } from './house';
import { bonusesTo, dexterityOf, type Combatant, type Sheet } from './sheet';

export const D20 = plainDice(1, 20);

export function groupOf({ sheet, side }: Combatant, house: Values): string | undefined {
  if (side === 'foes' && isOn(house, HOUSE.foesTogether)) return 'The opposition';
  return capitalised(folded(sheet.group)) || undefined;
}

function membersWith(creature: Combatant, { creatures, house }: PlayState<Sheet>): Combatant[] {
  const group = groupOf(creature, house);
  return group ? creatures.filter((other) => groupOf(other, house) === group) : [];
}

function groupModifier(members: readonly Combatant[], house: Values): Bonus {
  const given = members.map(({ sheet }) => sheet.groupModifier).find((modifier) => modifier !== '');
  return { label: 'Group’s modifier', value: given ?? houseNumber(house, HOUSE.groupModifier) };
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
  return { label: 'Dexterity', value: isOn(state.house, HOUSE.dexterityTies) ? value : 0 };
}

export const initiativeBonus = (creature: Combatant): number => totalOf(bonusesTo(creature, 'initiative'));

/** Last round's totals go as a round opens, so that any found at the roll were called out for this one. */
export function clearInitiative(ruling: Ruling<Sheet>): void {
  const { creatures, fight } = ruling.state;
  if (fight.roundsBegun === 1) return;
  for (const { id } of creatures.filter((creature) => !isOut(creature)))
    ruling.emit({ type: 'initiativeSet', creature: id, total: null });
}

/** The die is its first member's even when that one has fallen, so an amendment that fells it keeps the roll. */
function rollForGroup(ruling: Ruling<Sheet>, group: string, members: readonly Combatant[]): number {
  const { total, lines } = makeRoll(
    ruling,
    { dice: D20, bonuses: [groupModifier(members, ruling.state.house)] },
    {
      purpose: 'initiative',
      subject: members[0]?.id ?? null,
      label: `Initiative for ${group.toLowerCase()}`,
    },
  );
  ruling.tell({
    text: `One roll for ${group.toLowerCase()}`,
    aside: figure(total),
    about: members.filter((member) => !isOut(member)).map(({ id }) => id),
    working: [[...lines, totalLine(group, total)]],
  });
  return total;
}

export function rollInitiative(ruling: Ruling<Sheet>): void {
  const { state } = ruling;
  const called = state.fight.initiative;
  const groupTotals = new Map<string, number>();

  function totalFor(group: string, members: readonly Combatant[]): number {
    const caller = members.find((member) => member.id in called && !isOut(member));
    return caller ? (called[caller.id] ?? 0) - initiativeBonus(caller) : rollForGroup(ruling, group, members);
  }

  rollRoundInitiative(ruling, (creature) => {
    const own = called[creature.id];
    if (own !== undefined) return { label: 'called out', value: own };
    const group = groupOf(creature, state.house);
    if (!group) return undefined;
    const total = groupTotals.get(group) ?? totalFor(group, membersWith(creature, state));
    groupTotals.set(group, total);
    return { label: 'with its group', value: total + initiativeBonus(creature) };
  });
}
