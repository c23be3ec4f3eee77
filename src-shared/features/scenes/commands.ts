import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { base, targets } from '../../model/command';
import { preparedSceneSchema, sceneKindSchema, sceneOutcomeSchema } from '../../model/scene';

const setting = base.extend({
  kind: sceneKindSchema,
  title: z.string(),
  text: z.string(),
  /** Empty where each roll is given its own. */
  difficulty: z.string(),
  npcs: targets,
});

export const SCENE_COMMANDS = [
  setting.extend({
    type: z.literal('scene'),
    /** NPCs who are not at the table yet, each as `add` takes it. */
    joining: z
      .array(
        z.object({
          name: z.string(),
          count: z.number(),
          traits: rawFieldsSchema,
          abilities: z.array(rawFieldsSchema).optional(),
          origin: z.string().optional(),
        }),
      )
      .optional(),
    /** With this, whatever is in its way is paused. */
    prepared: preparedSceneSchema.optional(),
  }),
  setting.extend({ type: z.literal('changeScene') }),
  base.extend({
    type: z.literal('endScene'),
    outcome: sceneOutcomeSchema,
    /** Who is taken by surprise, where it turns into a fight. */
    surprised: targets,
    /** Its NPCs stay at the table although there is no fight. */
    stay: z.boolean(),
  }),
  base.extend({
    type: z.literal('group'),
    /** Those who roll. */
    targets,
    /** Without one it is the game's own check. */
    action: z.string().optional(),
    against: targets,
    options: rawFieldsSchema,
    /** Each roller's own `skill`, by its id. */
    skills: rawFieldsSchema.optional(),
  }),
] as const;
