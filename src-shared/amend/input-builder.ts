import { LONGEST_NOTE } from '../features/campaign/notes';
import { findField, type Choice, type FormField } from '../forms/fields';
import type { RawFields } from '../forms/values';
import { rectBetween, type Rect, type Tile } from '../grid/geometry';
import type { PlayState } from '../model/state';
import type { Command } from '../rules/registered';
import { refuse } from '../util/refusal';

/** One thing about a command that the DM can change, held as text. */
export interface Input {
  field: FormField;
  /** Several creatures' ids or several tiles, between spaces. Any other input is as its field says. */
  shape?: 'creatures' | 'tiles';
  text: string;
  /** It is shown only once it holds something, or is asked for. */
  optional?: boolean;
  /** It is seldom what a DM disputes, so a step that is being changed keeps it out of the way. */
  rare?: boolean;
  with(text: string): Command;
}

const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);
export const textField = (key: string, label: string, blank?: string): FormField => ({
  key,
  label,
  kind: 'text',
  longest: LONGEST_NOTE,
  blank,
});

export function readTiles(text: string): Tile[] {
  return words(text.replace(/\s*,\s*/g, ',')).map((word) => {
    const [, x, y] =
      /^(\d{1,3}),(\d{1,3})$/.exec(word) ??
      refuse(`A tile is a column and a row, such as 4,7, not “${word}”.`);
    return { x: Number(x), y: Number(y) };
  });
}

export const firstTile = (text: string): Tile =>
  readTiles(text).at(-1) ?? refuse('Give a tile, such as 4,7.');

/** Lists the inputs of one command, as it was given at one moment. */
export class InputBuilder<C extends Command> {
  constructor(
    private readonly command: C,
    private readonly state: PlayState,
  ) {}

  get creatures(): Choice[] {
    return this.state.creatures.map(({ id, name }) => ({ value: id, label: name }));
  }

  of(field: FormField, text: string, change: (text: string) => Partial<C>, more: Partial<Input> = {}): Input {
    return { field, text, with: (typed) => ({ ...this.command, ...change(typed) }), ...more };
  }

  /** A property that the command holds as it was typed. */
  text(key: keyof C & string, label: string, blank?: string): Input {
    const change = (text: string): Partial<C> => ({ [key]: text }) as Partial<C>;
    return this.of(textField(key, label, blank), String(this.command[key] ?? ''), change);
  }

  toggle(key: keyof C & string, label: string): Input {
    return this.of(
      { key, label, kind: 'toggle' },
      this.command[key] ? 'on' : 'off',
      (text) => ({ [key]: text === 'on' }) as Partial<C>,
    );
  }

  choice(key: keyof C & string, label: string, choices: readonly Choice[], blank?: string): Input {
    const change = (text: string): Partial<C> => ({ [key]: text || undefined }) as Partial<C>;
    return this.of({ key, label, kind: 'choice', choices, blank }, String(this.command[key] ?? ''), change);
  }

  /** Each field of a set of options. Their keys get a prefix, since a game may call one anything. */
  options(property: keyof C, fields: readonly FormField[]): Input[] {
    const given = Object.entries((this.command[property] ?? {}) as RawFields);
    return fields.map((field) => {
      const at = given.findIndex(([key]) => findField(fields, key) === field);
      const text = given[at]?.[1] ?? '';
      const change = (typed: string): Partial<C> => {
        const entry: [string, string][] = typed.trim() === '' ? [] : [[field.key, typed]];
        return {
          [property]: Object.fromEntries(given.toSpliced(at < 0 ? given.length : at, 1, ...entry)),
        } as Partial<C>;
      };
      return this.of({ ...field, key: `option ${field.key}` }, text, change, { optional: true });
    });
  }
}

export function targetsInput(command: Command & { targets: string[] }, state: PlayState): Input {
  const list = new InputBuilder(command, state);
  const scenery = state.field?.scenery.filter(({ id }) => command.targets.includes(id)) ?? [];
  const choices = [...list.creatures, ...scenery.map(({ id, name }) => ({ value: id, label: name }))];
  const field: FormField = { key: 'targets', label: 'Target', kind: 'choice', choices };
  return list.of(field, command.targets.join(' '), (text) => ({ targets: words(text) }), {
    shape: 'creatures',
  });
}

export function rectInput(command: Command & { rect: Rect }, state: PlayState): Input {
  const { x, y, w, h } = command.rect;
  const change = (text: string): { rect: Rect } => {
    const [from = firstTile(text), to = from] = readTiles(text);
    return { rect: rectBetween(from, to) };
  };
  return new InputBuilder(command, state).of(
    textField('rect', 'Corners'),
    `${x},${y} ${x + w - 1},${y + h - 1}`,
    change,
    { shape: 'tiles' },
  );
}
