/** A creature's turn: it gets up, makes ready, closes in, and then does whatever is worth most until nothing is left to pay with. */

import { roughMean } from '../../../dice/mean';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { abilityKey } from '../../../rules/abilities';
import { damageIn } from '../../../rules/activity/plans';
import type { Command } from '../../../rules/registered';
import { abilitiesOn, keyOf, partsOf } from '../../../rules/repertoire';
import { concentrationOf } from '../../../rules/sustained';
import { aimed, commandFor, heals } from '../../../tactics/aiming';
import { isInReach } from '../../../tactics/approach';
import { act, hasDone } from '../../../tactics/commands';
import { BASIC, ownOptionsOf, readyOptions, type Option, type Outlook } from '../../../tactics/outlook';
import { advance, moveAndUse } from '../../../tactics/plain-turn';
import { sideOf } from '../../../tactics/targets';
import { concentrationWorth } from '../../../tactics/worth';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { has } from '../creature/statuses';
import { traitOf } from '../creature/traits';
import { castingOf } from '../magic/casting';
import { whyOneSpellTooMany } from '../magic/slots';
import type { Sheet } from '../sheet/sheet';
import { attacksLeft, fitsAttackAction } from '../turn/attacks';
import { canPay } from '../turn/economy';
import { holdOn } from '../turn/grappling';
import { meleeAttacksOn } from '../turn/reach';
import { movementLeft } from '../turn/speed';
import { valuesOf } from '../words/own-parts';
import { costOf, settingsOf } from '../words/settings';

const TEAM_TRAITS = ['pack tactics', 'sneak attack', 'martial advantage'] as const;

const givesAction = onceFor((activity: Activity): boolean =>
  partsOf(activity).some((part) => valuesOf(part, 'extra action')),
);

/** Such as a rage or a hunter's mark, which should come before the blows that it helps. */
const isPreparation = (activity: Activity): boolean =>
  costOf(activity) === 'bonus' && !activity.test && !activity.sequence && !heals(activity);

const isMelee = (activity: Activity): boolean => activity.test === 'attack' && !settingsOf(activity).ranged;

/** Whether its hardest blows need it beside its foe, so that it should close in even while it has something to throw. */
const isBrawler = onceFor((sheet: Sheet): boolean => {
  const all = abilitiesOn(sheet);
  const stepsOf = (activity: Activity): Activity[] =>
    activity.sequence?.flatMap(({ name, times }) => {
      const step = all.find((each) => keyOf(each) === normalized(name));
      return step?.test === 'attack' ? Array<Activity>(times).fill(step) : [];
    }) ?? [activity];
  const hardest = { melee: 0, ranged: 0 };
  for (const activity of all) {
    if (costOf(activity) !== 'action' || activity.uses || activity.spends || activity.passive) continue;
    const steps = stepsOf(activity);
    const parts = steps
      .flatMap(({ hit = [] }) => damageIn(hit))
      .filter(({ only }) => !only?.startsWith('if'));
    const kind = steps.some(isMelee) ? 'melee' : 'ranged';
    hardest[kind] = Math.max(
      hardest[kind],
      parts.reduce((sum, { amount }) => sum + roughMean(amount.formula), 0),
    );
  }
  return hardest.melee > hardest.ranged;
});

/** A caster keeps up a spell that is doing some good. Using that one again takes no new concentration. */
const startsConcentration = (actor: Creature<Sheet>, activity: Activity): boolean =>
  !!activity.concentration && castingOf(actor, activity, {}).by !== 'again';

/** Without a map, the rules must be told that an ally is beside the target, as it would be if one still stands. */
function asTeamed({ state, actor }: Outlook<Sheet>, command: Command): Command {
  const isAttack =
    command.type === 'act' &&
    (command.action === BASIC.key ||
      abilitiesOn(actor.sheet).some(
        (each) => abilityKey(keyOf(each)) === command.action && (each.test === 'attack' || each.sequence),
      ));
  return isAttack && sideOf(state, actor).length > 1
    ? { ...command, options: { ...command.options, teamed: 'on' } }
    : command;
}

/** The attacks that a Multiattack holds, which need not be weighed by themselves while there is an action for it. */
const stepsOfMultiattack = onceFor((sheet: Sheet): ReadonlySet<string> => {
  const sequences = abilitiesOn(sheet).filter(
    (each) => costOf(each) === 'action' && !each.uses && !each.spends,
  );
  const steps = sequences.flatMap(({ sequence = [] }) => {
    const attacks = abilitiesOn(sheet).filter(
      (each) => each.test === 'attack' && sequence.some(({ name }) => normalized(name) === keyOf(each)),
    );
    // One that reaches farther than the others may be all that it can use.
    return attacks.every(({ range }) => range === attacks[0]?.range) ? attacks : [];
  });
  return new Set(steps.map((each) => abilityKey(keyOf(each))));
});

