/** The Combat Action's attacks: how many a creature makes, with which weapon, and the ammunition that they spend. */
import { pick } from 'es-toolkit';
import { moveAlong } from '../../features/traps/meeting';
import type { PlayState } from '../../model/state';
import { wasStopped } from '../../rules/activity/attack';
import type { StepContext } from '../../rules/context';
import { whyNotItself } from '../../rules/own-target';
import { sightOf } from '../../rules/space';
import { defineAction } from '../../rules/system/actions';
import type { Bonus, Forecast } from '../../rules/system/rolls';
import { chanceOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { counted, formatNumber, namesOf } from '../../util/text';
import { askWhether } from './ask';
import { damageReductionOf } from './armour-class';
import { ATTACK, attackOn, needOf, playedOn, playStrike, type Played, type Strike } from './attack-roll';
import { beginAction, cardOf, isInSegments, requireTurnOrHold } from './combat-options';
import { changeCombatState, combatStateOf } from './combat-state';
import { engagedWith, isWithinReach, REACH } from './engagement';
import { attackGripsOf, gripsOf, isLightThrown, whyCannotShoot, type Grip } from './fighting-style';
import { displace, wayTo } from './movement';
import { adjustmentsFor, ATTACK_FIELDS, type AttackOptions } from './option-fields';
import { changeSheet, type Fighter, type Sheet } from './sheet';
import { halved, routineFor, routineText, type Routine } from './tables/attacks';

export const UNLOADED = 'unloaded';

/** How much of a round's attacks an action allows. */
type Share = 'all' | 'half' | 'one';

export function routineOf(fighter: Fighter, share: Share = 'all', swapped: boolean = false): Routine {
  const { sheet } = fighter;
  const whole = routineFor(sheet.kind, sheet.level);
  const routine =
    share === 'all'
      ? { ...whole }
      : share === 'half'
        ? halved(whole)
        : { primary: 1, secondary: 0, reroll: whole.reroll };
  const [first, second] = attackGripsOf(sheet, swapped);
  const { itemTook } = combatStateOf(fighter);
  if (!second) routine.secondary = 0;
  // An item that replaces a secondary attack replaces a primary one where the move leaves no secondary.
  if (itemTook === 'secondary' && routine.secondary > 0) routine.secondary--;
  else if (itemTook) routine.primary--;
  if (routine.onlyAfterMiss && routine.primary === 0) routine.secondary = 0;
  if (first.weapon.launch === 'heavy crossbow') routine.primary = Math.min(1, routine.primary);
  return routine;
}

export const isShooting = ({ sheet }: Fighter): boolean => gripsOf(sheet)[0].weapon.launch !== undefined;

/**
 * The weapon for one attack on this target. Where one hand cannot reach, a light thrown weapon in the other is used.
 * Without a field, a creature that leads with a throw is taken to be at a distance until it is engaged.
 */
function gripAgainst(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  grip: Grip,
  swapped: boolean,
): Grip {
  const thrown = gripsOf(actor.sheet).find((each) => each && isLightThrown(each));
  if (grip.weapon.launch || !thrown) return grip;
  const reaches =
    actor.at && target.at
      ? isWithinReach(state, actor, target)
      : !attackGripsOf(actor.sheet, swapped)[0].weapon.launch ||
        engagedWith(state, actor).some(({ id }) => id === target.id);
  return reaches ? grip : thrown;
}

/** The weapon that makes the primary attack on this target. */
export const primaryGripAgainst = (
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  { swap = false }: AttackOptions = {},
): Grip => gripAgainst(state, actor, target, attackGripsOf(actor.sheet, swap)[0], swap);

export function whyNoShot({ name, sheet, counters }: Fighter, { weapon }: Grip): string | undefined {
  if (!weapon.launch) return undefined;
  if (sheet.ammunition === 0) return `${name} has no ammunition left.`;
  return counters[UNLOADED] ? `${name}’s crossbow must be reloaded first.` : whyCannotShoot(sheet, weapon);
}

export function whyCannotAttack(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  options: AttackOptions = {},
): string | undefined {
  if (target.id === actor.id) return whyNotItself(actor, target);
  if (target.life === 'dead') return `${target.name} is already dead.`;
  const grip = primaryGripAgainst(state, actor, target, options);
  if (!grip.weapon.launch)
    return isWithinReach(state, actor, target)
      ? undefined
      : `${target.name} is out of ${actor.name}’s reach.`;
  if (sightOf(state, actor, target) === 'none') return `${actor.name} cannot see ${target.name}.`;
  return whyNoShot(actor, grip);
}

/** A kind of damage counts where the weapon has only that, or the attack names it. */
export function damageTypeOf({ weapon: { types } }: Grip, named?: string): string | undefined {
  if (types.length === 0) return named;
  return types.length === 1 ? types[0] : types.find((type) => type === named);
}

function strikeWith(grip: Grip, actor: Fighter, target: Fighter, given: AttackOptions): Played {
  const type = damageTypeOf(grip, given.type);
  const options = { ...pick(given, ['mod', 'edge', 'outcome', 'damage']), ...(type && { type }) };
  const headline: Played['headline'] = (name, hits, dealt) =>
    `${actor.name} ${hits ? `hits ${name} for ${dealt}` : `misses ${name}`}, ${grip.weapon.name.toLowerCase()}`;
  const reach = grip.weapon.launch ? 'ranged' : 'melee';
  return { ...playedOn(ATTACK, actor, [target], options), grip, reach, headline };
}

export function spendShots(ctx: StepContext<Sheet>, id: string, shots: number): void {
  const fighter = ctx.creature(id);
  const { sheet, name } = fighter;
  if (gripsOf(sheet)[0].weapon.launch === 'heavy crossbow') ctx.setCounter(fighter, UNLOADED, 1);
  if (sheet.ammunition === '') return;
  const ammunition = Math.max(0, sheet.ammunition - shots);
  changeSheet(ctx, id, { ...sheet, ammunition });
  ctx.tell({ text: `${name} spends ${counted(shots, 'shot')}`, aside: `${ammunition} left`, about: [id] });
}

/** Displacement: a parrying defender steps aside. The attacker follows for free, or the defender steps back in. */
function displaceParry(ctx: StepContext<Sheet>, actor: Fighter, target: Fighter): void {
  const { at, id, name } = target;
  const isParrying = combatStateOf(target).arms === 'parrying' && target.life === 'up';
  if (!at || !isParrying || damageReductionOf(ctx.state, target) !== undefined) return;
  if (!displace(ctx, id, actor, `${name} must give way to parry.`)) return;
  const follows = askWhether(ctx, actor, {
    key: 'follow',
    label: `Does ${actor.name} keep contact?`,
    detail: `It is a free step. If not, ${name} steps back in.`,
    choices: { follow: 'Follow', no: 'Stay' },
  });
  const mustStep = follows && !isWithinReach(ctx.state, actor, ctx.creature(id));
  moveAlong(ctx, actor.id, mustStep ? wayTo(ctx.state, actor, ctx.creature(id), 1).slice(0, 1) : []);
  if (!follows) ctx.emit({ type: 'creatureMoved', creature: id, path: [at] });
  ctx.tell({
    text: `${name} gives way, and ${follows ? `${actor.name} follows` : 'steps back in'}`,
    about: [id, actor.id],
  });
}

/**
 * Makes a creature's attacks, one on each target in turn and the rest on the last. An attack whose target has fallen goes
 * to another that stands. Returns whether any hit.
 */
export function makeAttacks(
  ctx: StepContext<Sheet>,
  id: string,
  targets: readonly Fighter[],
  share: Share,
  options: AttackOptions,
  bonuses: Bonus[] = [],
): boolean {
  const actor = ctx.creature(id);
  const { swap = false } = options;
  const [first, second] = attackGripsOf(actor.sheet, swap);
  const routine = routineOf(actor, share, swap);
  const { type, extra } = options;
  const grips = second && routine.secondary > 0 ? [first, second] : [first];
  if (type && !grips.some((grip) => damageTypeOf(grip, type) === type))
    refuse(`A ${first.weapon.name.toLowerCase()} does no ${type} damage.`);
  const planned = [
    ...Array<Grip>(routine.primary).fill(first),
    ...(second ? Array<Grip>(routine.secondary).fill(second) : []),
  ];
  const quiver = actor.sheet.ammunition || Infinity;
  const isFelled = (was: Fighter): boolean => ctx.creature(was.id).life !== 'up' && was.life === 'up';
  // A reaction can part the two between one attack and the next.
  const hasGotAway = (was: Fighter, { weapon }: Grip): boolean =>
    !weapon.launch &&
    (ctx.creature(id).at !== actor.at || ctx.creature(was.id).at !== was.at) &&
    !isWithinReach(ctx.state, ctx.creature(id), ctx.creature(was.id));
  const { made: before = 0, rerolled: rerollIsUsed } = combatStateOf(actor).unspent ?? {};
  let reroll = rerollIsUsed ? undefined : routine.reroll;
  let made = before;
  let hits = 0;
  let shots = 0;
  const inMelee = new Set<string>();
  for (const intended of planned.slice(before)) {
    const isPrimary = made < routine.primary;
    const target = [...targets.slice(Math.min(made - before, targets.length - 1)), ...targets].find(
      (each) => !isFelled(each) && !hasGotAway(each, intended),
    );
    if (!target || wasStopped(ctx, actor) || (!isPrimary && routine.onlyAfterMiss && hits > 0)) break;
    const grip = gripAgainst(ctx.state, ctx.creature(id), target, intended, swap);
    if (grip.weapon.launch && shots === quiver) {
      made++;
      continue;
    }
    if (grip.weapon.launch) shots++;
    else inMelee.add(target.id);
    const strike: Strike = {
      key: String(++made),
      role: isPrimary ? 'Primary' : 'Secondary',
      extra,
      mayReroll: reroll === 'any' || (reroll === 'primary' && isPrimary),
    };
    const striker = ctx.creature(id);
    const struck = ctx.creature(target.id);
    // With a range, the attack comes to nothing if a reaction takes its target away. One that was overruled has none.
    const range = !grip.weapon.launch && isWithinReach(ctx.state, striker, struck) ? REACH : null;
    playStrike(ctx, { ...strikeWith(grip, striker, struck, options), range, situation: bonuses }, strike);
    if (strike.wasRerolled) reroll = undefined;
    if (strike.hits) hits++;
  }
  const left =
    share === 'all' && !routine.onlyAfterMiss && targets.every(isFelled) ? planned.length - made : 0;
  changeCombatState(ctx, id, { unspent: left > 0 ? { made, rerolled: !reroll } : undefined });
  if (left > 0)
    ctx.tell({ text: `${actor.name} has ${counted(left, 'attack')} left for another foe`, about: [id] });
  if (made === before) ctx.tell({ text: `${actor.name} has no attack left`, about: [id] });
  if (shots > 0) spendShots(ctx, id, shots);
  if (options.displace && !wasStopped(ctx, actor))
    for (const target of inMelee) displaceParry(ctx, ctx.creature(id), ctx.creature(target));
  return hits > 0;
}

export function forecastAttack(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  share: Share,
  options: AttackOptions,
  more: Bonus[] = [],
): Forecast {
  const { swap: swapped = false } = options;
  const routine = routineOf(actor, share, swapped);
  if (routine.primary + routine.secondary === 0 || (share !== 'all' && combatStateOf(actor).arms === 'used'))
    return { chance: null, summary: 'No attack is left for it this round', bonuses: [] };
  const [first, second = first] = attackGripsOf(actor.sheet, swapped);
  const grip = gripAgainst(state, actor, target, routine.primary > 0 ? first : second, swapped);
  const test = attackOn(state, { ...strikeWith(grip, actor, target, options), situation: more }, target);
  return {
    chance: chanceOf(test),
    summary: `for a ${routine.primary > 0 ? 'primary' : 'secondary'} attack${grip.weapon === first.weapon ? '' : ` with the ${grip.weapon.name.toLowerCase()}`}, which needs ${needOf(test)} on the die against AC ${formatNumber(test.against.value)}. In all: ${routineText(routine)}`,
    bonuses: test.roll.bonuses,
  };
}

/** Has a creature use the attacks that it has held back, in another's step. */
export function attackFromHold(
  ctx: StepContext<Sheet>,
  holder: Fighter,
  target: Fighter,
  bonuses: Bonus[],
): void {
  changeCombatState(ctx, holder.id, { holding: false, option: 'combat', arms: 'used' });
  ctx.tell({ text: `${holder.name} uses its held attacks`, about: [holder.id] });
  makeAttacks(ctx, holder.id, [target], 'all', adjustmentsFor(ctx, 'held', holder), bonuses);
}

export const attack = defineAction<Sheet, AttackOptions>({
  key: 'attack',
  label: 'Attack',
  help: 'A combat action: all of its attacks, with a move of up to 20 ft before or after. Several targets take one each, and the last takes the rest.',
  shortcut: 'A',
  targeted: true,
  options: ATTACK_FIELDS,
  relevant: isInSegments,
  card: cardOf('combat', 'at once', 'all'),
  forecast(state, { actor, options }, target) {
    const objection = whyCannotAttack(state, actor, target, options);
    return { ...forecastAttack(state, actor, target, 'all', options), ...(objection && { objection }) };
  },
  perform(ctx, { actor, targets, scenery, options }) {
    if (scenery.length > 0) refuse('What does not fight back is hit without a roll. Deal it damage instead.');
    const title = `${actor.name} attacks ${namesOf(targets)}`;
    if (combatStateOf(actor).unspent) {
      ctx.name(title);
      requireTurnOrHold(ctx, actor);
    } else beginAction(ctx, actor, 'attack', title);
    const objections = targets.flatMap((target) => whyCannotAttack(ctx.state, actor, target, options) ?? []);
    for (const objection of new Set(objections)) ctx.forbid(objection);
    makeAttacks(ctx, actor.id, targets, 'all', options);
  },
});
