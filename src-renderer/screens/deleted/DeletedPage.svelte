<script lang="ts" module>
  export const RESTORE_KEY = 'B';
</script>

<script lang="ts">
  import type { Deleted } from '#shared/prep/deleted/tracker';
  import Thumbnail from '../../map/Thumbnail.svelte';
  import { MOMENT } from '../../storage/copies/wording';
  import Button from '../../ui/Button.svelte';

  const { entry, onrestore }: { entry: Deleted; onrestore: () => void } = $props();
  const { kind, name, from, at, how, text, map } = $derived(entry);

  /** Ignores the second click of a double click, which would land on the next entry's button and restore that too. */
  function onclick({ detail }: MouseEvent): void {
    if (detail <= 1) onrestore();
  }
</script>

<article class="page stack" aria-label={name}>
  <header class="row">
    <h2 class="grow clipped">{name}</h2>
    <Button look="primary" keys={RESTORE_KEY} {onclick}>Bring it back</Button>
  </header>
  <p class="muted">{from === undefined ? kind : `${kind}, from ${from}`} · {MOMENT.format(at)} · {how}</p>
  {#if map}<div class="card map"><Thumbnail level={map} side={1000} keyed /></div>{/if}
  {#if text}<p class="text breaks">{text}</p>{/if}
</article>

<style>
  article {
    align-content: start;
    gap: 10px;
    padding-top: 20px;
  }
  h2 {
    font: 500 27px / 1.2 var(--title);
  }
  header :global(button) {
    flex: none;
  }
  .map {
    height: 300px;
    padding: 8px;
    background: var(--ground);
  }
  .text {
    font-size: 14.5px;
    white-space: pre-wrap;
  }
</style>
