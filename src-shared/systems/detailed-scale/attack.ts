import type { Tile } from '../../field/geometry';
import type { Field } from '../../play/fields';
import { whyNotItself } from '../../play/own-target';
import type { Ruling } from '../../play/ruling';
import { sightOf } from '../../play/space';
import type { PlayState, Values } from '../../play/state';
import type { Action, Bonus, Forecast } from '../../play/system';
import { tread } from '../../play/traps/meeting';
import { totalOf } from '../../play/working';
import { refuse } from '../../refusal';
import { counted, figure, namesOf } from '../../text';
import {
  armourAgainst,
  BLOW_OPTIONS,
  chanceToHit,
  checkBlowOptions,
  hitBonuses,
  reductionOf,
  strike,
} from './blows';
import { displace, engagedWith, isWithinReach, setEngaged, wayTo } from './ground';
import { begin, cardOf, isInSegments, requireMoment } from './options';
import { changePosture, postureOf } from './posture';
import type { Fighter, Sheet } from './sheet';
import { gripsOf, isLightThrown, strikersOf, whyCannotShoot, type Grip } from './style';
import { halved, routineFor, routineText, type Routine } from './tables/attacks';

export const UNLOADED = 'unloaded';

/** How much of a round's attacks an action allows. */
export type Share = 'all' | 'half' | 'one';

export const ATTACK_OPTIONS: readonly Field[] = [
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
  const { itemTook } = postureOf(fighter);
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
  if (actor.tallies[UNLOADED]) return `${actor.name}’s crossbow must be reloaded first.`;
  return whyCannotShoot(actor.sheet, weapon);
}

function spendShots(ruling: Ruling<Sheet>, id: string, shots: number): void {
  const fighter = ruling.creature(id);
  const { sheet, name } = fighter;
  if (gripsOf(sheet)[0].weapon.launch === 'heavy crossbow') ruling.setTally(fighter, UNLOADED, 1);
  if (sheet.ammunition === '') return;
  const ammunition = Math.max(0, sheet.ammunition - shots);
  ruling.emit({ type: 'creatureChanged', creature: id, changes: { sheet: { ...sheet, ammunition } } });
  ruling.tell({ text: `${name} spends ${counted(shots, 'shot')}`, aside: `${ammunition} left`, about: [id] });
}

