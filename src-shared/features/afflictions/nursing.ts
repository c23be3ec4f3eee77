import { uniq } from 'es-toolkit';
import { parseFormula } from '../../dice/notation';
import { defineFields, type Fields } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Outcome } from '../../model/outcome';
import type { PlayState } from '../../model/state';
import { totalLine } from '../../rules/breakdown';
import { madeRollOf } from '../../rules/checks';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { RuleSystem } from '../../rules/system/system';
import type { Test } from '../../rules/system/tests';
import { resolveTest } from '../../rules/test';
import { chanceOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { normalized, signed } from '../../util/text';
import { afflict, courseTest, sicknessesOf, type Sickness } from './course';
import { afflictionInPlay } from './form';
import * as arg from '../../rules/commands/args';

/** The least total that helps. One that falls short of it by more than `HARMLESS_MARGIN` does harm. */
const NEEDED = 1;
const HARMLESS_MARGIN = 3;
const AID: Partial<Record<Outcome, number>> = { success: 2, fumble: -1 };
const USUAL_SKILL = 5;
const LESS_A_D10 = parseFormula('-1d10');

type NursingOptions = { skill?: number };

export const nursingFields = ({ combat: { afflictions } }: RuleSystem): Fields<NursingOptions> =>
  defineFields({
    skill: int('Nurse’s skill', -99, 99, {
      help: afflictions?.nursingRoll ? 'It is added to the roll.' : 'The roll is this less a d10.',
      blank: afflictions?.nursing ? 'from the sheet' : String(USUAL_SKILL),
    }),
  });

const judgeNursing = (over: number): Outcome =>
  over >= 0 ? 'success' : over < -HARMLESS_MARGIN ? 'fumble' : 'failure';

function nursingTest(
  { combat: { afflictions } }: RuleSystem,
  nurse: Creature,
  { skill }: NursingOptions,
): Test {
  const own = skill === undefined && afflictions?.nursing?.(nurse);
  const { dice, needed } = afflictions?.nursingRoll ?? { dice: LESS_A_D10, needed: NEEDED };
  return {
    kind: 'check',
    roll: { dice, bonuses: [own || { label: 'Skill', value: skill ?? USUAL_SKILL }] },
    against: { label: 'difficulty', value: needed },
    judge: judgeNursing,
  };
}

/** Null where the dice are too unwieldy for exact odds. */
type Odds = { better: number; worse: number } | null;

function oddsOf(test: Test, best: Outcome, worst: Outcome): Odds {
  const better = chanceOf(test, (outcome) => outcome === best);
  const worse = chanceOf(test, (outcome) => outcome === worst);
  return better === null || worse === null ? null : { better, worse };
}

export const nursingOdds = (system: RuleSystem, nurse: Creature, options: Values): Odds =>
  oddsOf(nursingTest(system, nurse, nursingFields(system).from(options)), 'success', 'fumble');

export const courseOdds = (
  system: RuleSystem,
  state: PlayState,
  bearer: Creature,
  { course }: Sickness,
): Odds =>
  oddsOf(courseTest(system, state, bearer, afflictionInPlay(system, course.raw), course), 'solid', 'failure');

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

    const test = nursingTest(system, carer, nursingFields(system).read(command.options));
    ctx.because(sickness, () => tend(ctx, carer, patient, sickness, test));
  },
});

function tend(ctx: StepContext, carer: Creature, patient: Creature, sickness: Sickness, test: Test): void {
  const title = titleFor(carer, patient);
  const result = resolveTest(ctx, test, { purpose: 'nursing', subject: carer.id, label: title });
  const { total, lines } = madeRollOf(result);
  const aid = AID[result.outcome] ?? 0;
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
  if (afflictionInPlay(ctx.system, sickness.course.raw).spreads === 'nursing')
    afflict(ctx, carer.id, sickness.course.raw, { resist: true });
}
