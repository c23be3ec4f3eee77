import { z } from 'zod';
import { int, text } from '../forms/specs';
import { rawFieldsSchema } from '../forms/values';
import { audienceSchema } from './audience';
import { rewardSchema } from './encounter';

export const SCENE_KINDS = { diplomatic: 'Diplomatic', obstacle: 'Obstacle', puzzle: 'Puzzle' } as const;
export type SceneKind = keyof typeof SCENE_KINDS;
const sceneKindSchema = z.enum(Object.keys(SCENE_KINDS) as SceneKind[]);

export const SCENE_OUTCOMES = ['won', 'lost', 'left', 'fight'] as const;
export const sceneOutcomeSchema = z.enum(SCENE_OUTCOMES);
export type SceneOutcome = z.infer<typeof sceneOutcomeSchema>;

export const SCENE_TITLE = text('Title', 80, { key: 'title', wide: true });
export const SCENE_TEXT = text('Read aloud', 4000, { key: 'text', blank: 'nothing' });
export const SCENE_DIFFICULTY = int('Difficulty', -99, 999, {
  key: 'difficulty',
  aliases: ['target', 'dc'],
  blank: 'given each time',
});

/** What a scene brings from prep: its id there, approaches with their own difficulties, and what winning it earns. */
export const preparedSceneSchema = z.object({
  origin: z.string(),
  approaches: z.array(
    z.object({ label: z.string(), action: z.string().optional(), options: rawFieldsSchema }),
  ),
  reward: rewardSchema,
});

export const settingSchema = z.object({
  kind: sceneKindSchema,
  title: z.string(),
  text: z.string(),
  difficulty: z.int().nullable(),
  npcs: z.array(z.string()),
  prepared: preparedSceneSchema.optional(),
  /** The step that opened it or last changed its text, so that hiding that step hides the scene. */
  writtenIn: z.string().optional(),
  ...audienceSchema.shape,
});
export type Setting = z.infer<typeof settingSchema>;

/** One roll that was made in a scene, as the log worded it. */
export const trySchema = z.object({
  text: z.string(),
  aside: z.string(),
  success: z.boolean(),
  secret: z.boolean(),
  /** The roll failed in a way that often starts a fight. */
  provokes: z.boolean(),
});
export type Try = z.infer<typeof trySchema>;

export interface Scene extends Setting {
  tries: readonly Try[];
}
