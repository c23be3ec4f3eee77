import { refuse } from '../refusal';
import { counted, namesOf } from '../text';
import type { Command, CommandOf, TurnStamp } from './commands';
import { endEffectsWhere } from './effects';
import { readNumber } from './fields';
import { accepts, advance } from './procedure';
import type { Ruling } from './ruling';
import { findCreature, roundName, stageOf, type Creature, type PlayState } from './state';
import { isOut } from './turns';

const LAST_ROUND = 9999;

const whyNotNow = (state: PlayState): string =>
  ({
    setup: 'The fight has not started yet.',
    fighting: 'The fight has already started.',
    ended: 'The fight is over.',
  })[stageOf(state)];

export function turnStampOf({ fight }: PlayState): TurnStamp | undefined {
  return fight.round === null || fight.active === null
    ? undefined
    : {
        round: fight.round,
        count: fight.roundsBegun,
        creature: fight.active,
        ...(fight.beat && { beat: fight.beat }),
      };
}

/** A command as given in whatever turn it now is. */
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
export function requireOwnTurn<Sheet>(ruling: Ruling<Sheet>, { turn }: Command): void {
  if (turn && !sameTurn(turn, turnStampOf(ruling.state)))
    ruling.object('The turn that it belongs to does not come.');
}

/** Objects unless the machine has this creature in the middle of its turn. */
export function requireTurn<Sheet>(ruling: Ruling<Sheet>, actor: Creature): void {
  const active = findCreature(ruling.state, ruling.state.fight.active);
  if (!accepts(ruling, { type: 'ACT' })) ruling.object(whyNotNow(ruling.state));
  else if (active?.id !== actor.id)
    ruling.object(`It is ${active?.name ?? 'nobody'}’s turn, not ${actor.name}’s.`);
}

/** Preparing anything after a fight is over opens the next one. */
export function leaveEndedFight<Sheet>(ruling: Ruling<Sheet>, involving: readonly string[] = []): void {
  if (!accepts(ruling, { type: 'NEW_FIGHT' })) return;
  const foe = involving.map((id) => ruling.creature(id)).find(({ side }) => side === 'foes');
  if (foe) refuse(`The fight is over, and ${foe.name} will not be in the next one.`);
  advance(ruling, { type: 'NEW_FIGHT' });
}

export function prepareFight<Sheet>(ruling: Ruling<Sheet>): void {
  for (const { id, side } of ruling.state.creatures) {
    if (side === 'foes' && !ruling.state.scene?.npcs.includes(id))
      ruling.emit({ type: 'creatureLeft', creature: id });
  }
  const number = ruling.state.fight.number + 1;
  ruling.emit({ type: 'fightPrepared', number });
  ruling.tell({ text: `Fight ${number}`, tone: 'round', about: [] });
}

export function closeFight<Sheet>(ruling: Ruling<Sheet>): void {
  const { round } = ruling.state.fight;
  ruling.emit({ type: 'turnEnded' });
  endEffectsWhere(ruling, ({ duration }) => duration.kind !== 'lasting');
  ruling.tell({
    text: round ? `The fight ends after ${counted(round, 'round')}` : 'The fight ends in the surprise round',
    tone: 'round',
    about: [],
  });
}

export function startFight<Sheet>(ruling: Ruling<Sheet>): void {
  leaveEndedFight(ruling);
  if (!accepts(ruling, { type: 'START' })) refuse(whyNotNow(ruling.state));
  if (ruling.state.creatures.every(isOut)) refuse('There is nobody to fight. Add a combatant first.');
  ruling.name('Start the fight');
  advance(ruling, { type: 'START' });
}

export function nextTurn<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'next'>): void {
  if (!accepts(ruling, { type: 'END_TURN' })) refuse(whyNotNow(ruling.state));
  requireOwnTurn(ruling, command);
  const active = findCreature(ruling.state, ruling.state.fight.active);
  if (command.to === undefined) {
    const { beat } = ruling.state.fight;
    ruling.name(
      active && beat ? `Go on from ${active.name}: ${beat}` : `End ${active?.name ?? 'the'}’s turn`,
    );
  } else {
    const next = ruling.creature(command.to);
    if (isOut(next)) refuse(`${next.name} is out of the fight.`);
    ruling.name(`Give ${next.name} the turn`);
    ruling.emit({ type: 'cutInNamed', creature: next.id });
  }
  advance(ruling, { type: 'END_TURN' });
}

export function renumberRound<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'round'>): void {
  if (stageOf(ruling.state) !== 'fighting') refuse(whyNotNow(ruling.state));
  if (ruling.state.fight.round === 0) refuse('The surprise round has no number. Play on to round 1 first.');
  const round = readNumber('The round', command.round, 1, LAST_ROUND);
  ruling.announce(`This is now ${roundName(round).toLowerCase()}`);
  ruling.emit({ type: 'roundRenumbered', round });
}

export function endFight<Sheet>(ruling: Ruling<Sheet>): void {
  if (!accepts(ruling, { type: 'END_FIGHT' })) refuse(whyNotNow(ruling.state));
  ruling.name('End the fight');
  advance(ruling, { type: 'END_FIGHT' });
}

export function newFight<Sheet>(ruling: Ruling<Sheet>): void {
  if (!accepts(ruling, { type: 'NEW_FIGHT' })) refuse('End this fight before you set up the next.');
  ruling.name('Set up the next fight');
  advance(ruling, { type: 'NEW_FIGHT' });
}

export function markSurprise<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'surprise'>): void {
  const { surprise, name } = ruling.system;
  if (!surprise)
    refuse(`${name} has no rule for surprise. To let someone strike first, move it up the order.`);
  leaveEndedFight(ruling, command.targets);
  const targets = ruling.targets(command.targets);
  if (!accepts(ruling, { type: 'MARK_SURPRISE' })) {
    if (ruling.state.fight.round !== 0)
      refuse('The time for surprise is past. Undo to before the start of the fight.');
    ruling.object('Surprise is settled before the fight starts.');
  }
  const others = ruling.state.fight.surprised.filter((id) => !command.targets.includes(id));
  const verb = `${targets.length === 1 ? 'is' : 'are'}${command.surprised ? '' : ' not'}`;
  ruling.announce(`${namesOf(targets)} ${verb} ${surprise.marked}`, targets);
  ruling.emit({
    type: 'surpriseSet',
    surprised: command.surprised ? [...others, ...targets.map(({ id }) => id)] : others,
  });
}
