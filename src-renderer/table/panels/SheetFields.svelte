<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Field } from '../../../src-shared/play/fields';
  import { getDesk } from '../desk.svelte';

  /** The groups of a sheet, with `input` for each field. */
  const { input }: { input: Snippet<[Field]> } = $props();
  const { sheetFields } = getDesk().session.system;
  const groups = [...new Set(sheetFields.flatMap(({ group }) => group ?? []))];
</script>

{#snippet fieldset(group: string, fields: readonly Field[])}
  <fieldset
    class="fields"
    aria-label={group}
    style:--columns={fields.every(({ kind }) => kind === 'number') ? 3 : 2}
  >
    {#each fields as field (field.key)}{@render input(field)}{/each}
  </fieldset>
{/snippet}

{#each groups as group (group)}
  {const fields = sheetFields.filter((field) => field.group === group)}
  {#if fields.every(({ rare }) => rare)}
    <details><summary class="muted">{group}</summary>{@render fieldset(group, fields)}</details>
  {:else}
    {@render fieldset(group, fields)}
  {/if}
{/each}

<style>
  summary {
    cursor: pointer;
  }
  fieldset {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
</style>
