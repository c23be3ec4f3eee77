// Thousands of blocks take seconds to read, which must not hold up the window.

import type { Activity } from '#shared/model/activity';
import { readSources, type Source } from '#shared/prep/pasting/blocks';
import { systemOf } from '#shared/systems/registry';

export interface ReadRequest {
  system: string;
  sources: readonly Source[];
  spells: readonly Activity[];
}

addEventListener('message', ({ data: { system, sources, spells } }: MessageEvent<ReadRequest>) =>
  postMessage(readSources(systemOf(system), sources, spells)),
);
