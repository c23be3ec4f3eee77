import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { CampaignReader, type CampaignLine, type CampaignSummary } from '#shared/formats/campaign-reader';
import { withEnoughReach } from '#shared/log/checkpoint';
import { refuse } from '#shared/util/refusal';
import { campaignLinesIn } from './second-copy';
import { MOST_LINE_BYTES } from './source';

const FIRST_REACH = 1000;

/** A record has `bytes` where the file's line can be stored as it is. */
export type Checked = CampaignLine & { bytes?: Buffer };

function partsIn(line: Buffer | null, reader: CampaignReader): Checked[] {
  if (!line)
    refuse(`${reader.next} is longer than ${MOST_LINE_BYTES / 2 ** 20} MB, the most that a line may be.`);
  if (!isUtf8(line)) return reader.refuseLine();
  const text = line.toString();
  const parts: Checked[] = reader.read(text);
  for (const part of parts) {
    if ('picture' in part && createHash('sha256').update(part.url).digest('hex') !== part.picture)
      refuse('One of its pictures is damaged.');
    if ('json' in part && part.json === text) part.bytes = line;
  }
  return parts;
}

/** Checks a campaign file of any length in bounded memory, or names its first fault. `take` is given each part once. */
export async function checkCampaignFile(
  path: string,
  take?: (parts: Checked[], share: number) => Promise<void>,
): Promise<CampaignSummary> {
  let taken = 0;
  return withEnoughReach(FIRST_REACH, async (reach) => {
    const reader = new CampaignReader(reach);
    let read = 0;
    for await (const { lines, share } of campaignLinesIn(path)) {
      const parts: Checked[] = [];
      for (const line of lines) {
        const isHeader: boolean = !reader.system;
        for (const part of partsIn(line, reader)) if (++read > taken) parts.push(part);
        if (isHeader) await reader.system?.content.load?.();
      }
      taken += parts.length;
      await take?.(parts, share);
    }
    return reader.finish();
  });
}
