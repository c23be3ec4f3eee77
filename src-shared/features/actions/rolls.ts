import { formulaText, parseFormula } from '../../dice/notation';
import { readFields } from '../../forms/fields';
import { makeRoll, planned } from '../../rules/breakdown';
import { tellTotal } from '../../rules/checks';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';

export function makeCheck<Sheet>(ctx: StepContext<Sheet>, { actor, options }: CommandOf<'check'>): void {
  const { check } = ctx.system.combat;
  check.perform(
    ctx,
    actor === undefined ? undefined : ctx.creature(actor),
    readFields(check.fields, options),
  );
}

export function rollFormula<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'roll'>): void {
  const formula = parseFormula(command.formula);
  const title = `Roll ${formulaText(formula)}`;
  ctx.name(title);
  tellTotal(
    ctx,
    makeRoll(ctx, planned(formula), { purpose: 'roll', subject: null, label: title }),
    title,
    [],
  );
}
