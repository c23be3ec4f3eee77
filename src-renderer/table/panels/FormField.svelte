<script lang="ts">
  import type { Typed } from '../../../src-shared/play/commands';
  import type { Field } from '../../../src-shared/play/fields';
  import FieldInput from '../../ui/FieldInput.svelte';

  /** One field of a form whose values are worked out from its opening state and the DM's edits. */
  const { field, form, onedit }: { field: Field; form: Typed; onedit: (key: string, text: string) => void } =
    $props();
</script>

<FieldInput {field} bind:value={() => form[field.key] ?? '', (text) => onedit(field.key, text ?? '')} />
