import { untrack } from 'svelte';
import { z } from 'zod';
import { rawFieldsSchema, type RawFields } from '#shared/forms/values';
import { getDrafts, type Drafts } from './drafts.svelte';

export interface FormOptions<Form> {
  /** The properties to keep. Without this, all of them are. */
  keys?: readonly (keyof Form & string)[];
  /** Schemas for the properties that are not text, a list of texts or texts by key. */
  schemas?: { [Key in keyof Form]?: z.ZodType<Form[Key]> };
  /** The values that count as untouched, where the form has been changed before it is shown. */
  opening?: Partial<Form>;
  /** The form's subject. A draft that was typed about another subject is not restored. */
  about?: string | (() => string);
  /** Opens the form with its given values, and replaces any draft. */
  fresh?: boolean;
}

function schemaLike(value: unknown): z.ZodType | undefined {
  if (Array.isArray(value)) return z.array(z.string());
  return typeof value === 'object' && value !== null ? rawFieldsSchema : undefined;
}

function fromJson(schema: z.ZodType, text: string): unknown {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // An imported campaign can hold any text here, and the form then keeps its own value.
    return undefined;
  }
}

/**
 * Keeps a form that is not submitted yet as a draft, and fills it in again when it is next opened. Make it as the
 * component is made, from the reactive object that its fields are bound to. Only what differs from how the form opened
 * is stored.
 */
export class FormDraft<Form extends object = object> {
  /** Whether the form holds something that was typed before it was opened. */
  isRestored: boolean = $state(false);
  /** The draft that the DM has just discarded. It can be brought back until something else is typed. */
  #discarded: RawFields | null = $state.raw(null);
  readonly #drafts: Drafts = getDrafts();
  readonly #form: Record<string, unknown>;
  readonly #opening: Record<string, unknown>;
  readonly #schemas: Record<string, z.ZodType | undefined>;

  constructor(
    private readonly id: string,
    form: Form,
    { keys, schemas, opening, about, fresh }: FormOptions<Form> = {},
  ) {
    this.#form = form as Record<string, unknown>;
    const kept = keys ?? Object.keys(form);
    this.#opening = {
      ...Object.fromEntries(kept.map((key) => [key, $state.snapshot(this.#form[key])])),
      ...opening,
    };
    this.#schemas = {
      ...Object.fromEntries(kept.map((key) => [key, schemaLike(this.#opening[key])])),
      ...schemas,
    };
    const subject = (): string | undefined => (typeof about === 'function' ? about() : about);
    const earlier = this.#drafts.get(id)?.form;
    if (earlier && earlier.about === subject() && !fresh) untrack(() => this.#restore(earlier.typed));

    $effect(() => {
      const typed = this.#changes();
      const isBlank = Object.keys(typed).length === 0;
      if (isBlank) this.isRestored = false;
      else this.#discarded = null;
      const form = isBlank ? undefined : { typed, ...(about !== undefined && { about: untrack(subject) }) };
      this.#drafts.set(id, form ? { form } : null);
    });
  }

  get isDiscarded(): boolean {
    return this.#discarded !== null;
  }

  /** Empties the form, but keeps the draft for `bringBack` in case the click was a slip. */
  discard(): void {
    const typed = this.#changes();
    this.clear();
    this.#discarded = typed;
  }

  bringBack(): void {
    if (this.#discarded) this.#restore(this.#discarded);
  }

  /** Resets the form to its opening values. Call it once the form is submitted. */
  clear(): void {
    for (const [key, value] of Object.entries(this.#opening)) this.#form[key] = structuredClone(value);
    this.#drafts.set(this.id, null);
    this.isRestored = false;
  }

  #restore(typed: RawFields): void {
    for (const [key, schema] of Object.entries(this.#schemas)) {
      const text = typed[key];
      const value = schema && text !== undefined ? fromJson(schema, text) : text;
      if (value !== undefined) this.#form[key] = value;
    }
    this.isRestored = true;
  }

  #changes(): RawFields {
    const changes: RawFields = {};
    for (const [key, schema] of Object.entries(this.#schemas)) {
      const textOf = (value: unknown): string => (schema ? JSON.stringify(value) : String(value ?? ''));
      const text = textOf(this.#form[key]);
      if (text !== textOf(this.#opening[key])) changes[key] = text;
    }
    return changes;
  }
}

/** The members of a draft that do not depend on the form's type. */
export type AnyFormDraft = Pick<FormDraft, 'isRestored' | 'isDiscarded' | 'clear' | 'discard' | 'bringBack'>;
