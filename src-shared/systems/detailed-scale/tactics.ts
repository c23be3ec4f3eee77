import { hasEffect } from '../../rules/conditions';
import type { ChoiceQuestion } from '../../rules/questions';
import type { Command } from '../../rules/registered';
import type { Tactics } from '../../rules/system/tactics';
import { bestLeg, following, hasDone, type Turn } from '../../tactics/closing';
import { enemiesOf, targetsOf } from '../../tactics/targets';
import { act } from '../../tactics/turn';
import { isShooting, primaryGripAgainst, UNLOADED, whyCannotAttack } from './attack';
import { allows, SEGMENT_ZERO, spareMovement } from './combat-options';
import { combatStateOf, isClosing } from './combat-state';
import { damageDiceOf, gripsOf, whyCannotShoot } from './fighting-style';
import { MOVEMENT } from './movement';
import { allowanceFor } from './phased-actions';
import type { Fighter, Sheet } from './sheet';
import { weaponOf } from './tables/weapons';

/** The command that gets a shooter ready: a reload, or another weapon where it cannot shoot. */
function readyWeapon(actor: Fighter): Command | undefined {
  const { sheet, counters } = actor;
  if (!isShooting(actor)) return undefined;
  if (sheet.ammunition !== 0 && !whyCannotShoot(sheet, gripsOf(sheet)[0].weapon))
    return counters[UNLOADED] ? act(actor, 'reload') : undefined;
  const weapon = weaponOf(sheet.spare.weapon).launch ? 'hand' : sheet.spare.weapon;
  return act(actor, 'draw', [], { options: { weapon, parry: 'on' } });
}

const isComingFor = (enemy: Fighter, { id }: Fighter): boolean => {
  const { plan } = combatStateOf(enemy);
  return plan !== undefined && isClosing(plan) && plan.targets.includes(id);
};

/** The slowest way that gets there leaves the most attacks. A thrower that cannot get there keeps to a combat move. */
function* closing(turn: Turn<Sheet>, targets: readonly Fighter[], canThrow: boolean): Iterable<Command> {
  const { state, actor } = turn;
  const shoots = isShooting(actor);
  const goals = targets.map((target) => ({ target, reach: shoots ? Infinity : 1 }));
  const short = bestLeg(MOVEMENT, turn, spareMovement(actor), goals)?.leg;
  if (short && (short.kind === 'door' || short.arrives)) yield* following(turn, short);
  if (!allows(actor, 'engage')) return;

  if (!shoots && enemiesOf(state, actor).some((enemy) => isComingFor(enemy, actor))) yield act(actor, 'hold');
  const long = bestLeg(MOVEMENT, turn, allowanceFor(actor, 'charge'), goals);
  if (!shoots && long?.leg.kind === 'move' && long.leg.arrives)
    yield act(actor, long.leg.cost <= allowanceFor(actor, 'engage') ? 'engage' : 'charge', [
      long.goal.target,
    ]);
  if (!canThrow) yield* following(turn, long?.leg);
  yield* following(turn, short);
}

function* inSegment(turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor } = turn;
  const { plan, holding, unspent } = combatStateOf(actor);
  if (plan || holding || !(unspent || allows(actor, 'attack'))) return;
  if (hasEffect(actor, 'prone') && !hasDone(turn, 'stand')) yield act(actor, 'stand');
  const first = readyWeapon(actor);
  if (first) return yield first;
  const targets = targetsOf(MOVEMENT, state, actor);
  const open = targets.filter((target) => !whyCannotAttack(state, actor, target));
  // A weapon in the off hand is thrown in place of the primary only where the primary cannot be brought to bear.
  const near = open.find((target) => primaryGripAgainst(state, actor, target).place === 0);
  if (near) return yield act(actor, 'attack', [near]);
  if (!hasDone(turn, 'move')) yield* closing(turn, targets, open.length > 0);
  if (open[0]) yield act(actor, 'attack', [open[0]]);
}

/** Questions are told apart by their keys, which are stored with the answers and are never shown. */
function answer({ key, choices }: ChoiceQuestion): string | undefined {
  if (key.startsWith('surprise ')) return key === 'surprise complete' ? '1' : 'last';
  if (!key.startsWith('meet ')) return undefined;
  return ['strike', 'dodge'].find((wanted) => choices.some(({ value }) => value === wanted));
}

export const TACTICS: Tactics<Sheet> = {
  choices: (state, actor, done) =>
    actor.life === 'up' && state.fight.beat !== SEGMENT_ZERO ? inSegment({ state, actor, done }) : [],
  answer: (_state, question) => answer(question),
  lacks({ name, sheet }) {
    const [grip] = gripsOf(sheet);
    return damageDiceOf(grip) === ''
      ? `${name} has no damage for its ${grip.weapon.name.toLowerCase()}. Type one on its sheet.`
      : undefined;
  },
  ignores: [
    'Spells, healing and magic items, since no sheet lists any.',
    'Parrying in place of an attack, overbearing, pressing, disengaging and fleeing.',
    'Range and cover: a missile reaches whatever is in sight, in melee too.',
    'What surprise means this time: complete surprise loses a round, and any other goes last.',
    'Blows at the fallen: whoever reaches 0 HP is out of the fight.',
  ],
};
