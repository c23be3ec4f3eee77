import { readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { pictureLine, picturesNamedIn } from '#shared/formats/campaign-file';
import { refuseWithCause } from '../files';
import { namesIn } from '../mirror/disk';
import { recordOf, unsealed } from '../mirror/lines';
import { batchesIn, type Batch } from './source';

/** The pictures of the second copy lie beside it, and those of a backup one folder up. */
async function* picturesBeside(path: string, named: Set<string>): AsyncGenerator<Batch> {
  for (const folder of ['pictures', '../pictures'].map((each) => join(dirname(path), each))) {
    for (const name of await namesIn(folder).catch(refuseWithCause)) {
      const [picture = ''] = name.split('.');
      if (name.endsWith('.draft') || !named.delete(picture)) continue;
      const base64 = await readFile(join(folder, name), 'base64').catch(refuseWithCause);
      const url = `data:image/${extname(name).slice(1)};base64,${base64}`;
      yield { lines: [Buffer.from(pictureLine({ picture, url }))], share: 1 };
    }
  }
}

/** The lines of a campaign file. The second copy and its backups are read as if they had been exported. */
export async function* campaignLinesIn(path: string): AsyncGenerator<Batch> {
  let isSealed: boolean | undefined;
  const named = new Set<string>();
  function opened(bytes: Buffer): Buffer {
    const line = unsealed(bytes);
    // A lone brace is no JSON, so the reader names this line as damaged.
    const json = line ? recordOf(line) : '{';
    for (const hash of picturesNamedIn(json)) named.add(hash);
    return Buffer.from(json);
  }
  for await (const batch of batchesIn(path)) {
    const [first] = batch.lines;
    if (first) isSealed ??= unsealed(first) !== null;
    if (!isSealed) yield batch;
    else if (!batch.isUnended) yield { ...batch, lines: batch.lines.map((line) => line && opened(line)) };
  }
  if (isSealed) yield* picturesBeside(path, named);
}
