import { frameOf, recordsIn } from '../../src-shared/log/pages';
import type { Mirror } from '../../src-shared/mirror';
import { PLAY_LANE } from '../../src-shared/play/step';
import { refuse } from '../../src-shared/refusal';
import { database } from '../store/database';
import { appendPages, appendRecords, forgetSpans, lastSeq, pagesOf, removeRecords } from '../store/records';
import { firstSeq, spansOf } from '../store/spans';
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
