import { expect, test, vi } from 'vitest';
import { BLANK_DEFINITION } from '#shared/model/definition/index';
import { diagramOf } from '#shared/rules/rounds/diagram';
import { systemOf } from '#shared/systems/registry';
import { drawingOf } from '../../src-renderer/screens/game/diagram-layout';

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
        const overlapping = states.filter((a) =>
          states.some(
            (b) =>
              a !== b &&
              a.x < b.x + b.width &&
              b.x < a.x + a.width &&
              a.y < b.y + b.height &&
              b.y < a.y + a.height,
          ),
        );
        expect(overlapping).toEqual([]);
        expect(arrows.filter(({ path }) => !/^M[-\d.,e QL]+$/.test(path))).toEqual([]);
      }
  },
);
