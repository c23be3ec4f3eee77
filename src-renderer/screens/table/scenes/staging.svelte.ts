import { createContext } from 'svelte';
import type { Scene, SceneOutcome } from '#shared/model/scene';
import type { Command } from '#shared/rules/registered';
import type { TableUi } from '../../../state/table-ui.svelte';
import PaintPanel from '../field/PaintPanel.svelte';

/** The DM's display and roll settings for the open scene. None of these is stored. */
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

  /** The open scene, unless the DM is looking at the field. */
  shownScene(table: TableUi): Scene | undefined {
    const { field, scene } = table.session.state;
    const pointing = table.isOpen(PaintPanel) || table.aim?.ontile !== undefined;
    return field && (this.fieldShown || pointing) ? undefined : scene;
  }
}

export const [getStaging, setStaging] = createContext<Staging>();
