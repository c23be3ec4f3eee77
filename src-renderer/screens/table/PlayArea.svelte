<!-- The middle of the Table: the field, a scene, or the line-up of a fight that has no field. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCamera } from '../../map/camera.svelte';
  import { getSession, getTableUi } from '../../state/contexts';
  import FieldView from './field/FieldView.svelte';
  import LineUp from './fight/LineUp.svelte';
  import RoundTrack from './fight/RoundTrack.svelte';
  import { openFieldMenu } from './menus/field-menu';
  import SceneView from './scenes/SceneView.svelte';
  import { getStaging } from './scenes/staging.svelte';
  import WhyPanel from './WhyPanel.svelte';

  /** `children` go underneath. */
  const { children }: { children?: Snippet } = $props();
  const session = getSession();
  const table = getTableUi();
  const camera = getCamera();
  const staging = getStaging();
  const field = $derived(session.state.field);
  const scene = $derived(staging.shownScene(table));
</script>

<div class={['column', 'middle', { past: session.isPast }]}>
  {#if !scene}<RoundTrack />{/if}
  {#if field && !scene}<FieldView
      {field}
      onmenu={(event, spot) => openFieldMenu(event, table, camera, spot)}
    />{:else}
    <div class="column inset">
      {#if scene}<SceneView {scene} />{:else}<LineUp />{/if}
    </div>
  {/if}
  {@render children?.()}
  <WhyPanel />
</div>

<style>
  .middle {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
  }
  .inset {
    flex: 1 1 0;
    min-height: 0;
    padding: 12px 14px;
  }
  .past::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 3;
    border: 2px dashed var(--accent);
    pointer-events: none;
  }
</style>
