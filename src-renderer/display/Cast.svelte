<script lang="ts">
  import type { Table } from '../../src-shared/display/message';
  import type { SeenCreature } from '../../src-shared/play/players/view';
  import { castOf } from './cast';
  import { shrinkToFit } from './fitting';
  import Plate from './Plate.svelte';

  interface Props {
    view: Table['view'];
    pictures: Record<string, string>;
    upright?: boolean;
    only?: SeenCreature[];
  }

  const { view, pictures, upright = false, only }: Props = $props();
  const cast = $derived(only ?? castOf(view));
</script>

<div class={['box', { upright }]} {@attach shrinkToFit(cast, upright ? 0.3 : 0.5)}>
  <ol aria-label={view.fighting ? 'Turn order' : 'Who is here'}>
    {#each cast as creature, place (place)}<Plate {creature} {view} {pictures} {upright} />{/each}
  </ol>
</div>

<style>
  .box {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    padding-top: 0.6em;
  }
  .upright {
    display: grid;
  }
  .upright ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em 0.7em;
    margin-block: auto;
    padding-top: 0.8em;
  }
</style>
