import { folded } from '../../text';
import type { Telling } from '../facts';
import { findCreature, type PlayState } from '../state';
import type { Step } from '../step';
import { isPublic, seenAs } from './sight';

/** Faces and a verdict. Bonuses, targets and margins would tell of foes' defences and of hidden conditions. */
export interface SeenRoll {
  /** Such as "Maren against Goblin 2". */
  title: string;
  dice: { sides: number; face: number; dropped: boolean }[];
  verdict: string | null;
  /** Only for plain dice, to which no sheet adds anything. */
  total: number | null;
}

/** As a roll for the course of a hidden disease does. */
const namesHiddenCondition = (state: PlayState, { text, about }: Telling): boolean => {
  const bearer = about.length === 1 && findCreature(state, about[0] ?? null);
  return (
    !!bearer &&
    bearer.effects.some(
      (effect) =>
        effect.course && !isPublic(state, bearer, effect) && folded(text).includes(folded(effect.name)),
    )
  );
};

/** The names of those whom a row of the log is about, or nothing where players may not hear of it. */
export function namesIn(state: PlayState, step: Step, telling: Telling): string[] | undefined {
  const names = telling.about.map((id) => seenAs(state, id)?.name);
  if (state.veils?.[step.id] === false) return names.map((name) => name ?? 'Someone');
  return names.every((name) => name !== undefined) && !namesHiddenCondition(state, telling)
    ? names
    : undefined;
}

/** `state` is the table as the row is told. Only its first paragraph is the roll: the later ones are damage. */
export function seenRoll(state: PlayState, step: Step, telling: Telling): SeenRoll | undefined {
  const { type } = step.command;
  if (!telling.verdict && type !== 'roll' && type !== 'check' && type !== 'group') return undefined;
  const dice = telling.working?.[0]?.flatMap((line) => line.dice ?? []) ?? [];
  const names = dice.length > 0 && namesIn(state, step, telling);
  if (!names) return undefined;
  return {
    title: names.length > 1 ? `${names[0]} against ${names.at(-1)}` : (names[0] ?? 'A roll'),
    dice: dice.map(({ sides, face, dropped = false }) => ({ sides, face, dropped })),
    verdict: telling.verdict ?? null,
    total: type === 'roll' ? (state.lastRoll?.total ?? null) : null,
  };
}
