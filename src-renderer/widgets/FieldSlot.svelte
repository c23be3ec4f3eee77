<script lang="ts">
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import FieldInput from '../ui/FieldInput.svelte';

  /** One field of a form whose values are worked out from its opening state and the DM's edits. */
  const {
    field,
    form,
    onedit,
  }: { field: FormField; form: RawFields; onedit: (key: string, text: string) => void } = $props();
</script>

<FieldInput {field} bind:value={() => form[field.key] ?? '', (text) => onedit(field.key, text ?? '')} />
