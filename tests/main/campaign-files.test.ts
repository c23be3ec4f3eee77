import { createHash } from 'node:crypto';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readCampaignFile, writeCampaignFile } from '#shared/formats/campaign-file';
import type { CampaignLine } from '#shared/formats/campaign-reader';
import { checkCampaignFile } from '../../src-main/campaign-files/check';
import { Draft } from '../../src-main/campaign-files/draft';
import { sealed } from '../../src-main/mirror/lines';
import { notesLog } from '../support/long-log';
import { freeform } from '../support/table';

const URL = 'data:image/png;base64,AAAA';
const HASH = createHash('sha256').update(URL).digest('hex');
const { records } = freeform(`add Orc foes hp=9 picture=${HASH}\nnote Ünïcode → ’\nundo`);
const CAMPAIGN = { name: 'Friday', system: 'freeform', records, pictures: { [HASH]: URL } };
const TEXT = writeCampaignFile(CAMPAIGN);
const PARTS = [
  ...records.map((record) => ({ record, json: JSON.stringify(record) })),
  { picture: HASH, url: URL },
];

function folderOf(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'retcon-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Checks the first of these files. */
async function check(files: Record<string, string | Buffer>) {
  const parts: CampaignLine[] = [];
  const path = join(folderOf(files), Object.keys(files)[0]);
  const contents = await checkCampaignFile(path, async (more) => {
    for (const { bytes, ...part } of more) {
      if (bytes) expect(part).toHaveProperty('json', bytes.toString());
      parts.push(part);
    }
  });
  return { ...contents, parts };
}

test.each([
  ['as written', TEXT],
  ['with a byte order mark, CRLF and blank lines', `\ufeff${TEXT.replaceAll('\n', '\r\n\r\n')}`],
  ['with no last line feed', TEXT.trimEnd()],
  ['with a line that is read in several pieces', TEXT.replace('\n', `${' '.repeat(2_500_000)}\n`)],
])('a file is read %s', async (_, text) => {
  expect((await check({ a: text })).parts).toEqual(PARTS);
});

test.each([
  ['in another encoding', Buffer.from(TEXT, 'latin1'), /^Record \d is damaged\.$/],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le'), 'This is not a Retcon campaign file.'],
  ['with a picture changed', TEXT.replace('AAAA', 'AAAB'), 'One of its pictures is damaged.'],
])('a file %s is refused', async (_, content, cause) => {
  await expect(check({ a: content })).rejects.toThrow(cause);
});

test('a file over the limit is refused unread, and so is a folder', async () => {
  const folder = folderOf({ a: TEXT });
  truncateSync(join(folder, 'a'), 8 * 2 ** 30 + 1);
  await expect(checkCampaignFile(join(folder, 'a'))).rejects.toThrow('larger than 8 GB');
  await expect(checkCampaignFile(folder)).rejects.toThrow('It is a folder.');
});

test('a rewind to steps that were let go of is followed, and each record is given once', async () => {
  const log = notesLog(5200);
  log.push({ ...log[1], seq: 5201, keep: 700, steps: [] });
  const { parts, checkpoints } = await check({
    a: writeCampaignFile({ ...CAMPAIGN, records: log, pictures: {} }),
  });
  expect(parts.map((part) => 'record' in part && part.record.seq)).toEqual(log.map(({ seq }) => seq));
  expect(checkpoints).toEqual([]);
});

const SECOND_COPY = writeCampaignFile({ ...CAMPAIGN, pictures: {} })
  .trimEnd()
  .split('\n')
  .map(sealed)
  .join('');
const PICTURE = {
  [`pictures/${HASH}.png`]: Buffer.from('AAAA', 'base64'),
  [`pictures/${'0'.repeat(64)}.png`]: 'other',
};

test('the second copy is read with its pictures, and without a torn last line', async () => {
  expect((await check({ 'a.jsonl': `${SECOND_COPY}{"campaign":"te`, ...PICTURE })).parts).toEqual(PARTS);
  await expect(check({ a: SECOND_COPY.replace('Ünïcode', 'Ünïcodd') })).rejects.toThrow(
    'Record 3 is damaged.',
  );
});

test('so is a backup, unless it is cut short', async () => {
  const packed = gzipSync(SECOND_COPY);
  expect((await check({ 'id/a.jsonl.gz': packed, ...PICTURE })).parts).toEqual(PARTS);
  await expect(check({ 'a.jsonl.gz': packed.subarray(0, -20) })).rejects.toThrow('cannot be unpacked');
});

test('an export takes the place of an older file only once it is whole', async () => {
  const folder = folderOf({ 'a.retcon': 'older' });
  const path = join(folder, 'a.retcon');
  const body = TEXT.slice(TEXT.indexOf('\n') + 1);
  const given = await Draft.begin(path, 'Friday', 'freeform');
  await given.write(body);
  expect(() => readCampaignFile(readFileSync(`${path}.draft`, 'utf8'))).toThrow('not a Retcon campaign');
  await given.abandon();
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['a.retcon'], 'older']);

  const whole = await Draft.begin(path, 'Frîday', 'freeform');
  await whole.write(body);
  await whole.finish({ records: records.length, pictures: 1 });
  expect(readdirSync(folder)).toEqual(['a.retcon']);
  expect(readCampaignFile(readFileSync(path, 'utf8'))).toEqual({ ...CAMPAIGN, name: 'Frîday' });
});
