import { isNpc, type Creature } from '../../model/creature';
import { findCreature, stageOf } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import { joinOrder } from '../../rules/rounds/initiative';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { resumeCourses } from '../afflictions/course';
import { findRoomFor } from './placing';
import { closeRanks } from './roster';
import * as arg from '../../rules/commands/args';

function withdraw(ctx: StepContext, heroes: readonly Creature[]): void {
  const ids = heroes.map(({ id }) => id);
  // Nobody at the table could break the hold of a hero who is not there, so she lets go.
  endEffectsWhere(ctx, ({ duration, heldBy }, bearer) =>
    ids.includes(bearer.id) ? duration.kind !== 'lasting' : !!heldBy && ids.includes(heldBy.creature),
  );
  for (const creature of ids) ctx.emit({ type: 'creatureWithdrew', creature });
  closeRanks(ctx, ids);
}

function bringBack(ctx: StepContext, { id }: Creature): void {
  ctx.emit({ type: 'creatureReturned', creature: id });
  findRoomFor(ctx, id);
  resumeCourses(ctx, id);
  if (stageOf(ctx.state) === 'fighting') joinOrder(ctx, ctx.creature(id));
}

/** A hero who is not here tonight is off the table, so that no rule has to know of her. */
export const markAttendance = defineCommand({
  label: 'A hero’s absence or return',
  args: { targets: arg.creatures('Target', { absent: true }), here: arg.toggle('Here tonight') },
  verb: [
    {
      example: 'absent Maren',
      help: 'Takes heroes off the table for tonight, and keeps their sheets.',
      fixed: { here: false },
    },
    {
      example: 'present Maren',
      help: 'Brings them back.',
      fixed: { here: true },
      names: false,
      keywords: ({ state }) => state.away.map(({ name }) => name),
    },
  ],
  decide(ctx, { targets, here }): void {
    const named = ctx.targets(targets);
    const npc = named.find(isNpc);
    if (npc) refuse(`${npc.name} is not of the party. Hide or remove it instead.`);
    const heroes = named.filter(({ id }) => here !== Boolean(findCreature(ctx.state, id)));
    const are = (some: readonly Creature[]): string => `${namesOf(some)} ${some.length > 1 ? 'are' : 'is'}`;
    if (heroes.length === 0) refuse(`${are(named)} ${here ? 'here' : 'away'} already.`);
    ctx.announce(`${are(heroes)} ${here ? 'here' : 'away'} tonight`, heroes);
    if (here) for (const hero of heroes) bringBack(ctx, hero);
    else withdraw(ctx, heroes);
  },
});
