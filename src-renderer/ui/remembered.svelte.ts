import type { z } from 'zod';

/** Settings that belong to the computer and not to a campaign. Any that cannot be read go back to their defaults. */
export class Remembered<Values extends object> {
  values: Values;

  constructor(
    private readonly key: string,
    schema: z.ZodType<Values>,
    defaults: Values,
  ) {
    this.values = $state.raw(read(key, schema) ?? defaults);
  }

  set(changes: Partial<Values>): void {
    this.values = { ...this.values, ...changes };
    localStorage.setItem(this.key, JSON.stringify(this.values));
  }
}

function read<Values>(key: string, schema: z.ZodType<Values>): Values | undefined {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}
