<script lang="ts">
  import type { Tile } from '#shared/grid/geometry';
  import type { Level } from '#shared/model/dungeon';
  import { renderLevel } from './render';

  interface Props {
    level: Level;
    /** About how many pixels its longer side is drawn with. */
    side: number;
    players?: boolean;
    keyed?: boolean;
    blotted?: readonly Tile[];
  }

  const { level, side, players, keyed, blotted }: Props = $props();

  function show(holder: HTMLElement): () => void {
    let isCurrent = true;
    const tilePixels = Math.ceil(side / Math.max(level.field.width, level.field.height));
    void renderLevel(level, { tilePixels, players, keyed, blotted }).then(
      (canvas) => isCurrent && holder.replaceChildren(canvas),
    );
    return () => (isCurrent = false);
  }
</script>

<span aria-hidden="true" {@attach show}></span>

<style>
  span,
  span :global(canvas) {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
</style>
