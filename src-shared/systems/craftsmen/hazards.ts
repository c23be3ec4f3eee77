/** Traps, locks and stuck doors: the checks that deal with them. */

import type { Creature } from '../../model/creature';
import { stageOf } from '../../model/state';
import { spend } from '../../rules/resources';
import type { DungeonCheck, Hazards } from '../../rules/system/hazards';
import type { Bonus } from '../../rules/system/rolls';
import { generalAbility } from './ability/general';
import { costOf } from './ability/uses';
import { pay } from './economy';
import { EVERY_CHECK, fallTableOf, THREE_DICE } from './house';
import { skillBonuses } from './modifiers';
import { pickLockPlan } from './non-combat/tasks';
import type { Sheet } from './sheet';
import { baseStatBonus } from './stat-bonus';
import { requireAble } from './statuses';

const check = (
  name: string,
  houseDefault: boolean,
  added: (actor: Creature<Sheet>) => Bonus[],
): DungeonCheck<Sheet> => ({
  name,
  houseDefault,
  usual: { easy: 5, medium: 8, hard: 11 },
  plan: (_state, actor) => ({ dice: THREE_DICE, bonuses: [EVERY_CHECK, ...added(actor)] }),
});

const trickery = (actor: Creature<Sheet>): Bonus[] => skillBonuses(actor, 'trickery');

export const hazards: Hazards<Sheet> = {
  notice: check('Insight', false, ({ sheet }) => [baseStatBonus(sheet, 'intelligence')]),
  disarm: check('Trickery', true, trickery),
  pick: { ...check('Pick Lock', false, trickery), plan: ({ house }, actor) => pickLockPlan(actor, house) },
  bash: check('Strength', true, ({ sheet }) => [baseStatBonus(sheet, 'strength')]),
  revealsKind: false,
  pay(ctx, actor, key) {
    if (stageOf(ctx.state) !== 'fighting') return void requireAble(ctx, actor);
    if (key !== 'notice') return void pay(ctx, actor, 'standard');
    const insight = generalAbility('insight', ctx.state.house);
    pay(ctx, actor, costOf(actor, insight));
    spend(ctx, actor.id, insight);
  },
  fallDamage: (house, feet) => fallTableOf(house).findLast((row) => row.feet <= feet)?.damage,
  scale: {
    attack: { easy: 3, medium: 5, hard: 7 },
    damage: { slight: '1d4+3', light: '1d6+4', heavy: '2d6+5' },
    defence: { blade: 'armor', missile: 'reflex', body: 'fortitude', mind: 'willpower' },
    condition: { held: 'slowed', reeling: 'dazed', blinded: 'dazed' },
  },
};
