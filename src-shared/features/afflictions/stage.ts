/** What one stage of an affliction does: the parts of an activity, and perhaps death. */

import { partition } from 'es-toolkit';
import { listed } from '../../forms/lists';
import type { Part } from '../../model/activity';
import type { Effect } from '../../model/effect';
import { checkWithoutUser } from '../../rules/activity-text/check';
import { readLine } from '../../rules/activity-text/phrases';
import { applyLine } from '../../rules/activity/perform';
import { damageIn, partsThatApply, PLAINLY } from '../../rules/activity/plans';
import { useWithoutUser } from '../../rules/activity/use';
import { givenStatusesOf } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { dealDamage } from '../../rules/damage';
import { rollAmount, setLife } from '../../rules/health';
import type { RuleSystem } from '../../rules/system/system';
import { attempt, refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';

export interface StageEffects {
  parts: Part[];
  fatal: boolean;
}

/** A condition, modifier or resistance that has no end of its own lasts as long as the stage does. */
const lastsForTheStage = (part: Part): boolean =>
  !part.lasts &&
  !part.saveEnds &&
  (part.kind === 'modifier' || part.kind === 'resistance' || (part.kind === 'condition' && !part.ongoing));

const suitsAStage = (part: Part): boolean =>
  !['half', 'push', 'pull'].includes(part.kind) && !(part.only && lastsForTheStage(part));

function readPhrase(system: RuleSystem, phrase: string): Part[] {
  const { terms } = system.combat.activities;
  if (givenStatusesOf(system).includes(phrase)) return [{ kind: 'condition', name: phrase }];
  const read = attempt(() => readLine(terms, phrase));
  if (read.kind === 'value' && read.value.every(suitsAStage)) return read.value;
  const examples = oneOf(['1d4 damage', `-1 ${terms.figures.attack}`, 'a condition’s name', 'death']);
  return refuse(`A stage cannot do “${phrase}”. Write ${examples}, and anything else under Signs.`);
}

export function readStage(system: RuleSystem, typed: string): StageEffects {
  const [deaths, phrases] = partition(listed(typed).map(normalized), (phrase) =>
    /^(death|dies)$/.test(phrase),
  );
  const parts = phrases.flatMap((phrase) => readPhrase(system, phrase));
  checkWithoutUser(system, { name: 'A stage', effect: parts }, 'An affliction');
  return { parts, fatal: deaths.length > 0 };
}

/** What the affliction's own effect carries while it is at this stage. */
export function carriedAt(
  stage: StageEffects | undefined,
): Pick<Effect, 'modifiers' | 'implies' | 'resistances'> {
  const parts = stage?.parts.filter(lastsForTheStage) ?? [];
  const resistances = parts.flatMap((part) => (part.kind === 'resistance' ? part.resistance : []));
  return {
    modifiers: parts.flatMap((part) => (part.kind === 'modifier' ? part.modifier : [])),
    implies: parts.flatMap((part) => (part.kind === 'condition' ? part.name : [])),
    ...(resistances.length > 0 && { resistances }),
  };
}

/** Plays the rest of a stage: on reaching it, and at each course roll that ends in it. */
export function suffer(ctx: StepContext, id: string, name: string, stage: StageEffects | undefined): void {
  if (!stage) return;
  const bearer = ctx.creature(id);
  const request = { purpose: `suffer ${normalized(name)}`, subject: id, label: `${name} on ${bearer.name}` };
  const use = { ...useWithoutUser({ name }, [bearer]), isIncidental: true, requestFor: () => request };
  const parts = partsThatApply(ctx.system, ctx.state, use, stage.parts, bearer, PLAINLY);
  // Damage that names no type is not physical, as a blow's would be, so nothing resists it.
  const damage = damageIn(parts).map(({ amount, type, times = 1 }) => {
    const { total, lines } = rollAmount(ctx, amount.formula, request);
    return { amount: total * times, type, lines };
  });
  if (damage.length > 0) dealDamage(ctx, { target: id, parts: damage, by: null, entry: `, ${name}` });
  applyLine(
    ctx,
    use,
    id,
    parts.filter((part) => part.kind !== 'damage' && !lastsForTheStage(part)),
  );
  if (stage.fatal) setLife(ctx, id, 'dead');
}
