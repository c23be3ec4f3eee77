<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';

  /** Keeps the buttons that are seldom needed out of the map's way. Their keys work all the same. */
  const { children }: { children: Snippet } = $props();
  const id = $props.id();
  let menu: HTMLElement;

  function onkeydown({ key }: KeyboardEvent): void {
    if (!['Tab', 'Shift', 'Enter', ' '].includes(key)) menu.hidePopover();
  }
</script>

<Button popovertarget={id}>More…</Button>
<div {id} class="card" popover role="presentation" bind:this={menu} onclick={() => menu.hidePopover()}>
  {@render children()}
</div>
<svelte:window {onkeydown} />

<style>
  div:popover-open {
    position-area: top span-right;
    display: grid;
    gap: 5px;
    margin-bottom: 5px;
    padding: 6px;
    box-shadow: var(--shadow);
    color: inherit;
  }
  div :global(.row:has(> button)) {
    display: contents;
  }
  div :global(button) {
    justify-content: space-between;
  }
</style>
