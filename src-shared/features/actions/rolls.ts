import { formulaText, parseFormula } from '../../dice/notation';
import { readFields } from '../../forms/fields';
import { makeRoll, planned } from '../../rules/breakdown';
import { tellTotal } from '../../rules/checks';
import { defineCommand } from '../../rules/commands/define';
import * as arg from '../../rules/commands/args';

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
  verb: { example: 'roll 2d6+3', help: 'Rolls any dice: 4d6kh3 keeps the highest three, and 3d8! explodes.' },
  decide(ctx, command): void {
    const formula = parseFormula(command.formula);
    const title = `Roll ${formulaText(formula)}`;
    ctx.name(title);
    tellTotal(
      ctx,
      makeRoll(ctx, planned(formula), { purpose: 'roll', subject: null, label: title }),
      title,
      [],
    );
  },
});
