<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Something that says how it comes about, to the pointer and to the keyboard alike. */
  const { why, children }: { why: string | undefined; children: Snippet } = $props();
  const id = $props.id();
</script>

{#if why}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the focus is what shows the explanation) -->
  <span class="explained" tabindex="0" aria-describedby={id}>
    {@render children()}
    <span {id} class="card" role="tooltip">{why}</span>
  </span>
{:else}
  <span class="plain">{@render children()}</span>
{/if}

<style>
  .explained,
  .plain {
    display: block;
  }
  .explained {
    anchor-name: --explained;
    anchor-scope: --explained;
    border-radius: 4px;
    cursor: help;
  }
  .explained:is(:hover, :focus) {
    color: var(--accent);
  }
  [role='tooltip'] {
    position: fixed;
    z-index: 9;
    display: none;
    position-anchor: --explained;
    position-area: bottom span-right;
    position-try-fallbacks: flip-block, flip-inline;
    width: max-content;
    max-width: 280px;
    margin-block: 4px;
    padding: 6px 10px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 12.5px / 1.4 var(--body);
    white-space: normal;
    pointer-events: none;
  }
  .explained:is(:hover, :focus-visible) [role='tooltip'] {
    display: block;
  }
</style>
