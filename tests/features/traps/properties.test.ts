import { expect, test } from 'vitest';
import { readyTraps } from '#shared/features/traps/ready';
import { SYSTEMS } from '#shared/systems/registry';
import { playersLinesOf } from '#shared/views/log';
import { Chooser } from '../../support/random-play';
import { seededRoller } from '../../support/seeded';
import { tableOf } from '../../support/table';

const LINES = 120;

test.each(SYSTEMS)('among random traps in $name, the hidden stay secret and the log replays', (system) => {
  const table = tableOf(
    system.id,
    'field 6x6\ndoor 3,2 3,3\nscenery chest 5,5\nadd 3 Hero party hp=400\nadd Ogre foes hp=400\nstart',
  );
  const choose = new Chooser(table, seededRoller(7));
  const names = readyTraps(system).map(({ raw }) => raw.name);
  const turned = new Set<string>();
  for (let count = 0; count < LINES; count++) {
    const before = table.state;
    const { x, y } = choose.one(...before.traps)?.rect ?? { x: 0, y: 0 };
    const deed = choose.one('spring', 'reset', 'hide', 'reveal', `disarm ${choose.actor()}`);
    const line = choose.one(
      `trap lay "${choose.one(...names)}" ${choose.tile()}`,
      `overrule trap ${deed} ${x},${y}`,
      `overrule trap search ${choose.actor()}`,
      `overrule move ${choose.actor()} to ${choose.tile()} ${choose.answers()}`,
      choose.one('next', 'open 2,2', 'shut 2,2'),
    );
    if (table.attempt(line)) continue;
    const { lastStep, state, players } = table;
    const changes = lastStep.facts.filter((fact) => fact.type === 'trapTurned');
    for (const { status } of changes) turned.add(status);
    expect(players.traps ?? []).toHaveLength(state.traps.filter(({ status }) => status !== 'hidden').length);
    if (changes.length === 0) {
      const seen = playersLinesOf(system, before, lastStep).join('\n');
      expect(names.filter((name) => seen.includes(name))).toEqual([]);
      expect(seen).not.toMatch(/plate|tripwire|rigged/i);
    }
  }
  expect([...turned]).toEqual(expect.arrayContaining(['noticed', 'sprung']));
  expect(table.reloaded().state).toEqual(table.state);
});
