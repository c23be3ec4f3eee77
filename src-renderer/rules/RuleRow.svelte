<script lang="ts">
  import type { HouseRule } from '../../src-shared/play/system';
  import { capitalised } from '../../src-shared/text';
  import FieldInput from '../ui/FieldInput.svelte';

  const props: { rule: HouseRule; value: string; onsettle: (value: string) => void } = $props();
  let value = $derived(props.value);
</script>

<div class="rule">
  <FieldInput field={{ ...props.rule, help: undefined }} bind:value onsettle={props.onsettle} />
  <p class="muted">
    {#if props.rule.standing !== 'setting'}<span class="chip">{capitalised(props.rule.standing)}</span>{/if}
    {props.rule.help}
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
