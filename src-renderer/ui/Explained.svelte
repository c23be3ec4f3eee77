<script lang="ts">
  import { Tooltip } from 'bits-ui';
  import type { Snippet } from 'svelte';

  /** Wraps a figure, and shows how it is worked out on hover or on keyboard focus. */
  const { why, children }: { why: string | undefined; children: Snippet } = $props();
</script>

{#if why}
  <Tooltip.Provider
    delayDuration={0}
    disableHoverableContent
    disableCloseOnTriggerClick
    ignoreNonKeyboardFocus
  >
    <Tooltip.Root>
      <Tooltip.Trigger type={undefined}>
        {#snippet child({ props })}<span {...props} class="explained">{@render children()}</span>{/snippet}
      </Tooltip.Trigger>
      <Tooltip.Content side="bottom" align="start" sideOffset={4}>
        {#snippet child({ wrapperProps, props })}
          <span {...wrapperProps}><span {...props} class="card" role="tooltip">{why}</span></span>
        {/snippet}
      </Tooltip.Content>
    </Tooltip.Root>
  </Tooltip.Provider>
{:else}
  <span>{@render children()}</span>
{/if}

<style>
  span {
    display: block;
  }
  .explained {
    border-radius: 4px;
    cursor: help;
  }
  .explained:is(:hover, :focus) {
    color: var(--accent);
  }
  [role='tooltip'] {
    z-index: 9;
    max-width: 280px;
    padding: 6px 10px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    color: var(--text);
    font: 12.5px / 1.4 var(--body);
    white-space: normal;
  }
</style>
