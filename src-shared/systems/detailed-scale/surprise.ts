import { plainDice } from '../../dice/notation';
import { int } from '../../forms/specs';
import { stageOf } from '../../model/state';
import { diceLine } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { stillToCome } from '../../rules/rounds/turns';
import type { Action } from '../../rules/system/actions';
import { counted, namesOf } from '../../util/text';
import { changeCombatState, declareAhead, GRADES, type CombatState } from './combat-state';
import type { Fighter, Sheet } from './sheet';

const MOST_ROUNDS_LOST = 10;

type Grade = NonNullable<CombatState['surprise']>;

const gradeOf = (face: number): Grade | undefined =>
  face === 1 ? 'complete' : face <= 3 ? 'full' : face <= 5 ? 'partial' : undefined;

function askMeaning(ctx: StepContext<Sheet>, grade: Grade, caught: readonly Fighter[]): string {
  const label = `What does ${grade} surprise mean this time?`;
  const detail = `For ${namesOf(caught)}. The book leaves it to the situation.`;
  const answer = ctx.ask({
    key: `surprise ${grade}`,
    label,
    detail,
    choices: [
      { value: 'nothing', label: 'Nothing' },
      { value: 'last', label: 'Goes last' },
      { value: '1', label: 'Loses a round' },
      { value: '2', label: 'Loses two rounds' },
      { value: '3', label: 'Loses three rounds' },
      { value: 'more', label: 'Loses more rounds' },
    ],
  });
  if (answer !== 'more') return answer;
  return ctx.ask({
    key: `rounds lost ${grade}`,
    label: 'How many rounds?',
    detail,
    open: int('Rounds lost', 1, MOST_ROUNDS_LOST, { key: 'rounds' }),
    choices: [{ value: '4', label: 'Four' }],
  });
}

function sendLast(ctx: StepContext<Sheet>, id: string): void {
  const { order, roundsBegun } = ctx.state.fight;
  if (roundsBegun === 0 || !stillToCome(ctx.state).includes(id)) return declareAhead(ctx, id, { last: true });
  changeCombatState(ctx, id, { rank: 'last' });
  ctx.emit({ type: 'orderSet', order: [...order.filter((other) => other !== id), id] });
}

/** Rolls for each creature, and asks once for each grade that comes up what it means. */
export function rollSurprise(ctx: StepContext<Sheet>, fighters: readonly Fighter[]): void {
  const grades = fighters.map(({ id, name }) => {
    const rolled = ctx.roll(plainDice(1, 10), {
      purpose: 'surprise',
      subject: id,
      label: `${name}’s surprise`,
      detail: '1 is complete, 2 and 3 full, 4 and 5 partial.',
    });
    const grade = gradeOf(rolled.total);
    ctx.tell({
      text: `${name}: ${grade ?? 'no'} surprise`,
      aside: `rolls ${rolled.total}`,
      about: [id],
      breakdown: [[diceLine('Surprise', rolled)]],
    });
    changeCombatState(ctx, id, { surprise: grade });
    return grade;
  });
  for (const grade of GRADES) {
    const caught = fighters.filter((_, at) => grades[at] === grade);
    const meaning = caught.length > 0 ? askMeaning(ctx, grade, caught) : 'nothing';
    if (meaning === 'nothing') continue;
    for (const { id } of caught) {
      if (meaning === 'last') sendLast(ctx, id);
      else changeCombatState(ctx, id, { roundsLost: Number(meaning) });
    }
    const result = meaning === 'last' ? 'will go last' : `will lose ${counted(Number(meaning), 'round')}`;
    ctx.tell({ text: `${namesOf(caught)} ${result}`, about: caught.map(({ id }) => id) });
  }
}

export const surpriseRoll: Action<Sheet> = {
  key: 'surprise-roll',
  label: 'Surprise roll',
  help: 'Rolls a d10 for each: 1 is complete surprise, 2 and 3 full, 4 and 5 partial. You then say what each grade means this time.',
  targeted: true,
  collective: true,
  options: [],
  card: () => [
    {
      label: 'Can mean',
      text: 'nothing, going last, or losing rounds. Complete surprise also bars a parry before its turn',
    },
  ],
  perform(ctx, { targets }) {
    ctx.name(`Surprise for ${namesOf(targets)}`);
    const { surprised } = ctx.state.fight;
    // Whoever has rolled does not roll again as the fight starts.
    if (stageOf(ctx.state) === 'setup')
      ctx.emit({
        type: 'surpriseSet',
        surprised: surprised.filter((id) => !targets.some((each) => each.id === id)),
      });
    rollSurprise(ctx, targets);
  },
};
