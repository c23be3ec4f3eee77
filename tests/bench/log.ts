import { transition } from 'xstate';
import type { Game } from '#shared/engine/game';
import { gameFrom, LONG_FIGHT } from './games';
import { interleaved, timeEach, type Figure } from './measure';

const BATCH = 200;

const LINES = 2000;
const SCRIPT = [
  LONG_FIGHT,
  ...Array.from({ length: LINES }, (_, n) =>
    n % 2 ? 'next' : `damage "Goblin ${1 + ((n / 2) % 4)}" ${1 + (n % 9)}`,
  ),
].join('\n');

function damage(game: Game) {
  const { creatures } = game.state;
  const decision = game.play({
    type: 'damage',
    targets: [creatures[game.steps.length % creatures.length].id],
    amount: '1',
  });
  if (decision.kind !== 'step') throw new Error('The damage was refused.');
  return game.state;
}

function gameOf(steps: number) {
  const game = gameFrom(LONG_FIGHT);
  while (game.steps.length < steps) damage(game);
  return game;
}

export function logFigures(): Figure[] {
  const [short, long] = [gameOf(1_000), gameOf(100_000)];
  const { machine } = short.system.round.procedure;
  const midTurn = machine.resolveState({ value: { fighting: { round: { turn: 'actions' } } }, context: {} });

  // Each batch of damage is undone by the next sampler, so both games stay at their length.
  const undo = (game: Game) => {
    game.undo();
    return game.state;
  };
  const times = interleaved(200, {
    bare: () => timeEach(BATCH, () => transition(machine, midTurn, { type: 'END_TURN' })),
    damageShort: () => timeEach(BATCH, () => damage(short)),
    undoShort: () => timeEach(BATCH, () => undo(short)),
    damageLong: () => timeEach(BATCH, () => damage(long)),
    undoLong: () => timeEach(BATCH, () => undo(long)),
  });
  const scripted = interleaved(20, {
    bare: () => timeEach(LINES, () => transition(machine, midTurn, { type: 'END_TURN' })),
    line: () => timeEach(1, () => gameFrom(SCRIPT)) / LINES,
  });
  return [
    { key: 'transitionMicros', label: 'One bare XState transition()', value: times.bare, unit: 'µs' },
    { key: 'damageMicros', label: 'A damage command at step 1,000', value: times.damageShort, unit: 'µs' },
    { key: 'undoMicros', label: 'An undo at step 1,000', value: times.undoShort, unit: 'µs' },
    {
      key: 'damageRatio',
      label: 'Damage against a bare transition',
      value: times.damageShort / times.bare,
      unit: 'x',
      limit: 2,
    },
    { key: 'lineMicros', label: 'A damage or next line of a script', value: scripted.line, unit: 'µs' },
    {
      key: 'lineRatio',
      label: 'That line against a bare transition',
      value: scripted.line / scripted.bare,
      unit: 'x',
      limit: 1.25,
    },
    {
      key: 'growthRatio',
      label: 'Damage at step 100,000 against step 1,000',
      value: times.damageLong / times.damageShort,
      unit: 'x',
      limit: 1.2,
    },
    {
      key: 'undoGrowthRatio',
      label: 'Undo at step 100,000 against step 1,000',
      value: times.undoLong / times.undoShort,
      unit: 'x',
      limit: 1.2,
    },
  ];
}
