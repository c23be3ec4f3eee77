import type { Effect } from '../../../model/effect';
import type { StepContext } from '../../../rules/context';
import { giveEffect } from '../../../rules/effects';
import { normalized } from '../../../util/text';
import type { Sheet } from '../base/sheet';

/** Gives a condition that a definition names, for as long as nothing ends it. */
export function giveCondition(ctx: StepContext<Sheet>, id: string, name: string, own?: Effect['own']): void {
  giveEffect(ctx, id, {
    name: normalized(name),
    source: null,
    ongoing: null,
    duration: { kind: 'lasting' },
    ...(own && { own }),
  });
}
