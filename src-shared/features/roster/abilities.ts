import { z } from 'zod';
import type { RawFields } from '../../forms/values';
import { activitySchema, type Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import { withAbilities } from '../../rules/abilities';
import { activityFields } from '../../rules/activity-text/fields';
import { readActivity } from '../../rules/activity-text/typed';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { abilitiesOn } from '../../rules/repertoire';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';

const isCalled = (ability: Activity, name: string): boolean => normalized(ability.name) === normalized(name);

function rewrite(ctx: StepContext, { id, sheet }: Creature, abilities: readonly Activity[]): void {
  ctx.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: withAbilities(ctx.system, sheet, abilities) },
  });
}

/** The ability that a `learn` command gives, whether it was typed or made in the editor. */
export const abilityGivenBy = (
  terms: Terms,
  { ability, activity }: { ability: RawFields; activity?: Activity },
): Activity => activity ?? readActivity(terms, ability);

/** An ability takes the place of one by the same name, or of the one that it is said to replace. */
export const learnAbility = defineCommand({
  label: 'A new ability',
  args: {
    targets: arg.creatures(),
    /** The ability as it was typed. It is empty where the editor has made an `activity`. */
    ability: arg.options(({ system }) => activityFields(system.combat.activities.terms), {
      needed: 1,
      shownIf: ({ activity }: { activity?: Activity }) => !activity,
    }),
    activity: arg.optional(arg.copy(activitySchema)),
    /** Further abilities that are learnt with it, as spells are. */
    others: arg.optional(arg.copy(z.array(activitySchema))),
    replacing: arg.optional(arg.text('In place of', { blank: 'the one of its name', tucked: 'rare' })),
  },
  setsUp: true,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const ability = abilityGivenBy(ctx.system.combat.activities.terms, command);
    const { name } = ability;
    const { others: more = [] } = command;
    ctx.announce(`${namesOf([ability, ...more])} for ${namesOf(targets)}`, targets);
    for (const target of targets) {
      const known = abilitiesOn(target.sheet).filter((old) => !more.some((each) => isCalled(old, each.name)));
      const isReplaced = (old: Activity): boolean =>
        isCalled(old, name) || isCalled(old, command.replacing ?? name);
      const others = known.filter((old) => !isReplaced(old));
      const place = known.findIndex(isReplaced);
      rewrite(ctx, target, others.toSpliced(place < 0 ? others.length : place, 0, ability, ...more));
    }
  },
});

export const forgetAbility = defineCommand({
  label: 'The loss of an ability',
  args: { targets: arg.creatures(), name: arg.text('Ability') },
  setsUp: true,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    ctx.announce(`Take ${command.name} from ${namesOf(targets)}`, targets);
    for (const target of targets) {
      const known = abilitiesOn(target.sheet);
      if (!known.some((ability) => isCalled(ability, command.name)))
        refuse(`${target.name} has no ability called “${command.name}”.`);
      rewrite(
        ctx,
        target,
        known.filter((ability) => !isCalled(ability, command.name)),
      );
    }
  },
});
