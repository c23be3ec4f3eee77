import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import writeFileAtomic from 'write-file-atomic';
import type { z } from 'zod';

const pathOf = (name: string): string => join(app.getPath('userData'), `${name}.json`);

/** A small file of the data folder, or null where it is missing or damaged. */
export function recall<Value>(name: string, schema: z.ZodType<Value>): Value | null {
  try {
    return schema.parse(JSON.parse(readFileSync(pathOf(name), 'utf8')));
  } catch {
    return null;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    writeFileAtomic.sync(pathOf(name), JSON.stringify(value));
  } catch (error) {
    console.error(`The ${name} could not be remembered.`, error);
  }
}
