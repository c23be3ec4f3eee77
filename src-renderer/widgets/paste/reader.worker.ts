// Thousands of blocks take seconds to read, which must not hold up the window.

import type { Activity } from '#shared/model/activity';
import { readSources, type Source } from '#shared/prep/pasting/blocks';
import { systemOf } from '#shared/systems/registry';

export interface ReadRequest {
  system: string;
  sources: readonly Source[];
  spells: readonly Activity[];
}

async function read({ system: id, sources, spells }: ReadRequest): Promise<void> {
  const system = systemOf(id);
  await system.content.load?.();
  postMessage(readSources(system, sources, spells));
}

addEventListener('message', ({ data }: MessageEvent<ReadRequest>) => void read(data).catch(reportError));
