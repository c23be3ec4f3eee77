import type { Step } from '#shared/engine/step';
import type { StepRange } from '#shared/history/span';
import { indexed } from '#shared/log/packed';
import type { Side } from '#shared/model/creature';
import { roundName } from '#shared/model/fight';
import { findCreature, type PlayState } from '#shared/model/state';
import { beginsTurn } from '#shared/rules/facts';

const WIDEST_PITCH = 24;
const NARROWEST_PITCH = 3;
const LABEL_WIDTH = 56;
const BRIEF_LABEL_WIDTH = 26;
export const BASELINE = 36;

export interface TimelineMarks {
  /** The pixels that one step takes, which is a fraction in a long fight. */
  pitch: number;
  barWidth: number;
  /** One SVG path for each side's steps, and one for steps outside any turn. */
  bars: Record<Side | 'muted', string>;
  rounds: { x: number; label: string }[];
}

interface Bar {
  weight: number;
  /** Whose turn it is. */
  whose: string;
  joined: [string, Side][];
  roundsBegun: number[];
}

const barOf = indexed(({ command, facts, rolls }: Step): Bar => ({
  weight: facts.some(({ type }) => type === 'hpChanged') ? 14 : rolls.length > 0 ? 7 : 0,
  whose: facts.findLast(beginsTurn)?.creature ?? command.turn?.creature ?? '',
  joined: facts
    .filter((fact) => fact.type === 'creatureJoined')
    .map(({ creature }) => [creature.id, creature.side]),
  roundsBegun: facts.filter((fact) => fact.type === 'roundBegan').map(({ round }) => round),
}));

/**
 * A fight as bars: tall where hit points changed, middling where dice were rolled. Steps too thin to see
 * share a bar.
 */
export function timelineMarks(
  steps: readonly Step[],
  { from, to }: StepRange,
  start: PlayState,
  width: number,
): TimelineMarks {
  const pitch = Math.min(WIDEST_PITCH, width / (to - from));
  const stepsPerBar = Math.ceil(NARROWEST_PITCH / pitch);
  const marks: TimelineMarks = {
    pitch,
    barWidth: Math.min(5, pitch * stepsPerBar * 0.6),
    bars: { party: '', allies: '', neutral: '', foes: '', muted: '' },
    rounds: [],
  };
  const sides = new Map<string, Side>();
  const starts: { x: number; round: number }[] = [];
  let tallest = 0;
  steps.slice(from, to).forEach((step, at) => {
    const { weight, whose, joined, roundsBegun } = barOf(step);
    for (const [id, side] of joined) sides.set(id, side);
    for (const round of roundsBegun) starts.push({ x: at * pitch, round });
    tallest = Math.max(tallest, weight);
    if ((at + 1) % stepsPerBar !== 0 && from + at < to - 1) return;
    const side = sides.get(whose) ?? findCreature(start, whose)?.side ?? 'muted';
    marks.bars[side] += `M${((at + 0.5) * pitch).toFixed(1)} ${BASELINE}v${-tallest}`;
    tallest = 0;
  });
  starts.forEach(({ x, round }, at) => {
    if (x - (marks.rounds.at(-1)?.x ?? -Infinity) < BRIEF_LABEL_WIDTH * (round < 100 ? 1 : 1.4)) return;
    const isRoomy = (starts[at + 1]?.x ?? width) - x >= LABEL_WIDTH;
    const [long, brief] = round === 0 ? ['Surprise', 'S'] : [roundName(round), `R${round}`];
    marks.rounds.push({ x, label: isRoomy ? long : brief });
  });
  return marks;
}
