/**
 * Copies of the objects that nearly every fact replaces. Their keys are written out, since V8 builds and reads such an
 * object several times faster than one from a spread or from `Object.assign`.
 */
import type { Creature } from './creature';
import type { Fight } from './fight';

/** Every key but these must be given, so the compiler asks for a new one even where it is optional. */
export type Whole<Thing, Optional extends keyof Thing> = Required<Omit<Thing, Optional>> &
  Pick<Thing, Optional>;

export function copyOfCreature<Sheet>(from: Creature<Sheet>): Creature<Sheet> {
  const copy: Whole<
    Creature<Sheet>,
    | 'defaultIcon'
    | 'colour'
    | 'tokenless'
    | 'counts'
    | 'counterOrigins'
    | 'hitDice'
    | 'combatState'
    | 'items'
    | 'coins'
    | 'origin'
    | 'note'
  > = {
    id: from.id,
    name: from.name,
    side: from.side,
    icon: from.icon,
    picture: from.picture,
    size: from.size,
    at: from.at,
    counters: from.counters,
    hidden: from.hidden,
    hp: from.hp,
    maxHp: from.maxHp,
    givenHp: from.givenHp,
    tempHp: from.tempHp,
    life: from.life,
    effects: from.effects,
    sheet: from.sheet,
  };
  if (from.defaultIcon !== undefined) copy.defaultIcon = from.defaultIcon;
  if (from.colour !== undefined) copy.colour = from.colour;
  if (from.tokenless !== undefined) copy.tokenless = from.tokenless;
  if (from.counts !== undefined) copy.counts = from.counts;
  if (from.counterOrigins !== undefined) copy.counterOrigins = from.counterOrigins;
  if (from.hitDice !== undefined) copy.hitDice = from.hitDice;
  if (from.combatState !== undefined) copy.combatState = from.combatState;
  if (from.items !== undefined) copy.items = from.items;
  if (from.coins !== undefined) copy.coins = from.coins;
  if (from.origin !== undefined) copy.origin = from.origin;
  if (from.note !== undefined) copy.note = from.note;
  return copy;
}

export function copyOfFight(from: Fight): Fight {
  const copy: Whole<Fight, 'foesSeen' | 'sharing'> = {
    number: from.number,
    position: from.position,
    round: from.round,
    roundsBegun: from.roundsBegun,
    order: from.order,
    initiative: from.initiative,
    surprised: from.surprised,
    called: from.called,
    newcomers: from.newcomers,
    late: from.late,
    cutIn: from.cutIn,
    active: from.active,
    beat: from.beat,
    actionsLeft: from.actionsLeft,
  };
  if (from.sharing !== undefined) copy.sharing = from.sharing;
  if (from.foesSeen !== undefined) copy.foesSeen = from.foesSeen;
  return copy;
}
