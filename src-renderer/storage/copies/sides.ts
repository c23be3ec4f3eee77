import { PLAY_LANE } from '#shared/engine/step';
import type { Mirror } from '#shared/ipc/mirror';
import { frameOf, recordsIn } from '#shared/log/pages';
import { refuse } from '#shared/util/refusal';
import { database } from '../database';
import { appendPages, appendRecords, forgetSpans, lastSeq, pagesOf, removeRecords } from '../records';
import { firstSeq, spansOf } from '../spans';
import type { DatabaseCopy } from './reconciler';

export const stored: DatabaseCopy = {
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

/** A proxy for the main process's mirror. A failure there is thrown here as a refusal. */
export const mirror = new Proxy({} as Mirror, {
  get:
    (_target, name: keyof Mirror) =>
    async (...request: unknown[]) => {
      const answer = await window.retcon.askMirror(name, request);
      return 'problem' in answer ? refuse(answer.problem) : answer.value;
    },
});
