import { expect, test } from 'vitest';
import { copyOf } from '#shared/prep/encounters/copy';
import { simulateFight } from '#shared/simulation/fight';
import { partyOf, simulatedOpening } from '#shared/simulation/opening';
import { Series } from '#shared/simulation/series';
import { meanOf } from '#shared/simulation/statistics';
import { verdictOf } from '#shared/simulation/verdict';
import { failure, folderWith } from '../support/cli';
import { watabou } from '../support/map-files';
import { PARTY, withAmbush } from '../support/forecast';

const ADA = 'campaign freeform\nadd Ada party hp=12 damage=1d6';
const DUEL = `${ADA}\nadd Orc foes hp=2d6+4 damage=1d6`;

const run = (script: string, ...options: string[]) =>
  folderWith({ 'a.txt': script }).retcon('forecast', 'a.txt', ...options);

function figures(script: string, ...options: string[]) {
  const { status, stdout, stderr } = run(script, '--json', ...options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('the figures agree with the odds', () => {
  // Ada hits half the time and any hit fells the rat, so a fight lasts two rounds on average.
  expect(figures(`${ADA}\nadd Rat foes hp=1 defence=11`)).toEqual({
    fights: 1000,
    partyWins: 1,
    heroDown: 0,
    heroDies: 0,
    meanRounds: expect.closeTo(2, 0.5),
    stalemates: 0,
    verdict: 'easy',
    unplayed: [{ creature: 'Rat', what: ['attack'] }],
  });
});

test('a seed fixes the script’s dice and the fights’, and is 1 unless given', () => {
  const first = figures(DUEL, '--fights', '100', '--seed', '1');
  expect(figures(DUEL, '--fights', '100')).toEqual(first);
  expect(figures(DUEL, '--fights', '100', '--seed', '2')).not.toEqual(first);
});

test('seed 1 gives the figures of the app’s forecast', async () => {
  const { game, encounter } = withAmbush(PARTY, 4);
  const { system } = game;
  const party = partyOf(system, game.state, false);
  const copy = copyOf(game, encounter);
  const { state } = simulatedOpening(system, party, copy);
  const play = async (_matchup: unknown, seed: number) => simulateFight(system, state, seed);
  const inApp = await new Series({ size: 2, play }, { system: system.id, party, copy }).playTo(60);
  expect(figures(`${PARTY}\nadd 4 Goblin`, '--fights', '60')).toMatchObject({
    partyWins: inApp.win.value,
    heroDown: inApp.down.value,
    heroDies: inApp.death.value,
    meanRounds: meanOf(inApp.rounds.histogram),
    verdict: verdictOf(inApp, party),
  });
});

test('a script that stops mid-fight is played on from there, and counts the rounds that are left', () => {
  const script = `${ADA} attack=+99\nadd Orc foes hp=99 damage=99 attack=+99
init Ada 20\ninit Orc 1\nstart\nnext\nnext\ndamage Orc 98`;
  expect(figures(script, '--fights', '5')).toMatchObject({ partyWins: 1, meanRounds: 1, verdict: null });
});

test('a creature that has acted when the script stops does not act again in that turn', () => {
  const script = `${ADA} attack=+99\nadd Orc foes hp=99 damage=99 attack=+99
init Ada 20\ninit Orc 1\nstart\nattack Ada Orc damage=98`;
  expect(figures(script, '--fights', '5')).toMatchObject({ partyWins: 0 });
});

test('a script loads foes and a dungeon from its own folder', () => {
  const folder = folderWith({
    'prep/foes.csv': 'Name,HP,Damage,Attack\nWolf,500,99,+99\nBat,few,1,+0',
    'prep/crypt.json': JSON.stringify({ ...watabou(2), title: 'Crypt' }),
    'prep/a.txt': `${ADA}\nload foes.csv\nload crypt.json\nenter Crypt\nadd Wolf foes`,
  });
  const { stdout, stderr } = folder.retcon('forecast', 'prep/a.txt', '--fights', '5', '--json');
  expect(stderr).toContain('prep/a.txt, line 3: foes.csv: Row 3 is left out');
  expect(JSON.parse(stdout)).toMatchObject({ partyWins: 0, heroDown: 1 });
});

test('in words, what is not played stands beside the verdict', () => {
  const { stdout } = run(`${ADA} attack=+99\nadd Rat foes hp=1`, '--fights', '100');
  expect(stdout).toBe(`Easy · Rat’s attack is not played
They should win in about 1 round, without much trouble.

The party wins         100%  (96.3% to 100%)
A hero goes down         0%  (0% to 3.7%)
A hero dies              0%  (0% to 3.7%)
Average rounds          1.0
Fights                  100
`);
});

test.each([
  ['campaign freeform', 'a.txt: The script sets up no fight. Add a party and its foes.'],
  [ADA, 'a.txt: The fight has no foe. Add one, as in: add NAME foes hp=10.'],
  [
    'campaign freeform\nadd Orc foes hp=9',
    'a.txt: The fight has no hero. Add one, as in: add NAME party hp=10.',
  ],
  [`${DUEL}\ndamage Orc 99`, 'a.txt: No foe is standing, so there is no fight to forecast.'],
  [`${DUEL}\nstart\nend`, 'a.txt: The fight is over. End the script before the fight ends.'],
  [
    'campaign freeform\nadd Ada party hp=9\nadd Orc foes hp=9',
    'a.txt: Ada has no damage on its sheet, so it cannot attack by itself.',
  ],
])('%j is refused', (script, reason) => {
  expect(run(script)).toEqual(failure(reason));
});

test('a bad line is refused as retcon play refuses it', () => {
  const folder = folderWith({ 'a.txt': `${DUEL}\ndamage Nobody 3` });
  expect(folder.retcon('forecast', 'a.txt')).toEqual(failure(folder.retcon('play', 'a.txt').stderr.trim()));
});

test.each([
  ['--fights 0', '--fights must be from 1 to 1000000, not 0.'],
  ['--fights 1.5', '--fights must be a whole number, not “1.5”.'],
  ['--fights -3', "Option '--fights' argument is ambiguous. See retcon --help."],
  ['--seed luck', '--seed must be a whole number, not “luck”.'],
  ['--players', 'A forecast is for the DM alone, so it takes no --players.'],
  ['--save a.retcon', 'A forecast saves nothing. Use retcon play with --save.'],
])('%s is refused', (options, reason) => {
  expect(run(DUEL, ...options.split(' '))).toEqual(failure(reason));
});

test('retcon play takes no seed, since it would not keep to it', () => {
  expect(folderWith({ 'a.txt': DUEL }).retcon('play', 'a.txt', '--seed', '1')).toEqual(
    failure('Only retcon forecast takes --fights and --seed.'),
  );
});
