<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { pictureUrl } from '../storage/pictures.svelte';
  import { iconOf } from '../ui/creature-icon';
  import Icon from '../ui/Icon.svelte';

  const { creature, size }: { creature: Pick<Creature, 'name' | 'side' | 'icon' | 'picture'>; size: string } =
    $props();
  const url = $derived(creature.picture && pictureUrl(creature.picture));
</script>

{#if url}<img src={url} alt="" draggable="false" style:width={size} />{:else}<Icon
    name={iconOf(creature)}
    {size}
  />{/if}

<style>
  img {
    display: block;
    border-radius: 50%;
  }
</style>
