/** What an ability gives: it is renewed when played again, its rounds end in Resolution, and it can move initiative. */

import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import { setInitiative } from '../../features/fight/order';
import { LINES, type Activity, type Part, type PartOf } from '../../model/activity';
import type { Effect } from '../../model/effect';
import { stageOf, type PlayState } from '../../model/state';
import { giveFrom } from '../../rules/activity/parts';
import type { StepContext } from '../../rules/context';
import { NO_TURNS_TO_COUNT } from '../../rules/durations';
import { endEffectsWhere } from '../../rules/effects';
import type { ActivityUse } from '../../rules/system/activities';
import { refuse } from '../../util/refusal';
import { initiativeBonus } from './initiative';
import type { Combatant, Sheet } from './sheet';
import { windowOf } from './timing';

/**
 * The order changes every round, so a duration tied to somebody's turn would stretch and shrink. Effects that last for rounds
 * are instead bonded to the Resolution that ends them.
 */
const BOND = 'resolution ';

/** An ability that has a window counts the rounds of a fight whenever it is played. Others go by the clock outside one. */
function bondOf(state: PlayState, activity: Activity, { lasts }: Part): Partial<Effect> {
  const stage = stageOf(state);
  if (stage !== 'fighting' && !windowOf(activity)) return {};
  if (stage === 'ended' && lasts?.kind === 'turn') refuse(NO_TURNS_TO_COUNT);
  if (lasts?.kind !== 'rounds') return {};
  const last = Math.max(1, state.fight.roundsBegun) + lasts.count - 1;
  return { duration: { kind: 'lasting' }, bond: BOND + last };
}

/** The rounds that an effect has left, this one included. Null for an effect that does not go by rounds. */
export const roundsLeft = ({ fight }: PlayState, { bond }: Effect): number | null =>
  bond?.startsWith(BOND) ? Number(bond.slice(BOND.length)) - Math.max(1, fight.roundsBegun) + 1 : null;

export function endRoundEffects(ctx: StepContext<Sheet>): void {
  endEffectsWhere(ctx, (effect) => (roundsLeft(ctx.state, effect) ?? Infinity) <= 1);
}

/** The bonuses of one line that end together make one effect. */
function givenWith(activity: Activity, part: PartOf<'modifier'>): PartOf<'modifier'>[] {
  const line = LINES.map((name) => activity[name]).find((parts) => parts?.includes(part)) ?? [part];
  return line
    .filter((other) => other.kind === 'modifier')
    .filter((other) => dequal(omit(other, ['modifier']), omit(part, ['modifier'])));
}

function endEarlier(ctx: StepContext<Sheet>, bearer: Combatant, source: string, name: string): void {
  for (const old of bearer.effects) {
    const isNew = ctx.facts.some((fact) => fact.type === 'effectBegan' && fact.effect.id === old.id);
    if (old.source === source && old.name.toLowerCase() === name.toLowerCase() && !old.zone && !isNew)
      ctx.emit({ type: 'effectEnded', creature: bearer.id, effect: old.id });
  }
}

/** A bonus to initiative also moves a total that is already on the table. */
function shiftInitiative(ctx: StepContext<Sheet>, before: Combatant): void {
  const total = ctx.state.fight.initiative[before.id];
  const gained = initiativeBonus(ctx.creature(before.id)) - initiativeBonus(before);
  if (total === undefined || gained === 0) return;
  setInitiative(ctx, {
    type: 'initiative',
    totals: [{ creature: before.id, total: String(total + gained) }],
  });
}

function effectOf(activity: Activity, part: Part): (Pick<Effect, 'name'> & Partial<Effect>) | undefined {
  const { name } = activity;
  if (part.kind === 'condition') return { name: part.name, ongoing: part.ongoing ?? null };
  if (part.kind === 'resistance') return { name, resistances: [part.resistance] };
  if (part.kind !== 'modifier') return undefined;
  return { name, modifiers: givenWith(activity, part).map(({ modifier }) => modifier) };
}

export function applyPart(
  ctx: StepContext<Sheet>,
  use: ActivityUse<Sheet>,
  part: Part,
  bearer: Combatant,
): boolean {
  const { activity, actor } = use;
  const effect = effectOf(activity, part);
  if (!effect) return false;
  if (part.kind === 'modifier' && givenWith(activity, part)[0] !== part) return true;
  endEarlier(ctx, bearer, actor.id, effect.name);
  giveFrom(ctx, use, bearer, part, { ...effect, ...bondOf(ctx.state, activity, part) });
  shiftInitiative(ctx, bearer);
  return true;
}
