/** What a condition that is given by hand can have beside a duration: a save that ends it, a holder, and modifiers. */

import { readNumber, readText } from '../../forms/fields';
import type { Effect } from '../../model/effect';
import { readLine } from '../../rules/activity-text/phrases';
import * as arg from '../../rules/commands/args';
import type { Given } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { incapacityOf } from '../../rules/repertoire';
import { readSave } from '../../rules/saves';
import { concentrateOn } from '../../rules/sustained';
import type { Terms } from '../../rules/system/terms';
import { refuse } from '../../util/refusal';

export const LONGEST_MODIFIERS = 200;

export const ENDING_ARGS = {
  saveDc: arg.optional(
    arg.whole('Save ends, at difficulty', -999, 999, { blank: 'no save', tucked: 'whileEmpty' }),
  ),
  saveAgainst: arg.optional(
    arg.text('Save', {
      blank: 'the usual one',
      shownIf: ({ saveDc }: { saveDc?: number }) => saveDc !== undefined,
    }),
  ),
  holder: arg.optional(arg.creature('Kept up by', { blank: 'nobody', tucked: 'whileEmpty' })),
  /** Without this, the condition lasts while its holder concentrates. */
  untilDrops: arg.optional(
    arg.toggle('Until it drops, without concentrating', {
      shownIf: ({ holder }: { holder?: string }) => holder !== undefined,
    }),
  ),
  concentration: arg.optional(
    arg.text('Concentrating on', {
      blank: 'this condition',
      shownIf: ({ holder, untilDrops }: { holder?: string; untilDrops?: boolean }) =>
        holder !== undefined && !untilDrops,
    }),
  ),
  gives: arg.optional(arg.text('Modifiers', { blank: 'none', tucked: 'whileEmpty' })),
};
export type Endings = Given<typeof ENDING_ARGS>;

/** Reads such as "+2 attacks, resist fire 5". */
export function readModifiers(terms: Terms, typed: string): Pick<Effect, 'modifiers' | 'resistances'> {
  const parts = readLine(terms, readText('The modifiers', typed, LONGEST_MODIFIERS));
  // A third key would be a duration or a proviso of the phrase's own.
  if (
    parts.some(
      (part) => Object.keys(part).length > 2 || (part.kind !== 'modifier' && part.kind !== 'resistance'),
    )
  )
    refuse(
      `A condition can give only modifiers and resistances, such as “-2 ${terms.figures.attack}, resist fire 5”, not “${typed}”.`,
    );
  const modifiers = parts.flatMap((part) => (part.kind === 'modifier' ? part.modifier : []));
  const resistances = parts.flatMap((part) => (part.kind === 'resistance' ? part.resistance : []));
  return { ...(modifiers.length > 0 && { modifiers }), ...(resistances.length > 0 && { resistances }) };
}

function takeHold(ctx: StepContext, id: string, command: Endings, name: string): Effect['heldBy'] {
  const holder = ctx.creature(id);
  const fallen = holder.life === 'up' ? undefined : holder.life;
  const state = command.untilDrops ? fallen : incapacityOf(ctx.system, holder);
  if (state) refuse(`${holder.name} is ${state}, so ${name} would end at once.`);
  if (command.untilDrops) return { creature: id };
  const typed = command.concentration?.trim();
  return concentrateOn(
    ctx,
    id,
    typed ? readText('What is concentrated on', typed, LONGEST_CONDITION_NAME) : name,
  );
}

/** The keys that these arguments add to the effect called `name`. A holder who must concentrate begins to. */
export function beginEndings(ctx: StepContext, command: Endings, name: string): Partial<Effect> {
  const { terms } = ctx.system.combat.activities;
  const { saveDc, saveAgainst, holder, gives } = command;
  return {
    ...(gives?.trim() && readModifiers(terms, gives)),
    ...(saveDc !== undefined && {
      save: readSave(terms, saveAgainst, readNumber('The difficulty', String(saveDc), -999, 999)),
    }),
    ...(holder !== undefined && { heldBy: takeHold(ctx, holder, command, name) }),
  };
}
