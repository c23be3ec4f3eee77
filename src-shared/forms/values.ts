import { omit } from 'es-toolkit';
import { z } from 'zod';

export const valueSchema = z.union([z.string(), z.number(), z.boolean()]);
export type Value = z.infer<typeof valueSchema>;
export type Values = Readonly<Record<string, Value>>;

/** Values by key, as the DM typed them. `decide` reads them, so a form and a script get the same checks. */
export const rawFieldsSchema = z.record(z.string(), z.string());
export type RawFields = z.infer<typeof rawFieldsSchema>;

/** An object with this under a key, or without the key where it is 0 or empty. */
export const withOptional = <Thing extends object>(thing: Thing, name: keyof Thing, value: Value): Thing =>
  value ? { ...thing, [name]: value } : (omit(thing, [name]) as Thing);
