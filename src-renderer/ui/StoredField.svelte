<script lang="ts">
  import { untrack } from 'svelte';
  import { readField, type FormField } from '#shared/forms/fields';
  import { reasonAgainst } from '#shared/util/refusal';
  import FieldInput from './FieldInput.svelte';
  import { StoredText } from './stored-text.svelte';

  interface Props {
    /** Identifies the edited object within the campaign, as the key of its draft. */
    of: string;
    field: FormField;
    value: string;
    /** Called only with text that is valid for the field. Returns the problem, or null. */
    onsave: (text: string) => string | null;
    /** See `StoredTextOptions`. */
    onLeaving?: boolean;
  }

  /** A labelled field that edits something stored. */
  const { of, field, value, onsave, onLeaving }: Props = $props();
  const stored = new StoredText({
    id: () => `${of} ${field.key}`,
    value: () => value,
    save: (text) => reasonAgainst(() => readField(field, text)) ?? onsave(text),
    onLeaving: untrack(() => onLeaving),
  }).followValue();
</script>

<FieldInput
  {field}
  {stored}
  bind:value={() => stored.text, (text) => (stored.text = text ?? '')}
  onsettle={field.kind === 'choice' || field.kind === 'toggle' ? () => stored.apply() : undefined}
/>
