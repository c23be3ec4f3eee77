<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';
  import Tabs from '../../ui/Tabs.svelte';

  interface Props {
    tabs: Record<Tab, string>;
    tab: Tab;
    children: Snippet;
  }

  let { tabs, tab = $bindable(), children }: Props = $props();
</script>

<div class="side-column">
  <Tabs label="Parts of the encounter" {tabs} bind:value={tab} />
  <div class="body scrolls" role="tabpanel" aria-label={tabs[tab]}>{@render children()}</div>
</div>

<style>
  .side-column {
    border-right: 1px solid var(--line);
  }
  .side-column > :global([role='tablist']) {
    height: 42px;
    padding: 0 14px;
    align-items: stretch;
  }
  .body,
  .body :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  .body {
    flex: 1;
    gap: 16px;
    padding: 12px;
    font-size: 13px;
  }
  .body :global(.aside) {
    color: var(--muted);
    font-size: 12px;
  }
</style>
