import { z } from 'zod';
import { effectSchema } from '../../model/effect';
import { findCreature } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere, giveEffect } from '../../rules/effects';
import { setHp, setLife, setTempHp, settleLife } from '../../rules/health';
import { healthWords } from '../../rules/health-words';
import { clamp } from '../../util/clamp';
import { refuse } from '../../util/refusal';
import { fromTo, normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';

/** The changes that a format 1 correction makes to one creature. The numbers are differences. */
const correctionSchema = z.object({
  creature: z.string(),
  hp: z.int(),
  tempHp: z.int(),
  /** Set only where it would have died and did not, or the other way round. */
  dead: z.boolean().optional(),
  gained: z.array(effectSchema),
  lost: z.array(z.string()),
  counters: z.record(z.string(), z.int()),
});
type Correction = z.infer<typeof correctionSchema>;

function correctHealth(ctx: StepContext, { creature: id, hp, tempHp, dead }: Correction): void {
  const creature = ctx.creature(id);
  const lowest = Math.min(creature.hp, ctx.system.combat.lowestHp(ctx.state.house));
  const to = clamp(creature.hp + hp, lowest, Math.max(creature.hp, creature.maxHp));
  const temp = Math.max(0, creature.tempHp + tempHp);
  setHp(ctx, creature, to, null);
  setTempHp(ctx, creature, temp);
  const words = healthWords(ctx.system);
  if (hp !== 0) {
    const aside = to === creature.hp ? 'no room for a change' : words.change(creature, to);
    ctx.tell({ text: `${creature.name}’s ${words.noun}`, aside, about: [id] });
  }
  if (temp !== creature.tempHp)
    ctx.tell({
      text: `${creature.name}’s temporary ${words.label}`,
      aside: fromTo(creature.tempHp, temp),
      about: [id],
    });

  if (dead) setLife(ctx, id, 'dead');
  else if (dead === false)
    setLife(ctx, id, ctx.system.combat.lifeAt({ ...ctx.creature(id), life: 'up' }, ctx.state.house));
  else if (to !== creature.hp && creature.life !== 'dead') settleLife(ctx, id);
}

/** Nothing makes a correction any more. One that format 1 stored is played again when an earlier step is amended. */
export const applyCorrection = defineCommand({
  args: {
    title: arg.internal(z.string()),
    /** Whether it stands for a step inserted before the one that it names, rather than for a change to that one. */
    inserted: arg.internal(z.boolean()),
    changes: arg.internal(z.array(correctionSchema)),
  },
  decide(ctx, { title, changes }): void {
    if (changes.length > 0 && !changes.some(({ creature }) => findCreature(ctx.state, creature)))
      refuse('Nobody whom it corrects is at the table.');
    ctx.announce(`Correction of “${title}”`);
    for (const change of changes) {
      const creature = findCreature(ctx.state, change.creature);
      if (!creature) continue;
      correctHealth(ctx, change);
      endEffectsWhere(
        ctx,
        ({ name }, { id }) => id === creature.id && change.lost.includes(normalized(name)),
      );
      for (const effect of change.gained) giveEffect(ctx, creature.id, effect);
      for (const [key, by] of Object.entries(change.counters))
        ctx.setCounter(creature, key, Math.max(0, (creature.counters[key] ?? 0) + by));
      if (Object.keys(change.counters).length > 0)
        ctx.tell({ text: `What ${creature.name} has used up is corrected`, about: [creature.id] });
    }
  },
});
