<script lang="ts">
  import { untrack } from 'svelte';
  import type { Encounter } from '#shared/prep/encounters/model';
  import { setMapEditor } from '../../map/editor/map-editor.svelte';
  import { EncounterEditor, setEditor } from './encounter-editor.svelte';
  import EncounterHeader from './EncounterHeader.svelte';
  import FightMap from './fight/FightMap.svelte';
  import FightPanel from './fight/FightPanel.svelte';
  import Forecast from './forecast/Forecast.svelte';
  import SceneApproaches from './scene/SceneApproaches.svelte';
  import ScenePanel from './scene/ScenePanel.svelte';

  /**
   * The parent recreates this for each encounter. Children edit through `getEditor()` and add keys with
   * `getWorkbench().offer`.
   */
  const { first }: { first: Encounter } = $props();
  const editor = setEditor(untrack(() => new EncounterEditor(first)));
  setMapEditor(editor.mapEditor);
  const { encounter } = $derived(editor);
</script>

<div class="editor">
  <EncounterHeader />
  {#if encounter.kind === 'fight'}
    <FightPanel />
    <FightMap />
    <div class="side-column forecast"><Forecast {encounter} /></div>
  {:else}
    <ScenePanel />
    <SceneApproaches />
  {/if}
</div>

<style>
  .editor {
    display: grid;
    grid-template: 46px minmax(0, 1fr) / clamp(284px, 22vw, 360px) minmax(0, 1fr) auto;
    height: 100%;
  }
  .forecast {
    width: 340px;
    border-left: 1px solid var(--line);
  }
</style>
