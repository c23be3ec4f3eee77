import { playersViewOf } from '#shared/views/view';
import { partyOn } from './exploring';
import { gameFrom, LONG_FIGHT } from './games';
import { interleaved, timeEach, type Figure } from './measure';

function afterTurns(steps: number) {
  const game = gameFrom(`${LONG_FIGHT}\n${'damage "Hero 1" 1\nnext\n'.repeat(steps / 2)}`);
  return () => timeEach(20, () => playersViewOf(game)) / 1000;
}

/** On a level that is explored as far as `rows`, after a step that lifts fog or one that does not. */
function onLevel(rows: number, lifts: boolean) {
  const { game } = partyOn(300, 250);
  game.play({ type: 'fogBrush', rect: { x: 0, y: 0, w: 300, h: rows }, lifted: true });
  let x = 0;
  return () => {
    if (lifts) game.play({ type: 'fogBrush', rect: { x: x++, y: rows, w: 1, h: 1 }, lifted: true });
    return timeEach(1, () => playersViewOf(game)) / 1000;
  };
}

/** Plays 500 fights against four cursed foes, who are hidden and cursed in secret, or neither. */
function fiveHundredFights(inSecret: boolean) {
  const fight = `add 4 Goblin foes hp=9 ${inSecret ? 'hidden' : ''}
    start
    ${inSecret ? 'secretly' : ''} condition foes cursed
    next
    next
    end
    new`;
  const script = `campaign freeform\nadd Ada party hp=30\n${`${fight}\n`.repeat(500)}`;
  return () => timeEach(1, () => gameFrom(script));
}

export function playersFigures(): Figure[] {
  const { short, long } = interleaved(20, { short: afterTurns(160), long: afterTurns(100_000) });
  const { still } = interleaved(20, { still: onLevel(249, false) });
  const { begun } = interleaved(20, { begun: onLevel(25, true) });
  const { whole } = interleaved(20, { whole: onLevel(249, true) });
  const { seen, secret } = interleaved(8, {
    seen: fiveHundredFights(false),
    secret: fiveHundredFights(true),
  });
  return [
    {
      key: 'secretFightsRatio',
      label: '500 fights with hidden, cursed foes, against visible ones',
      value: secret / seen,
      unit: 'x',
      limit: 1.5,
    },
    { key: 'playersViewMillis', label: 'The players’ view after 160 steps', value: short, unit: 'ms' },
    { key: 'playersViewRatio', label: 'The same after 100,000', value: long / short, unit: 'x', limit: 2 },
    {
      key: 'playersMapMillis',
      label: 'The players’ view of an explored 300x250 level',
      value: still,
      unit: 'ms',
    },
    {
      key: 'playersFogMillis',
      label: 'The same as fog lifts, with a tenth explored',
      value: begun,
      unit: 'ms',
    },
    {
      key: 'playersWholeFogMillis',
      label: 'The same as the last of the fog lifts',
      value: whole,
      unit: 'ms',
    },
  ];
}
