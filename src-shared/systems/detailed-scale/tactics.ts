import { hasEffect } from '../../rules/conditions';
import type { ChoiceQuestion } from '../../rules/questions';
import type { Command } from '../../rules/registered';
import type { Tactics } from '../../rules/system/tactics';
import { aimed, commandFor } from '../../tactics/aiming';
import { bestLeg, following } from '../../tactics/closing';
import { act, hasDone, type Turn } from '../../tactics/commands';
import {
  BASIC,
  outlookOf,
  readyOptions,
  useAt,
  USUAL_RANGE,
  type Option,
  type Outlook,
} from '../../tactics/outlook';
import { moveAndUse } from '../../tactics/plain-turn';
import { enemiesOf } from '../../tactics/targets';
import { worthOf } from '../../tactics/worth';
import { isShooting, primaryGripAgainst, routineOf, UNLOADED, whyCannotAttack } from './attack';
import { allows, SEGMENT_ZERO, spareMovement } from './combat-options';
import { combatStateOf, isClosing } from './combat-state';
import { damageDiceOf, gripsOf, whyCannotShoot } from './fighting-style';
import { MOVEMENT } from './movement';
import { allowanceFor } from './phased-actions';
import type { Fighter, Sheet } from './sheet';
import { weaponOf } from './tables/weapons';
import { costOf, settingsOf } from './terms';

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
  if (short && (short.kind !== 'move' || short.arrives)) yield* following(turn, short);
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

/** Whether the round still has room for an ability. A spell needs a free hand too. */
function hasRoomFor(actor: Fighter, { activity }: Option): boolean {
  const cost = costOf(activity);
  if (cost === 'free' || combatStateOf(actor).itemTook) return false;
  if (cost !== 'spell') return allows(actor, cost === 'item' ? 'item' : 'attack');
  const [first, second] = gripsOf(actor.sheet);
  return allows(actor, 'cast') && (!second || !!first.weapon.bare || !!second.weapon.bare);
}

/** Uses each free ability once, and any other where it is worth more than the attacks that it replaces. */
function* usingAbilities(outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { actor, targets } = outlook;
  const ready = readyOptions(outlook);
  if (ready.length === 0) return;
  const free = ready.filter(({ key, activity }) => costOf(activity) === 'free' && !hasDone(turn, key));
  for (const aim of aimed(outlook, free)) yield commandFor(actor, aim);

  const [target] = targets;
  const blow = target ? worthOf(outlook, useAt(outlook, BASIC, target), target) : 0;
  const { primary, secondary, onlyAfterMiss } = routineOf(actor);
  const blows = primary + (onlyAfterMiss ? secondary / 2 : secondary);
  const possible = ready.filter((option) => hasRoomFor(actor, option));
  const options = aimed(outlook, possible, Infinity)
    .filter(({ option, worth }) => worth > blow * (settingsOf(option.activity).takes ? 1 : blows))
    .map(({ option }) => option);
  if (options.length > 0) yield* moveAndUse(outlook, turn.done, { allowance: spareMovement(actor), options });
}

function* inSegment(outlook: Outlook<Sheet>, turn: Turn<Sheet>): Iterable<Command> {
  const { state, actor, targets } = outlook;
  const { plan, holding, unspent } = combatStateOf(actor);
  if (plan || holding || !(unspent || allows(actor, 'attack'))) return;
  if (hasEffect(actor, 'prone') && !hasDone(turn, 'stand')) yield act(actor, 'stand');
  yield* usingAbilities(outlook, turn);
  const first = readyWeapon(actor);
  if (first) return yield first;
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
  choices: (state, actor, done, system) =>
    actor.life === 'up' && state.fight.beat !== SEGMENT_ZERO
      ? inSegment(outlookOf(system, state, actor), { state, actor, done })
      : [],
  weights: {
    harm: { prone: 0.2, immobile: 0.4 },
    // A spell that takes rounds to cast takes up each of them.
    adjust: ({ activity }, worth) => worth / (settingsOf(activity).rounds ?? 1),
  },
  answer: (_state, question) => answer(question),
  lacks({ name, sheet }) {
    const [grip] = gripsOf(sheet);
    return damageDiceOf(grip) === ''
      ? `${name} has no damage for its ${grip.weapon.name.toLowerCase()}. Type one on its sheet.`
      : undefined;
  },
  ignores: [
    'Spells and items that are not abilities on a sheet. Nobody saves one for later, or frees a hand to cast.',
    'Parrying in place of an attack, overbearing, pressing, disengaging and fleeing.',
    `Cover. A missile reaches whatever is in sight, in melee too, and a spell with no range ${USUAL_RANGE} tiles.`,
    'What surprise means this time: complete surprise loses a round, and any other goes last.',
    'Blows at the fallen: whoever reaches 0 HP is out of the fight.',
  ],
};
