<script lang="ts">
  import Prose from '../../ui/Prose.svelte';
  import { asProse } from '../../widgets/editor/edits';
  import { getPlan } from './plan.svelte';

  const plan = getPlan();
</script>

<section>
  <h3 class="caption">DM’s notes</h3>
  <Prose
    of={plan.encounter.id}
    label="DM’s notes"
    text={plan.encounter.notes}
    placeholder="What they want, how they fight, and when they give up."
    rows={5}
    onwrite={(text) =>
      plan.change('Write the encounter’s notes', (old) => ({ ...old, notes: asProse(text) }))}
  />
</section>
