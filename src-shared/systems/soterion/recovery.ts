import { sicknessesOf } from '../../features/afflictions/course';
import { spendTime } from '../../features/clock/passing-time';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { defineFields } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { heroesIn, stageOf } from '../../model/state';
import { dateText } from '../../model/calendar';
import { HOUR, timeText } from '../../model/time';
import { requireAble } from '../../rules/abilities';
import type { StepContext } from '../../rules/context';
import { dealDamage, heal } from '../../rules/damage';
import { setLife, settleLife } from '../../rules/health';
import { distanceBetween } from '../../rules/space';
import { defineAction, type Action } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import type { Rests } from '../../rules/system/rests';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { changeCore, COUNTER, counterOf, DYING, lifeAt, type Harm } from './health';
import { HOUSE } from './house';
import type { Character, Sheet } from './sheet';
import { requireOneTarget, skillAction, skillOptions, skillTask } from './skill-action';
import { skillOf } from './skills';
import { tryTask } from './task';

const HOURS = { pool: 8, core: 24 };

export const poolRecoveryOf = ({ modifiers }: Sheet): number => Math.max(1, modifiers.health);

const FIRST_AID = skillOf('aid');

const firstAidTarget = (house: Values): Bonus[] => [
  { label: 'First Aid (house default)', value: houseValue(house, HOUSE.firstAid) },
];

export const firstAid = skillAction({
  skill: FIRST_AID,
  help: 'Stops an unstable creature from losing Core Health.',
  targeted: true,
  options: skillOptions({}),
  against: (_use, house) => firstAidTarget(house),
  perform(ctx, use) {
    requireOneTarget(use);
    const { actor, targets } = use;
    const patient = targets[0] ?? refuse('Choose whom to tend.');
    ctx.name(`${actor.name} tends ${patient.name}`);
    if (patient.life !== 'dying') refuse(`${patient.name} is not unstable.`);
    requireAble(ctx, actor);
    if ((distanceBetween(PLAIN_MOVEMENT, actor, patient) ?? 0) > 1)
      ctx.forbid(`${actor.name} is not beside ${patient.name}.`);
    const task = skillTask(ctx.state, FIRST_AID, use, firstAidTarget(ctx.state.house));
    const sequel = (): string => `${patient.name} is stable`;
    if (!tryTask(ctx, actor, `${actor.name}’s First Aid`, task, sequel, targets).success) return;
    ctx.setCounter(patient, COUNTER.tended, 1);
    const to = lifeAt(ctx.creature(patient.id), ctx.state.house);
    ctx.emit({ type: 'lifeChanged', creature: patient.id, from: patient.life, to });
  },
});

/** Hours that make up no whole period are kept, so that three nights of rest are worth a day. */
function recover(ctx: StepContext<Sheet>, sleeper: Character, hours: number): void {
  const { id, name, sheet } = sleeper;
  const earlier = counterOf(sleeper, COUNTER.hoursRested);
  const periodsOf = (length: number): number =>
    Math.floor((earlier + hours) / length) - Math.floor(earlier / length);
  const round = houseValue(ctx.state.house, HOUSE.nonLethalRounding) === 'up' ? Math.ceil : Math.floor;
  const slept = periodsOf(HOURS.pool) > 0;
  const shakenOff = slept ? round((counterOf(sleeper, COUNTER.nonLethal) * 2) / 3) : 0;
  if (slept) ctx.setCounter(sleeper, COUNTER.nonLethal, 0);
  if (counterOf(sleeper, COUNTER.coreLost) > 0 && periodsOf(HOURS.core) > 0) {
    const aside = changeCore(ctx, id, periodsOf(HOURS.core));
    ctx.tell({ text: `${name} recovers Core Health`, aside, about: [id] });
  }
  const amount = shakenOff + periodsOf(HOURS.pool) * poolRecoveryOf(sheet);
  if (amount > 0 && sleeper.hp < sleeper.maxHp)
    heal(ctx, { target: id, amount, by: null, text: `${name} recovers` });
  const rested = ctx.creature(id);
  const stillHurt = rested.hp < rested.maxHp || counterOf(rested, COUNTER.coreLost) > 0;
  ctx.setCounter(rested, COUNTER.hoursRested, stillHurt ? (earlier + hours) % HOURS.core : 0);
  settleLife(ctx, id);
}

