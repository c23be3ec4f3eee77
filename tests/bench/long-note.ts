import { median } from 'es-toolkit';
import { LONGEST_PROSE, startNote } from '#shared/prep/notes';
import { inApp } from './app';
import { gameFrom, LONG_FIGHT } from './games';
import type { Figure } from './measure';

const ROUNDS = 5;
const PASSAGE = `## The gate

The old road runs past [[Plan]] and the river, where 3 goblins wait and deal 2d6 to all who pass by the stone gate.

> Read this to them as they come near the gate and see its broken arch.

- [ ] They find the key

`;

/** Follows a link to a note of the greatest length, in the side panel, and times the click to the painted frame. */
export async function longNoteFigures(): Promise<Figure[]> {
  const game = gameFrom(LONG_FIGHT);
  startNote(game, { title: 'Long', text: PASSAGE.repeat(LONGEST_PROSE / PASSAGE.length) });
  startNote(game, { title: 'Plan', text: '[[Long|the long note]]', pinned: true });
  const value = await inApp(game, async (retcon) => {
    await retcon.showTab('Notes');
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const time = await retcon.button('the long note').evaluate(async (link: HTMLElement) => {
        const start = performance.now();
        link.click();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now() - start;
      });
      times.push(time);
      await retcon.side.getByText('← Back').click();
    }
    return median(times);
  });
  return [{ key: 'longNoteMillis', label: 'Opening a note of 100,000 characters', value, unit: 'ms' }];
}
