import type { Tile } from '../field/geometry';
import { refuse } from '../refusal';
import { allOf, folded, namesOf } from '../text';
import { withAbilities } from './abilities';
import type { CommandOf } from './commands';
import { endEffectsWhere } from './effects';
import type { Line } from './facts';
import { readNumber, readText, shownForm } from './fields';
import { leaveEndedFight } from './fight';
import { setHp, setLife, setTempHp, settleLife } from './health';
import { averageHp, hitDiceIn, rollHp } from './hit-dice';
import { joinOrder } from './initiative';
import { namesFor } from './names';
import { findRoomFor } from './placing';
import { advance } from './procedure';
import type { Ruling } from './ruling';
import { partTargets } from './scenery';
import { everyoneIn, stageOf, type Creature, type Life, type Side } from './state';
import type { RuleSystem } from './system';
import { CREATURE_FIELDS, JOINING_FIELDS, LONGEST_NAME, maxHpOf, numberOr, readTraits } from './traits';

export const MOST_CREATURES = 200;

const MOST_HP_LISTED = 4;

function hpSummary(creatures: readonly Creature[]): string {
  const all = creatures.map(({ maxHp }) => maxHp);
  const least = Math.min(...all);
  const most = Math.max(...all);
  if (least === most) return `${most} HP`;
  return all.length > MOST_HP_LISTED ? `${least} to ${most} HP` : `${allOf(all.map(String))} HP`;
}

export function readName(text: string): string {
  const name = readText('The name', text, LONGEST_NAME);
  return /["“”]/.test(name)
    ? refuse('A name cannot hold double quotes: commands use them to mark names.')
    : name;
}

/** Hit dice are rolled for each creature, unless `atAverageHp` is set. */
export function addCreatures<Sheet>(
  ruling: Ruling<Sheet>,
  command: CommandOf<'add'>,
  start: Sheet = ruling.system.blankSheet,
  { atAverageHp = false, ids }: { atAverageHp?: boolean; ids?: readonly string[] } = {},
): void {
  const { system } = ruling;
  const model = command.like === undefined ? undefined : ruling.creature(command.like);
  leaveEndedFight(ruling);
  const count = readNumber('The number to add', String(command.count), 1, MOST_CREATURES);
  if (ruling.state.creatures.length + count > MOST_CREATURES) {
    refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
  }
  const kind = readName(command.name);
  const read = readTraits(system, JOINING_FIELDS, model?.sheet ?? start, command.traits);
  const { common } = read;
  const sheet = command.abilities?.length ? withAbilities(system, read.sheet, command.abilities) : read.sheet;
  const origin = command.origin ?? model?.origin;
  const typedHp = common.hp ?? model?.hitDice ?? model?.givenHp ?? undefined;
  const hitDice = hitDiceIn(typedHp);
  const initiative = numberOr(common.init, null);

  const hpRolls: Line[][] = [];
  const joiners = namesFor(ruling.state, kind, count).map((name, nth): Creature<Sheet> => {
    const id = ids?.[nth] ?? ruling.ids.forCreature(ruling.state, name);
    const rolled = hitDice && !atAverageHp ? rollHp(ruling, { id, name }, hitDice) : undefined;
    if (rolled) hpRolls.push(rolled.lines);
    const givenHp = rolled?.hp ?? averageHp(typedHp);
    const maxHp = maxHpOf(system, kind, sheet, givenHp);
    return {
      id,
      name,
      side: command.side,
      icon: String(common.icon ?? model?.icon ?? '') || null,
      picture: String(common.picture ?? model?.picture ?? '') || null,
      size: Number(common.size ?? model?.size) || 1,
      at: null,
      tallies: {},
      hidden: common.hidden === true,
      hp: maxHp,
      maxHp,
      givenHp,
      ...(hitDice && { hitDice }),
      tempHp: Number(common.temp ?? 0),
      life: 'up',
      effects: [],
      sheet,
      ...(origin && { origin }),
    };
  });
  const who = count > 2 ? `${joiners[0]?.name} to ${joiners.at(-1)?.name}` : namesOf(joiners);
  ruling.name(`Add ${who}`);
  for (const creature of joiners) {
    ruling.emit({ type: 'creatureJoined', creature });
    findRoomFor(ruling, creature.id, command.near);
    if (initiative !== null) ruling.emit({ type: 'initiativeSet', creature: creature.id, total: initiative });
  }
  const initiativeRolls =
    stageOf(ruling.state) === 'fighting' ? joiners.map((creature) => joinOrder(ruling, creature)) : [];
  const working = [...hpRolls, ...initiativeRolls];
  ruling.tell({
    text: `${who} ${count === 1 ? 'joins' : 'join'} the ${command.side}`,
    aside: hpSummary(joiners),
    about: joiners.map(({ id }) => id),
    ...(working.length > 0 && { working }),
  });
}

/** Foes of one kind join as one, to be numbered from 1. Each goes to its place, if it has one, and is then given to `settle`. */
export function addFoesAt<Sheet>(
  ruling: Ruling<Sheet>,
  kind: Omit<CommandOf<'add'>, 'type' | 'count' | 'side'>,
  places: readonly (Tile | undefined)[],
  settle: (creature: Creature<Sheet>, nth: number) => void,
  ids?: readonly string[],
): string[] {
  const already = ruling.state.creatures.length;
  // A prepared fight was weighed and forecast at the average, and a room's foes must be the same at each visit.
  addCreatures(ruling, { ...kind, type: 'add', count: places.length, side: 'foes' }, undefined, {
    atAverageHp: true,
    ids,
  });
  const joiners = ruling.state.creatures.slice(already);
  for (const [nth, creature] of joiners.entries()) {
    const at = places[nth];
    if (at) ruling.emit({ type: 'creatureMoved', creature: creature.id, path: [at] });
    settle(creature, nth);
  }
  return joiners.map(({ id }) => id);
}

export function removeCreatures<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'remove'>): void {
  const { creatures, scenery } = partTargets(ruling.state, command.targets);
  if (scenery.length > 0) ruling.emit({ type: 'thingsRemoved', ids: scenery.map(({ id }) => id) });
  if (scenery.length > 0 && creatures.length === 0) return ruling.announce(`Remove ${namesOf(scenery)}`);
  const targets = ruling.targets(creatures);
  const names = namesOf(targets);
  ruling.name(`Remove ${names}`);
  ruling.tell({
    text: `${names} ${targets.length === 1 ? 'leaves' : 'leave'}`,
    about: targets.map(({ id }) => id),
  });
  for (const { id } of targets) ruling.emit({ type: 'creatureLeft', creature: id });
  closeRanks(ruling, creatures);
}

