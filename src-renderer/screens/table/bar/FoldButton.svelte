<script lang="ts">
  import { layout, type PanelName } from '../../../state/layout.svelte';
  import { withKey } from '../../../ui/keys';
  import { PANEL_KEYS } from '../controls/keys';

  const NAMES = { order: 'the turn order', side: 'the side panel' };

  const { panel }: { panel: PanelName } = $props();
  const isFolded = $derived(layout.values[panel].folded);
  const label = $derived(`${isFolded ? 'Unfold' : 'Fold away'} ${NAMES[panel]}`);
</script>

<button
  class={['rigid', panel, { folded: isFolded }]}
  aria-label={label}
  title={withKey(label, PANEL_KEYS[panel])}
  onclick={() => layout.toggleFold(panel)}
>
  <span></span>
</button>

<style>
  button {
    display: grid;
    place-items: center;
    width: 24px;
    color: var(--muted);
  }
  button:hover {
    color: var(--text);
  }
  /* A small window, with the panel filled in while it is open. */
  span {
    width: 17px;
    height: 13px;
    border: 1.5px solid;
    border-radius: 3px;
    background: linear-gradient(to right, currentColor 36%, transparent 0);
  }
  .side span {
    scale: -1 1;
  }
  .folded span {
    background: linear-gradient(to right, transparent 26%, currentColor 0 36%, transparent 0);
  }
</style>
