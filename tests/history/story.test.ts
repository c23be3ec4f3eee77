import { expect, test } from 'vitest';
import { Game } from '#shared/engine/game';
import { blocksOf, writeHtml, writeMarkdown } from '#shared/formats/recap-file';
import { openingCheckpoint } from '#shared/history/checkpoints';
import { Chronicle } from '#shared/history/chronicle';
import { recapOf, type RecapAudience } from '#shared/history/recap';
import { matcherFor, NO_FILTER } from '#shared/history/search';
import { fightsInBrief } from '#shared/history/story';
import { Journal } from '#shared/log/journal';
import { playersKnow } from '#shared/model/story';
import { startNote } from '#shared/prep/notes';
import { finderFor } from '#shared/search/finder';
import { holdingsOf } from '../support/holdings';
import { freeform } from '../support/table';
import { throughJson } from '../support/values';

const night = () =>
  freeform(`add Maren party hp=9 init=9
    decided They spare the ferryman.
    met Hask: a <b>monk</b>
    secretly met The count
    found Mud on the stairs
    conceal step 6
    reached The ford
    given A letter
    add 2 Ghoul foes hp=5 init=2
    start
    next
    next
    next
    end`);

function blocks(audience: RecapAudience) {
  const chronicle = new Chronicle(night().game);
  return blocksOf(recapOf(chronicle, chronicle.chapters[0], audience), 'Fridays', 'Night 1');
}

const opening = (audience: RecapAudience) =>
  writeMarkdown(blocks(audience))
    .split(/^## (?:The story|Fight 1|Outside a fight)$/m)[1]
    .trim()
    .split(/\n+/);

test('the recap opens on the story, and the players’ has nothing secret', () => {
  expect(opening('players')).toEqual([
    '### Who they met',
    '- Hask — a \\<b\\>monk\\</b\\>',
    '### Where they went',
    '- The ford',
    '### What they were given',
    '- A letter',
    '### What they decided',
    '- They spare the ferryman',
  ]);
  expect(writeHtml(blocks('players'))).not.toMatch(/The count|Mud|<b>/);
  expect(opening('dm')).toEqual(
    expect.arrayContaining(['- The count (secret)', '- Mud on the stairs (secret)']),
  );
});

test('a night’s page has a line for each fight', () => {
  const chronicle = new Chronicle(night().game);
  expect(fightsInBrief(chronicle, chronicle.chapters[0])).toEqual(['Fight 1: 2 rounds against Ghoul']);
});

test('History can list the story alone', () => {
  const { game } = night();
  const matches = matcherFor(new Chronicle(game), { ...NO_FILTER, kind: 'story' });
  expect(game.steps.filter(matches)).toHaveLength(6);
});

test('a meeting from before the checkpoint is still known, and found by a search', () => {
  const table = freeform();
  const hask = startNote(table.game, { title: 'Hask', kind: 'npc' });
  const { system, journal } = table.play(
    `met Hask: a monk\nadd Ada party hp=9\nstart\nend\nnew\n${'roll 1d6\n'.repeat(700)}`,
  ).game;
  const checkpoint = throughJson(openingCheckpoint(new Chronicle(table.game))!);
  const stored = journal.records.filter(({ seq, lane }) => seq > checkpoint.seq || lane !== checkpoint.lane);
  const game = new Game(system, new Journal({ campaign: 'test', now: () => 0, checkpoint, stored }));
  expect(game.first).toBeGreaterThan(2);
  expect(playersKnow(game.state, 'met', hask)).toBe(true);
  expect(finderFor(holdingsOf({ game }))('monk', 5)).toMatchObject([
    { heading: 'The story', hits: [{ title: 'Met: Hask' }] },
  ]);
});
