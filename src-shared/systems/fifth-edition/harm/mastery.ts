/** What a weapon's mastery adds to an attack in 2024. Nick is a matter of actions, and so is in `turn/`. */

import type { Values } from '../../../forms/values';
import type { Activity, Part } from '../../../model/activity';
import { areEnemies, type Creature } from '../../../model/creature';
import type { Lasts } from '../../../model/duration';
import { succeeds } from '../../../model/outcome';
import { whyIllegal } from '../../../rules/activity/legality';
import { giveFrom } from '../../../rules/activity/parts';
import { play } from '../../../rules/activity/perform';
import { rollThenSave } from '../../../rules/activity/saving';
import { changedUse, declaredOn, useOn } from '../../../rules/activity/use';
import type { StepContext } from '../../../rules/context';
import { dealDamage } from '../../../rules/damage';
import type { ActivityUse } from '../../../rules/system/activities';
import type { TestResult } from '../../../rules/system/tests';
import { isMarkedThisTurn, markThisTurn } from '../../../rules/turn-marks';
import { tilesApart } from '../creature/senses';
import { has } from '../creature/statuses';
import { is2024 } from '../house';
import { VEXED, type AttackTest } from '../rolls/attack-test';
import { isMelee, statBonusOf, statOf, tagsOf } from '../rolls/blow';
import { firstDamageOf } from '../rolls/usual-attack';
import { proficiencyOf, sizeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { SIZES } from '../words/kinds';
import { settingsOf } from '../words/settings';
import { harmsIn } from './damage';

type Use = ActivityUse<Sheet>;
type Mastery = (ctx: StepContext<Sheet>, use: Use, target: Creature<Sheet>) => void;

const abilityOf = ({ actor, activity }: Use): number => statBonusOf(actor.sheet, statOf(activity)).value;

const untilYourNextTurn = (edge: 'start' | 'end'): { kind: 'condition'; lasts: Lasts } => ({
  kind: 'condition',
  lasts: { kind: 'turn', edge, whose: 'your' },
});

const wasHurt = (ctx: StepContext<Sheet>, { actor }: Use, { id }: Creature): boolean =>
  !!harmsIn(ctx).findLast(({ before, by }) => before.id === id && by === actor.id)?.dealt;

const graze: Mastery = (ctx, use, { id, name }) => {
  const amount = abilityOf(use);
  if (amount <= 0) return;
  dealDamage(ctx, {
    target: id,
    parts: [{ amount, type: firstDamageOf(use.activity)?.type }],
    by: use.actor.id,
    tags: tagsOf(use),
    entry: (dealt) => ({ text: `${use.actor.name} grazes ${name} for ${dealt}`, about: [use.actor.id, id] }),
  });
};

const cleave: Mastery = (ctx, use, first) => {
  const { system, state } = ctx;
  const actor = ctx.creature(use.actor.id);
  if (!isMelee(use, first) || isMarkedThisTurn(state, actor, 'cleave')) return;
  const bare = (part: Part): Part =>
    part.kind === 'damage' && abilityOf(use) > 0
      ? { ...part, amount: { ...part.amount, stat: undefined } }
      : part;
  const { name, test, stat, bonus, range, hit, own = {} } = use.activity;
  const activity: Activity = {
    name,
    test,
    stat,
    bonus,
    range,
    hit: hit?.map(bare),
    own: { ...own, mastery: '' },
  };
  const others = state.creatures.filter(
    (other) =>
      other.id !== first.id &&
      other.life === 'up' &&
      !other.hidden &&
      areEnemies(other, actor) &&
      (tilesApart(first, other) ?? 1) <= 1 &&
      !whyIllegal(system, state, activity, declaredOn(actor, other)),
  );
  if (others.length === 0) return;
  const blows = others.map((other) => ({ value: other.name, label: `Cleave into ${other.name}` }));
  const no = { value: 'no', label: 'Not now' };
  const answer = ctx.ask({
    key: `cleave ${actor.id}`,
    about: actor.id,
    label: `Does ${actor.name} cleave into a foe beside ${first.name}?`,
    // Without a map, nothing says that anyone is near enough.
    choices: actor.at ? [...blows, no] : [no, ...blows],
  });
  const second = others.find((other) => other.name === answer);
  if (!second) return;
  markThisTurn(ctx, actor, 'cleave');
  const next = useOn(system, ctx.state, activity, declaredOn(ctx.creature(actor.id), second));
  play(ctx, changedUse(next, { requestFor: (usual) => ({ ...usual, purpose: `${usual.purpose} cleave` }) }));
};

const PUSH_TILES = 2;

const push: Mastery = (ctx, { actor }, target) => {
  if (SIZES.indexOf(sizeOf(target)) > SIZES.indexOf('large')) return;
  const answer = ctx.ask({
    key: `push ${actor.id}`,
    about: actor.id,
    label: `Does ${actor.name} push ${target.name}?`,
    choices: [
      { value: 'yes', label: 'Push 10 feet' },
      { value: 'no', label: 'Not now' },
    ],
  });
  if (answer === 'yes') ctx.system.combat.activities.force(ctx, target, actor, 'push', PUSH_TILES);
};

const topple: Mastery = (ctx, use, target) => {
  if (has(target, 'prone')) return;
  const activity: Activity = {
    name: 'Topple',
    thenSave: { against: 'con', dc: 8 + abilityOf(use) + proficiencyOf(use.actor.sheet) },
    thenFailed: [{ kind: 'condition', name: 'prone' }],
  };
  rollThenSave(ctx, changedUse(use, { activity }), target.id);
};

const SAPPED = 'sapped';
const SLOWED = 'slowed';

const ON_THE_LIVING: Readonly<Record<string, Mastery>> = {
  push,
  topple,
  sap: (ctx, use, target) =>
    giveFrom(
      ctx,
      use,
      target,
      { ...untilYourNextTurn('start'), endsOn: 'roll' },
      { name: SAPPED, modifiers: [{ what: 'attacks', amount: 0, edge: 'disadvantage' }] },
    ),
  slow(ctx, use, target) {
    if (wasHurt(ctx, use, target))
      giveFrom(ctx, use, target, untilYourNextTurn('start'), {
        name: SLOWED,
        modifiers: [{ what: 'speed', amount: -10 }],
      });
  },
  vex(ctx, use, target) {
    if (wasHurt(ctx, use, target)) giveFrom(ctx, use, target, untilYourNextTurn('end'), { name: VEXED });
  },
};

function masteryOf(house: Values, { actor, activity }: Use): string | undefined {
  const { mastery } = settingsOf(activity);
  return mastery && actor.sheet.mastery && is2024(house) ? mastery : undefined;
}

/** What the odds of an attack add about a miss. */
export const grazeText = (house: Values, use: Use): string | false =>
  masteryOf(house, use) === 'graze' && abilityOf(use) > 0 && `A miss still deals ${abilityOf(use)} (Graze).`;

export function playMastery(ctx: StepContext<Sheet>, use: Use, results: readonly TestResult[]): void {
  const mastery = masteryOf(ctx.state.house, use);
  if (!mastery) return;
  for (const { test, outcome } of results) {
    const id = (test as Partial<AttackTest>).target;
    if (!id) continue;
    const target = ctx.creature(id);
    const isAlive = target.life !== 'dead';
    if (!succeeds(outcome)) {
      if (mastery === 'graze' && isAlive) graze(ctx, use, target);
    } else if (mastery === 'cleave') cleave(ctx, use, target);
    else if (isAlive) ON_THE_LIVING[mastery]?.(ctx, use, target);
  }
}
