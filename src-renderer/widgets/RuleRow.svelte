<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { Snippet } from 'svelte';
  import type { HouseRule } from '#shared/rules/system/house-rules';

  /** `children` is the rule's field. It is given the rule without its help, which stands beside it. */
  const { rule, children }: { rule: HouseRule; children: Snippet<[HouseRule]> } = $props();
</script>

<div class="rule">
  {@render children({ ...rule, help: undefined })}
  <p class="muted">
    {#if rule.standing !== 'setting'}<span class="chip">{upperFirst(rule.standing)}</span>{/if}
    {rule.help}
  </p>
</div>

<style>
  .rule {
    display: grid;
    grid-template-columns: 240px 1fr;
    align-items: center;
    grid-auto-flow: dense;
    gap: 2px 20px;
    padding: 8px 0;
  }
  .rule > :global(.field) {
    align-self: center;
  }
  .rule :global(label) {
    white-space: normal;
  }
  .chip {
    color: var(--text);
  }
</style>
