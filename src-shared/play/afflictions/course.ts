import { refuse } from '../../refusal';
import { figure, folded, namesOf } from '../../text';
import type { CommandOf, Typed } from '../commands';
import { requireRoomForEffect } from '../effects';
import { readFields, tidied, type Field } from '../fields';
import { hurt, rollAmount, setLife, settleHarm } from '../health';
import type { Ruling } from '../ruling';
import type { Course, Creature, Effect, PlayState } from '../state';
import type { PlannedRoll, RuleSystem } from '../system';
import { clockText } from '../time';
import { makeRoll, planned, totalLine, type MadeRoll } from '../working';
import { afflictionFields, readAffliction, type Affliction } from './form';

export type Sickness = Effect & { course: Course };

export const AFFLICT_FIELDS: readonly Field[] = [
  {
    key: 'resist',
    label: 'May resist',
    help: 'A course roll that meets its level shrugs it off.',
    kind: 'toggle',
  },
  {
    key: 'mod',
    label: 'Bonus to its rolls',
    help: 'Added to every course roll.',
    kind: 'number',
    min: -99,
    max: 99,
    blank: '+0',
  },
];

export const sicknessesOf = ({ effects }: Creature): Sickness[] =>
  effects.filter((effect): effect is Sickness => effect.course !== undefined);

const hasCaught = (creature: Creature, name: string): boolean =>
  sicknessesOf(creature).some((sickness) => folded(sickness.name) === folded(name));

export function courseRoll(
  system: RuleSystem,
  bearer: Creature,
  { dice: formula }: Affliction,
  { aid, mod }: Pick<Course, 'aid' | 'mod'>,
): PlannedRoll {
  const { dice, bonuses } = planned(formula);
  const hardiness = system.afflictions?.hardiness(bearer) ?? [];
  const given = [
    { label: 'DM’s modifier', value: mod },
    { label: 'First Aid', value: aid ?? 0 },
  ];
  return { dice, bonuses: [bonuses, hardiness, given].flat() };
}

function inStage(sickness: Sickness, { stages }: Affliction, changes: Partial<Course>): Sickness {
  const course = { ...sickness.course, ...changes };
  const { modifiers = [], statuses = [] } = stages[course.stage - 1] ?? {};
  return { ...sickness, course, modifiers, implies: statuses };
}

function suffer(ruling: Ruling, id: string, { name, stages }: Affliction, stage: number): void {
  const { damage, fatal } = stages[stage - 1] ?? {};
  const bearer = ruling.creature(id).name;
  if (damage) {
    const request = { purpose: `suffer ${folded(name)}`, subject: id, label: `${name} on ${bearer}` };
    const { total, lines } = rollAmount(ruling, damage, request);
    const { text, line } = hurt(ruling, id, total, null);
    ruling.tell({
      text: `${bearer} takes ${total}, ${name}`,
      aside: text,
      about: [id],
      ...(lines.length > 0 && { working: [[...lines, line]] }),
    });
    settleHarm(ruling, id);
  }
  if (fatal) setLife(ruling, id, 'dead');
}

function tellRoll(
  ruling: Ruling,
  id: string,
  roll: MadeRoll,
  level: number,
  text: string,
  verdict: string,
): void {
  const { total, lines } = roll;
  ruling.emit({ type: 'rolled', roll: { total, success: total >= level, margin: total - level } });
  ruling.tell({
    text,
    verdict,
    aside: `${figure(total)} vs ${figure(level)}`,
    about: [id],
    working: [
      [
        { label: clockText(ruling.state.clock) },
        ...lines,
        totalLine(`Against level ${figure(level)}`, total),
      ],
    ],
  });
}

