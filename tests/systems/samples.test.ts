import { expect, test, vi } from 'vitest';
import { isFoe } from '#shared/model/creature';
import { noAnswers } from '#shared/rules/questions';
import { abilitiesOn } from '#shared/rules/repertoire';
import { SYSTEMS } from '#shared/systems/registry';
import { played } from '../support/script';

test.each(SYSTEMS.filter(({ content }) => content.sample))(
  'the sample of $id plays into a fight with no die rolled and no face to spare',
  ({ id, content: { sample } }) => {
    const roller = vi.fn(() => 1);
    const { report, remarks } = played(sample!.script, roller);
    expect([report.system, report.stage, remarks]).toEqual([id, 'fighting', []]);
    expect(roller).not.toHaveBeenCalled();
  },
);

test.each(SYSTEMS)('every foe in the sample of $id has an ability to show', ({ content: { sample } }) => {
  const foes = played(sample!.script).game.state.creatures.filter(isFoe);
  expect(foes.filter(({ sheet }) => abilitiesOn(sheet).length === 0).map(({ name }) => name)).toEqual([]);
});

test.each(SYSTEMS)(
  'whoever acts first in the sample of $id can attack somebody',
  ({ content: { sample } }) => {
    const { game } = played(sample!.script);
    // Shape Shifter's sample opens in the window before an action, and the tour has the DM go on from there.
    if (game.system.id === 'shape-shifter') game.play({ type: 'next' });
    const actor = game.state.fight.active!;
    const refusals = game.state.creatures.filter(isFoe).map(({ id }) => {
      const attack = { type: 'act' as const, action: 'attack', actor, targets: [id], options: {} };
      const decision = game.decide(attack, undefined, noAnswers);
      return decision.kind === 'refusal' ? decision.reason : null;
    });
    expect(refusals).toContain(null);
  },
);
