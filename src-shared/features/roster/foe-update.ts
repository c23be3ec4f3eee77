import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { activitySchema } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Foe } from '../../model/foe';
import type { PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import { setHp, settleLife } from '../../rules/health';
import { carriedHp } from '../../rules/refit';
import type { CommandOf } from '../../rules/registered';
import { maxHpOf } from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { specimenOf } from './foe-sheet';
import { findRoomFor } from './placing';
import * as arg from '../../rules/commands/args';

export const copiesOf = ({ creatures }: PlayState, { id }: Foe): Creature[] =>
  creatures.filter(({ origin }) => origin === id);

export const updateCommandFor = (foes: readonly Foe[], targets: string[]): CommandOf<'update'> => ({
  type: 'update',
  targets,
  foes: foes.map(({ id, name, traits, abilities }) => ({ id, name, traits, abilities })),
});

/** Gives creatures the sheet that their foe has now. Their names, wounds, conditions and spent abilities stay. */
export const updateCopies = defineCommand({
  args: {
    targets: arg.creatures(),
    foes: arg.copy(
      z.array(
        z.object({
          id: z.string(),
          name: z.string(),
          traits: rawFieldsSchema,
          abilities: z.array(activitySchema),
        }),
      ),
    ),
  },
  setsUp: true,
  decide(ctx, command): void {
    const named = ctx.targets(command.targets);
    const copies = named.flatMap((creature) =>
      command.foes.filter(({ id }) => id === creature.origin).map((foe) => ({ creature, foe })),
    );
    if (copies.length === 0) refuse(`${namesOf(named)} did not come from the bestiary.`);
    const targets = copies.map(({ creature }) => creature);
    ctx.announce(`Update ${namesOf(targets)} from the bestiary`, targets);
    for (const { creature, foe } of copies) {
      const specimen = specimenOf(ctx.system, foe);
      if (specimen.tokenless !== creature.tokenless)
        refuse(`${creature.name} cannot gain or lose its token at the table. Remove it, and add it again.`);
      const { sheet, hitDice = null, size } = specimen;
      // An NPC with a note of its own only borrows the foe's stats, and keeps its token.
      const { icon, picture } = creature.note ? creature : specimen;
      const sameDice = hitDice === (creature.hitDice ?? null);
      // A creature keeps the hit points that were rolled for it for as long as its hit dice are the same.
      const givenHp = hitDice && sameDice ? creature.givenHp : specimen.givenHp;
      const maxHp = maxHpOf(ctx.system, creature, sheet, givenHp);
      const hp = carriedHp(ctx.system, creature, sheet, maxHp);
      ctx.emit({
        type: 'creatureChanged',
        creature: creature.id,
        changes: { sheet, givenHp, maxHp, icon, picture, size, ...(!sameDice && { hitDice }) },
      });
      if (size > creature.size) findRoomFor(ctx, creature.id, creature.at ?? undefined);
      setHp(ctx, creature, hp, null);
      if (hp !== creature.hp && maxHp > 0) settleLife(ctx, creature.id);
    }
  },
});
