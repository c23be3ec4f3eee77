import { formulaText, parseFormula } from '../../dice/notation';
import { readFields } from '../../forms/fields';
import { makeRoll, planned } from '../../rules/breakdown';
import { tellTotal } from '../../rules/checks';
import { defineCommand } from '../../rules/commands/define';
import * as arg from '../../rules/commands/args';
import { reasonAgainst } from '../../util/refusal';

export const makeCheck = defineCommand({
  label: 'A check',
  args: {
    actor: arg.optional(
      arg.creature('Who', { blank: 'nobody', initial: (table) => arg.likeliestActor(table)?.id }),
    ),
    options: arg.options(({ system }) => system.combat.check.fields),
  },
  verb: {
    example: 'check target=8 skill=5',
    help: 'Rolls this game’s own kind of check. A name may come first.',
  },
  decide(ctx, { actor, options }): void {
    const { check } = ctx.system.combat;
    check.perform(
      ctx,
      actor === undefined ? undefined : ctx.creature(actor),
      readFields(check.fields, options),
    );
  },
});

export const rollFormula = defineCommand({
  label: 'A roll of any dice',
  args: {
    formula: arg.text('Dice'),
    /** A hidden creature's roll is hidden with it. */
    actor: arg.optional(arg.creature('Who', { blank: 'nobody', tucked: 'rare' })),
  },
  decide(ctx, command): void {
    const actor = command.actor === undefined ? undefined : ctx.creature(command.actor);
    const { rollFor } = ctx.system.sheet;
    const isPlain = !actor || !rollFor || reasonAgainst(() => parseFormula(command.formula)) === null;
    const text = isPlain ? formulaText(parseFormula(command.formula)) : command.formula.trim();
    const roll = isPlain ? planned(parseFormula(text)) : rollFor(text, actor);
    const title = isPlain ? `Roll ${text}` : `${actor.name} rolls ${text}`;
    ctx.name(title);
    const made = makeRoll(ctx, roll, { purpose: 'roll', subject: isPlain ? null : actor.id, label: title });
    tellTotal(ctx, made, title, isPlain ? [] : [actor.id]);
  },
});
