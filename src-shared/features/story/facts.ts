import { z } from 'zod';
import { audienceSchema, forAudience } from '../../model/audience';
import { defineFact } from '../../model/fact';
import { changed } from '../../model/state';
import { STORY_KINDS, storyMarkSchema } from '../../model/story';

export const STORY_FACTS = {
  /** The recap is made from these. Players read both the title and the text, unless the step is hidden. */
  storyTold: defineFact({ kind: z.enum(STORY_KINDS), title: z.string(), text: z.string().optional() }),
  storyMarked: defineFact({ mark: storyMarkSchema }, (state, { mark }) =>
    changed(state, { story: [...(state.story ?? []), mark] }),
  ),
  storyAudienceSet: defineFact({ step: z.string(), audience: audienceSchema }, (state, { step, audience }) =>
    changed(state, {
      story: state.story?.map((mark) => (mark.step === step ? forAudience(mark, audience) : mark)),
    }),
  ),
};
