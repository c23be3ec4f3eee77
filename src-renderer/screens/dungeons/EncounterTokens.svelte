<script lang="ts">
  import type { PreparedFight } from '#shared/prep/encounters/on-level';
  import { getMapEditor } from '../../map/editor/map-editor.svelte';
  import { getFocus } from '../../state/contexts';
  import FigureToken from '../../widgets/editor/FigureToken.svelte';

  /** Tokens for the foes of the rooms' encounters. A click opens the encounter, which is where they can be moved. */
  const { fights }: { fights: ReadonlyMap<string, PreparedFight> } = $props();
  const focus = getFocus();
  const mapEditor = getMapEditor();
</script>

<div
  class={{ idle: mapEditor.toolName !== 'select' || mapEditor.placing }}
  style:--tile="{mapEditor.camera.tile}px"
>
  {#each fights.values() as { encounter, foes } (encounter.id)}
    {#each foes as figure (figure.key)}
      <FigureToken
        {figure}
        tabindex={-1}
        onpointerdown={(event) => event.button === 0 && event.stopPropagation()}
        onclick={() => focus.goTo('encounters', encounter.id)}
      />
    {/each}
  {/each}
</div>

<style>
  div {
    cursor: pointer;
  }
  .idle {
    pointer-events: none;
  }
</style>
