import { htmlEscape } from 'escape-goat';
import type { Fighter, FightRecap } from '../history/recap';
import type { Side } from '../model/creature';
import { healthWords } from '../rules/health-words';
import { formatNumber } from '../util/text';

const WIDTH = 720;
const LEFT = 44;
const RIGHT = 160;
const TOP = 16;
const BOTTOM = 30;
const LABEL_HEIGHT = 15;
const MOST_TICKS = 8;
const LONGEST_LABEL = 14;
const INKS: Record<Side, string[]> = {
  party: ['#175f92', '#0b7a75', '#5146b8', '#2f7d32', '#44606f'],
  allies: ['#1f6636', '#5a7d12', '#2e8b6b'],
  neutral: ['#625a48', '#7a7266', '#4d4638'],
  foes: ['#b3301f', '#a85d00', '#a02a72', '#75492b', '#6f6400'],
};

const shortMark = (mark: string): string => mark.replace(/^Round /, 'R').replace(/ round$/, '');

/** A round step of which a few span the range. */
function tickStep(range: number): number {
  const scale = 10 ** Math.floor(Math.log10(Math.max(1, range / 5)));
  return scale * ([1, 2, 5].find((times) => range / (scale * times) <= 6) ?? 10);
}

export const hpChartTitle = (fight: FightRecap): string => `${healthWords(fight).name} by round`;

/** Hit points by round, as a picture that needs no style sheet. Each line is named at its end, and foes' are dashed. */
export function hpChart(fight: FightRecap): string {
  const { marks, fighters } = fight;
  const lines = fighters.flatMap((fighter): (Fighter & { hp: (number | null)[]; last: number })[] => {
    const last = fighter.hp?.findLast((hp) => hp !== null);
    return fighter.hp && typeof last === 'number' ? [{ ...fighter, hp: fighter.hp, last }] : [];
  });
  const values = lines.flatMap(({ hp }) => hp.filter((value) => value !== null));
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), 1);
  const step = tickStep(most - least);
  const low = Math.floor(least / step) * step;
  const high = Math.ceil(most / step) * step;
  const height = Math.max(260, TOP + BOTTOM + lines.length * LABEL_HEIGHT);
  const x = (mark: number): number =>
    Math.round(LEFT + (mark * (WIDTH - LEFT - RIGHT)) / Math.max(1, marks.length - 1));
  const y = (hp: number): number => Math.round(TOP + ((high - hp) * (height - TOP - BOTTOM)) / (high - low));

  const parts: string[] = [];
  for (let hp = low; hp <= high; hp += step) {
    parts.push(
      `<path d="M${LEFT} ${y(hp)}H${WIDTH - RIGHT}" stroke="${hp === 0 ? '#8b8068' : '#e4dcc8'}"/>`,
      `<text x="${LEFT - 8}" y="${y(hp) + 4}" text-anchor="end">${formatNumber(hp)}</text>`,
    );
  }
  marks.forEach((mark, at) => {
    if (at % Math.ceil(marks.length / MOST_TICKS) === 0)
      parts.push(`<text x="${x(at)}" y="${height - 10}" text-anchor="middle">${shortMark(mark)}</text>`);
  });

  let floor = 0;
  lines
    .toSorted((a, b) => b.last - a.last)
    .forEach((line, place) => {
      const { name, side, hp, last } = line;
      const ink = INKS[side][lines.filter((other) => other.side === side).indexOf(line) % INKS[side].length];
      const points = hp.flatMap((value, at) => (value === null ? [] : `${x(at)},${y(value)}`));
      // Labels keep their order and their distance, and leave room for those below.
      floor = Math.min(
        Math.max(y(last), floor + LABEL_HEIGHT),
        height - BOTTOM - (lines.length - 1 - place) * LABEL_HEIGHT,
      );
      const label =
        [...name].length > LONGEST_LABEL ? `${[...name].slice(0, LONGEST_LABEL - 1).join('')}…` : name;
      parts.push(
        `<polyline points="${points.join(' ')}" fill="none" stroke="${ink}" stroke-width="2.2" stroke-linejoin="round"${side === 'foes' ? ' stroke-dasharray="6 4"' : ''}/>`,
        `<path d="M${points.at(-1)}H${WIDTH - RIGHT}L${WIDTH - RIGHT + 14} ${floor}" fill="none" stroke="${ink}" stroke-width="0.6"/>`,
        `<text x="${WIDTH - RIGHT + 18}" y="${floor + 4}" fill="${ink}">${htmlEscape(label)}: ${formatNumber(last)}</text>`,
      );
    });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${htmlEscape(hpChartTitle(fight))}" font-family="sans-serif" font-size="12" fill="#625a48">`,
    `<rect width="${WIDTH}" height="${height}" rx="8" fill="#fffdf7"/>`,
    ...parts,
    '</svg>',
  ].join('\n');
}
