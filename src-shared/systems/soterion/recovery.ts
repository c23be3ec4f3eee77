import { sicknessesOf } from '../../play/afflictions/course';
import type { Rests } from '../../play/clock';
import { mend, setLife, settleHarm, settleLife } from '../../play/health';
import { spendTime } from '../../play/passing-time';
import { PLAIN_MOVEMENT } from '../../play/plain-movement';
import type { Ruling } from '../../play/ruling';
import { distanceBetween } from '../../play/space';
import { heroesIn, stageOf } from '../../play/state';
import { houseNumber, type Action } from '../../play/system';
import { clockText, HOUR, timeText } from '../../play/time';
import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import { numberField } from './fields';
import { FIRST_AID_TARGET, houseText, NON_LETHAL_ROUNDING } from './house';
import type { Character, Sheet } from './sheet';
import { requireOneTarget, skillAction, skillTask, type SkillRule } from './skill-action';
import { skillOf } from './skills';
import { tryTask } from './task';
import { changeCore, DYING, lifeAt, requireAwake, TALLY, tallyOf, wound } from './wounds';

const HOURS = { pool: 8, core: 24 };

export const poolRecoveryOf = ({ modifiers }: Sheet): number => Math.max(1, modifiers.health);

const FIRST_AID: SkillRule = {
  skill: skillOf('aid'),
  help: 'Stops an unstable creature from losing Core Health.',
  options: [],
  against: (_use, house) => [
    { label: 'First Aid (house default)', value: houseNumber(house, FIRST_AID_TARGET) },
  ],
};

export const aid: Action<Sheet> = {
  ...skillAction(FIRST_AID),
  targeted: true,
  perform(ruling, use) {
    requireOneTarget(use);
    const { actor, targets } = use;
    const patient = targets[0] ?? refuse('Choose whom to tend.');
    ruling.name(`${actor.name} tends ${patient.name}`);
    if (patient.life !== 'dying') refuse(`${patient.name} is not unstable.`);
    requireAwake(ruling, actor);
    if ((distanceBetween(PLAIN_MOVEMENT, actor, patient) ?? 0) > 1)
      ruling.object(`${actor.name} is not beside ${patient.name}.`);
    const task = skillTask(ruling.state, FIRST_AID, use);
    const { success } = tryTask(
      ruling,
      actor,
      `${actor.name}’s First Aid`,
      task,
      () => `${patient.name} is stable`,
      targets,
    );
    if (!success) return;
    ruling.setTally(patient, TALLY.tended, 1);
    const to = lifeAt(ruling.creature(patient.id), ruling.state.house);
    ruling.emit({ type: 'lifeChanged', creature: patient.id, from: patient.life, to });
  },
};

/** Hours that make up no whole period are kept, so that three nights of rest are worth a day. */
function recover(ruling: Ruling<Sheet>, sleeper: Character, hours: number): void {
  const { id, name, sheet } = sleeper;
  const earlier = tallyOf(sleeper, TALLY.hoursRested);
  const periodsOf = (length: number): number =>
    Math.floor((earlier + hours) / length) - Math.floor(earlier / length);
  const round = houseText(ruling.state.house, NON_LETHAL_ROUNDING) === 'up' ? Math.ceil : Math.floor;
  const slept = periodsOf(HOURS.pool) > 0;
  const shakenOff = slept ? round((tallyOf(sleeper, TALLY.nonLethal) * 2) / 3) : 0;
  if (slept) ruling.setTally(sleeper, TALLY.nonLethal, 0);
  const pool = mend(ruling, id, shakenOff + periodsOf(HOURS.pool) * poolRecoveryOf(sheet), null);
  const core = tallyOf(sleeper, TALLY.coreLost) > 0 ? [changeCore(ruling, id, periodsOf(HOURS.core))] : [];
  const rested = ruling.creature(id);
  const stillHurt = rested.hp < rested.maxHp || tallyOf(rested, TALLY.coreLost) > 0;
  ruling.setTally(rested, TALLY.hoursRested, stillHurt ? (earlier + hours) % HOURS.core : 0);
  if (rested.hp > sleeper.hp || tallyOf(rested, TALLY.coreLost) < tallyOf(sleeper, TALLY.coreLost))
    ruling.tell({ text: `${name} recovers`, aside: [pool.text, ...core].join(', '), about: [id] });
  settleLife(ruling, id);
}

