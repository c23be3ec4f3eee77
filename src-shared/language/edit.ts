import { keptBy, type Edit } from '../amend/amendment';
import { changedOptions } from '../amend/inputs';
import { remembered } from '../dice/rolls';
import { typedInOrder } from '../dice/typed';
import type { Game } from '../engine/game';
import { answersInOrder, noAnswers, type AnswerSource } from '../rules/questions';
import { systemIn } from '../rules/system/definable';
import type { Play, Rewrite } from './parse';

/** A line's typed faces and answers as replacements, each bound to the first roll or question that asks for it. */
export function replacingFrom({
  faces,
  answers,
}: Play): NonNullable<Extract<Edit, { command: unknown }>['replacing']> {
  const inOrder = answersInOrder(answers, noAnswers);
  const given: Record<string, string | undefined> = {};
  const answerTo: AnswerSource = (question) => (given[question.key] ??= inOrder(question));
  return { dice: remembered(typedInOrder(faces)), answers: answerTo };
}

/** An `amend`, `insert` or `uphold … but` line as an edit of the step at `index`. */
export function editFrom(
  game: Game,
  index: number,
  { kind, read }: Rewrite,
): { edit: Edit; play: Play | null } {
  const editKind = kind === 'amend' ? 'change' : kind;
  const state = game.stateAfter(keptBy(game, { kind: editKind, index }));
  const { play, why, tags } = read({ system: systemIn(game.system, state), journal: game.journal, state });
  if (!play) return { edit: { kind: 'remove', index, why, tags }, play };
  const was = kind === 'amend' ? game.steps[index]?.command : undefined;
  const { command } = play;
  return {
    edit: {
      kind: editKind,
      index,
      command,
      replacing: replacingFrom(play),
      why,
      tags: was && tags.length === 0 ? changedOptions(was, command) : tags,
    },
    play,
  };
}
