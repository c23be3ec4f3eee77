<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FormField } from '#shared/forms/fields';
  import { getSession } from '../state/contexts';

  /** The groups of a sheet, with `input` for each field. `without` are fields that the form has asked for already. */
  const {
    input,
    without = [],
    unfolded = false,
  }: { input: Snippet<[FormField]>; without?: readonly FormField[]; unfolded?: boolean } = $props();
  const session = getSession();
  const sheetFields = session.system.sheet.fields;
  const groups = [...new Set(sheetFields.flatMap(({ group }) => group ?? []))];
</script>

{#snippet fieldset(group: string, fields: readonly FormField[])}
  <fieldset
    class="fields line-above"
    aria-label={group}
    style:--columns={fields.every(({ kind }) => kind === 'number') ? 3 : 2}
  >
    {#each fields as field (field.key)}{@render input(field)}{/each}
  </fieldset>
{/snippet}

{#each groups as group (group)}
  {const fields = sheetFields.filter((field) => field.group === group && !without.includes(field))}
  {#if fields.every(({ rare }) => rare)}
    <details open={unfolded}>
      <summary class="muted">{group}</summary>{@render fieldset(group, fields)}
    </details>
  {:else}
    {@render fieldset(group, fields)}
  {/if}
{/each}

<style>
  summary {
    cursor: pointer;
  }
  fieldset {
    align-items: end;
    padding-top: 6px;
  }
  /* Three fields abreast leave little room, so a long label takes a second line. */
  fieldset :global(.field-label) {
    line-height: 1.15;
    white-space: normal;
  }
</style>
