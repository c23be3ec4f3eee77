import type { Scene, SceneOutcome } from '#shared/model/scene';
import type { Command } from '#shared/rules/registered';
import type { Desk } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { SCENE_KEYS } from '../controls/keys';

/** How the DM has the open scene shown and played. None of it is in the log. */
export class Staging {
  /** The field takes the scene's place in the middle of the Table. */
  fieldShown: boolean = $state(false);
  secret: boolean = $state(false);
  npcsStay: boolean = $state(false);

  reset(): void {
    this.fieldShown = this.secret = this.npcsStay = false;
  }

  ending(outcome: SceneOutcome, surprised: string[] = []): Command {
    return { type: 'endScene', outcome, surprised, stay: this.npcsStay };
  }
}

/** The open scene, unless the DM is looking at the field. */
export function shownScene({ session, staging, panel, aim }: Desk): Scene | undefined {
  const pointing = panel?.kind === 'paint' || aim?.ontile !== undefined;
  return session.state.field && (staging.fieldShown || pointing) ? undefined : session.state.scene;
}

export function openScenePanel(desk: Desk): void {
  if (desk.stage === 'fighting') desk.say('End the fight before you open a scene.');
  else desk.open({ kind: 'scene' });
}

export const sceneBindings = (desk: Desk): Binding[] => [
  bind(SCENE_KEYS.scene, 'Open a scene, or change it', () => openScenePanel(desk)),
  bind(SCENE_KEYS.group, 'A group check', () => desk.open({ kind: 'group' })),
  bind(
    SCENE_KEYS.field,
    'Show the scene or the field',
    () => (desk.staging.fieldShown = !desk.staging.fieldShown),
  ),
];
