import { upperFirst } from 'es-toolkit';
import { wantedText } from '#shared/dice/readings';
import { typedInOrder } from '#shared/dice/typed';
import { NotReadYet, type Game } from '#shared/engine/game';
import { forecastsOf } from '#shared/features/actions/actions';
import { parseLine, type Instruction } from '#shared/language/parse';
import { logEntriesOf, titleOf } from '#shared/rules/facts';
import { answersInOrder, noAnswers } from '#shared/rules/questions';
import { systemIn } from '#shared/rules/system/definable';
import { wordOffer } from '#shared/tactics/offer-words';
import { asRefused, refuse, type Refused } from '#shared/util/refusal';
import { counted, percent } from '#shared/util/text';

export interface Preview {
  title: string;
  rows: { text: string; aside?: string }[];
}

function previewPlay(
  game: Game,
  { command, faces, answers }: Extract<Instruction, { kind: 'play' }>,
): Preview {
  const decision = game.decide(command, typedInOrder(faces), answersInOrder(answers, noAnswers));
  if (decision.kind === 'step')
    return { title: titleOf(decision.step.facts), rows: logEntriesOf(decision.step.facts) };
  if (decision.kind === 'refusal')
    refuse(decision.reason + (decision.overrulable ? ' Enter offers to overrule.' : ''));
  const { question } = decision;
  const odds = faces.length > 0 ? [] : forecastsOf(game.system, game.state, command);
  return {
    title: titleOf(decision.facts),
    rows: [
      ...logEntriesOf(decision.facts),
      ...odds.map(({ summary, chance }) => ({
        text: summary,
        aside: chance === null ? '' : percent(chance),
      })),
      question.kind === 'dice'
        ? { text: `Still to be rolled: ${question.label}`, aside: wantedText(question) }
        : { text: `Then asks: ${question.label}` },
    ],
  };
}

const called = (game: Game, number: number): string =>
  `step ${number}, “${titleOf(game.stepNumbered(number).facts)}”`;

function previewOf(game: Game, instruction: Instruction): Preview | null {
  switch (instruction.kind) {
    case 'blank':
      return null;
    case 'undo':
      return { title: `Undo: ${game.undoTitle ?? refuse('There is nothing to undo.')}`, rows: [] };
    case 'redo':
      return { title: `Redo: ${game.redoTitle ?? refuse('There is nothing to redo.')}`, rows: [] };
    case 'play':
      return previewPlay(game, instruction);
    case 'auto':
      return { title: wordOffer(game), rows: [] };
    case 'rewind': {
      const text = `Takes back ${counted(game.steps.length - instruction.number, 'later step')}, as one undo`;
      return { title: `Rewind to ${called(game, instruction.number)}`, rows: [{ text }] };
    }
    case 'dispute':
      return { title: `${upperFirst(instruction.type)} ${called(game, instruction.number)}`, rows: [] };
    default: {
      const { kind, number, read } = instruction;
      const step = called(game, number);
      const state = kind === 'amends' ? game.state : game.stateAfter(number - 1);
      const { play } = read({ system: systemIn(game.system, state), journal: game.journal, state });
      if (kind === 'amends' && play)
        return { ...previewPlay(game, { kind: 'play', ...play }), title: `Make amends for ${step}` };
      const later = game.steps.length - number + (kind === 'insert' ? 1 : 0);
      return {
        title: `${kind === 'insert' ? 'Insert before' : play ? 'Replace' : 'Remove'} ${step}`,
        rows: [{ text: `Re-runs up to ${counted(later, 'later step')} with the dice already rolled` }],
      };
    }
  }
}

/** Describes what a command line would do. No die is rolled, so a preview gives nothing away and changes no odds. */
export function previewLine(
  game: Game,
  line: string,
): { kind: 'value'; value: Preview | null } | (Refused & { needsEarlierSteps: boolean }) {
  try {
    return { kind: 'value', value: previewOf(game, parseLine(line, game)) };
  } catch (error) {
    return { ...asRefused(error), needsEarlierSteps: error instanceof NotReadYet };
  }
}
