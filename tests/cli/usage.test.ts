import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { failure, folderWith } from '../support/cli';
import { played } from '../support/script';

test('--help names every command and option, and its example plays', () => {
  const { status, stdout } = folderWith().retcon('--help');
  const words = [
    'retcon play',
    'retcon forecast',
    'retcon verify',
    '--fights',
    '--seed',
    '--json',
    '--players',
    '--save',
    '--data',
    '--version',
  ];
  expect([status, words.filter((word) => !stdout.includes(word))]).toEqual([0, []]);
  const example = stdout.split('\n\n').find((paragraph) => paragraph.trim().startsWith('campaign '))!;
  expect(played(example).report.stage).toBe('fighting');
});

test('--version prints the package’s version', () => {
  expect(folderWith().retcon('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['juggle', 'There is no command called “juggle”. See retcon --help.'],
  ['play', 'Give one file, as in: retcon play FILE.'],
  ['--loud', "Unknown option '--loud'. See retcon --help."],
])('retcon %s is refused in one line', (argument, reason) => {
  expect(folderWith().retcon(argument)).toEqual(failure(reason));
});