export const RESTS: Rests<Sheet> = {
  help: 'Rest restores Health Pool every 8 hours, and 1 Core Health every 24.',
  rest(ctx, sleepers, seconds) {
    if (seconds >= HOUR) for (const sleeper of sleepers) recover(ctx, sleeper, Math.floor(seconds / HOUR));
  },
  dying: DYING,
};

export const rest: Action<Sheet> = defineAction({
  key: 'rest',
  label: 'Rest',
  help: 'Restores Health Pool every 8 hours, and 1 Core Health every 24.',
  shortcut: 'W',
  targeted: true,
  collective: true,
  betweenFights: true,
  relevant: () => false,
  options: defineFields({ hours: int('Hours', 1, 9999, { default: HOURS.pool, blank: String(HOURS.pool) }) }),
  perform(ctx, { targets, options: { hours } }) {
    const living = targets.filter(({ life }) => life !== 'dead');
    if (living.length === 0) refuse('The dead do not recover.');
    ctx.name(`Rest for ${namesOf(living)}`);
    if (stageOf(ctx.state) === 'fighting') ctx.forbid('Nobody rests in the middle of a fight.');
    for (const { name, life } of living)
      if (life === 'dying') ctx.forbid(`${name} is unstable, and needs First Aid first.`);
    const sleepers = living.map(({ id }) => id);
    const start = ctx.state.clock;
    // If some heroes stay up, what they do moves the clock instead. A sick or unstable sleeper needs it to move now.
    const movesClock =
      heroesIn(ctx.state).every(({ id, life }) => life === 'dead' || sleepers.includes(id)) ||
      living.some((sleeper) => sleeper.life === 'dying' || sicknessesOf(sleeper).length > 0);
    if (movesClock) spendTime(ctx, hours * HOUR, { sleepers });
    else for (const sleeper of living) recover(ctx, sleeper, hours);
    const { clock } = ctx.state;
    ctx.tell({
      text: `A rest of ${timeText(movesClock ? clock - start : hours * HOUR)} for ${namesOf(living)}`,
      ...(movesClock && { aside: dateText(ctx.state) }),
      about: sleepers,
    });
  },
});

export const nonLethalDamage: Action<Sheet> = defineAction({
  key: 'bruise',
  label: 'Non-lethal damage',
  help: 'Comes off the Health Pool alone, and two thirds of it is back after 8 hours of rest.',
  targeted: true,
  collective: true,
  options: defineFields({ amount: int('Amount', 1, 9999) }),
  perform(ctx, { targets, options }) {
    const amount = options.amount ?? refuse('Say how much, such as amount=3.');
    ctx.name(`${amount} non-lethal damage to ${namesOf(targets)}`);
    const manner: Harm = 'non-lethal';
    for (const { id } of targets)
      dealDamage(ctx, {
        target: id,
        parts: [{ amount }],
        by: ctx.state.fight.active,
        manner,
        entry: ` ${manner}`,
      });
  },
});

export const changeCoreHealth: Action<Sheet> = defineAction({
  key: 'core',
  label: 'Change Core Health',
  help: 'Adds to Core Health, or with a minus takes from it.',
  targeted: true,
  collective: true,
  options: defineFields({ by: int('By', -999, 999) }),
  perform(ctx, { targets, options }) {
    const by = options.by ?? refuse('Say by how much, such as by=-2.');
    ctx.name(`Core Health of ${namesOf(targets)}`);
    for (const { id, name, life } of targets) {
      if (life === 'dead') ctx.forbid(`${name} is dead.`);
      ctx.tell({ text: `${name}’s Core Health`, aside: changeCore(ctx, id, by), about: [id] });
      setLife(ctx, id, lifeAt({ ...ctx.creature(id), life: 'up' }, ctx.state.house));
    }
  },
});
