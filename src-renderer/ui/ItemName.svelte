<script lang="ts">
  import { itemText } from '#shared/features/inventory/kit';
  import type { Rarity } from '#shared/model/find';

  const { name, count = 1, rarity }: { name: string; count?: number; rarity: Rarity } = $props();
</script>

<strong class={['bold', 'breaks', rarity]}>{itemText({ name, count })}</strong>

<style>
  .common {
    color: color-mix(in srgb, var(--text) 45%, light-dark(#666, #aaa));
  }
  .magic {
    color: var(--blue);
  }
  .rare {
    color: var(--yellow);
  }
  .unique {
    color: var(--brown);
  }
</style>
