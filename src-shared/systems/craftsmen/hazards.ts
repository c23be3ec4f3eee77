/** Traps, locks and stuck doors: the checks that deal with them, and how a trap attacks. */

import { upperFirst } from 'es-toolkit';
import { capitalised } from '../../forms/specs';
import type { Creature } from '../../model/creature';
import { stageOf } from '../../model/state';
import { totalOf } from '../../rules/breakdown';
import type { DungeonCheck, Hazards } from '../../rules/system/hazards';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { isHit, outcomeOfFaces, VERDICTS } from './ability/accuracy';
import { generalAbility } from './ability/general';
import { susceptibilityOf } from './ability/passives';
import { costOf, spendUse } from './ability/uses';
import { pay } from './economy';
import { centredRolls, EVERY_CHECK, fallTableOf, THREE_DICE } from './house';
import { guardAgainst, skillBonuses } from './modifiers';
import { pickLockPlan } from './non-combat/tasks';
import type { Sheet } from './sheet';
import { baseStatBonus } from './stat-bonus';
import { requireAble } from './statuses';
import { DEFENCES, type Defence } from './terms';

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

/** A trap keeps the defence that it attacks as text. */
const defenceCalled = (key: string): Defence =>
  DEFENCES.find((defence) => defence === key) ?? refuse(`There is no defence called “${key}”.`);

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
    spendUse(ctx, actor.id, insight);
  },
  defences: capitalised(DEFENCES),
  attack({ house }, target, defence) {
    const { evasion } = guardAgainst(target, defenceCalled(defence), house);
    return {
      plan: { dice: THREE_DICE, bonuses: [centredRolls(house)] },
      against: { label: `${upperFirst(defence)} evasion`, value: evasion },
      judge(faces, total) {
        const outcome = outcomeOfFaces(faces, total, evasion);
        return {
          verdict: VERDICTS[outcome],
          hits: isHit(outcome),
          atMost: outcome === 'solid',
          plusMost: outcome === 'critical',
        };
      },
    };
  },
  soak({ house }, target, { amount, type, defence }) {
    const felt = susceptibilityOf(target.sheet, type, amount);
    if (defence === null) return felt;
    const { mitigation } = guardAgainst(target, defenceCalled(defence), house);
    return [
      ...felt,
      { label: `${upperFirst(defence)} mitigation`, value: -Math.min(mitigation, amount + totalOf(felt)) },
    ];
  },
  fallDamage: (house, feet) => fallTableOf(house).findLast((row) => row.feet <= feet)?.damage,
  scale: {
    attack: { easy: 3, medium: 5, hard: 7 },
    damage: { slight: '1d4+3', light: '1d6+4', heavy: '2d6+5' },
    defence: { blade: 'armor', missile: 'reflex', body: 'fortitude', mind: 'willpower' },
    condition: { held: 'slowed', reeling: 'dazed', blinded: 'dazed' },
  },
};
