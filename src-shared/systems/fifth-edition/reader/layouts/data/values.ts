/** Looks into the records of other tools, whose keys and values come in many spellings and shapes. */

import { compact, isPlainObject } from 'es-toolkit';
import { remembering } from '../../../../../util/memo';
import { attempt } from '../../../../../util/refusal';
import { plainText } from '../draft/plain';
import { parsedJson } from './parse';

export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data => isPlainObject(value);

/** "armor_class", "Armor Class" and "armorClass" are one key. */
export const keyOf = remembering((key) => key.toLowerCase().replace(/\([^()]*\)|[^a-z\d]/g, ''));

/** Some tools keep a list or a record as JSON inside a string. */
function unpacked(value: unknown): unknown {
  if (typeof value !== 'string' || !/^(?:\[\s*[{"\]]|\{\s*["}]|null$)/.test(value)) return value;
  const parsed = attempt(() => parsedJson(value));
  return parsed.kind === 'value' ? parsed.value : value;
}

const isEmpty = (value: unknown): boolean =>
  value === null || value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/** A record that remembers which of its keys have been read, so that the rest can be kept. */
export class Fields {
  readonly #values = new Map<string, { label: string; value: unknown }>();
  readonly #taken = new Set<string>();

  constructor(data: Data) {
    for (const [label, packed] of Object.entries(data)) {
      const value = unpacked(packed);
      if (!isEmpty(value)) this.#values.set(keyOf(label).replace(/json$/, ''), { label, value });
    }
  }

  has(...keys: string[]): boolean {
    return keys.some((key) => this.#values.has(key));
  }

  peek(key: string): unknown {
    return this.#values.get(key)?.value;
  }

  /** The value of the first of these keys that has one. The others count as read. */
  take(...keys: string[]): unknown {
    for (const key of keys) this.#taken.add(key);
    return this.#values.get(keys.find((key) => this.#values.has(key)) ?? '')?.value;
  }

  text(...keys: string[]): string {
    return wordsOf(this.take(...keys));
  }

  /** A list is one paragraph to an item. */
  prose(...keys: string[]): string {
    return compact(listOf(this.take(...keys)).map(wordsOf)).join('\n');
  }

  get unread(): { key: string; label: string; value: unknown }[] {
    return [...this.#values].flatMap(([key, field]) => (this.#taken.has(key) ? [] : { key, ...field }));
  }
}

export const listOf = (value: unknown): unknown[] =>
  Array.isArray(value) ? value : isEmpty(value) ? [] : [value];

/** Any value as it would be printed. A record that stands for a named thing is that name. */
export function wordsOf(value: unknown): string {
  if (typeof value === 'string') return plainText(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (Array.isArray(value)) {
    const items = compact(value.map(wordsOf));
    return items.join(items.some((item) => item.includes(',')) ? '; ' : ', ');
  }
  if (!isData(value)) return '';
  const name = value.as_string ?? value.name ?? value.Name;
  const text = value.desc ?? value.Content;
  if (name !== undefined)
    return compact([wordsOf(name), value.as_string === undefined && wordsOf(text)]).join('. ');
  return Object.entries(value)
    .flatMap(([key, each]) =>
      isEmpty(each) || each === false
        ? []
        : `${key.replaceAll('_', ' ')} ${each === true ? '' : wordsOf(each)}`.trim(),
    )
    .join(', ');
}
