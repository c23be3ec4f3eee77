import { readNumber } from '../../forms/fields';
import { roundName } from '../../model/fight';
import { findCreature, stageOf } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { CommandOf } from '../../rules/registered';
import { leaveEndedFight, requireOwnTurn, whyNotNow } from '../../rules/rounds/fight';
import { accepts, advance } from '../../rules/rounds/procedure';
import { isOut } from '../../rules/rounds/turns';
import { refuse } from '../../util/refusal';

const LAST_ROUND = 9999;

export function startFight<Sheet>(ctx: StepContext<Sheet>): void {
  leaveEndedFight(ctx);
  if (!accepts(ctx, { type: 'START' })) refuse(whyNotNow(ctx.state));
  if (ctx.state.creatures.every(isOut)) refuse('There is nobody to fight. Add a combatant first.');
  ctx.name('Start the fight');
  advance(ctx, { type: 'START' });
}

export function nextTurn<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'next'>): void {
  if (!accepts(ctx, { type: 'END_TURN' })) refuse(whyNotNow(ctx.state));
  requireOwnTurn(ctx, command);
  const active = findCreature(ctx.state, ctx.state.fight.active);
  if (command.to === undefined) {
    const { beat } = ctx.state.fight;
    ctx.name(active && beat ? `Go on from ${active.name}: ${beat}` : `End ${active?.name ?? 'the'}’s turn`);
  } else {
    const next = ctx.creature(command.to);
    if (isOut(next)) refuse(`${next.name} is out of the fight.`);
    ctx.name(`Give ${next.name} the turn`);
    ctx.emit({ type: 'cutInNamed', creature: next.id });
  }
  advance(ctx, { type: 'END_TURN' });
}

export function renumberRound<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'round'>): void {
  if (stageOf(ctx.state) !== 'fighting') refuse(whyNotNow(ctx.state));
  if (ctx.state.fight.round === 0) refuse('The surprise round has no number. Play on to round 1 first.');
  const round = readNumber('The round', command.round, 1, LAST_ROUND);
  ctx.announce(`This is now ${roundName(round).toLowerCase()}`);
  ctx.emit({ type: 'roundRenumbered', round });
}

export function endFight<Sheet>(ctx: StepContext<Sheet>): void {
  if (!accepts(ctx, { type: 'END_FIGHT' })) refuse(whyNotNow(ctx.state));
  ctx.name('End the fight');
  advance(ctx, { type: 'END_FIGHT' });
}

export function newFight<Sheet>(ctx: StepContext<Sheet>): void {
  if (!accepts(ctx, { type: 'NEW_FIGHT' })) refuse('End this fight before you set up the next.');
  ctx.name('Set up the next fight');
  advance(ctx, { type: 'NEW_FIGHT' });
}
