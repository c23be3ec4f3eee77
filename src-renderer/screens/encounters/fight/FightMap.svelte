<script lang="ts">
  import { grown } from '#shared/grid/geometry';
  import { boundsOf } from '#shared/prep/dungeon/shapes';
  import { editorBindings } from '../../../map/editor/bindings';
  import MapView from '../../../map/editor/MapView.svelte';
  import ToolOptions from '../../../map/editor/ToolOptions.svelte';
  import { TOOLS } from '../../../map/editor/tools';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Key from '../../../ui/Key.svelte';
  import { bind } from '../../../ui/keys';
  import { getEditor } from '../encounter-editor.svelte';
  import { KEYS } from '../keys';
  import StartingTokens from './StartingTokens.svelte';

  const TILES_AROUND_A_ROOM = 3;

  const editor = getEditor();
  const { mapEditor } = editor;
  const { ground, encounter } = $derived(editor);
  const around = $derived(ground?.room && grown(boundsOf(ground.room.rects), TILES_AROUND_A_ROOM));

  const roll = (): void => editor.generate(encounter.recipe?.place);

  getWorkbench().addKeys(() => [
    ...(ground ? editorBindings(mapEditor, editor.tools) : []),
    ...(ground?.room ? [] : [bind(KEYS.rollAgain, 'Roll a battlefield', roll)]),
  ]);
</script>

{#if ground}
  <div class="map column">
    <div class="tools rigid line-below" role="toolbar" aria-label="Tools">
      {#each editor.tools as name (name)}
        {const { label, icon, keys } = TOOLS[name]}
        <button aria-pressed={mapEditor.toolName === name} onclick={() => mapEditor.selectTool(name)}>
          <span class="row" aria-hidden="true"><Icon name={icon} size="15px" /><Key {keys} /></span>
          {label}
        </button>
      {/each}
    </div>
    {#if mapEditor.toolName === 'select' && !mapEditor.placing}
      <div class="row hint rigid smaller line-below">
        <p class="muted grow">Drag anyone to where they start.</p>
        {#if !ground.room}
          <Button keys={KEYS.rollAgain} onclick={roll}>
            {encounter.recipe ? 'Roll this place again' : 'Roll a battlefield'}
          </Button>
        {/if}
      </div>
    {:else}<ToolOptions />
    {/if}
    <MapView {around}><StartingTokens /></MapView>
  </div>
{:else}
  <div class="vacant">
    <span class="muted"><Icon name="tool-picture" size="56px" /></span>
    <h2>{encounter.room ? 'Its room has been deleted' : 'No map'}</h2>
    <p class="muted">It is fought without one, unless you choose a field or a room under Ground.</p>
    <Button keys={KEYS.rollAgain} onclick={roll}>Roll a battlefield</Button>
  </div>
{/if}

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    padding: 2px 4px;
  }
  .tools button {
    display: grid;
    flex: 1 0 auto;
    max-width: 64px;
    height: 37px;
    padding-inline: 2px;
    place-content: center;
    justify-items: center;
    border-radius: 6px;
    outline-offset: -2px;
    font-size: 10.5px;
  }
  .tools .row {
    gap: 3px;
  }
  .tools button:hover {
    background: var(--card);
  }
  .tools button[aria-pressed='true'] {
    --key: var(--on-accent);
    background: var(--accent-fill);
    color: var(--on-accent);
  }
  .hint {
    height: 40px;
    padding: 0 10px 0 14px;
  }
  .hint :global(button) {
    height: 28px;
  }
</style>
