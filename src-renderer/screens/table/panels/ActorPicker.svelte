<script lang="ts">
  import { getSession } from '../../../state/contexts';

  let { value = $bindable() }: { value: string } = $props();
  const session = getSession();
</script>

<label class="row muted">
  by
  <select bind:value data-typeahead aria-label="Who acts">
    {#each session.order as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>

<style>
  select {
    width: 110px;
    min-height: 26px;
    padding-block: 0;
    color: var(--text);
  }
</style>