/** A creature uses the plain attack if its sheet has one, or if it has no other. */
function optionsOf(outlook: Outlook<Sheet>): Option[] {
  const { system, state, actor } = outlook;
  const { sheet } = actor;
  const own = ownOptionsOf(system, actor).inTurn;
  const hasBasic = sheet.damage !== undefined || !own.some(({ activity }) => activity.test === 'attack');
  const hasAction = state.fight.actionsLeft.includes('action');
  const isUntouched = hasAction && state.fight.actionsLeft.includes('bonus');
  const isBusy = concentrationOf(actor) !== undefined && concentrationWorth(outlook) > 0;
  const isFresh = hasAction && !has(actor, 'one attack');
  // Most of a list needs no closer look: a whole action pays for anything, and no spell is part of one that has been taken.
  const isPayable = ({ key, activity }: Option): boolean => {
    const { spell, again } = settingsOf(activity);
    if (costOf(activity) !== 'action' || again) return canPay(state, actor, activity);
    return isFresh
      ? !stepsOfMultiattack(sheet).has(key)
      : (hasAction || spell === undefined) && canPay(state, actor, activity);
  };
  const isOneTooMany = (activity: Activity): boolean =>
    !isUntouched &&
    settingsOf(activity).spell !== undefined &&
    whyOneSpellTooMany(state, actor, activity, castingOf(actor, activity, {})) !== undefined;
  const payable = own.filter(
    (each) =>
      isPayable(each) &&
      !isOneTooMany(each.activity) &&
      !(isBusy && startsConcentration(actor, each.activity)),
  );
  return [
    ...(hasBasic && canPay(state, actor, BASIC.activity) ? [BASIC] : []),
    ...readyOptions(outlook, payable),
  ];
}

/** The weapons with which it would fight in melee, for the way there. */
const meleeOptionsOf = (outlook: Outlook<Sheet>): Option[] =>
  meleeAttacksOn(outlook.actor.sheet, outlook.system)
    .slice(0, 1)
    .map(({ activity }) => ({ ...BASIC, activity }));

/** Only moves since the last thing that it did count, so that it can go on to another foe once one has fallen. */
function sinceLastDeed(done: readonly Command[]): readonly Command[] {
  const last = done.findLastIndex((each) => each.type === 'act' && each.action !== 'move');
  return done.filter((each, place) => place > last || each.type !== 'act');
}

function hasFoeWithin({ system, state, actor, targets }: Outlook<Sheet>, tiles: number): boolean {
  return targets.some((target) => isInReach(system.combat.movement, state, actor, target, tiles));
}

function* commandsOf(outlook: Outlook<Sheet>, allDone: readonly Command[]): Iterable<Command> {
  const { state, actor, targets } = outlook;
  const done = sinceLastDeed(allDone);
  const turn = { state, actor, done };
  if (has(actor, 'prone')) yield act(actor, 'stand');
  const all = optionsOf(outlook);
  const hasAction = state.fight.actionsLeft.includes('action');
  if (
    !hasAction &&
    attacksLeft(state, actor) === 0 &&
    hasDone({ state, actor, done: allDone }, ...attackKeysOf(outlook))
  )
    for (const option of all)
      if (givesAction(option.activity) && hasFoeWithin(outlook, 1))
        yield commandFor(actor, { option, targets: [] });

  const options = all.filter(
    ({ activity }) => !givesAction(activity) && !(hasAction && waitsForAttack(activity)),
  );
  if (hasAction && targets.length > 0)
    for (const aim of aimed(
      outlook,
      options.filter(({ activity }) => isPreparation(activity)),
    ))
      yield commandFor(actor, aim);

  const allowance = actor.at && !hasDone(turn, 'move') ? movementLeft(state, actor) : 0;
  const isFar = allowance > 0 && isBrawler(actor.sheet) && !hasFoeWithin(outlook, allowance + 1);
  if (isFar) yield* advance(outlook, turn, { allowance, options: meleeOptionsOf(outlook) });
  const deeds = hasAction ? options.filter(({ activity }) => !isPreparation(activity)) : options;
  if (deeds.length > 0) yield* moveAndUse(outlook, done, { allowance, options: deeds });

  if (hasAction && holdOn(actor)) yield act(actor, 'escape');
  const ofNoUse = hasAction && actor.at && targets.length > 0 && !hasFoeWithin(outlook, 1);
  if (ofNoUse && !hasDone(turn, 'dash') && hasDone(turn, 'move')) yield act(actor, 'dash');
  else if (allowance > 0 && hasDone({ state, actor, done: allDone }, 'dash') && !hasFoeWithin(outlook, 1))
    yield* advance(outlook, turn, { allowance, options: meleeOptionsOf(outlook) });
}

const attackKeysOf = ({ system, actor }: Outlook<Sheet>): string[] => [
  BASIC.key,
  ...ownOptionsOf(system, actor).inTurn.flatMap(({ key, activity }) =>
    fitsAttackAction(activity) ? key : [],
  ),
];

/** Blows for a bonus action follow the action's own. */
const waitsForAttack = (activity: Activity): boolean =>
  costOf(activity) === 'bonus' && activity.sequence !== undefined;

export function* turnOf(outlook: Outlook<Sheet>, done: readonly Command[]): Iterable<Command> {
  const needsTelling = !outlook.state.field && TEAM_TRAITS.some((name) => traitOf(outlook.actor, name));
  for (const command of commandsOf(outlook, done)) yield needsTelling ? asTeamed(outlook, command) : command;
}
