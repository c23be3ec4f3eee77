import { tidied } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { abilitiesOf, MOST_ABILITIES } from '../../rules/abilities';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import * as arg from '../../rules/commands/args';

const isCalled = (raw: RawFields, name: string): boolean => normalized(raw.name ?? '') === normalized(name);

function rewrite(ctx: StepContext, { id, sheet }: Creature, list: RawFields[]): void {
  ctx.emit({
    type: 'creatureChanged',
    creature: id,
    changes: { sheet: abilitiesOf(ctx.system).with(sheet, list) },
  });
}

/** An ability takes the place of one by the same name, or of the one that it is said to replace. */
export const learnAbility = defineCommand({
  label: 'A new ability',
  args: {
    targets: arg.creatures(),
    ability: arg.options(({ system }) => system.sheet.abilities?.fields ?? [], { needed: 1 }),
    replacing: arg.optional(arg.text('In place of', { blank: 'the one of its name', tucked: 'rare' })),
  },
  insertable: ({ system }) => !!system.sheet.abilities,
  setsUp: true,
  decide(ctx, command): void {
    const abilities = abilitiesOf(ctx.system);
    const targets = ctx.targets(command.targets);
    const raw = tidied(abilities.fields, command.ability);
    const { label } = abilities.actionFor(raw);
    ctx.announce(`${label} for ${namesOf(targets)}`, targets);
    for (const target of targets) {
      const known = abilities.of(target.sheet);
      const isReplaced = (old: RawFields): boolean =>
        isCalled(old, label) || isCalled(old, command.replacing ?? label);
      const others = known.filter((old) => !isReplaced(old));
      if (others.length >= MOST_ABILITIES) refuse(`A creature has at most ${MOST_ABILITIES} abilities.`);
      const place = known.findIndex(isReplaced);
      rewrite(ctx, target, others.toSpliced(place < 0 ? others.length : place, 0, raw));
    }
  },
});

export const forgetAbility = defineCommand({
  label: 'The loss of an ability',
  args: { targets: arg.creatures(), name: arg.text('Ability') },
  insertable: ({ system }) => !!system.sheet.abilities,
  setsUp: true,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    ctx.announce(`Take ${command.name} from ${namesOf(targets)}`, targets);
    for (const target of targets) {
      const known = abilitiesOf(ctx.system).of(target.sheet);
      if (!known.some((raw) => isCalled(raw, command.name)))
        refuse(`${target.name} has no ability called “${command.name}”.`);
      rewrite(
        ctx,
        target,
        known.filter((raw) => !isCalled(raw, command.name)),
      );
    }
  },
});
