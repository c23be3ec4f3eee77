<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    width: number;
    onclose: () => void;
    children: Snippet;
  }

  const { label, width, onclose, children }: Props = $props();
</script>

<!-- Never modal: every key goes on working while one is open. -->
<div
  class="backdrop"
  role="presentation"
  onpointerdown={(event) => event.target === event.currentTarget && onclose()}
>
  <div class="card" role="dialog" aria-label={label} style:width="{width}px">{@render children()}</div>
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
    display: flex;
    flex-direction: column;
    max-width: 100%;
    max-height: 100%;
    border-color: var(--edge);
    box-shadow: var(--shadow);
  }
</style>
