import { mapValues } from 'es-toolkit';
import { zipSync } from 'fflate';
import type { Listing } from '#shared/formats/notebook/listing';
import { readNotebook } from '#shared/formats/notebook/read';
import { importNotebook, reportOnNotebook } from '#shared/formats/notebook/report';
import { zipListing } from '#shared/formats/notebook/zip';
import { systemOf } from '#shared/systems/registry';
import { emptyGame, exportFiles, importFiles, listingOf, SMALL_VAULT } from '../../support/vaults';
import { mutatedBytes, mutatedText } from './mutate';
import { once, type Feed, type Target } from './target';

const WORDS = [
  '---',
  '\n',
  '[[',
  ']]',
  '![](',
  ')',
  '../',
  '%',
  '|',
  '```',
  'tags:',
  '&a',
  '*a',
  '__proto__',
  'constructor',
];

const exported = once(async () => {
  const game = emptyGame();
  await importFiles(game, SMALL_VAULT);
  return exportFiles(game);
});

/** What is read is imported twice, and the second time must change nothing. */
async function feedListing(feed: Feed, input: string, list: () => Listing) {
  const [read] = await Promise.allSettled([(async () => readNotebook(list()))()]);
  feed(input, () => {
    if (read.status === 'rejected') throw read.reason;
    const game = emptyGame();
    const report = reportOnNotebook(game, importNotebook(game, read.value));
    const { length } = game.journal.records;
    importNotebook(game, read.value);
    if (game.journal.records.length > length) throw new Error('A second import changed the campaign.');
    return [report.warnings, exportFiles(game)];
  });
}

export const notebooks: Target = async (chance, feed) => {
  await systemOf('5e').content.load?.();
  const valid = chance.pick([SMALL_VAULT, await exported(null)]);
  if (chance.pick([true, false, false, false])) {
    const zip = mutatedBytes(
      chance,
      zipSync(
        mapValues(valid, (content) => Buffer.from(content)),
        { mtime: '2020-02-02' },
      ),
    );
    return feedListing(feed, Buffer.from(zip).toString('latin1'), () => zipListing(zip, 'Vault.zip'));
  }
  const files = mapValues(valid, (content) =>
    typeof content === 'string' ? mutatedText(chance, content, WORDS) : mutatedBytes(chance, content),
  );
  return feedListing(feed, Object.values(files).join('\n'), () => listingOf(files));
};
