import { isInside, type Battlefield } from '../../field/battlefield';
import { overlaps, squareAt, tileText, type Rect } from '../../field/geometry';
import { refuse } from '../../refusal';
import type { CommandOf } from '../commands';
import { emptyChest } from '../exploration/plunder';
import { readFields } from '../fields';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import type { Creature, Values } from '../state';
import type { RuleSystem } from '../system';
import { TRAP_DEEDS, type TrapDeed } from './commands';
import type { LaidTrap } from './facts';
import { readTrap, type Trigger } from './form';
import { KNACK_FIELDS, rollKnack, tellEffort } from './knacks';
import { layTraps } from './laying';
import { isArmed, takes, turnTrap, type TrapEvent } from './machine';
import { handleRigged } from './meeting';
import { isWithin, tilesBeside } from './places';
import { springTrap } from './springing';

const MOST_TRAPS = 1000;

/** A house default: no book says what a botched attempt does. */
const SLIP_MARGIN = 5;

/** The door or the scenery that a trap laid on these tiles is rigged to. */
function riggedThing({ doors, scenery }: Battlefield, trigger: Trigger, rect: Rect): string | null {
  if (trigger === 'door')
    return (
      doors.find(({ segment }) => tilesBeside(segment).some((tile) => overlaps(squareAt(tile), rect)))?.id ??
      refuse(`There is no door beside ${tileText(rect)} to rig.`)
    );
  if (trigger !== 'chest') return null;
  return (
    scenery.find(({ at }) => overlaps(squareAt(at), rect))?.id ??
    refuse(`There is nothing at ${tileText(rect)} to rig. Stand a chest there first, as scenery.`)
  );
}

export function layTrap<Sheet>(ruling: Ruling<Sheet>, { written, rect }: CommandOf<'layTrap'>): void {
  const field = fieldOf(ruling.state);
  const { name, trigger } = readTrap(ruling.system, written);
  if (rect.w * rect.h === 0 || !isInside(field, rect)) refuse(`${tileText(rect)} is off the field.`);
  if (ruling.state.traps.length >= MOST_TRAPS) refuse(`A field holds at most ${MOST_TRAPS} traps.`);
  ruling.announce(`Lay ${name} at ${tileText(rect)}`);
  layTraps(ruling, [{ id: ruling.ids.next(), written, rect, on: riggedThing(field, trigger, rect) }]);
}

function disarm<Sheet>(ruling: Ruling<Sheet>, laid: LaidTrap, actor: Creature<Sheet>, options: Values): void {
  const trap = readTrap(ruling.system, laid.written);
  const { name } = actor;
  ruling.name(`${name} tries to disarm ${trap.name}`);
  if (takes(laid, 'NOTICE')) ruling.object(`Nobody has noticed ${trap.name}.`);
  const noticed = takes(laid, 'NOTICE') ? turnTrap(ruling, laid, 'NOTICE') : laid;
  if (actor.life !== 'up') ruling.object(`${name} is in no state to disarm it.`);
  if (!isWithin(fieldOf(ruling.state), laid, actor, 1)) ruling.object(`${name} is not beside it.`);
  ruling.system.hazards.pay?.(ruling, actor, 'disarm');
  const effort = rollKnack(ruling, actor, 'disarm', options);
  const slips = !options.outcome && effort.total <= trap.disarm - SLIP_MARGIN;
  const texts = {
    success: `${name} disarms ${trap.name}`,
    failure: slips ? `${name} slips, and sets it off` : `${name} fails to disarm ${trap.name}`,
  };
  if (tellEffort(ruling, actor, effort, trap.disarm, texts)) turnTrap(ruling, noticed, 'DISARM');
  else if (slips) springTrap(ruling, noticed, [actor.id]);
}

function open<Sheet>(ruling: Ruling<Sheet>, laid: LaidTrap, { id, name }: Creature): void {
  const thing =
    fieldOf(ruling.state).scenery.find((each) => each.id === laid.on) ??
    refuse('That trap is not rigged to a chest.');
  const what = `the ${thing.name.toLowerCase()}`;
  ruling.name(`${name} opens ${what}`);
  const opens = handleRigged(ruling, isArmed(laid) ? [laid] : [], id);
  ruling.tell({ text: opens ? `${name} opens ${what}` : `${name} leaves ${what} shut`, about: [id] });
  if (opens) emptyChest(ruling, thing.id);
}

/** What the DM can do to a trap by saying so. */
const BY_SAY = {
  reveal: { event: 'NOTICE', done: 'is noticed' },
  reset: { event: 'RESET', done: 'is armed again' },
  hide: { event: 'HIDE', done: 'is armed and hidden again' },
} satisfies Record<string, { event: TrapEvent; done: string }>;

/** What is worth offering for a trap as it now stands. */
export const deedsOpenTo = (system: RuleSystem, laid: LaidTrap): TrapDeed[] =>
  TRAP_DEEDS.filter((deed) => {
    if (deed === 'remove') return true;
    if (deed === 'open') return isArmed(laid) && readTrap(system, laid.written).trigger === 'chest';
    return takes(laid, deed === 'disarm' ? 'DISARM' : deed === 'spring' ? 'SPRING' : BY_SAY[deed].event);
  });

export function handleTrap<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'trap'>): void {
  const { deed, targets } = command;
  const laid = ruling.state.traps.find(({ id }) => id === command.trap) ?? refuse('That trap is not there.');
  const { name } = readTrap(ruling.system, laid.written);
  const actor = (): Creature<Sheet> =>
    ruling.creature((targets.length === 1 && targets[0]) || refuse('Name the one creature who does it.'));
  const allow = (able: boolean): void =>
    void (able || refuse(`${name} is ${laid.status === 'reset' ? 'armed' : laid.status} already.`));
  switch (deed) {
    case 'remove':
      ruling.announce(`Remove ${name}`);
      return ruling.emit({ type: 'trapsRemoved', ids: [laid.id] });
    case 'open':
      return open(ruling, laid, actor());
    case 'disarm':
      allow(isArmed(laid));
      return disarm(ruling, laid, actor(), readFields(KNACK_FIELDS, command.options));
    case 'spring':
      allow(isArmed(laid));
      ruling.name(`Spring ${name}`);
      return springTrap(
        ruling,
        laid,
        targets.map((id) => ruling.creature(id).id),
      );
    default:
      allow(takes(laid, BY_SAY[deed].event));
      ruling.announce(`${name} ${BY_SAY[deed].done}`);
      turnTrap(ruling, laid, BY_SAY[deed].event);
  }
}
