<script lang="ts">
  import ProseSection from '../../ui/ProseSection.svelte';
  import { asProse } from '../../widgets/editor/edits';
  import { getPlan } from './plan.svelte';

  const plan = getPlan();
</script>

<ProseSection
  of={plan.encounter.id}
  label="DM’s notes"
  text={plan.encounter.notes}
  placeholder="What they want, how they fight, and when they give up."
  rows={5}
  onwrite={(text) => plan.change('Write the encounter’s notes', (old) => ({ ...old, notes: asProse(text) }))}
/>
