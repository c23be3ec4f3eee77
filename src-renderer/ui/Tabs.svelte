<script lang="ts" generics="Tab extends string">
  let {
    label,
    tabs,
    value = $bindable(),
  }: { label: string; tabs: Partial<Record<Tab, string>>; value: Tab } = $props();
</script>

<div class="row" role="tablist" aria-label={label}>
  {#each Object.entries(tabs) as [tab, name] (tab)}
    <button type="button" role="tab" aria-selected={value === tab} onclick={() => (value = tab as Tab)}>
      {name}
    </button>
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 20px;
    border-bottom: 1px solid var(--line);
  }
  button {
    padding: 7px 0;
    color: var(--muted);
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
