import { z } from 'zod';
import type { Sample } from '#shared/rules/system/content';
import { SYSTEMS } from '#shared/systems/registry';
import { Remembered } from '../ui/remembered.svelte';
import type { Library } from './library.svelte';

const tourSchema = z.object({
  /** The sample in which the tour is running. It shows in no other campaign, since it has the DM play real steps. */
  campaign: z.string().nullable(),
  /** The index of the pointer that is showing. */
  at: z.int().min(0),
  /** It has been finished or skipped, and no longer starts by itself. */
  isOver: z.boolean(),
});

/** How far the DM has come in the tour of a sample fight. */
class Tour extends Remembered<z.infer<typeof tourSchema>> {
  constructor() {
    super('tour', tourSchema, { campaign: null, at: 0, isOver: false });
  }

  /** Opens a fresh copy of a sample, with the tour unless that is over. Resolves to whether it opened. */
  async playSample(
    library: Library,
    sample: Sample,
    withTour: boolean = !this.values.isOver,
  ): Promise<boolean> {
    const isOpen = await library.createSample(sample);
    if (isOpen && withTour) this.set({ campaign: library.session?.campaign ?? null, at: 0 });
    return isOpen;
  }

  /** Starts the tour in the sample of the open campaign's game, or else in the first one. */
  async start(library: Library): Promise<boolean> {
    const sample = (library.session?.system ?? SYSTEMS[0])?.content.sample;
    return sample !== undefined && this.playSample(library, sample, true);
  }

  end(): void {
    this.set({ campaign: null, at: 0, isOver: true });
  }
}

export const tour = new Tour();
