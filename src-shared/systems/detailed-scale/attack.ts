import { moveAlong } from '../../features/traps/meeting';
import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Tile } from '../../grid/geometry';
import type { PlayState } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { whyNotItself } from '../../rules/own-target';
import { sightOf } from '../../rules/space';
import type { Action } from '../../rules/system/actions';
import type { Bonus, Forecast } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { counted, formatNumber, namesOf } from '../../util/text';
import {
  armourAgainst,
  BLOW_OPTIONS,
  chanceToHit,
  checkBlowOptions,
  hitBonuses,
  reductionOf,
  strike,
} from './blows';
import { changeCombatState, combatStateOf } from './combat-state';
import { displace, engagedWith, isWithinReach, setEngaged, wayTo } from './ground';
import { begin, cardOf, isInSegments, requireMoment } from './options';
import type { Fighter, Sheet } from './sheet';
import { gripsOf, isLightThrown, strikersOf, whyCannotShoot, type Grip } from './style';
import { halved, routineFor, routineText, type Routine } from './tables/attacks';

export const UNLOADED = 'unloaded';

/** How much of a round's attacks an action allows. */
export type Share = 'all' | 'half' | 'one';

export const ATTACK_OPTIONS: readonly FormField[] = [
  ...BLOW_OPTIONS,
  {
    key: 'swap',
    label: 'Secondary leads',
    kind: 'toggle',
    rare: true,
    help: 'The two weapons trade attacks. AC stays as it is.',
  },
  {
    key: 'displace',
    label: 'A parry gives way',
    kind: 'toggle',
    rare: true,
    help: 'A target who is parrying must step aside to do so.',
  },
];

export function routineOf(fighter: Fighter, share: Share = 'all', swapped: boolean = false): Routine {
  const { sheet } = fighter;
  const whole = routineFor(sheet.kind, sheet.level);
  const routine =
    share === 'all'
      ? { ...whole }
      : share === 'half'
        ? halved(whole)
        : { primary: 1, secondary: 0, reroll: whole.reroll };
  const [first, second] = strikersOf(sheet, swapped);
  const { itemTook } = combatStateOf(fighter);
  if (!second) routine.secondary = 0;
  // An item that can be a secondary attack can be a primary one, and is where the move leaves no other.
  if (itemTook === 'secondary' && routine.secondary > 0) routine.secondary--;
  else if (itemTook) routine.primary--;
  if (routine.onlyAfterMiss && routine.primary === 0) routine.secondary = 0;
  if (first.weapon.launch === 'heavy crossbow') routine.primary = Math.min(1, routine.primary);
  return routine;
}

export const isShooting = ({ sheet }: Fighter): boolean => gripsOf(sheet)[0].weapon.launch !== undefined;

/**
 * What makes one attack on this target. Where a hand cannot reach it, a light thrown weapon in the other takes its place.
 * Without a field, one who leads with a throw is taken to be at a distance until it is engaged.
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
      : !strikersOf(actor.sheet, swapped)[0].weapon.launch ||
        engagedWith(state, actor).some(({ id }) => id === target.id);
  return reaches ? grip : thrown;
}

/** What makes the primary attack on this target. */
export const leadAgainst = (
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  { swap }: Values = {},
): Grip => gripAgainst(state, actor, target, strikersOf(actor.sheet, swap === true)[0], swap === true);

export function whyCannotAttack(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  options: Values = {},
): string | undefined {
  if (target.id === actor.id) return whyNotItself(actor, target);
  if (target.life === 'dead') return `${target.name} is already dead.`;
  const { weapon } = leadAgainst(state, actor, target, options);
  if (!weapon.launch)
    return isWithinReach(state, actor, target)
      ? undefined
      : `${target.name} is out of ${actor.name}’s reach.`;
  if (sightOf(state, actor, target) === 'none') return `${actor.name} cannot see ${target.name}.`;
  if (actor.sheet.ammunition === 0) return `${actor.name} has no ammunition left.`;
  if (actor.counters[UNLOADED]) return `${actor.name}’s crossbow must be reloaded first.`;
  return whyCannotShoot(actor.sheet, weapon);
}

function spendShots(ctx: StepContext<Sheet>, id: string, shots: number): void {
  const fighter = ctx.creature(id);
  const { sheet, name } = fighter;
  if (gripsOf(sheet)[0].weapon.launch === 'heavy crossbow') ctx.setCounter(fighter, UNLOADED, 1);
  if (sheet.ammunition === '') return;
  const ammunition = Math.max(0, sheet.ammunition - shots);
  ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet: { ...sheet, ammunition } } });
  ctx.tell({ text: `${name} spends ${counted(shots, 'shot')}`, aside: `${ammunition} left`, about: [id] });
}

/** A parry that gives way steps aside. The attacker follows for nothing, or the defender steps back in. */
function giveWay(ctx: StepContext<Sheet>, actor: Fighter, target: Fighter): void {
  const { at, id, name } = target;
  if (
    !at ||
    combatStateOf(target).arms !== 'parrying' ||
    reductionOf(ctx.state, target) !== undefined ||
    target.life !== 'up'
  )
    return;
  if (!displace(ctx, id, actor, `${name} must give way to parry.`)) return;
  const follows =
    ctx.ask({
      key: `follow ${actor.id}`,
      about: actor.id,
      label: `Does ${actor.name} keep contact?`,
      detail: `It is a free step. If not, ${name} steps back in.`,
      choices: [
        { value: 'follow', label: 'Follow' },
        { value: 'no', label: 'Stay' },
      ],
    }) === 'follow';
  const steps =
    follows && !isWithinReach(ctx.state, actor, ctx.creature(id))
      ? pathOfOneStep(ctx, actor, ctx.creature(id))
      : [];
  moveAlong(ctx, actor.id, steps);
  if (!follows) ctx.emit({ type: 'creatureMoved', creature: id, path: [at] });
  ctx.tell({
    text: `${name} gives way, and ${follows ? `${actor.name} follows` : 'steps back in'}`,
    about: [id, actor.id],
  });
}

