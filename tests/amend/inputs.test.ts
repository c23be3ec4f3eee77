import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inputsByArg, inputsFor } from '#shared/amend/inputs';
import { COMMAND_TYPES, COMMANDS, commandSchema } from '#shared/engine/commands';
import { titleOf } from '#shared/rules/facts';
import { systemIn } from '#shared/rules/system/definable';
import { templatesFor } from '../../src-renderer/state/review/templates';
import { inTheBarrow } from '../support/barrow';
import { CampaignEvening, campaignEvenings } from '../support/campaign-play';
import { USUAL_SEED } from '../support/seed';
import { craftsmen, type Table } from '../support/table';

/** Plays the latest step again with one input changed. A choice goes by its label. */
function retype(table: Table, label: string, typed: string) {
  const { game } = table;
  const { command } = table.lastStep;
  game.undo();
  const input = inputsFor(game.system, game.state, command).find(({ field }) => field.label === label)!;
  const choice = input.field.kind === 'choice' && input.field.choices.find((each) => each.label === typed);
  expect(table.send(input.with(choice ? choice.value : typed))).toBeNull();
  return table;
}

test('every command has an input for each argument that a DM gives', () => {
  const reached = new Set<string>();
  const samples = fc.sample(campaignEvenings, { seed: USUAL_SEED, numRuns: 16 });
  // Craftsmen has the most kinds of command, but counts no experience and has no definition.
  const evenings = [
    ...samples.map((choices) => new CampaignEvening('craftsmen', choices)),
    ...samples.slice(0, 6).map((choices) => new CampaignEvening('soterion', choices)),
    ...samples.slice(0, 3).map((choices) => new CampaignEvening('freeform', choices)),
  ];
  for (const {
    table: { game },
  } of evenings) {
    for (const [index, { command }] of game.steps.entries()) {
      const state = game.stateAfter(index);
      const inputs = inputsByArg({ system: systemIn(game.system, state), state }, command);
      for (const [key, own] of Object.entries(inputs))
        if (own.length > 0) reached.add(`${command.type} ${key}`);
    }
  }
  const given = COMMAND_TYPES.flatMap((type) =>
    Object.entries(COMMANDS[type].args).flatMap(([key, { kind }]) =>
      kind === 'copy' || kind === 'internal' ? [] : `${type} ${key}`,
    ),
  );
  expect(given.filter((each) => !reached.has(each))).toEqual([]);
}, 180_000);

describe('the map is amended by form', () => {
  test('a wall gets other ends, or becomes a door', () => {
    const table = retype(craftsmen('field 9x9\nwall 1,1 1,2'), 'Ends', '2,2 3,2 3,3; 5.5,5 6,7');
    expect(table.state.field?.walls).toEqual([
      [2, 2, 3, 2],
      [3, 2, 3, 3],
      [5.5, 5, 6, 7],
    ]);
    expect(retype(table, 'What', 'A door').state.field?.doors).toHaveLength(3);
  });

  test('corners are taken as the command language writes them', () => {
    expect(
      retype(craftsmen('field 9x9\npaint water 1,1'), 'Corners', '3,5 to 5,5').lastStep.command,
    ).toMatchObject({ rect: { x: 3, y: 5, w: 3, h: 1 } });
  });

  test('another door is the one that was opened', () => {
    const table = craftsmen('field 9x9\ndoor 2,2 2,3\ndoor 6,2 6,3\nopen 2,2');
    retype(table, 'Door', 'The door at 6,2 and 5,2');
    expect(table.state.field?.doors.filter(({ open }) => open).map(({ segment }) => segment)).toEqual([
      [6, 2, 6, 3],
    ]);
  });

  test('fog covers the room that it was lifted from', () => {
    const table = retype(inTheBarrow('craftsmen').play('unfog room 2'), 'Fog lifts', 'off');
    expect(titleOf(table.lastStep.facts)).toMatch(/^Cover Room 2/);
  });
});

describe('the steps that can be inserted', () => {
  const labelsAt = ({ game }: Table) => templatesFor(game.system, game.state).map(({ label }) => label);

  test('start with the likeliest, and each has a label of its own and a form that can be kept', () => {
    const table = inTheBarrow('craftsmen');
    const labels = labelsAt(table);
    expect(labels.slice(0, 13)).toEqual([
      'An action or reaction',
      'Damage',
      'Healing',
      'Temporary HP',
      'A condition',
      'The end of a condition',
      'A change to a sheet',
      'A check',
      'A save',
      'A change to a counter',
      'A search for traps and doors',
      'Another place on the field',
      'A note',
    ]);
    expect(new Set(labels).size).toBe(labels.length);
    for (const { command } of templatesFor(table.game.system, table.state)) {
      expect(commandSchema.parse(command)).toEqual(command);
      const keys = inputsFor(table.game.system, table.state, command).map(({ field }) => field.key);
      expect(keys).toEqual([...new Set(keys)]);
    }
  });

  test.each([
    ['A thing gained', 'Item'],
    ['A new trap', 'Name'],
    ['An affliction', 'Name'],
    ['A new ability', 'Name'],
    ['Coins gained or paid', 'Gold'],
  ])('show what “%s” cannot do without', (kind, needed) => {
    const { game } = inTheBarrow('craftsmen');
    const { command } = templatesFor(game.system, game.state).find(({ label }) => label === kind)!;
    const shown = inputsFor(game.system, game.state, command).filter(({ optional }) => !optional);
    expect(shown.map(({ field }) => field.label)).toContain(needed);
  });

  test.each(['A change to a house rule', 'Spoils left behind', 'Painting the ground'])(
    'start “%s” from values that the rules take',
    (kind) => {
      const table = inTheBarrow('craftsmen').play('offer Idol worth=90');
      const { command } = templatesFor(table.game.system, table.state).find(({ label }) => label === kind)!;
      expect(table.send(command)).toBeNull();
    },
  );

  test('leave out what cannot be filled in at an empty table', () => {
    const labels = labelsAt(craftsmen());
    expect(labels[0]).toBe('A note');
    expect(labels).toContain('New creatures');
    expect(labels.filter((label) => ['Damage', 'A wall or a door', 'Fog on a room'].includes(label))).toEqual(
      [],
    );
  });
});
