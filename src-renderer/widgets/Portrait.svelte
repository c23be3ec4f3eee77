<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { pictureUrl } from '../storage/pictures.svelte';
  import { heroColourOf, iconOf, type Look } from '../ui/creature-icon';
  import Icon from '../ui/Icon.svelte';

  /** A creature's picture or icon. A hero's has her own colour, and any other takes the colour of the text. */
  const { creature, size }: { creature: Look & Pick<Creature, 'picture'>; size: string } = $props();
  const url = $derived(creature.picture && pictureUrl(creature.picture));
  const icon = $derived(iconOf(creature));
  const colour = $derived(heroColourOf(creature));
</script>

{#if url}<img
    src={url}
    alt=""
    draggable="false"
    style:width={size}
    style:outline-color={colour}
  />{:else}<Icon name={icon} {size} {colour} />{/if}

<style>
  img {
    display: block;
    border-radius: 50%;
    outline: 1.5px solid transparent;
    outline-offset: -1.5px;
  }
</style>
