<script lang="ts">
  import type { Typed } from '../../../src-shared/play/commands';
  import type { Field } from '../../../src-shared/play/fields';
  import { getDesk } from '../desk.svelte';
  import FormField from './FormField.svelte';

  const { form, onedit }: { form: Typed; onedit: (key: string, text: string) => void } = $props();
  const { sheetFields } = getDesk().session.system;
  const groups = [...new Set(sheetFields.flatMap(({ group }) => group ?? []))];
</script>

{#snippet fieldset(group: string, fields: readonly Field[])}
  <fieldset
    class="fields"
    aria-label={group}
    style:--columns={fields.every(({ kind }) => kind === 'number') ? 3 : 2}
  >
    {#each fields as field (field.key)}<FormField {field} {form} {onedit} />{/each}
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
