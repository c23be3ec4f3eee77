import type { TableUi } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { SCENE_KEYS } from '../controls/keys';
import GroupPanel from '../panels/GroupPanel.svelte';
import ScenePanel from './ScenePanel.svelte';
import type { Staging } from './staging.svelte';

export function openScenePanel(table: TableUi): void {
  if (table.session.stage === 'fighting') table.notices.say('End the fight before you open a scene.');
  else table.open(ScenePanel);
}

export const sceneBindings = (table: TableUi, staging: Staging): Binding[] => [
  bind(SCENE_KEYS.scene, 'Open a scene, or change it', () => openScenePanel(table)),
  bind(SCENE_KEYS.group, 'A group check', () => table.open(GroupPanel)),
  bind(SCENE_KEYS.field, 'Show the scene or the field', () => (staging.fieldShown = !staging.fieldShown)),
];
