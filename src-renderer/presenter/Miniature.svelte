<script lang="ts">
  import type { Showing } from '#shared/ipc/display/message';
  import type { Camera } from '../map/camera.svelte';
  import Screen from '../player/Screen.svelte';
  import { getPresenter } from './presenter.svelte';

  /** The players' own page at the TV's own size, scaled to fit this box. */
  interface Props {
    showing: Showing;
    width: number;
    camera?: Camera;
  }

  const { showing, width, camera }: Props = $props();
  const presenter = getPresenter();
  const { page } = $derived(presenter.sizes);
  const height = $derived((width * 9) / 16);
  const scale = $derived(Math.min(width / page.width, height / page.height));
</script>

<div class="miniature" style:width="{width}px" style:height="{height}px" aria-hidden="true">
  <div style:scale><Screen {showing} width={page.width} height={page.height} {camera} /></div>
</div>

<style>
  .miniature {
    position: relative;
    contain: strict;
    border-radius: 6px;
    background: black;
  }
  .miniature div {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }
</style>