/** A parry that gives way steps aside. The attacker follows for nothing, or the defender steps back in. */
function giveWay(ruling: Ruling<Sheet>, actor: Fighter, target: Fighter): void {
  const { at, id, name } = target;
  if (
    !at ||
    postureOf(target).arms !== 'parrying' ||
    reductionOf(ruling.state, target) !== undefined ||
    target.life !== 'up'
  )
    return;
  if (!displace(ruling, id, actor, `${name} must give way to parry.`)) return;
  const follows =
    ruling.ask({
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
    follows && !isWithinReach(ruling.state, actor, ruling.creature(id))
      ? pathOfOneStep(ruling, actor, ruling.creature(id))
      : [];
  tread(ruling, actor.id, steps);
  if (!follows) ruling.emit({ type: 'creatureMoved', creature: id, path: [at] });
  ruling.tell({
    text: `${name} gives way, and ${follows ? `${actor.name} follows` : 'steps back in'}`,
    about: [id, actor.id],
  });
}

const pathOfOneStep = ({ state }: Ruling<Sheet>, mover: Fighter, target: Fighter): Tile[] =>
  wayTo(state, mover, target, 1).slice(0, 1);

/**
 * Makes a creature's attacks, one on each target in turn and the rest on the last. An attack whose target has fallen goes
 * to another that stands. Says whether any hit.
 */
export function makeAttacks(
  ruling: Ruling<Sheet>,
  id: string,
  targets: readonly Fighter[],
  share: Share,
  options: Values,
  bonuses: Bonus[] = [],
): boolean {
  const actor = ruling.creature(id);
  const [first, second] = strikersOf(actor.sheet, options.swap === true);
  const routine = routineOf(actor, share, options.swap === true);
  checkBlowOptions(ruling, second && routine.secondary > 0 ? [first, second] : [first], options);
  const planned = [
    ...Array<typeof first>(routine.primary).fill(first),
    ...(second ? Array<typeof first>(routine.secondary).fill(second) : []),
  ];
  const quiver = actor.sheet.ammunition || Infinity;
  const isFelled = (was: Fighter): boolean => ruling.creature(was.id).life !== 'up' && was.life === 'up';
  const { made: before = 0, rerolled: rerollIsUsed } = postureOf(actor).unspent ?? {};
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
    const grip = gripAgainst(ruling.state, ruling.creature(id), target, striker, options.swap === true);
    if (grip.weapon.launch && shots === quiver) {
      made++;
      continue;
    }
    if (grip.weapon.launch) shots++;
    else {
      inMelee.add(target.id);
      setEngaged(ruling, id, target.id, true);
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
    const { outcome, rerolled } = strike(
      ruling,
      blow,
      reroll === 'any' || (reroll === 'primary' && isPrimary),
    );
    if (rerolled) reroll = undefined;
    if (outcome !== 'miss') hits++;
  }
  const left =
    share === 'all' && !routine.onlyAfterMiss && targets.every(isFelled) ? planned.length - made : 0;
  changePosture(ruling, id, { unspent: left > 0 ? { made, rerolled: !reroll } : undefined });
  if (left > 0)
    ruling.tell({ text: `${actor.name} has ${counted(left, 'attack')} left for another foe`, about: [id] });
  if (made === before) ruling.tell({ text: `${actor.name} has no attack left`, about: [id] });
  if (shots > 0) spendShots(ruling, id, shots);
  if (options.displace)
    for (const target of inMelee) giveWay(ruling, ruling.creature(id), ruling.creature(target));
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
  if (routine.primary + routine.secondary === 0 || (share !== 'all' && postureOf(actor).arms === 'used'))
    return { chance: null, summary: 'No attack is left for it this round', bonuses: [] };
  const [first, second = first] = strikersOf(actor.sheet, swapped);
  const grip = gripAgainst(state, actor, target, routine.primary > 0 ? first : second, swapped);
  const bonuses = hitBonuses(actor, grip, options, more);
  const ac = totalOf(armourAgainst(state, target, grip));
  const need = ac - totalOf(bonuses);
  return {
    chance: options.outcome ? Number(options.outcome !== 'miss') : chanceToHit(need),
    summary: `for a ${routine.primary > 0 ? 'primary' : 'secondary'} attack${grip.weapon === first.weapon ? '' : ` with the ${grip.weapon.name.toLowerCase()}`}, which needs ${figure(need)} on the die against AC ${figure(ac)}. In all: ${routineText(routine)}`,
    bonuses,
  };
}

/** Has a creature use the attacks that it has held back, in another's step. */
export function attackFromHold(
  ruling: Ruling<Sheet>,
  holder: Fighter,
  target: Fighter,
  bonuses: Bonus[],
): void {
  changePosture(ruling, holder.id, { holding: false, option: 'combat', arms: 'used' });
  ruling.tell({ text: `${holder.name} uses its held attacks`, about: [holder.id] });
  const options = ruling.adjustments(`held ${holder.id}`, `${holder.name}’s`, BLOW_OPTIONS);
  makeAttacks(ruling, holder.id, [target], 'all', options, bonuses);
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
  perform(ruling, { actor, targets, scenery, options }) {
    if (scenery.length > 0) refuse('What does not fight back is hit without a roll. Deal it damage instead.');
    const title = `${actor.name} attacks ${namesOf(targets)}`;
    if (postureOf(actor).unspent) {
      ruling.name(title);
      requireMoment(ruling, actor);
    } else begin(ruling, actor, 'attack', title);
    for (const objection of new Set(
      targets.flatMap((target) => whyCannotAttack(ruling.state, actor, target, options) ?? []),
    ))
      ruling.object(objection);
    makeAttacks(ruling, actor.id, targets, 'all', options);
  },
};
