/** Afflictions are diseases and poisons, which get better or worse by a roll each time that the clock reaches them. */

import { omit } from 'es-toolkit';
import { defineFields, type Read } from '../../forms/define';
import { tidied } from '../../forms/fields';
import { int, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { areAllies, hasHp, type Creature } from '../../model/creature';
import type { Course, Effect } from '../../model/effect';
import { isSolid, succeeds, type Outcome } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { dateText } from '../../model/calendar';
import { planned } from '../../rules/breakdown';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { requireRoomForEffect } from '../../rules/effects';
import { saveTest } from '../../rules/saves';
import type { RuleSystem } from '../../rules/system/system';
import type { Test, TestResult } from '../../rules/system/tests';
import { arithmeticOf, resolveTest, scoreOf } from '../../rules/test';
import { refuse } from '../../util/refusal';
import { namesOf, normalized } from '../../util/text';
import { afflictionInPlay, afflictionFields, readAffliction, type Affliction } from './form';
import { carriedAt, suffer } from './stage';
import * as arg from '../../rules/commands/args';

export type Sickness = Effect & { course: Course };

export const AFFLICT_FIELDS = defineFields({
  resist: toggle('May resist', { help: 'A course roll that meets its level shrugs it off.' }),
  mod: int('Bonus to its rolls', -99, 99, { help: 'Added to every course roll.', blank: '+0' }),
});

export const sicknessesOf = ({ effects }: Creature): Sickness[] =>
  effects.filter((effect): effect is Sickness => effect.course !== undefined);

const hasCaught = (creature: Creature, name: string): boolean =>
  sicknessesOf(creature).some((sickness) => normalized(sickness.name) === normalized(name));

/** Above the level is a solid success, which improves the affliction. Meeting it only holds it steady. */
const judgeCourse = (over: number): Outcome => (over > 0 ? 'solid' : over === 0 ? 'success' : 'failure');

export function courseTest(
  system: RuleSystem,
  state: PlayState,
  bearer: Creature,
  { dice: formula, save, level }: Affliction,
  { aid, mod }: Pick<Course, 'aid' | 'mod'>,
): Test {
  const { dice, bonuses } = planned(formula);
  const hardiness = system.combat.afflictions?.hardiness(bearer) ?? [];
  const given = [
    { label: 'DM’s modifier', value: mod },
    { label: 'First Aid', value: aid ?? 0 },
  ];
  if (save) {
    const test = saveTest(system, state, bearer, { against: save, dc: level });
    return { ...test, roll: { ...test.roll, bonuses: [...test.roll.bonuses, ...given] }, judge: judgeCourse };
  }
  return {
    kind: 'save',
    roll: { dice, bonuses: [bonuses, hardiness, given].flat() },
    against: { label: 'level', value: level },
    judge: judgeCourse,
  };
}

function inStage(sickness: Sickness, { stages }: Affliction, changes: Partial<Course>): Sickness {
  const course = { ...sickness.course, ...changes };
  return { ...omit(sickness, ['resistances']), course, ...carriedAt(stages[course.stage - 1]) };
}

function tellRoll(ctx: StepContext, id: string, result: TestResult, text: string, verdict: string): void {
  const breakdown = [[{ label: dateText(ctx.state) }, ...arithmeticOf(result)]];
  ctx.tell({ text, verdict, aside: scoreOf(result), about: [id], breakdown });
}

/** Gives an affliction at its first stage. A creature that has it already, or is dead, is left as it is. */
export function afflict(
  ctx: StepContext,
  id: string,
  typed: RawFields,
  { resist = false, mod = 0 }: Read<typeof AFFLICT_FIELDS> = {},
): void {
  const raw = tidied(afflictionFields(ctx.system), typed);
  const affliction = afflictionInPlay(ctx.system, raw);
  const { name, speed, stages } = affliction;
  const bearer = ctx.creature(id);
  if (bearer.life === 'dead' || hasCaught(bearer, name)) return;
  requireRoomForEffect(bearer);
  const course: Course = { raw, stage: 1, due: ctx.state.clock + speed, aid: null, mod };
  const text = `${bearer.name} catches ${name}`;
  if (resist) {
    const request = {
      purpose: `resist ${normalized(name)}`,
      subject: id,
      label: `${bearer.name} resists ${name}`,
    };
    const roll = resolveTest(ctx, courseTest(ctx.system, ctx.state, bearer, affliction, course), request);
    if (succeeds(roll.outcome))
      return tellRoll(ctx, id, roll, `${bearer.name} is exposed to ${name}, and escapes it`, 'Resisted');
    tellRoll(ctx, id, roll, text, 'Caught');
  } else ctx.tell({ text, aside: 'stage 1', about: [id] });
  const sickness: Sickness = {
    id: ctx.ids.forEffect(id, name),
    name,
    source: null,
    ongoing: null,
    duration: { kind: 'lasting' },
    course,
  };
  ctx.emit({ type: 'effectBegan', creature: id, effect: inStage(sickness, affliction, {}) });
  suffer(ctx, id, name, stages[0]);
}

function rollCourse(
  ctx: StepContext,
  bearer: Creature,
  sickness: Sickness,
  company: readonly Creature[],
): void {
  const { id } = bearer;
  const { course } = sickness;
  const affliction = afflictionInPlay(ctx.system, course.raw);
  const { name, level, speed, stages, spreads } = affliction;
  const whose = `${bearer.name}’s ${name}`;
  const roll = resolveTest(ctx, courseTest(ctx.system, ctx.state, bearer, affliction, course), {
    purpose: `course ${normalized(name)}`,
    subject: id,
    label: `The course of ${whose}`,
    detail: `Above ${level} it improves, and below it worsens.`,
  });
  const stage = Math.min(
    stages.length,
    course.stage + (isSolid(roll.outcome) ? -1 : succeeds(roll.outcome) ? 0 : 1),
  );
  if (stage === 0) {
    tellRoll(ctx, id, roll, `${bearer.name} is over ${name}`, 'Cured');
    return ctx.emit({ type: 'effectEnded', creature: id, effect: sickness.id });
  }
  const [change, verdict] =
    stage === course.stage
      ? ['stays at', 'Unchanged']
      : stage < course.stage
        ? ['eases to', 'Better']
        : ['worsens to', 'Worse'];
  tellRoll(ctx, id, roll, `${whose} ${change} stage ${stage}`, verdict);
  const changes = { stage, due: ctx.state.clock + speed, aid: null };
  ctx.emit({ type: 'effectChanged', creature: id, effect: inStage(sickness, affliction, changes) });
  suffer(ctx, id, name, stages[stage - 1]);
  if (spreads !== 'company') return;
  for (const other of company)
    if (areAllies(other, bearer) && hasHp(other)) afflict(ctx, other.id, course.raw, { resist: true });
}

interface CourseDue {
  at: number;
  bearer: Creature;
  sickness: Sickness;
}

/** The first course roll that falls due by then. */
export function firstCourseDue({ creatures }: PlayState, until: number): CourseDue | undefined {
  let first: CourseDue | undefined;
  for (const bearer of creatures)
    for (const sickness of bearer.life === 'dead' ? [] : sicknessesOf(bearer))
      if (sickness.course.due < (first?.at ?? until + 1))
        first = { at: sickness.course.due, bearer, sickness };
  return first;
}

/** Makes a course roll that has fallen due. The affliction can spread to those in `company`. */
export function runCourse(
  ctx: StepContext,
  { bearer, sickness }: CourseDue,
  company: readonly Creature[] = ctx.state.creatures,
): void {
  ctx.because(sickness, () => rollCourse(ctx, bearer, sickness, company));
}

/** Nobody rolls for a hero who is away, so a course that fell due meanwhile starts its wait again. */
export function resumeCourses(ctx: StepContext, id: string): void {
  const { clock } = ctx.state;
  for (const sickness of sicknessesOf(ctx.creature(id))) {
    if (sickness.course.due > clock) continue;
    const affliction = afflictionInPlay(ctx.system, sickness.course.raw);
    const effect = inStage(sickness, affliction, { due: clock + affliction.speed });
    ctx.emit({ type: 'effectChanged', creature: id, effect });
  }
}

export const afflictCreatures = defineCommand({
  label: 'An affliction',
  args: {
    targets: arg.creatures(),
    options: arg.options(AFFLICT_FIELDS),
    affliction: arg.options(({ system }) => afflictionFields(system), { needed: 1, tucked: 'rare' }),
  },
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const { name } = readAffliction(ctx.system, command.affliction);
    const options = AFFLICT_FIELDS.read(command.options);
    const open = targets.filter((target) => target.life !== 'dead' && !hasCaught(target, name));
    if (open.length === 0)
      refuse(`${namesOf(targets)} cannot catch ${name}, being dead or sick with it already.`);
    ctx.name(`${name} for ${namesOf(open)}`);
    for (const { id } of open) afflict(ctx, id, command.affliction, options);
  },
});
