import { omit } from 'es-toolkit';
import { defineFact } from '../../model/fact';
import { sceneOutcomeSchema, settingSchema, trySchema } from '../../model/scene';

export const SCENE_FACTS = {
  /** Opens a scene, or changes the one that is open. */
  sceneSet: defineFact({ setting: settingSchema }, ({ scene, ...rest }, { setting }) => ({
    ...rest,
    scene: { ...scene, ...setting, tries: scene?.tries ?? [] },
  })),
  sceneTried: defineFact({ tried: trySchema }, (state, { tried }) =>
    state.scene ? { ...state, scene: { ...state.scene, tries: [...state.scene.tries, tried] } } : state,
  ),
  sceneClosed: defineFact({ outcome: sceneOutcomeSchema }, (state) => omit(state, ['scene'])),
};
