<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { KEYS } from './bindings';
  import { getDrafting } from './drafting.svelte';

  const MOST_BUTTONS = 5;
  const drafting = getDrafting();
  const { tool, options, placing } = $derived(drafting);
</script>

<div class="row rigid smaller line-below" role="group" aria-label="Tool options">
  {#if placing}
    <p class="grow" role="status">{placing.hint}</p>
    <Button keys="Escape" onclick={() => drafting.escape()}>Cancel</Button>
  {:else}
    {#if options.length > MOST_BUTTONS}
      <select
        aria-label={tool.label}
        bind:value={drafting.option}
        onchange={({ currentTarget }) => currentTarget.blur()}
      >
        {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    {:else}
      {#each options as { value, label }, at (value)}
        <Button
          keys={String(at + 1)}
          aria-pressed={drafting.option === value}
          onclick={() => (drafting.option = value)}
        >
          {label}
        </Button>
      {/each}
    {/if}
    <p class="muted grow">{tool.hint}</p>
    {#if drafting.canPaste && drafting.toolName === 'select'}
      <Button keys={KEYS.paste} onclick={() => drafting.paste()}>Paste</Button>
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