export const RESTS: Rests<Sheet> = {
  help: 'Rest restores Health Pool every 8 hours, and 1 Core Health every 24.',
  rest(ruling, sleepers, seconds) {
    if (seconds >= HOUR) for (const sleeper of sleepers) recover(ruling, sleeper, Math.floor(seconds / HOUR));
  },
  dying: DYING,
};

export const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Rest',
  help: 'Restores Health Pool every 8 hours, and 1 Core Health every 24.',
  shortcut: 'W',
  targeted: true,
  collective: true,
  atLeisure: true,
  relevant: () => false,
  options: [numberField('hours', 'Hours', 1, 9999, String(HOURS.pool))],
  perform(ruling, { targets, options }) {
    const living = targets.filter(({ life }) => life !== 'dead');
    if (living.length === 0) refuse('The dead do not recover.');
    const hours = Number(options.hours ?? HOURS.pool);
    ruling.name(`Rest for ${namesOf(living)}`);
    if (stageOf(ruling.state) === 'fighting') ruling.object('Nobody rests in the middle of a fight.');
    for (const { name, life } of living)
      if (life === 'dying') ruling.object(`${name} is unstable, and needs First Aid first.`);
    const sleepers = living.map(({ id }) => id);
    const start = ruling.state.clock;
    // Where some stay up, their own deeds take the time. Sickness and bleeding go by the clock, and so cannot wait for that.
    const movesClock =
      heroesIn(ruling.state).every(({ id, life }) => life === 'dead' || sleepers.includes(id)) ||
      living.some((sleeper) => sleeper.life === 'dying' || sicknessesOf(sleeper).length > 0);
    if (movesClock) spendTime(ruling, hours * HOUR, { sleepers });
    else for (const sleeper of living) recover(ruling, sleeper, hours);
    const { clock } = ruling.state;
    ruling.tell({
      text: `A rest of ${timeText(movesClock ? clock - start : hours * HOUR)} for ${namesOf(living)}`,
      ...(movesClock && { aside: clockText(clock) }),
      about: sleepers,
    });
  },
};

export const bruise: Action<Sheet> = {
  key: 'bruise',
  label: 'Non-lethal damage',
  help: 'Comes off the Health Pool alone, and two thirds of it is back after 8 hours of rest.',
  targeted: true,
  collective: true,
  options: [numberField('amount', 'Amount', 1, 9999)],
  perform(ruling, { targets, options }) {
    const amount = Number(options.amount ?? refuse('Say how much, such as amount=3.'));
    ruling.name(`${amount} non-lethal damage to ${namesOf(targets)}`);
    for (const { id, name } of targets) {
      const { text } = wound(ruling, id, amount, 'non-lethal', ruling.state.fight.active);
      ruling.tell({ text: `${name} takes ${amount} non-lethal`, aside: text, about: [id] });
      settleHarm(ruling, id);
    }
  },
};

export const core: Action<Sheet> = {
  key: 'core',
  label: 'Change Core Health',
  help: 'Adds to Core Health, or with a minus takes from it.',
  targeted: true,
  collective: true,
  options: [numberField('by', 'By', -999, 999)],
  perform(ruling, { targets, options }) {
    const by = Number(options.by ?? refuse('Say by how much, such as by=-2.'));
    ruling.name(`Core Health of ${namesOf(targets)}`);
    for (const { id, name, life } of targets) {
      if (life === 'dead') ruling.object(`${name} is dead.`);
      ruling.tell({ text: `${name}’s Core Health`, aside: changeCore(ruling, id, by), about: [id] });
      setLife(ruling, id, lifeAt({ ...ruling.creature(id), life: 'up' }, ruling.state.house));
    }
  },
};
