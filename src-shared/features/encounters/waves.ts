import { isInside } from '../../grid/battlefield';
import { squareAt } from '../../grid/geometry';
import type { Band, Wave } from '../../model/encounter';
import { stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { joinOrder } from '../../rules/rounds/initiative';
import { refuse } from '../../util/refusal';
import { makeRoom } from '../exploration/party';
import { addFoesAt } from '../roster/roster';
import * as arg from '../../rules/commands/args';

/** Brings a band to the table, and gives each member its creature's id. */
export function bringOn(
  ctx: StepContext,
  { members, traits, ...kind }: Band,
): { id: string; surprised: boolean }[] {
  if (members.length === 0) return [];
  const { field } = ctx.state;
  const places = members.map(({ at }) => (at && field && isInside(field, squareAt(at)) ? at : undefined));
  // Where some hide, all join hidden, so that the log's line counts none.
  const joinHidden = members.some(({ hidden }) => hidden);
  const joining = {
    ...kind,
    near: places.find(Boolean),
    traits: { ...traits, hidden: joinHidden ? 'on' : 'off' },
  };
  const ids = addFoesAt(ctx, joining, places, ({ id }, nth) => {
    if (joinHidden && !members[nth]?.hidden)
      ctx.emit({ type: 'creatureChanged', creature: id, changes: { hidden: false } });
  });
  makeRoom(ctx, [...ids.filter((_id, nth) => places[nth]), ...ids.filter((_id, nth) => !places[nth])]);
  return ids.map((id, nth) => ({ id, surprised: members[nth]?.surprised ?? false }));
}

function arrive(ctx: StepContext, { id, bands }: Wave): string[] {
  ctx.emit({ type: 'waveSpent', wave: id });
  return bands.flatMap((band) => bringOn(ctx, band).map((member) => member.id));
}

/** Runs just before a round begins, so that whoever comes on it has a turn in it. */
export function bringWavesDue(ctx: StepContext, round: number): void {
  for (const wave of ctx.state.encounter?.waves ?? []) {
    if (wave.round === null || wave.round > round) continue;
    const ids = arrive(ctx, wave);
    // As a fight starts, its initiative may be settled while its position is not recorded yet.
    if (stageOf(ctx.state) === 'setup') for (const id of ids) joinOrder(ctx, ctx.creature(id));
  }
}

export const cueWave = defineCommand({
  label: 'A wave of foes',
  args: {
    wave: arg.choiceFrom('Wave', ({ state }) => arg.byName(state.encounter?.waves)),
    calledOff: arg.optional(arg.toggle('Called off')),
  },
  decide(ctx, command): void {
    if (stageOf(ctx.state) === 'ended') refuse('The fight is over.');
    const wave =
      ctx.state.encounter?.waves.find(({ id }) => id === command.wave) ?? refuse('No such wave is waiting.');
    if (command.calledOff) {
      ctx.announce(`“${wave.name}” is called off`);
      ctx.emit({ type: 'secret' });
      ctx.emit({ type: 'waveSpent', wave: wave.id });
    } else {
      ctx.name(`Bring on “${wave.name}”`);
      arrive(ctx, wave);
    }
  },
});
