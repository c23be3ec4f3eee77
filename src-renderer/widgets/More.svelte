<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import { placeAfterArrow } from '../ui/list-keys';

  /** Keeps the buttons that are seldom needed out of the map's way. Their keys work all the same. */
  const { children }: { children: Snippet } = $props();
  let open = $state(false);
  let menu: HTMLElement | null = $state(null);

  /** Up and Down move between the buttons. Any key of the app's closes the menu, and then does its own work. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!open || !menu) return;
    const buttons = [...menu.querySelectorAll('button:enabled')] as HTMLElement[];
    const place = placeAfterArrow(event, buttons.indexOf(event.target as HTMLElement), buttons.length);
    if (place !== null) {
      event.preventDefault();
      buttons[place]?.focus();
    } else if (!['Tab', 'Shift', 'Enter', ' '].includes(event.key)) open = false;
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger>
    {#snippet child({ props })}<Button {...props} aria-haspopup={null}>More…</Button>{/snippet}
  </Popover.Trigger>
  <Popover.Content
    bind:ref={menu}
    side="top"
    align="start"
    sideOffset={5}
    trapFocus={false}
    onOpenAutoFocus={(event) => event.preventDefault()}
    onCloseAutoFocus={(event) => menu?.contains(document.activeElement) || event.preventDefault()}
    onclick={() => (open = false)}
  >
    {#snippet child({ wrapperProps, props })}
      <div {...wrapperProps}><div {...props} class="card" role={null}>{@render children()}</div></div>
    {/snippet}
  </Popover.Content>
</Popover.Root>
<svelte:window {onkeydowncapture} />

<style>
  .card {
    z-index: 9;
    display: grid;
    gap: 5px;
    padding: 6px;
    box-shadow: var(--shadow);
  }
  .card :global(.row:has(> button)) {
    display: contents;
  }
  .card :global(button) {
    justify-content: space-between;
  }
</style>
