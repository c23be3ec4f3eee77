<script lang="ts" generics="Thing">
  import type { Slot } from '#shared/rules/activity-form/slots';
  import SlotInput from './SlotInput.svelte';

  const { slots, onchange }: { slots: readonly Slot<Thing>[]; onchange: (changed: Thing) => void } = $props();
</script>

{#if slots.length > 0}
  <div class="wrap grow">
    {#each slots as input (input.field.key)}<SlotInput {input} {onchange} />{/each}
  </div>
{/if}

<style>
  div {
    gap: 4px 8px;
  }
</style>
