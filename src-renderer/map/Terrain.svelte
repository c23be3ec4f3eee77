<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { mapBitmap } from '../storage/pictures.svelte';
  import TerrainPieces from './TerrainPieces.svelte';

  /** The map, over its stored picture where it has one. */
  const props: Omit<ComponentProps<typeof TerrainPieces>, 'picture'> = $props();
  let picture: ImageBitmap | null = $state.raw(null);
  const hash = $derived(props.dressing?.underlay?.hash);

  $effect(() => {
    const wanted = hash;
    picture = null;
    if (wanted) void mapBitmap(wanted).then((bitmap) => wanted === hash && (picture = bitmap));
  });
</script>

<TerrainPieces {...props} {picture} />
