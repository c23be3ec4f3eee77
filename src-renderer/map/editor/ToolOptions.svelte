<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { KEYS } from './bindings';
  import { getMapEditor } from './map-editor.svelte';

  const MOST_BUTTONS = 5;
  const mapEditor = getMapEditor();
  const { tool, options, placing } = $derived(mapEditor);
</script>

<div class="row rigid smaller line-below" role="group" aria-label="Tool options">
  {#if placing}
    <p class="grow" role="status">{placing.hint}</p>
    <Button keys="Escape" onclick={() => mapEditor.escape()}>Cancel</Button>
  {:else}
    {#if options.length > MOST_BUTTONS}
      <select
        aria-label={tool.label}
        bind:value={mapEditor.option}
        onchange={({ currentTarget }) => currentTarget.blur()}
      >
        {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {:else}
      {#each options as { value, label }, at (value)}
        <Button
          keys={String(at + 1)}
          aria-pressed={mapEditor.option === value}
          onclick={() => (mapEditor.option = value)}
        >
          {label}
        </Button>
      {/each}
    {/if}
    <p class="muted grow">{tool.hint}</p>
    {#if mapEditor.canPaste && mapEditor.toolName === 'select'}
      <Button keys={KEYS.paste} onclick={() => mapEditor.paste()}>Paste</Button>
    {/if}
  {/if}
</div>

<style>
  div {
    gap: 4px;
    height: 40px;
    padding: 0 10px;
  }
  div :global(button) {
    flex: none;
    height: 28px;
    padding-inline: 7px;
  }
  select {
    width: 200px;
    min-height: 28px;
  }
  p {
    margin-left: 4px;
    line-height: 1.15;
  }
</style>