/** Gives an affliction at its first stage. One who has it already, or is dead, is left as it is. */
export function afflict<Sheet>(
  anyRuling: Ruling<Sheet>,
  id: string,
  typed: Typed,
  { resist = false, mod = 0 }: { resist?: boolean; mod?: number } = {},
): void {
  const ruling = anyRuling as Ruling;
  const written = tidied(afflictionFields(ruling.system), typed);
  const affliction = readAffliction(ruling.system, written);
  const { name, level, speed } = affliction;
  const bearer = ruling.creature(id);
  if (bearer.life === 'dead' || hasCaught(bearer, name)) return;
  requireRoomForEffect(bearer);
  const course: Course = { written, stage: 1, due: ruling.state.clock + speed, aid: null, mod };
  const text = `${bearer.name} catches ${name}`;
  if (resist) {
    const request = {
      purpose: `resist ${folded(name)}`,
      subject: id,
      label: `${bearer.name} resists ${name}`,
    };
    const roll = makeRoll(ruling, courseRoll(ruling.system, bearer, affliction, course), request);
    if (roll.total >= level)
      return tellRoll(
        ruling,
        id,
        roll,
        level,
        `${bearer.name} is exposed to ${name}, and escapes it`,
        'Resisted',
      );
    tellRoll(ruling, id, roll, level, text, 'Caught');
  } else ruling.tell({ text, aside: 'stage 1', about: [id] });
  const sickness: Sickness = {
    id: ruling.ids.forEffect(id, name),
    name,
    source: null,
    ongoing: null,
    duration: { kind: 'lasting' },
    course,
  };
  ruling.emit({ type: 'effectBegan', creature: id, effect: inStage(sickness, affliction, {}) });
  suffer(ruling, id, affliction, 1);
}

function rollCourse(
  ruling: Ruling,
  bearer: Creature,
  sickness: Sickness,
  company: readonly Creature[],
): void {
  const { id, side } = bearer;
  const { course } = sickness;
  const affliction = readAffliction(ruling.system, course.written);
  const { name, level, speed, stages, spreads } = affliction;
  const whose = `${bearer.name}’s ${name}`;
  const roll = makeRoll(ruling, courseRoll(ruling.system, bearer, affliction, course), {
    purpose: `course ${folded(name)}`,
    subject: id,
    label: `The course of ${whose}`,
    detail: `Above ${level} it improves, and below it worsens.`,
  });
  const stage = Math.min(stages.length, course.stage + Math.sign(level - roll.total));
  if (stage === 0) {
    tellRoll(ruling, id, roll, level, `${bearer.name} is over ${name}`, 'Cured');
    return ruling.emit({ type: 'effectEnded', creature: id, effect: sickness.id });
  }
  const [change, verdict] =
    stage === course.stage
      ? ['stays at', 'Unchanged']
      : stage < course.stage
        ? ['eases to', 'Better']
        : ['worsens to', 'Worse'];
  tellRoll(ruling, id, roll, level, `${whose} ${change} stage ${stage}`, verdict);
  const changes = { stage, due: ruling.state.clock + speed, aid: null };
  ruling.emit({ type: 'effectChanged', creature: id, effect: inStage(sickness, affliction, changes) });
  suffer(ruling, id, affliction, stage);
  if (spreads !== 'company') return;
  for (const other of company)
    if (other.side === side) afflict(ruling, other.id, course.written, { resist: true });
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

/** `company` are those to whom it can spread. */
export function runCourse<Sheet>(
  ruling: Ruling<Sheet>,
  { bearer, sickness }: CourseDue,
  company: readonly Creature[] = ruling.state.creatures,
): void {
  ruling.because(sickness, () => rollCourse(ruling as Ruling, bearer, sickness, company));
}

/** Nobody rolls for a hero who is away, so a course that fell due meanwhile starts its wait again. */
export function resumeCourses(ruling: Ruling, id: string): void {
  const { clock } = ruling.state;
  for (const sickness of sicknessesOf(ruling.creature(id))) {
    if (sickness.course.due > clock) continue;
    const affliction = readAffliction(ruling.system, sickness.course.written);
    const effect = inStage(sickness, affliction, { due: clock + affliction.speed });
    ruling.emit({ type: 'effectChanged', creature: id, effect });
  }
}

export function afflictCreatures(ruling: Ruling, command: CommandOf<'afflict'>): void {
  const targets = ruling.targets(command.targets);
  const { name } = readAffliction(ruling.system, command.affliction);
  const { resist, mod = 0 } = readFields(AFFLICT_FIELDS, command.options);
  const open = targets.filter((target) => target.life !== 'dead' && !hasCaught(target, name));
  if (open.length === 0)
    refuse(`${namesOf(targets)} cannot catch ${name}, being dead or sick with it already.`);
  ruling.name(`${name} for ${namesOf(open)}`);
  for (const { id } of open)
    afflict(ruling, id, command.affliction, { resist: resist === true, mod: Number(mod) });
}
