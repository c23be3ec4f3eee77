import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import { refuse } from '../../util/refusal';

/** Starting a night while one is open ends that one, since a DM who forgot to has closed the lid long since. */
export function markNight(ctx: StepContext, { open }: CommandOf<'night'>): void {
  if (!open && !ctx.state.nightOpen) refuse('No game night has been started.');
  ctx.name(open ? 'Start the night' : 'End the night');
  ctx.emit({ type: 'nightSet', open });
  ctx.tell({ text: `The game night ${open ? 'begins' : 'ends'}`, tone: 'round', about: [] });
}
