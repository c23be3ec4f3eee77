import { sum } from 'es-toolkit';
import { heroesIn, type PlayState } from '../model/state';
import type { HealthWords } from '../rules/health-words';
import { counted } from '../util/text';
import { ROUND_LIMIT } from './outcome';
import { wilson, type Estimate } from './statistics';
import type { Figures } from './tally';

export const VERDICTS = ['easy', 'fair', 'hard', 'deadly'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Fewer fights than this say too little for a verdict to be shown. */
export const FIGHTS_FOR_A_VERDICT = 30;

interface Measure {
  label(health: HealthWords): string;
  /** The shares from which a fight is fair, hard and deadly. With two, this measure alone never makes it deadly. */
  from: readonly number[];
  of(figures: Figures, partyHp: number): number;
}

/** A fight has the gravest verdict that any of these gives it. */
export const MEASURES: readonly Measure[] = [
  { label: () => 'The party loses', from: [0.03, 0.1, 0.25], of: ({ defeat }) => defeat.value },
  { label: () => 'A hero dies', from: [0.03, 0.1, 0.3], of: ({ death }) => death.value },
  { label: () => 'A hero goes down', from: [0.2, 0.6], of: ({ down }) => down.value },
  {
    label: ({ lost }) => `Party’s ${lost}`,
    from: [0.2, 0.5],
    of: ({ hpLost }, partyHp) => hpLost / (partyHp || 1),
  },
];

function gradeOf(share: number, from: readonly number[]): number {
  const grade = from.filter((threshold) => share >= threshold).length;
  const floor = from[grade - 1] ?? 0;
  const ceiling = from[grade] ?? 1;
  return grade + Math.min(0.99, (share - floor) / (ceiling - floor));
}

/** From 0 to just under 4. Its whole part is the verdict, and the rest is how far it is on the way to the next. */
export function dangerOf(figures: Figures, party: PlayState): number {
  const partyHp = sum(heroesIn(party).map(({ hp }) => Math.max(0, hp)));
  return Math.max(...MEASURES.map(({ from, of }) => gradeOf(of(figures, partyHp), from)));
}

/** Null where most fights never end, which says nothing of how hard they are. */
export const verdictOf = (figures: Figures, party: PlayState): Verdict | null =>
  figures.stalemates * 2 > figures.fights ? null : (VERDICTS[Math.floor(dangerOf(figures, party))] ?? null);

/** The verdicts that more fights could still give, if each figure is off by up to `z` standard errors. */
export function possibleVerdicts(figures: Figures, party: PlayState, z: number): (Verdict | null)[] {
  const { fights, defeat, death, down, hpLost, hpLostError } = figures;
  const gradeAt = (edge: 'low' | 'high'): number => {
    const moved = (chance: Estimate): Estimate => ({
      ...chance,
      value: wilson(Math.round(chance.value * fights), fights, z)[edge],
    });
    const lost = Math.max(0, hpLost + (edge === 'low' ? -z : z) * hpLostError);
    const atEdge = {
      ...figures,
      defeat: moved(defeat),
      death: moved(death),
      down: moved(down),
      hpLost: lost,
    };
    return Math.floor(dangerOf(atEdge, party));
  };
  const stalemate = wilson(figures.stalemates, fights, z);
  return [
    ...(stalemate.low > 0.5 ? [] : VERDICTS.slice(gradeAt('low'), gradeAt('high') + 1)),
    ...(stalemate.high > 0.5 ? [null] : []),
  ];
}

function howOften(chance: number): string {
  if (chance >= 0.95) return 'nearly every time';
  return chance > 0.55
    ? `${Math.round(chance * 10)} times in 10`
    : `about one time in ${Math.round(1 / chance)}`;
}

/** The forecast as a DM would say it. */
export function sayingOf(figures: Figures, verdict: Verdict | null): string {
  const { win, defeat, death, down, rounds } = figures;
  if (!verdict)
    return `Most fights are still going after ${ROUND_LIMIT} rounds. Can the two sides reach and hurt each other? Walls, or those who are down, may bar the way.`;
  const length = `in about ${counted(Math.max(1, rounds.median), 'round')}`;
  const result =
    defeat.value >= 0.1
      ? `They lose ${howOften(defeat.value)}`
      : `They ${win.value >= 0.9 ? 'should win' : `win ${howOften(win.value)},`} ${length}`;
  if (death.value >= 0.03) return `${result}, and someone dies ${howOften(death.value)}.`;
  if (down.value >= 0.1) return `${result}, and someone goes down ${howOften(down.value)}.`;
  return `${result}, ${verdict === 'easy' ? 'without much trouble' : 'and they will feel it'}.`;
}
