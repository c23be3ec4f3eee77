import { fieldNamed, readField, typedForm, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';

const NOTHING = /^(?:[-–—?]+|n\/?a|null)$/i;

export const isEmptyCell = (cell: string): boolean => cell === '' || NOTHING.test(cell);

/** Whether two cells for one thing agree. An empty cell agrees with any other. */
export const areAlike = (one: string = '', other: string = ''): boolean =>
  one === '' || other === '' || normalized(one).replace(/^\+/, '') === normalized(other).replace(/^\+/, '');

const SIZES: Record<string, string> = {
  tiny: '1',
  small: '1',
  medium: '1',
  large: '2',
  huge: '3',
  gargantuan: '4',
};
const TOGGLES: Record<string, string> = { x: 'on', y: 'on', '✓': 'on', n: 'off' };

/** Reads "12 (3d8)", "12 hp", "12.0", "1.2E+03" and "1 200" as the whole numbers that they are. */
function plainNumber({ label }: FormField, cell: string, separator: string): string {
  const text = cell.replace(/(?<=\d)\s*(?:hp|%)?\s*(?:\([^()]*\))?$/i, '').replace(/(?<=\d)[.,]00?$/, '');
  if (/^-?\d(?:[.,]\d+)?e[+-]\d+$/i.test(text)) return String(Number(text.replace(',', '.')));
  const [, mark] = /^[+−-]?[1-9]\d{0,2}([\s'’.,])\d{3}(?:\1\d{3})*$/.exec(text) ?? [];
  if (mark === undefined) return text;
  if (mark === '.' || (mark === ',' && separator !== ','))
    refuse(`${label} “${cell}” could be thousands or a fraction. Write it in digits alone.`);
  return text.replaceAll(mark, '');
}

function asTyped(field: FormField, cell: string, separator: string): string {
  const word = normalized(cell);
  const among = (words: Record<string, string>): string | undefined =>
    Object.hasOwn(words, word) ? words[word] : undefined;
  switch (field.kind) {
    case 'number':
      return (field.key === 'size' && among(SIZES)) || plainNumber(field, cell, separator);
    case 'toggle':
      return among(TOGGLES) ?? cell;
    case 'choice':
      return field.choices.find(({ label }) => normalized(label) === word)?.value ?? cell;
    default:
      return cell;
  }
}

/** Turns a cell, as people fill it in, into the text that its field takes. An empty cell, or a dash, gives ''. */
export const readCell = (field: FormField, cell: string, separator: string): string =>
  cell === '' || (field.kind !== 'text' && NOTHING.test(cell))
    ? ''
    : typedForm(readField(field, asTyped(field, cell, separator)));

const escaped = (text: string): string =>
  text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[\\|]/g, '\\$&')
    .replaceAll('\n', '\\n');

/** One ability to a line, as in "Sweep | recharge: 5 | hit: 1[W] damage". A line break within one is "\n". */
export const abilitiesCell = (abilities: readonly RawFields[]): string =>
  abilities
    .map(({ name = '', ...rest }) =>
      [name, ...Object.entries(rest).map(([key, text]) => `${key}: ${text}`)].map(escaped).join(' | '),
    )
    .join('\n');

function readAbilityLine(fields: readonly FormField[], line: string): RawFields {
  const [name = '', ...parts] = (line.match(/(?:\\.?|[^\\|])+/g) ?? []).map((part) =>
    part.replace(/\\([\\|n])/g, (_escape, mark: string) => (mark === 'n' ? '\n' : mark)).trim(),
  );
  const entries = parts.filter(Boolean).map((part) => {
    const [, key = '', text = ''] =
      /^([\w-]+)\s*[:=]\s*(.*)$/s.exec(part) ??
      refuse(`“${part}” in ${name} needs a key and a value, as in “hit: prone” or “reliable: on”.`);
    return [fieldNamed(fields, normalized(key)).key, text];
  });
  const [twice] = entries.find(([key], at) => entries.findIndex(([other]) => other === key) < at) ?? [];
  if (twice) refuse(`${name} has “${twice}” twice. Give it once, with commas between its phrases.`);
  return { name, ...Object.fromEntries(entries) };
}

export const readAbilitiesCell = (fields: readonly FormField[], cell: string): RawFields[] =>
  cell
    .split('\n')
    .filter((line) => line.trim() !== '' && !NOTHING.test(line.trim()))
    .map((line) => readAbilityLine(fields, line));
