/** The roster is who is at the table: adding, changing, placing and removing creatures. */

import { z } from 'zod';
import { findField, readNumber, readText, shownForm } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import { activitySchema } from '../../model/activity';
import {
  hasHp,
  hasToken,
  isHero,
  SIDE_NAMES,
  type Creature,
  type HeroColour,
  type Life,
  type Side,
} from '../../model/creature';
import type { Line } from '../../model/log-entry';
import { namesFor } from '../../model/names';
import { everyoneIn, stageOf } from '../../model/state';
import { withAbilities } from '../../rules/abilities';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { healthWords } from '../../rules/health-words';
import { markNewCounters } from '../../rules/resources';
import { endEffectsWhere } from '../../rules/effects';
import { setHp, setLife, setTempHp, settleLife } from '../../rules/health';
import { averageHp, hitDiceIn, rollHp } from '../../rules/hit-dice';
import { carriedHp } from '../../rules/refit';
import type { ArgsOf, CommandOf } from '../../rules/registered';
import { leaveEndedFight } from '../../rules/rounds/fight';
import { joinOrder } from '../../rules/rounds/initiative';
import { advance } from '../../rules/rounds/procedure';
import { shareInitiative } from '../../rules/rounds/sharing';
import { partTargets } from '../../rules/scenery';
import { switchIn } from '../../rules/secret';
import {
  CREATURE_FIELDS,
  HIDDEN,
  inHealthWords,
  JOINING_FIELDS,
  LONGEST_NAME,
  maxHpOf,
  maxHpText,
  numberOr,
  readTraits,
  whyNoHp,
} from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { allOf, namesOf, normalized } from '../../util/text';
import { misfitsIn, misfitText, withoutMisfits } from './misfits';
import { findRoomFor } from './placing';
import * as arg from '../../rules/commands/args';

export const MOST_CREATURES = 200;

const MOST_HP_LISTED = 4;

function hpSummary(system: StepContext['system'], creatures: readonly Creature[]): string {
  const without = creatures.find((each) => !hasHp(each));
  if (without) return maxHpText(system, without);
  const all = creatures.map(({ maxHp }) => maxHp);
  const least = Math.min(...all);
  const most = Math.max(...all);
  const words = healthWords(system);
  if (least === most) return words.maximum(most);
  return words.maximum(all.length > MOST_HP_LISTED ? `${least} to ${most}` : allOf(all.map(String)));
}

