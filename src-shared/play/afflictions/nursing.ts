import { parseFormula } from '../../dice/notation';
import { chanceOfAtLeast } from '../../dice/odds';
import { refuse } from '../../refusal';
import { folded, signed } from '../../text';
import type { CommandOf } from '../commands';
import { readFields, type Field } from '../fields';
import type { Ruling } from '../ruling';
import type { Creature, Values } from '../state';
import type { PlannedRoll, RuleSystem } from '../system';
import { makeRoll, plannedFormula, totalLine } from '../working';
import { afflict, courseRoll, sicknessesOf, type Sickness } from './course';
import { readAffliction } from './form';

/** The least total that helps, and the least that does no harm. */
const HELPS = { from: 1, by: 2 };
const HARMS = { below: -2, by: -1 };
const USUAL_SKILL = 5;
const LESS_A_D10 = parseFormula('-1d10');

export const nursingFields = ({ afflictions }: RuleSystem): Field[] => [
  {
    key: 'skill',
    label: 'Nurse’s skill',
    help: 'The roll is this less a d10.',
    kind: 'number',
    min: -99,
    max: 99,
    blank: afflictions?.nursing ? 'from the sheet' : String(USUAL_SKILL),
  },
];

function nursingRoll({ afflictions }: RuleSystem, nurse: Creature, { skill }: Values): PlannedRoll {
  const own = skill === undefined && afflictions?.nursing?.(nurse);
  return { dice: LESS_A_D10, bonuses: [own || { label: 'Skill', value: Number(skill ?? USUAL_SKILL) }] };
}

/** The chances that a roll reaches `high`, and that it falls short of `low`. */
function oddsOf(plan: PlannedRoll, high: number, low: number): { better: number; worse: number } | null {
  const [better = null, noWorse = null] = [high, low].map((target) =>
    chanceOfAtLeast(plannedFormula(plan), target),
  );
  return better === null || noWorse === null ? null : { better, worse: 1 - noWorse };
}

export const nursingOdds = (
  system: RuleSystem,
  nurse: Creature,
  options: Values,
): ReturnType<typeof oddsOf> => oddsOf(nursingRoll(system, nurse, options), HELPS.from, HARMS.below);

export function courseOdds(
  system: RuleSystem,
  bearer: Creature,
  { course }: Sickness,
): ReturnType<typeof oddsOf> {
  const affliction = readAffliction(system, course.written);
  return oddsOf(courseRoll(system, bearer, affliction, course), affliction.level + 1, affliction.level);
}

const titleFor = (carer: Creature, patient: Creature): string => `${carer.name} nurses ${patient.name}`;

export function nurse(ruling: Ruling, command: CommandOf<'nurse'>): void {
  const { system } = ruling;
  const [carer, patient] = [ruling.creature(command.actor), ruling.creature(command.patient)];
  const named = sicknessesOf(patient).filter(({ name }) =>
    folded(name).startsWith(folded(command.affliction)),
  );
  const sickness =
    named.find(({ course }) => course.aid === null) ??
    named[0] ??
    refuse(`${patient.name} has no ${command.affliction || 'affliction'}.`);
  ruling.name(titleFor(carer, patient));
  if (carer.life !== 'up') ruling.object(`${carer.name} is in no state to nurse anyone.`);
  if (carer === patient) ruling.object('First Aid for an affliction is given to an ally, not to oneself.');
  if (sickness.course.aid !== null)
    ruling.object(`${patient.name} has been nursed since the last course roll.`);

  const plan = nursingRoll(system, carer, readFields(nursingFields(system), command.options));
  ruling.because(sickness, () => tend(ruling, carer, patient, sickness, plan));
}

function tend(
  ruling: Ruling,
  carer: Creature,
  patient: Creature,
  sickness: Sickness,
  plan: PlannedRoll,
): void {
  const title = titleFor(carer, patient);
  const { total, lines } = makeRoll(ruling, plan, {
    purpose: 'nursing',
    subject: carer.id,
    label: title,
  });
  const aid = total >= HELPS.from ? HELPS.by : total < HARMS.below ? HARMS.by : 0;
  ruling.emit({ type: 'rolled', roll: { total, success: aid > 0, margin: null } });
  ruling.emit({
    type: 'effectChanged',
    creature: patient.id,
    effect: { ...sickness, course: { ...sickness.course, aid } },
  });
  ruling.tell({
    text: title,
    aside: aid ? `${signed(aid)} to the next roll` : 'no help',
    verdict: aid > 0 ? 'Helps' : aid < 0 ? 'Harms' : 'No help',
    about: [carer.id, patient.id],
    working: [
      [...lines, totalLine('Total', total)],
      [{ label: `Next roll for ${sickness.name}`, value: signed(aid) }],
    ],
  });
  if (readAffliction(ruling.system, sickness.course.written).spreads === 'nursing')
    afflict(ruling, carer.id, sickness.course.written, { resist: true });
}
