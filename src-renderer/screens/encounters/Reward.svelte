<script lang="ts">
  import StoredField from '../../ui/StoredField.svelte';
  import { numberField, wholeNumber } from '../../widgets/editor/edits';
  import ParcelPicker from '../../widgets/editor/ParcelPicker.svelte';
  import { getEditor } from './encounter-editor.svelte';

  const EXPERIENCE = numberField('Experience, for the party to share', 0, 9_999_999, 'none');

  const editor = getEditor();
  const { encounter } = $derived(editor);
</script>

<section>
  <h3 class="caption">Loot</h3>
  <ParcelPicker
    ids={encounter.parcels}
    name={encounter.name}
    onchange={(parcels) => editor.changeOrNotify('Change the loot', { parcels })}
  />
</section>
{#if editor.campaign.system.sheet.experience}
  <StoredField
    of={encounter.id}
    field={EXPERIENCE}
    value={`${encounter.experience || ''}`}
    onsave={(text) =>
      editor.change('Set the experience', (old) => ({ ...old, experience: wholeNumber(text) }))}
  />
{/if}
<p class="aside">The Table offers it once the encounter is won.</p>
