import type { Creature } from '../../model/creature';
import type { StepContext } from '../../rules/context';
import { firstCourseDue, resumeCourses, runCourse, sicknessesOf } from '../afflictions/course';
import { MOST_ROLLS } from '../clock/passing-time';

/**
 * Plays, in order, the course rolls that fell due while these foes waited in their room. Past the limit on rolls the rest
 * are skipped, since a refusal would shut the room for good.
 */
export function catchUpAfflictions(ctx: StepContext, ids: readonly string[]): void {
  const { clock } = ctx.state;
  const foes = (): Creature[] => ids.map((id) => ctx.creature(id));
  for (let count = 0; count < MOST_ROLLS; count++) {
    const company = foes();
    const next = firstCourseDue({ ...ctx.state, creatures: company }, clock);
    if (!next) return;
    const others = company.flatMap(sicknessesOf).filter((each) => each !== next.sickness);
    runCourse(ctx, next, company);
    // The roll has set what it changed or spread to fall due from now, and not from when the roll was due.
    for (const foe of foes())
      for (const sickness of sicknessesOf(foe).filter((each) => !others.includes(each))) {
        const course = { ...sickness.course, due: sickness.course.due - (clock - next.at) };
        ctx.emit({ type: 'effectChanged', creature: foe.id, effect: { ...sickness, course } });
      }
  }
  for (const id of ids) resumeCourses(ctx, id);
}
