import { expect, test } from 'vitest';
import { writeCampaignFile } from '#shared/formats/campaign-file';
import { FORMAT } from '#shared/log/records';
import { failure, folderWith } from '../support/cli';
import { freeform } from '../support/table';

const { records } = freeform('add Orc foes hp=9\ndamage Orc 4\nundo');
const fileOf = (held = records) => writeCampaignFile({ name: 'Friday', system: 'freeform', records: held });
const verify = (text: string) => folderWith({ 'a.retcon': text }).retcon('verify', 'a.retcon');

test('a sound file exits 0', () => {
  expect(verify(fileOf())).toEqual({ status: 0, stdout: 'a.retcon: 4 records, all sound.\n', stderr: '' });
});

test('of two bad records, the first is named', () => {
  const text = fileOf().replace('"seq":2', '"seq":"two"').slice(0, -10);
  expect(verify(text)).toEqual(failure('a.retcon: Record 2 is damaged, at seq.'));
});

test('a record that is too new is not passed as sound', () => {
  expect(verify(fileOf(records.with(3, { ...records[3], format: FORMAT + 1 })))).toEqual(
    failure('a.retcon: Record 4 is from a newer Retcon, and cannot be checked by this one.'),
  );
});

test('a campaign file that is not there is refused before the app is opened', () => {
  expect(folderWith().retcon('a.retcon')).toEqual(failure('a.retcon: There is no such file or folder.'));
});