export function readName(text: string): string {
  const name = readText('The name', text, LONGEST_NAME);
  return /["“”]/.test(name)
    ? refuse('A name cannot hold double quotes: commands use them to mark names.')
    : name;
}

/** Lets a note's title, such as Tam "Eel" Pike, serve as a creature's name. */
export const withSingleQuotes = (title: string): string => title.replace(/["“”]/g, "'");

function requireFitSide({ name, side, tokenless }: Pick<Creature, 'name' | 'side' | 'tokenless'>): void {
  if (tokenless && isHero({ side })) refuse(`${name} is a lair or hazard, and cannot be of the party.`);
}

/** Hit dice are rolled for each creature, unless `atAverageHp` is set. */
export function addCreatures(
  ctx: StepContext,
  command: ArgsOf<'add'>,
  start: unknown = ctx.system.sheet.blank,
  { atAverageHp = false, ids }: { atAverageHp?: boolean; ids?: readonly string[] } = {},
): void {
  const { system } = ctx;
  const model = command.like === undefined ? undefined : ctx.creature(command.like);
  leaveEndedFight(ctx);
  const count = readNumber('The number to add', String(command.count), 1, MOST_CREATURES);
  if (ctx.state.creatures.length + count > MOST_CREATURES) {
    refuse(`The table holds at most ${MOST_CREATURES} creatures.`);
  }
  const kind = readName(command.name);
  // A stored foe may come in a wave or out of a room, where a refusal would hold up play.
  const arrives = !!system.definable && ctx.command.type !== 'add';
  const isStored = arrives || command.origin !== undefined;
  const misfits = isStored ? misfitsIn(system, command.traits) : [];
  const traits = misfits.length > 0 ? withoutMisfits(system, command.traits) : command.traits;
  const read = readTraits(system, JOINING_FIELDS, model?.sheet ?? start, traits);
  const { common } = read;
  const sheet = command.abilities?.length ? withAbilities(system, read.sheet, command.abilities) : read.sheet;
  const origin = command.origin ?? model?.origin;
  const tokenless = (common.tokenless ?? model?.tokenless) ? true : undefined;
  const newcomer = { name: kind, side: command.side, tokenless, origin, note: command.note } as const;
  requireFitSide(newcomer);
  const ownHp = common.hp ?? model?.hitDice ?? model?.givenHp ?? undefined;
  // The game may have lost its formula for health since the foe was prepared.
  const lacksHp = arrives && !tokenless && ownHp === undefined && (system.sheet.maxHp(sheet) ?? 0) < 1;
  const typedHp = tokenless ? undefined : lacksHp ? 1 : ownHp;
  // Hit points other than the dice's average were chosen by the DM, and stand.
  const ownDice =
    isHero(newcomer) || command.fixedHp ? undefined : system.sheet.rolledHp?.(sheet, ctx.state.house);
  const hitDice = hitDiceIn(typedHp) ?? (ownDice && averageHp(ownDice) === typedHp ? ownDice : undefined);
  const initiative = numberOr(common.init, null);

  const hpRolls: Line[][] = [];
  const joiners = namesFor(ctx.state, kind, count).map((name, nth): Creature => {
    const id = ids?.[nth] ?? ctx.ids.forCreature(ctx.state, name);
    const rolled = hitDice && !atAverageHp ? rollHp(ctx, { id, name }, hitDice) : undefined;
    if (rolled) hpRolls.push(rolled.lines);
    const givenHp = rolled?.hp ?? averageHp(typedHp);
    const maxHp = maxHpOf(system, newcomer, sheet, givenHp);
    return {
      id,
      name,
      side: command.side,
      icon: String(common.icon ?? model?.icon ?? system.sheet.icon?.(sheet) ?? '') || null,
      picture: String(common.picture ?? model?.picture ?? '') || null,
      size: Number(common.size ?? model?.size) || 1,
      at: null,
      counters: {},
      hidden: common.hidden === true,
      ...(tokenless && { tokenless }),
      hp: maxHp,
      maxHp,
      givenHp,
      ...(hitDice && { hitDice }),
      tempHp: maxHp > 0 ? Number(common.temp ?? 0) : 0,
      life: 'up',
      effects: [],
      sheet,
      ...(origin && { origin }),
      ...(command.note && { note: command.note }),
      // The sheet brings the model's counters, and a secret one must stay so on the copy.
      ...(model?.counterOrigins?.some(({ hidden }) => hidden) && { counterOrigins: model.counterOrigins }),
    };
  });
  const who = count > 2 ? `${joiners[0]?.name} to ${joiners.at(-1)?.name}` : namesOf(joiners);
  ctx.name(`Add ${who}`);
  for (const creature of joiners) {
    ctx.emit({ type: 'creatureJoined', creature });
    findRoomFor(ctx, creature.id, command.near);
    if (initiative !== null) ctx.emit({ type: 'initiativeSet', creature: creature.id, total: initiative });
  }
  if (common.together && joiners[0]) shareInitiative(ctx, joiners[0]);
  const initiativeRolls =
    stageOf(ctx.state) === 'fighting' ? joiners.map((creature) => joinOrder(ctx, creature)) : [];
  const breakdown = [...hpRolls, ...initiativeRolls];
  ctx.tell({
    text: `${who} ${count === 1 ? 'joins' : 'join'} the ${SIDE_NAMES[command.side]}`,
    aside: hpSummary(ctx.system, joiners),
    about: joiners.map(({ id }) => id),
    ...(breakdown.length > 0 && { breakdown }),
  });
  if (lacksHp)
    ctx.tell({
      text: `The game gives ${kind} no ${healthWords(system).capacity}, so it has 1 until you give it more`,
      about: joiners.map(({ id }) => id),
    });
  if (misfits.length > 0) ctx.tell({ text: misfitText(kind, misfits), about: joiners.map(({ id }) => id) });
}

export const add = defineCommand({
  label: 'New creatures',
  args: {
    name: arg.text('Name'),
    count: arg.whole('How many', 1, 999),
    side: arg.side,
    traits: arg.options(({ system }) => [
      ...JOINING_FIELDS.map((field) => inHealthWords(system, field)),
      ...system.sheet.fields,
    ]),
    /** A creature at the table whose sheet the new ones start from. */
    like: arg.optional(arg.creature('A copy of', { blank: 'nobody', tucked: 'rare' })),
    near: arg.optional(arg.tile('Near', { blank: 'their allies', tucked: 'rare' })),
    abilities: arg.optional(arg.copy(z.array(activitySchema))),
    /** The bestiary's foe that they are copies of. */
    origin: arg.optional(arg.copy(z.string())),
    /** The id of the note of the NPC that it is. */
    note: arg.optional(arg.internal(z.string())),
    /** The DM gave the hit points, in place of the foe's own. */
    fixedHp: arg.optional(arg.copy(z.boolean())),
  },
  setsUp: true,
  namesCreatures: true,
  decide: (ctx, command): void => addCreatures(ctx, command),
});

/** Foes of one kind join as one, to be numbered from 1. Each goes to its place, if it has one, and is then given to `settle`. */
export function addFoesAt(
  ctx: StepContext,
  kind: Omit<CommandOf<'add'>, 'type' | 'count' | 'side'>,
  places: readonly (Tile | undefined)[],
  settle: (creature: Creature, nth: number) => void,
  ids?: readonly string[],
): string[] {
  const already = ctx.state.creatures.length;
  // A prepared fight was weighed and forecast at the average, and a room's foes must be the same at each visit.
  addCreatures(ctx, { ...kind, count: places.length, side: 'foes' }, undefined, {
    atAverageHp: true,
    ids,
  });
  const joiners = ctx.state.creatures.slice(already);
  for (const [nth, creature] of joiners.entries()) {
    const at = places[nth];
    if (at && hasToken(creature)) ctx.emit({ type: 'creatureMoved', creature: creature.id, path: [at] });
    settle(creature, nth);
  }
  return joiners.map(({ id }) => id);
}

export const removeCreatures = defineCommand({
  label: 'Creatures leaving',
  args: { targets: arg.creatures() },
  verb: { example: 'remove "Goblin 2"', help: 'Takes creatures off the table.' },
  decide(ctx, command): void {
    const { creatures, scenery } = partTargets(ctx.state, command.targets);
    if (scenery.length > 0) ctx.emit({ type: 'thingsRemoved', ids: scenery.map(({ id }) => id) });
    if (scenery.length > 0 && creatures.length === 0) return ctx.announce(`Remove ${namesOf(scenery)}`);
    const targets = ctx.targets(creatures);
    const names = namesOf(targets);
    ctx.name(`Remove ${names}`);
    ctx.tell({
      text: `${names} ${targets.length === 1 ? 'leaves' : 'leave'}`,
      about: targets.map(({ id }) => id),
    });
    for (const { id } of targets) ctx.emit({ type: 'creatureLeft', creature: id });
    closeRanks(ctx, creatures);
  },
});

/** Tidies the turn order and the conditions once these creatures are off the table. */
export function closeRanks(ctx: StepContext, gone: readonly string[]): void {
  const isLeaving = (id: string | null): boolean => id !== null && gone.includes(id);
  if (stageOf(ctx.state) !== 'fighting') {
    // Outside a fight no place is kept for them, so their turn would never come.
    ctx.emit({ type: 'orderSet', order: ctx.state.fight.order.filter((id) => !isLeaving(id)) });
    endEffectsWhere(ctx, ({ duration }) => duration.kind === 'turn' && isLeaving(duration.creature));
  } else if (isLeaving(ctx.state.fight.active)) {
    advance(ctx, { type: 'END_TURN' });
  }
}

function setTraits(ctx: StepContext, creature: Creature, command: ArgsOf<'set'>): void {
  const { id } = creature;
  const { common, sheet, given } = readTraits(ctx.system, CREATURE_FIELDS, creature.sheet, command.traits);
  const name = common.name === undefined ? creature.name : readName(String(common.name));
  if (everyoneIn(ctx.state).some((other) => other.id !== id && normalized(other.name) === normalized(name))) {
    refuse(`There is already a ${name} at the table.`);
  }
  const side = (common.side as Side | undefined) ?? creature.side;
  const changed = { ...creature, name, side };
  requireFitSide(changed);
  if (common.colour && !isHero(changed))
    refuse(`${name} is not of the party, and has the colour of its side.`);
  // The first hit points that a creature is given are its maximum too.
  const firstHp = hasHp(creature) || Number(common.hp) < 1 ? undefined : common.hp;
  const givenHp = numberOr(common.max ?? firstHp, creature.givenHp);
  const maxHp = maxHpOf(ctx.system, changed, sheet, givenHp);
  if (maxHp === 0 && (common.hp || common.max || common.temp)) refuse(whyNoHp(ctx.system, creature));
  const hp = numberOr(common.hp, null) ?? carriedHp(ctx.system, creature, sheet, maxHp);
  if (common.hp !== undefined && hp > maxHp)
    ctx.forbid(`${name} has at most ${maxHp} ${healthWords(ctx.system).label}.`);

  const changes = {
    name,
    givenHp,
    ...(creature.hitDice && givenHp !== creature.givenHp && { hitDice: null }),
    maxHp,
    sheet,
    side,
    hidden: Boolean(common.hidden ?? creature.hidden),
    icon: String(common.icon ?? creature.icon ?? '') || null,
    ...(common.colour ? { colour: common.colour as HeroColour } : {}),
    picture: String(common.picture ?? creature.picture ?? '') || null,
    size: Number(common.size ?? creature.size) || 1,
  };
  ctx.emit({ type: 'creatureChanged', creature: id, changes });
  markNewCounters(ctx, creature);
  if (changes.size > creature.size) findRoomFor(ctx, id, creature.at ?? undefined);
  setHp(ctx, creature, hp, null);
  setTempHp(ctx, creature, Number(common.temp ?? creature.tempHp));
  const settings = given.map(({ field, value }) =>
    field.key === 'picture'
      ? value
        ? 'a new picture'
        : 'no picture'
      : `${field.label} ${shownForm(field, value)}`,
  );
  const hiding = given.length === 1 && common.hidden !== undefined;
  ctx.tell({
    text: hiding
      ? `${name} is ${changes.hidden ? 'hidden' : 'revealed'}`
      : `${creature.name}: ${settings.join(', ')}`,
    about: [id],
  });
  if (common.state !== undefined) setLife(ctx, id, common.state as Life);
  else if (hp !== creature.hp && maxHp > 0) settleLife(ctx, id);
}

/** A new name, a new side or a creature that is revealed changes which foes the players see. */
function showsPlayersNothing({ traits }: { traits: RawFields }): boolean {
  const keys = Object.keys(traits).map((key) => findField(CREATURE_FIELDS, key)?.key);
  return !keys.includes('name') && !keys.includes('side') && switchIn(traits, HIDDEN) !== false;
}

export const changeCreatures = defineCommand({
  label: 'A change to a sheet',
  args: {
    targets: arg.creatures(),
    traits: arg.options(({ system }) => [
      ...CREATURE_FIELDS.map((field) => inHealthWords(system, field)),
      ...system.sheet.fields,
    ]),
  },
  verb: [
    { example: 'set Maren hp=12', help: 'Sets anything about a creature.' },
    {
      example: 'hide Lurker',
      help: 'Hides creatures from the players.',
      fixed: { traits: { hidden: 'on' } },
    },
    {
      example: 'reveal Lurker',
      help: 'Lets the players know of them.',
      fixed: { traits: { hidden: 'off' } },
    },
  ],
  setsUp: showsPlayersNothing,
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    if (Object.keys(command.traits).length === 0) refuse('Say what to set, such as hp=10.');
    ctx.name(`Change ${namesOf(targets)}`);
    for (const target of targets) setTraits(ctx, target, command);
  },
});
