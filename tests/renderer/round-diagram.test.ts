import { expect, test, vi } from 'vitest';
import { BLANK_DEFINITION } from '#shared/model/definition/index';
import { diagramOf } from '#shared/rules/rounds/diagram';
import { systemOf } from '#shared/systems/registry';
import { drawingOf, overlap } from '../../src-renderer/screens/game/diagram-layout';

vi.mock('../../src-renderer/ui/text-width', () => ({
  textWidth: (text: string, size: number) => (text.length * size) / 2,
}));

const definable = systemOf('freeform').definable!;

const PHASES = [
  [],
  [{ name: 'Orders', kind: 'pause' }, { name: 'Melee' }, { name: 'Upkeep', kind: 'upkeep' }],
  [
    { name: 'Heroes', who: 'party' },
    { name: 'Foes', who: 'foes' },
    { name: 'Morale', kind: 'pause' },
  ],
];

test.each(['once', 'each round', 'alternating', 'chosen', 'free'])(
  'with turns that go %s, every box has a place of its own and every arrow a path',
  (order) => {
    for (const surprise of ['round', 'turn', 'none'])
      for (const phases of PHASES) {
        const { definition } = definable.read(
          { round: { order, surprise }, health: { bleeds: '1' }, phases },
          BLANK_DEFINITION,
        );
        const { states, arrows } = drawingOf(diagramOf(definable.systemOf(definition).round.procedure));
        const overlapping = states.filter((a) => states.some((b) => a !== b && overlap(a, b)));
        const downwards = states.toSorted((a, b) => a.y - b.y).map(({ id }) => id);
        expect(downwards[0]).toBe('setup');
        expect(downwards.at(-1)).toBe('ended');
        expect(overlapping).toEqual([]);
        expect(arrows.filter(({ path }) => !/^M[-\d.,e QL]+$/.test(path))).toEqual([]);
      }
  },
);
