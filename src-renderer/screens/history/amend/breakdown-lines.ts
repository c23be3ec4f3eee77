import { uniq, upperFirst } from 'es-toolkit';
import type { Amendment } from '#shared/amend/amendment';
import type { Die } from '#shared/dice/die';
import { sameKey } from '#shared/dice/rolls';
import type { Step } from '#shared/engine/step';
import type { Line } from '#shared/model/log-entry';
import { diceLabelOf } from '#shared/rules/breakdown';
import { logEntriesOf } from '#shared/rules/facts';

/** A line of the edited step's breakdown. `was` is its value as played, if that differs. */
export type BreakdownLine = { key: string } & (
  | { kind: 'dice'; label: string; dice: { die: Die; dropped?: boolean }[]; unused?: boolean }
  | { kind: 'figure'; label: string; value: string; was?: string; tone?: Line['tone'] | 'verdict' }
  /** Stands over each of a step's several rolls. `about` is the creature that its log line names first. */
  | { kind: 'heading'; text: string; about: string | undefined }
  | { kind: 'rule' | 'options' }
);

export const dieKey = ({ purpose, subject, sides, nth }: Die): string =>
  `${purpose} ${subject} ${sides} ${nth}`;

function unusedLines({ edited }: Amendment): BreakdownLine[] {
  const used = edited.throws.flatMap(({ dice }) => dice);
  const unused =
    edited.kind === 'step'
      ? edited.step.rolls.filter((die) => !used.some((other) => sameKey(die, other)))
      : [];
  return uniq(unused.map(({ purpose }) => purpose)).map((purpose) => ({
    kind: 'dice',
    key: `unused ${purpose}`,
    label: `${upperFirst(purpose.replace(/ \S*\d\S*/g, ''))}, kept but unused`,
    dice: unused.filter((die) => die.purpose === purpose).map((die) => ({ die })),
    unused: true,
  }));
}

/** The edited step's arithmetic, with its dice to change and a place for its options just above the first total. */
export function breakdownLinesOf(amendment: Amendment | null, played: Step | null): BreakdownLine[] {
  const options: BreakdownLine = { kind: 'options', key: 'options' };
  if (!amendment) return [options];
  const { edited } = amendment;
  const unlisted = new Set(edited.throws.filter(({ dice }) => dice.length > 0));
  const rolled = logEntriesOf(edited.kind === 'step' ? edited.step.facts : edited.facts).filter(
    ({ breakdown }) => breakdown,
  );
  const asPlayed = logEntriesOf(played?.facts ?? []).filter(({ breakdown }) => breakdown);
  const hasSeveral = rolled.filter(({ verdict }) => verdict).length > 1;
  // The step's own options are for all of its rolls, so they do not stand among the first one's figures.
  const lines: BreakdownLine[] = hasSeveral ? [options] : [];

  const addDice = (label: string, thrown: (typeof edited.throws)[number]): void => {
    const dice = thrown.dice.map((die, at) => ({ die, dropped: thrown.shown[at]?.dropped }));
    if (unlisted.delete(thrown))
      lines.push({ kind: 'dice', key: thrown.dice.slice(0, 1).map(dieKey).join(), label, dice });
  };
  const addFigure = (label: string, value: string, was?: string, tone?: Line['tone'] | 'verdict'): void =>
    void lines.push({
      kind: 'figure',
      key: `${lines.length} ${label}`,
      label,
      value,
      tone,
      ...(was !== value && { was }),
    });
  const addRule = (): void => void lines.push({ kind: 'rule', key: `rule ${lines.length}` });

  rolled.forEach(({ breakdown = [], verdict, text, about }, row) => {
    breakdown.forEach((paragraph, place) => {
      if (lines.length > 0) addRule();
      if (place === 0 && verdict && hasSeveral)
        lines.push({ kind: 'heading', key: `heading ${row}`, text, about: about?.[0] });
      for (const { label, value = '', dice, tone } of paragraph) {
        const thrown = dice && edited.throws.find(({ shown }) => shown.some((die) => dice.includes(die)));
        if (tone === 'total' && !lines.includes(options)) {
          lines.push(options);
          addRule();
        }
        const old = tone && asPlayed[row]?.breakdown?.[place]?.findLast((line) => line.tone === tone);
        if (thrown) addDice(diceLabelOf({ label, dice }), thrown);
        else addFigure(label, dice?.map(({ face }) => face).join(' ') ?? value, old?.value, tone);
      }
      if (place === 0 && verdict) addFigure('Outcome', verdict, asPlayed[row]?.verdict, 'verdict');
    });
  });
  for (const thrown of [...unlisted]) addDice(thrown.label, thrown);
  return [...lines, ...(lines.includes(options) ? [] : [options]), ...unusedLines(amendment)];
}
