<script lang="ts">
  import { Dialog } from 'bits-ui';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    width: number;
    /** Called on a click beside the card. Leave it out where a stray click would lose work. */
    onclose?: () => void;
    children: Snippet;
  }

  /** A card over the window that keeps Tab inside it. The app's keys go on working, and the app handles Esc. */
  const { label, width, onclose, children }: Props = $props();
  /** The content takes the focus itself, so it waits until the library has noted where to return the focus. */
  let isReady = $state(false);
</script>

<div
  class="backdrop"
  role="presentation"
  onpointerdown={(event) => event.target === event.currentTarget && onclose?.()}
>
  <Dialog.Root open>
    <Dialog.Content
      escapeKeydownBehavior="ignore"
      interactOutsideBehavior="ignore"
      preventScroll={false}
      preventOverflowTextSelection={false}
      onOpenAutoFocus={(event) => (event.preventDefault(), (isReady = true))}
    >
      {#snippet child({ props })}
        <div
          {...props}
          class="card raised column"
          aria-label={label}
          aria-modal="false"
          style:width="{width}px"
          style:contain="none"
        >
          {#if isReady}{@render children()}{/if}
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Root>
</div>

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 10;
    display: flex;
    align-items: start;
    justify-content: center;
    padding: 56px 24px 24px;
    background: rgb(0 0 0 / 30%);
  }
  .card {
    max-width: 100%;
    max-height: 100%;
    outline: none;
  }
</style>
