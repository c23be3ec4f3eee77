<script lang="ts">
  import { getDesk } from '../../../state/table-ui.svelte';

  let { value = $bindable() }: { value: string } = $props();
  const desk = getDesk();
</script>

<label class="row muted">
  by
  <select bind:value data-typeahead aria-label="Who acts">
    {#each desk.order as { id, name } (id)}<option value={id}>{name}</option>{/each}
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
