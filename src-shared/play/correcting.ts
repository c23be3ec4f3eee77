import { clamp } from '../clamp';
import { refuse } from '../refusal';
import { folded, fromTo } from '../text';
import type { CommandOf, Correction } from './commands';
import { endEffectsWhere, giveEffect } from './effects';
import { setHp, setLife, setTempHp, settleLife } from './health';
import type { Ruling } from './ruling';
import { findCreature } from './state';

function correctHealth(ruling: Ruling, { creature: id, hp, tempHp, dead }: Correction): void {
  const creature = ruling.creature(id);
  const lowest = Math.min(creature.hp, ruling.system.lowestHp(ruling.state.house));
  const to = clamp(creature.hp + hp, lowest, Math.max(creature.hp, creature.maxHp));
  const temp = Math.max(0, creature.tempHp + tempHp);
  setHp(ruling, creature, to, null);
  setTempHp(ruling, creature, temp);
  if (hp !== 0) {
    const aside = to === creature.hp ? 'no room for a change' : fromTo(creature.hp, to);
    ruling.tell({ text: `${creature.name}’s hit points`, aside, about: [id] });
  }
  if (temp !== creature.tempHp)
    ruling.tell({
      text: `${creature.name}’s temporary HP`,
      aside: fromTo(creature.tempHp, temp),
      about: [id],
    });

  if (dead) setLife(ruling, id, 'dead');
  else if (dead === false)
    setLife(ruling, id, ruling.system.lifeAt({ ...ruling.creature(id), life: 'up' }, ruling.state.house));
  else if (to !== creature.hp && creature.life !== 'dead') settleLife(ruling, id);
}

/** Nothing makes a correction any more. One that format 1 stored is played again when an earlier step is amended. */
export function applyCorrection(ruling: Ruling, { title, changes }: CommandOf<'correct'>): void {
  if (changes.length > 0 && !changes.some(({ creature }) => findCreature(ruling.state, creature)))
    refuse('Nobody whom it corrects is at the table.');
  ruling.announce(`Correction of “${title}”`);
  for (const change of changes) {
    const creature = findCreature(ruling.state, change.creature);
    if (!creature) continue;
    correctHealth(ruling, change);
    endEffectsWhere(ruling, ({ name }, { id }) => id === creature.id && change.lost.includes(folded(name)));
    for (const effect of change.gained) giveEffect(ruling, creature.id, effect);
    for (const [key, by] of Object.entries(change.tallies))
      ruling.setTally(creature, key, Math.max(0, (creature.tallies[key] ?? 0) + by));
    if (Object.keys(change.tallies).length > 0)
      ruling.tell({ text: `What ${creature.name} has used up is corrected`, about: [creature.id] });
  }
}
