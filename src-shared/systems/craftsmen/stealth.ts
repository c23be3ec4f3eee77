import { plainDice } from '../../dice/notation';
import type { Field } from '../../play/fields';
import type { Ruling } from '../../play/ruling';
import { sightOf } from '../../play/space';
import type { Creature, Values } from '../../play/state';
import { bonusLines, diceLine, totalLine, totalOf } from '../../play/working';
import { figure } from '../../text';
import type { Sheet } from './sheet';
import { statBonus } from './stat-bonus';
import { incapacityOf } from './statuses';

export const STEALTH_MODIFIER: Field = {
  key: 'stealth',
  label: 'Stealth roll',
  help: 'Your modifier to the roll by which it stays stealthed.',
  kind: 'number',
  min: -99,
  max: 99,
  blank: '+0',
};

/** Hiding takes a whole turn out of every foe's sight. Darkness and the like are the DM's to allow. */
export function requireUnseen(ruling: Ruling<Sheet>, creature: Creature<Sheet>): void {
  const { state } = ruling;
  const watcher = state.creatures.find(
    (foe) =>
      creature.at &&
      foe.side !== creature.side &&
      !incapacityOf(foe) &&
      sightOf(state, foe, creature) !== 'none',
  );
  if (watcher) ruling.object(`${watcher.name} can see ${creature.name}.`);
  if (state.fight.active === creature.id && !state.fight.actionsLeft.includes('standard')) {
    ruling.object(`Hiding takes the whole turn, and ${creature.name} has already acted.`);
  }
}

/** Dexterity less a d10. Below 0 the creature is noticed. */
export function rollStealth(ruling: Ruling<Sheet>, id: string, options: Values): void {
  const { name, sheet, effects } = ruling.creature(id);
  const unseen = effects.filter((effect) => effect.name === 'stealthed' || effect.name === 'hiding');
  if (unseen.length === 0) return;
  const rolled = ruling.roll(plainDice(1, 10), {
    purpose: 'stealth',
    subject: id,
    label: `${name}’s stealth`,
  });
  const bonuses = [
    statBonus(sheet, 'dexterity'),
    { label: 'DM’s modifier', value: Number(options.stealth ?? 0) },
  ];
  const total = totalOf(bonuses) - rolled.total;
  ruling.tell({
    text: total < 0 ? `${name} is noticed` : `${name} stays unnoticed`,
    aside: `stealth ${figure(total)}`,
    about: [id],
    working: [[...bonusLines(bonuses), diceLine('Less 1d10', rolled), totalLine('Noticed below 0', total)]],
  });
  // Ended outright, since hiding that merely ran out would leave it stealthed.
  if (total < 0)
    for (const effect of unseen) ruling.emit({ type: 'effectEnded', creature: id, effect: effect.id });
}
