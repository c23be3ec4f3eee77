<!-- The picture of a region, as large as fits, with the pins that players know. -->
<script lang="ts">
  import type { Exhibit } from '#shared/ipc/display/message';
  import PinMark from '../ui/PinMark.svelte';

  const { region, url }: { region: Extract<Exhibit, { kind: 'region' }>; url: string | undefined } = $props();
  let ratio = $state(1);
</script>

<div class="room">
  <div class="picture" style:--ratio={ratio}>
    <img
      src={url}
      alt=""
      onload={({ currentTarget }) => {
        const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
        ratio = naturalWidth / naturalHeight;
      }}
    />
    {#each region.pins as pin, nth (nth)}
      <div class="pin" style:left="{pin.x}%" style:top="{pin.y}%"><PinMark {...pin} /></div>
    {/each}
  </div>
</div>
{#if region.title}<h1 class="clipped">{region.title}</h1>{/if}

<style>
  .room {
    display: grid;
    flex: 1;
    place-items: center;
    width: 100%;
    container-type: size;
  }
  .picture {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .pin {
    position: absolute;
    font-size: 1.1em;
  }
  h1 {
    flex: none;
    max-width: 90%;
    margin-block: -0.2em 0.2em;
    font-size: 2em;
  }
</style>
