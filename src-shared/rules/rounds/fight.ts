import type { TurnStamp } from '../../model/command';
import { hasToken, isFoe, type Creature } from '../../model/creature';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import type { StepContext } from '../context';
import { endEffectsWhere } from '../effects';
import type { ArgsOf, Command } from '../registered';
import { recover } from '../resources';
import { accepts, advance } from './procedure';

export function turnStampOf({ fight }: PlayState): TurnStamp | undefined {
  const { round, roundsBegun: count, active: creature, beat } = fight;
  if (round === null || creature === null) return undefined;
  return beat ? { round, count, creature, beat } : { round, count, creature };
}

/** Whether a fight waits for the DM, in nobody's turn. */
export const isNobodysTurn = (state: PlayState): boolean =>
  state.fight.active === null && stageOf(state) === 'fighting';

/** Stamps a command with the present turn. */
export function stamped(command: Command, state: PlayState): Command {
  const turn = turnStampOf(state);
  // V8 copies an object far faster this way than by a spread that gains a key.
  if (turn) return Object.assign({}, command, { turn });
  const unstamped = { ...command };
  delete unstamped.turn;
  return unstamped;
}

export const sameTurn = (a: TurnStamp | undefined, b: TurnStamp | undefined): boolean =>
  a?.count === b?.count && a?.creature === b?.creature && a?.beat === b?.beat;

/** A command that belongs to one turn must not land in another when it is re-run. */
export function requireOwnTurn<Sheet>(ctx: StepContext<Sheet>, { turn }: Pick<Command, 'turn'>): void {
  if (turn && !sameTurn(turn, turnStampOf(ctx.state)))
    ctx.forbid('The turn that it belongs to does not come.');
}

/** Objects unless the machine has this creature in the middle of its turn. */
export function requireTurn<Sheet>(ctx: StepContext<Sheet>, actor: Creature): void {
  const active = findCreature(ctx.state, ctx.state.fight.active);
  if (!accepts(ctx, { type: 'ACT' })) ctx.forbid(whyNotNow(ctx.state));
  else if (active?.id !== actor.id && !ctx.system.round.anyoneMayAct?.(ctx.state))
    ctx.forbid(`It is ${active?.name ?? 'nobody'}’s turn, not ${actor.name}’s.`);
}

/** A lair or hazard belongs to its fight, whichever side it is on. */
const leavesAfterFight = (creature: Creature): boolean => isFoe(creature) || !hasToken(creature);

/** Preparing anything after a fight is over opens the next one. */
export function leaveEndedFight<Sheet>(ctx: StepContext<Sheet>, involving: readonly string[] = []): void {
  if (!accepts(ctx, { type: 'NEW_FIGHT' })) return;
  const foe = involving.map((id) => ctx.creature(id)).find(leavesAfterFight);
  if (foe) refuse(`The fight is over, and ${foe.name} will not be in the next one.`);
  advance(ctx, { type: 'NEW_FIGHT' });
}

export function prepareFight<Sheet>(
  ctx: StepContext<Sheet>,
  number: number = ctx.state.fightCount + 1,
): void {
  for (const { id } of ctx.state.creatures.filter(leavesAfterFight)) {
    if (!ctx.state.scene?.npcs.includes(id)) ctx.emit({ type: 'creatureLeft', creature: id });
  }
  ctx.emit({ type: 'fightPrepared', number });
  ctx.tell({ text: `Fight ${number}`, tone: 'round', about: [] });
}

export function closeFight<Sheet>(ctx: StepContext<Sheet>): void {
  const { round } = ctx.state.fight;
  ctx.emit({ type: 'turnEnded' });
  endEffectsWhere(ctx, ({ duration }) => duration.kind !== 'lasting');
  recover(ctx, ctx.state.creatures, 'fight');
  ctx.tell({
    text: round ? `The fight ends after ${counted(round, 'round')}` : 'The fight ends in the surprise round',
    tone: 'round',
    about: [],
  });
}

export const whyNotNow = (state: PlayState): string =>
  ({
    setup: 'The fight has not started yet.',
    fighting: 'The fight has already started.',
    ended: 'The fight is over.',
  })[stageOf(state)];

export function markSurprise<Sheet>(ctx: StepContext<Sheet>, command: ArgsOf<'surprise'>): void {
  const { surprise } = ctx.system.round;
  const { name } = ctx.system;
  if (!surprise)
    refuse(`${name} has no rule for surprise. To let someone strike first, move it up the order.`);
  leaveEndedFight(ctx, command.targets);
  const targets = ctx.targets(command.targets);
  if (!accepts(ctx, { type: 'MARK_SURPRISE' })) {
    if (ctx.state.fight.round !== 0)
      refuse('The time for surprise is past. Undo to before the start of the fight.');
    ctx.forbid('Surprise is settled before the fight starts.');
  }
  const others = ctx.state.fight.surprised.filter((id) => !command.targets.includes(id));
  const verb = `${targets.length === 1 ? 'is' : 'are'}${command.surprised ? '' : ' not'}`;
  ctx.announce(`${namesOf(targets)} ${verb} ${surprise.marked}`, targets);
  ctx.emit({
    type: 'surpriseSet',
    surprised: command.surprised ? [...others, ...targets.map(({ id }) => id)] : others,
  });
}
