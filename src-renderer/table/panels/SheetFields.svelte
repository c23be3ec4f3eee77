<script lang="ts">
  import type { Typed } from '../../../src-shared/play/commands';
  import { getDesk } from '../desk.svelte';
  import FormField from './FormField.svelte';

  const { form, onedit }: { form: Typed; onedit: (key: string, text: string) => void } = $props();
  const { sheetFields } = getDesk().session.system;
  const groups = [...new Set(sheetFields.flatMap(({ group }) => group ?? []))];
</script>

{#each groups as group (group)}
  {const fields = sheetFields.filter((field) => field.group === group)}
  <fieldset
    class="fields"
    aria-label={group}
    style:--columns={fields.every(({ kind }) => kind === 'number') ? 3 : 2}
  >
    {#each fields as field (field.key)}
      <FormField {field} {form} {onedit} />
    {/each}
  </fieldset>
{/each}

<style>
  fieldset {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
</style>