const pathOfOneStep = ({ state }: StepContext<Sheet>, mover: Fighter, target: Fighter): Tile[] =>
  wayTo(state, mover, target, 1).slice(0, 1);

/**
 * Makes a creature's attacks, one on each target in turn and the rest on the last. An attack whose target has fallen goes
 * to another that stands. Says whether any hit.
 */
export function makeAttacks(
  ctx: StepContext<Sheet>,
  id: string,
  targets: readonly Fighter[],
  share: Share,
  options: Values,
  bonuses: Bonus[] = [],
): boolean {
  const actor = ctx.creature(id);
  const [first, second] = strikersOf(actor.sheet, options.swap === true);
  const routine = routineOf(actor, share, options.swap === true);
  checkBlowOptions(ctx, second && routine.secondary > 0 ? [first, second] : [first], options);
  const planned = [
    ...Array<typeof first>(routine.primary).fill(first),
    ...(second ? Array<typeof first>(routine.secondary).fill(second) : []),
  ];
  const quiver = actor.sheet.ammunition || Infinity;
  const isFelled = (was: Fighter): boolean => ctx.creature(was.id).life !== 'up' && was.life === 'up';
  const { made: before = 0, rerolled: rerollIsUsed } = combatStateOf(actor).unspent ?? {};
  let reroll = rerollIsUsed ? undefined : routine.reroll;
  let [made, hits] = [before, 0];
  let shots = 0;
  const inMelee = new Set<string>();
  for (const striker of planned.slice(before)) {
    const isPrimary = made < routine.primary;
    const target = [...targets.slice(Math.min(made - before, targets.length - 1)), ...targets].find(
      (each) => !isFelled(each),
    );
    if (!target || (!isPrimary && routine.onlyAfterMiss && hits > 0)) break;
    const grip = gripAgainst(ctx.state, ctx.creature(id), target, striker, options.swap === true);
    if (grip.weapon.launch && shots === quiver) {
      made++;
      continue;
    }
    if (grip.weapon.launch) shots++;
    else {
      inMelee.add(target.id);
      setEngaged(ctx, id, target.id, true);
    }
    const blow = {
      actor: id,
      target: target.id,
      grip,
      key: String(++made),
      role: isPrimary ? 'Primary' : 'Secondary',
      options,
      bonuses,
    };
    const { outcome, rerolled } = strike(ctx, blow, reroll === 'any' || (reroll === 'primary' && isPrimary));
    if (rerolled) reroll = undefined;
    if (outcome !== 'miss') hits++;
  }
  const left =
    share === 'all' && !routine.onlyAfterMiss && targets.every(isFelled) ? planned.length - made : 0;
  changeCombatState(ctx, id, { unspent: left > 0 ? { made, rerolled: !reroll } : undefined });
  if (left > 0)
    ctx.tell({ text: `${actor.name} has ${counted(left, 'attack')} left for another foe`, about: [id] });
  if (made === before) ctx.tell({ text: `${actor.name} has no attack left`, about: [id] });
  if (shots > 0) spendShots(ctx, id, shots);
  if (options.displace) for (const target of inMelee) giveWay(ctx, ctx.creature(id), ctx.creature(target));
  return hits > 0;
}

export function forecastAttack(
  state: PlayState<Sheet>,
  actor: Fighter,
  target: Fighter,
  share: Share,
  options: Values,
  more: Bonus[] = [],
): Forecast {
  const swapped = options.swap === true;
  const routine = routineOf(actor, share, swapped);
  if (routine.primary + routine.secondary === 0 || (share !== 'all' && combatStateOf(actor).arms === 'used'))
    return { chance: null, summary: 'No attack is left for it this round', bonuses: [] };
  const [first, second = first] = strikersOf(actor.sheet, swapped);
  const grip = gripAgainst(state, actor, target, routine.primary > 0 ? first : second, swapped);
  const bonuses = hitBonuses(actor, grip, options, more);
  const ac = totalOf(armourAgainst(state, target, grip));
  const need = ac - totalOf(bonuses);
  return {
    chance: options.outcome ? Number(options.outcome !== 'miss') : chanceToHit(need),
    summary: `for a ${routine.primary > 0 ? 'primary' : 'secondary'} attack${grip.weapon === first.weapon ? '' : ` with the ${grip.weapon.name.toLowerCase()}`}, which needs ${formatNumber(need)} on the die against AC ${formatNumber(ac)}. In all: ${routineText(routine)}`,
    bonuses,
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
  const options = ctx.adjustments(`held ${holder.id}`, `${holder.name}’s`, BLOW_OPTIONS);
  makeAttacks(ctx, holder.id, [target], 'all', options, bonuses);
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'A combat action: all of its attacks, with a move of up to 20 ft before or after. Several targets take one each, and the last takes the rest.',
  shortcut: 'A',
  targeted: true,
  options: ATTACK_OPTIONS,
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
      requireMoment(ctx, actor);
    } else begin(ctx, actor, 'attack', title);
    for (const objection of new Set(
      targets.flatMap((target) => whyCannotAttack(ctx.state, actor, target, options) ?? []),
    ))
      ctx.forbid(objection);
    makeAttacks(ctx, actor.id, targets, 'all', options);
  },
};
