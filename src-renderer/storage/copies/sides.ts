import { PLAY_LANE } from '#shared/engine/step';
import type { Mirror } from '#shared/ipc/mirror';
import { frameOf, recordsIn } from '#shared/log/pages';
import { refuse } from '#shared/util/refusal';
import { database } from '../database';
import { appendPages, appendRecords, forgetSpans, lastSeq, pagesOf, removeRecords } from '../records';
import { firstSeq, spansOf } from '../spans';
import type { Stored } from './reconciler';

export const stored: Stored = {
  firstSeq,
  lastSeq,
  pages: pagesOf,
  spans: spansOf,
  forgetSpans,
  add: (_id, records) => appendRecords(records),
  append: (id, lines) => appendPages(id, [{ ...frameOf(recordsIn(lines), PLAY_LANE), text: lines }]),
  remove: removeRecords,
  async shelve(entry) {
    if (await database.campaigns.get(entry.id)) return false;
    await database.campaigns.add(entry);
    return true;
  },
};

/** The main process's mirror. What fails there is a refusal here. */
export const mirror = new Proxy({} as Mirror, {
  get:
    (_target, name: keyof Mirror) =>
    async (...request: unknown[]) => {
      const answer = await window.retcon.askMirror(name, request);
      return 'problem' in answer ? refuse(answer.problem) : answer.value;
    },
});
