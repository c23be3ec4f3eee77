import { upperFirst } from 'es-toolkit';
import { htmlEscape } from 'escape-goat';
import type { FightRecap, Recap } from '../history/recap';
import { RULING_KINDS, type Precedent } from '../history/rulings';
import { formatNumber } from '../util/text';
import { hpChart, hpChartTitle } from './hp-chart';

/** A recap as both formats, and the screen, lay it out. Everything in it is plain text. */
export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'text'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'table'; head: string[]; rows: string[][] }
  | { kind: 'chart'; fight: FightRecap };

const heading = (level: 1 | 2 | 3, text: string): Block => ({ kind: 'heading', level, text });

const paragraph = (text: string): Block => ({ kind: 'text', text });

const partBlocks = ({ title, lines }: FightRecap['parts'][number]): Block[] => [
  heading(3, title),
  { kind: 'list', items: lines },
];

function fightBlocks(fight: FightRecap): Block[] {
  // The table has a fight's number between fights too, and while one is paused.
  if (fight.marks.length === 0)
    return [
      heading(2, 'Outside a fight'),
      { kind: 'list', items: fight.parts.flatMap(({ lines }) => lines) },
    ];
  const rows = fight.fighters.map(({ name, side, dealt, taken }) => [
    name,
    upperFirst(side),
    `${dealt ?? '–'}`,
    `${taken ?? '–'}`,
  ]);
  const chart: Block[] = [heading(3, hpChartTitle(fight)), { kind: 'chart', fight }];
  const figures: Block[] = [
    ...(fight.marks.length > 1 ? chart : []),
    heading(3, 'Damage'),
    { kind: 'table', head: ['Creature', 'Side', 'Dealt', 'Taken'], rows },
  ];
  return [heading(2, `Fight ${fight.number}`), ...figures, ...fight.parts.flatMap(partBlocks)];
}

const rulingLine = ({ kind, title, why, tags }: Precedent): string =>
  `${RULING_KINDS[kind]}: ${title}${why && `. ${why}`}${tags.length > 0 ? ` (${tags.join(', ')})` : ''}`;

export function blocksOf(
  { audience, dates, story, fights, rulings }: Recap,
  title: string,
  subtitle: string,
): Block[] {
  const book: Block[] = [heading(2, 'Rulings'), { kind: 'list', items: rulings.map(rulingLine) }];
  const viewpoint = audience === 'dm' ? 'For the DM’s eyes.' : 'As the players saw it.';
  return [
    heading(1, title),
    paragraph(`${subtitle}. ${viewpoint}`),
    ...(dates ? [paragraph(`${dates}.`)] : []),
    ...(story.length > 0 ? [heading(2, 'The story'), ...story.flatMap(partBlocks)] : []),
    ...fights.flatMap(fightBlocks),
    ...(story.length + fights.length === 0 ? [paragraph('Nothing has happened yet.')] : []),
    ...(rulings.length > 0 ? book : []),
  ];
}

const BARS = '▁▂▃▄▅▆▇█';

/** Markdown has no charts, so each creature gets its figures and a row of bars drawn in characters. */
function chartAsTable({ marks, fighters }: FightRecap): Block {
  const rows = fighters.flatMap(({ name, hp }) => {
    if (!hp) return [];
    const most = hp.reduce<number>((a, b) => Math.max(a, b ?? 0), 1);
    const bars = hp.map((value) =>
      value === null || value <= 0 ? '·' : BARS[Math.ceil((value / most) * BARS.length) - 1],
    );
    return [[name, bars.join(''), ...hp.map((value) => (value === null ? '' : formatNumber(value)))]];
  });
  return { kind: 'table', head: ['Creature', 'Chart', ...marks], rows };
}

/** Escapes what could open markup anywhere, and what could open a list or a bare link. */
export const asMarkdownText = (text: string): string =>
  text.replace(/[\\`*_[\]<>|~&#!$@]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

function markdownOf(block: Block): string {
  const tableRow = (cells: string[]): string => `| ${cells.map(asMarkdownText).join(' | ')} |`;
  switch (block.kind) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${asMarkdownText(block.text)}`;
    case 'text':
      return asMarkdownText(block.text);
    case 'list':
      return block.items.map((item) => `- ${asMarkdownText(item)}`).join('\n');
    case 'table': {
      const rule = `|${' --- |'.repeat(block.head.length)}`;
      return [tableRow(block.head), rule, ...block.rows.map(tableRow)].join('\n');
    }
    case 'chart':
      return markdownOf(chartAsTable(block.fight));
  }
}

export const writeMarkdown = (blocks: readonly Block[]): string => `${blocks.map(markdownOf).join('\n\n')}\n`;

const STYLE = `
body { max-width: 720px; margin: 0 auto; padding: 32px 20px; background: #f7f3e8; color: #272218; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, h3 { margin: 1.2em 0 0.3em; font-family: Georgia, serif; font-weight: 500; }
h2 { border-bottom: 1px solid #b9ad92; }
h3 { color: #7f5205; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 8px; border-bottom: 1px solid #ddd3bc; text-align: left; }
:is(th, td):nth-child(n + 3) { text-align: right; }
ul { padding-left: 20px; }`;

const wrapped = (tag: string, text: string): string => `<${tag}>${htmlEscape(text)}</${tag}>`;

function htmlOf(block: Block): string {
  const tableRow = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => wrapped(tag, cell)).join('')}</tr>`;
  switch (block.kind) {
    case 'heading':
      return wrapped(`h${block.level}`, block.text);
    case 'text':
      return wrapped('p', block.text);
    case 'list':
      return ['<ul>', ...block.items.map((item) => wrapped('li', item)), '</ul>'].join('\n');
    case 'table': {
      const rows = block.rows.map((row) => tableRow('td', row));
      return ['<table>', tableRow('th', block.head), ...rows, '</table>'].join('\n');
    }
    case 'chart':
      return hpChart(block.fight);
  }
}

/** One file that loads nothing and runs nothing. */
export const writeHtml = (blocks: readonly Block[]): string =>
  [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    wrapped('title', blocks.find((block) => block.kind === 'heading')?.text ?? ''),
    `<style>${STYLE}\n</style>`,
    ...blocks.map(htmlOf),
    '</html>\n',
  ].join('\n');
