<script lang="ts">
  import { LONGEST_NOTE } from '../../../src-shared/play/decide';
  import type { Field } from '../../../src-shared/play/fields';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getDesk } from '../desk.svelte';
  import PanelForm from './PanelForm.svelte';

  const NOTE: Field = {
    key: 'note',
    label: 'Why you allow it, if you want that in the log',
    kind: 'text',
    longest: LONGEST_NOTE,
    blank: '',
  };

  const { reason }: { reason: string } = $props();
  const { session } = getDesk();
  let note = $state('');
</script>

<PanelForm
  title="The rules say no"
  hint="You have the last word."
  confirm="Overrule"
  onconfirm={() => session.overrule(note)}
  unfocused
>
  <p role="alert">{reason}</p>
  <FieldInput field={NOTE} bind:value={note} />
</PanelForm>

<style>
  p {
    font-size: 15px;
  }
</style>
