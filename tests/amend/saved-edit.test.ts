import { expect, test } from 'vitest';
import { SYSTEMS } from '#shared/systems/registry';
import { savedEditSchema } from '../../src-renderer/state/review/saved-edit';
import { templatesFor } from '../../src-renderer/state/review/templates';
import { played } from '../support/script';

test.each(SYSTEMS.flatMap(({ id, content: { sample } }) => (sample ? { id, script: sample.script } : [])))(
  'a draft can hold every step to insert before it is filled in, in $id',
  ({ script }) => {
    const { system, state } = played(script).game;
    const commands = templatesFor(system, state).map(({ command }) => command);
    expect(commands).not.toEqual([]);
    expect(commands.map((command) => savedEditSchema.shape.command.parse(command))).toEqual(commands);
  },
);
