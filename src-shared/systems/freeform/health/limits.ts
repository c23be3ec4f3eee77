/** What happens as a counter is used up, and as it recovers. */

import type { Definition, EntryOf } from '../../../model/definition';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { settleHarm, settleLife } from '../../../rules/health';
import { isUsedUp, standingTrack, tracksOn } from '../../../rules/tracks';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import type { Combatant, Sheet } from '../base/sheet';
import { giveCondition } from './conditions';

/** A creature is marked for each limit that it has reached, so that a limit acts once and the DM can then overrule it. */
const MARK = 'limit ';
const DOWN_MARK = `${MARK}down `;

const marksIn = onceFor(({ counters }: Definition): { mark: string; counter: EntryOf<'counters'> }[] =>
  counters
    .filter(({ limit }) => limit !== 'nothing')
    .map((counter) => ({
      mark: `${MARK}${counter.limit} ${counter.key} ${normalized(counter.condition)}`.trim(),
      counter,
    })),
);

function hasUsedUp(creature: Combatant, { key }: EntryOf<'counters'>): boolean {
  const track = tracksOn(creature.sheet).find((each) => each.key === key);
  return track !== undefined && isUsedUp(standingTrack(creature, track));
}

function lift(ctx: StepContext<Sheet>, creature: Combatant, mark: string): void {
  const { id } = creature;
  ctx.setCounter(creature, mark, 0);
  endEffectsWhere(ctx, ({ own }, bearer) => bearer.id === id && own?.limit === mark);
  if (mark.startsWith(DOWN_MARK) && ctx.creature(id).life === 'down') settleLife(ctx, id);
}

/** It also lifts a limit that the game no longer has. Death is not lifted. */
export function settleLimits(ctx: StepContext<Sheet>, definition: Definition, creature: Combatant): void {
  const { id, counts, counters } = creature;
  // A counter with no count stands where it starts, which is never at its limit.
  if (!counts) return;
  const reached = marksIn(definition).filter(({ counter }) => hasUsedUp(creature, counter));
  for (const key in counters)
    if (key.startsWith(MARK) && !reached.some(({ mark }) => mark === key)) lift(ctx, creature, key);
  for (const { mark, counter } of reached) {
    if (counters[mark]) continue;
    ctx.setCounter(creature, mark, 1);
    if (counter.limit === 'condition') giveCondition(ctx, id, counter.condition, { limit: mark });
    else settleHarm(ctx, id);
  }
}