/** What follows once these creatures are off the table. */
export function closeRanks<Sheet>(ruling: Ruling<Sheet>, gone: readonly string[]): void {
  const isLeaving = (id: string | null): boolean => id !== null && gone.includes(id);
  if (stageOf(ruling.state) !== 'fighting') {
    // Outside a fight no place is kept for them, so their turn would never come.
    ruling.emit({ type: 'orderSet', order: ruling.state.fight.order.filter((id) => !isLeaving(id)) });
    endEffectsWhere(ruling, ({ duration }) => duration.kind === 'turn' && isLeaving(duration.creature));
  } else if (isLeaving(ruling.state.fight.active)) {
    advance(ruling, { type: 'END_TURN' });
  }
}

/** A new maximum keeps the wounds taken, but neither fells a creature nor raises one. */
export function carriedHp<Sheet>(
  { wornHp }: RuleSystem<Sheet>,
  creature: Creature<Sheet>,
  sheet: Sheet,
  maxHp: number,
): number {
  const worn = (wornHp?.(sheet) ?? 0) - (wornHp?.(creature.sheet) ?? 0);
  return worn + (creature.hp > 0 ? Math.max(1, creature.hp + maxHp - worn - creature.maxHp) : creature.hp);
}

/** Gives a creature another sheet, with the hit points that follow from it. */
export function refit<Sheet>(ruling: Ruling<Sheet>, id: string, sheet: Sheet): void {
  const creature = ruling.creature(id);
  const maxHp = maxHpOf(ruling.system, creature.name, sheet, creature.givenHp);
  const hp = carriedHp(ruling.system, creature, sheet, maxHp);
  ruling.emit({ type: 'creatureChanged', creature: id, changes: { sheet, maxHp } });
  setHp(ruling, creature, hp, null);
  if (hp !== creature.hp) settleLife(ruling, id);
}

function setTraits<Sheet>(ruling: Ruling<Sheet>, creature: Creature<Sheet>, command: CommandOf<'set'>): void {
  const { id } = creature;
  const { common, sheet, given } = readTraits(ruling.system, CREATURE_FIELDS, creature.sheet, command.traits);
  const name = common.name === undefined ? creature.name : readName(String(common.name));
  if (everyoneIn(ruling.state).some((other) => other.id !== id && folded(other.name) === folded(name))) {
    refuse(`There is already a ${name} at the table.`);
  }
  const givenHp = numberOr(common.max, creature.givenHp);
  const maxHp = maxHpOf(ruling.system, name, sheet, givenHp);
  const hp = numberOr(common.hp, null) ?? carriedHp(ruling.system, creature, sheet, maxHp);
  if (common.hp !== undefined && hp > maxHp) ruling.object(`${name} has at most ${maxHp} HP.`);

  const changes = {
    name,
    givenHp,
    ...(creature.hitDice && givenHp !== creature.givenHp && { hitDice: null }),
    maxHp,
    sheet,
    side: (common.side as Side | undefined) ?? creature.side,
    hidden: Boolean(common.hidden ?? creature.hidden),
    icon: String(common.icon ?? creature.icon ?? '') || null,
    picture: String(common.picture ?? creature.picture ?? '') || null,
    size: Number(common.size ?? creature.size) || 1,
  };
  ruling.emit({ type: 'creatureChanged', creature: id, changes });
  if (changes.size > creature.size) findRoomFor(ruling, id, creature.at ?? undefined);
  setHp(ruling, creature, hp, null);
  setTempHp(ruling, creature, Number(common.temp ?? creature.tempHp));
  const settings = given.map(({ field, value }) =>
    field.key === 'picture'
      ? value
        ? 'a new picture'
        : 'no picture'
      : `${field.label} ${shownForm(field, value)}`,
  );
  const hiding = given.length === 1 && common.hidden !== undefined;
  ruling.tell({
    text: hiding
      ? `${name} is ${changes.hidden ? 'hidden' : 'revealed'}`
      : `${creature.name}: ${settings.join(', ')}`,
    about: [id],
  });
  if (common.state !== undefined) setLife(ruling, id, common.state as Life);
  else if (hp !== creature.hp) settleLife(ruling, id);
}

export function changeCreatures<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'set'>): void {
  const targets = ruling.targets(command.targets);
  if (Object.keys(command.traits).length === 0) refuse('Say what to set, such as hp=10.');
  ruling.name(`Change ${namesOf(targets)}`);
  for (const target of targets) setTraits(ruling, target, command);
}
