<script lang="ts">
  import ProseSection from '../../widgets/ProseSection.svelte';
  import { asProse } from '../../widgets/editor/edits';
  import { getEditor } from './encounter-editor.svelte';

  const editor = getEditor();
</script>

<ProseSection
  of={editor.encounter.id}
  label="DM’s notes"
  text={editor.encounter.notes}
  placeholder="What they want, how they fight, and when they give up."
  rows={5}
  onwrite={(text) =>
    editor.change('Write the encounter’s notes', (old) => ({ ...old, notes: asProse(text) }))}
/>
