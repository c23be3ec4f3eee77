<!-- Lets the mouse alone pick several targets, for as long as its panel is open. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getTableUi } from '../../../state/contexts';

  const table = getTableUi();
  onDestroy(() => (table.picksSeveral = false));
</script>

<!-- The panel's field keeps the focus, so that the DM can type on. -->
<button
  type="button"
  class="row rigid"
  role="checkbox"
  aria-checked={table.picksSeveral}
  title="Each click adds a target or takes it away, as it does with Shift"
  onmousedown={(event) => event.preventDefault()}
  onclick={() => (table.picksSeveral = !table.picksSeveral)}
>
  <span class="box" aria-hidden="true">{table.picksSeveral ? '✓' : ''}</span>
  Several targets
</button>

<style>
  button {
    align-self: start;
    gap: 6px;
    min-height: 26px;
  }
  .box {
    width: 16px;
    height: 16px;
    border: 1px solid var(--muted);
    border-radius: 3px;
    font-size: 12px;
    line-height: 14px;
    text-align: center;
  }
  [aria-checked='true'] .box {
    border-color: var(--accent-fill);
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
