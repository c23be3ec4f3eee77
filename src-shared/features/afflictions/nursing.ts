import { uniq } from 'es-toolkit';
import { parseFormula } from '../../dice/notation';
import { chanceOfAtLeast } from '../../dice/odds';
import { defineFields, type Fields } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { makeRoll, plannedFormula, totalLine } from '../../rules/breakdown';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { PlannedRoll } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { normalized, signed } from '../../util/text';
import { afflict, courseRoll, sicknessesOf, type Sickness } from './course';
import { readAffliction } from './form';
import * as arg from '../../rules/commands/args';

/** The least total that helps, and the least that does no harm. */
const HELPS = { from: 1, by: 2 };
const HARMS = { below: -2, by: -1 };
const USUAL_SKILL = 5;
const LESS_A_D10 = parseFormula('-1d10');

type NursingOptions = { skill?: number };

export const nursingFields = ({ combat: { afflictions } }: RuleSystem): Fields<NursingOptions> =>
  defineFields({
    skill: int('Nurse’s skill', -99, 99, {
      help: 'The roll is this less a d10.',
      blank: afflictions?.nursing ? 'from the sheet' : String(USUAL_SKILL),
    }),
  });

function nursingRoll(
  { combat: { afflictions } }: RuleSystem,
  nurse: Creature,
  { skill }: NursingOptions,
): PlannedRoll {
  const own = skill === undefined && afflictions?.nursing?.(nurse);
  return { dice: LESS_A_D10, bonuses: [own || { label: 'Skill', value: skill ?? USUAL_SKILL }] };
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
): ReturnType<typeof oddsOf> =>
  oddsOf(nursingRoll(system, nurse, nursingFields(system).from(options)), HELPS.from, HARMS.below);

export function courseOdds(
  system: RuleSystem,
  bearer: Creature,
  { course }: Sickness,
): ReturnType<typeof oddsOf> {
  const affliction = readAffliction(system, course.raw);
  return oddsOf(courseRoll(system, bearer, affliction, course), affliction.level + 1, affliction.level);
}

const titleFor = (carer: Creature, patient: Creature): string => `${carer.name} nurses ${patient.name}`;

export const nurse = defineCommand({
  label: 'Nursing',
  args: {
    actor: arg.creature('Nurse'),
    patient: arg.creature('Patient'),
    /** The start of its name. */
    affliction: arg.text('Affliction', { blank: 'the first', tucked: 'rare' }),
    options: arg.options(({ system }) => nursingFields(system)),
  },
  verb: {
    example: 'nurse Tobbin Maren',
    help: 'The first gives the second First Aid for an affliction, whose name may follow.',
    keywords: ({ state }) => uniq(state.creatures.flatMap(sicknessesOf).map(({ name }) => name)),
  },
  decide(ctx, command): void {
    const { system } = ctx;
    const carer = ctx.creature(command.actor);
    const patient = ctx.creature(command.patient);
    const named = sicknessesOf(patient).filter(({ name }) =>
      normalized(name).startsWith(normalized(command.affliction)),
    );
    const sickness =
      named.find(({ course }) => course.aid === null) ??
      named[0] ??
      refuse(`${patient.name} has no ${command.affliction || 'affliction'}.`);
    ctx.name(titleFor(carer, patient));
    if (carer.life !== 'up') ctx.forbid(`${carer.name} is in no state to nurse anyone.`);
    if (carer === patient) ctx.forbid('First Aid for an affliction is given to an ally, not to oneself.');
    if (sickness.course.aid !== null)
      ctx.forbid(`${patient.name} has been nursed since the last course roll.`);

    const plan = nursingRoll(system, carer, nursingFields(system).read(command.options));
    ctx.because(sickness, () => tend(ctx, carer, patient, sickness, plan));
  },
});

function tend(
  ctx: StepContext,
  carer: Creature,
  patient: Creature,
  sickness: Sickness,
  plan: PlannedRoll,
): void {
  const title = titleFor(carer, patient);
  const { total, lines } = makeRoll(ctx, plan, {
    purpose: 'nursing',
    subject: carer.id,
    label: title,
  });
  const aid = total >= HELPS.from ? HELPS.by : total < HARMS.below ? HARMS.by : 0;
  ctx.emit({ type: 'rolled', roll: { total, success: aid > 0, margin: null } });
  ctx.emit({
    type: 'effectChanged',
    creature: patient.id,
    effect: { ...sickness, course: { ...sickness.course, aid } },
  });
  ctx.tell({
    text: title,
    aside: aid ? `${signed(aid)} to the next roll` : 'no help',
    verdict: aid > 0 ? 'Helps' : aid < 0 ? 'Harms' : 'No help',
    about: [carer.id, patient.id],
    breakdown: [
      [...lines, totalLine('Total', total)],
      [{ label: `Next roll for ${sickness.name}`, value: signed(aid) }],
    ],
  });
  if (readAffliction(ctx.system, sickness.course.raw).spreads === 'nursing')
    afflict(ctx, carer.id, sickness.course.raw, { resist: true });
}
