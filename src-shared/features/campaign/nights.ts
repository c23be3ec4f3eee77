import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { refuse } from '../../util/refusal';

/** Starting a night while one is open ends that one, since a DM who forgot to has closed the lid long since. */
export const markNight = defineCommand({
  label: 'The start or end of a night',
  args: { open: arg.toggle('The night starts') },
  decide(ctx, { open }): void {
    if (!open && !ctx.state.nightOpen) refuse('No game night has been started.');
    ctx.name(open ? 'Start the night' : 'End the night');
    ctx.emit({ type: 'nightSet', open });
    ctx.tell({ text: `The game night ${open ? 'begins' : 'ends'}`, tone: 'round', about: [] });
  },
});
