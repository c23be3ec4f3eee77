import { plainDice } from '../../dice/notation';
import type { Ruling } from '../../play/ruling';
import { stageOf } from '../../play/state';
import type { Action } from '../../play/system';
import { stillToCome } from '../../play/turns';
import { diceLine } from '../../play/working';
import { counted, namesOf } from '../../text';
import { changePosture, GRADES, postureOf, type Posture } from './posture';
import type { Fighter, Sheet } from './sheet';

const MOST_ROUNDS_LOST = 10;
const LISTED_ROUNDS = [1, 2, 3];

type Grade = NonNullable<Posture['surprise']>;

const gradeOf = (face: number): Grade | undefined =>
  face === 1 ? 'complete' : face <= 3 ? 'full' : face <= 5 ? 'partial' : undefined;

function askMeaning(ruling: Ruling<Sheet>, grade: Grade, caught: readonly Fighter[]): string {
  const label = `What does ${grade} surprise mean this time?`;
  const detail = `For ${namesOf(caught)}. The book leaves it to the situation.`;
  const answer = ruling.ask({
    key: `surprise ${grade}`,
    label,
    detail,
    choices: [
      { value: 'nothing', label: 'Nothing' },
      { value: 'last', label: 'Goes last' },
      ...LISTED_ROUNDS.map((rounds) => ({
        value: String(rounds),
        label: `Loses ${['a round', 'two rounds', 'three rounds'][rounds - 1]}`,
      })),
      { value: 'more', label: 'Loses more rounds' },
    ],
  });
  if (answer !== 'more') return answer;
  const open = {
    key: 'rounds',
    label: 'Rounds lost',
    kind: 'number',
    min: 1,
    max: MOST_ROUNDS_LOST,
  } as const;
  return ruling.ask({
    key: `rounds lost ${grade}`,
    label: 'How many rounds?',
    detail,
    open,
    choices: [{ value: '4', label: 'Four' }],
  });
}

function sendLast(ruling: Ruling<Sheet>, fighter: Fighter): void {
  const { id } = fighter;
  const { order, roundsBegun } = ruling.state.fight;
  if (roundsBegun === 0 || !stillToCome(ruling.state).includes(id))
    return changePosture(ruling, id, { next: { ...postureOf(fighter).next, last: true } });
  changePosture(ruling, id, { rank: 'last' });
  ruling.emit({ type: 'orderSet', order: [...order.filter((other) => other !== id), id] });
}

/** Rolls for each, and asks once for each grade that comes up what it means. */
export function rollSurprise(ruling: Ruling<Sheet>, fighters: readonly Fighter[]): void {
  const grades = fighters.map(({ id, name }) => {
    const rolled = ruling.roll(plainDice(1, 10), {
      purpose: 'surprise',
      subject: id,
      label: `${name}’s surprise`,
      detail: '1 is complete, 2 and 3 full, 4 and 5 partial.',
    });
    const grade = gradeOf(rolled.total);
    ruling.tell({
      text: `${name}: ${grade ?? 'no'} surprise`,
      aside: `rolls ${rolled.total}`,
      about: [id],
      working: [[diceLine('Surprise', rolled)]],
    });
    changePosture(ruling, id, { surprise: grade });
    return grade;
  });
  for (const grade of GRADES) {
    const caught = fighters.filter((_, at) => grades[at] === grade);
    const meaning = caught.length > 0 ? askMeaning(ruling, grade, caught) : 'nothing';
    if (meaning === 'nothing') continue;
    for (const { id } of caught) {
      if (meaning === 'last') sendLast(ruling, ruling.creature(id));
      else changePosture(ruling, id, { roundsLost: Number(meaning) });
    }
    const upshot = meaning === 'last' ? 'will go last' : `will lose ${counted(Number(meaning), 'round')}`;
    ruling.tell({ text: `${namesOf(caught)} ${upshot}`, about: caught.map(({ id }) => id) });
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
  perform(ruling, { targets }) {
    ruling.name(`Surprise for ${namesOf(targets)}`);
    const { surprised } = ruling.state.fight;
    // Whoever has rolled does not roll again as the fight starts.
    if (stageOf(ruling.state) === 'setup')
      ruling.emit({
        type: 'surpriseSet',
        surprised: surprised.filter((id) => !targets.some((each) => each.id === id)),
      });
    rollSurprise(ruling, targets);
  },
};
