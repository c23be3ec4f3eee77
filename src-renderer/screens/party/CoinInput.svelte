<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession } from '../../state/contexts';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';

  const { hero, coin, label }: { hero: Creature; coin: string; label: string } = $props();
  const session = getSession();
  const stored = new StoredText({
    id: () => `${hero.id} purse ${coin}`,
    value: () => '',
    save: (text) =>
      text.trim() ? session.send({ type: 'coins', targets: [hero.id], options: { [coin]: text } }) : null,
    onLeaving: true,
  });
</script>

<input
  aria-label="{label} to add or take"
  placeholder="+5 or −5"
  autocomplete="off"
  bind:value={stored.text}
  {@attach stored.watch}
/>
<Unsaved {stored} />

<style>
  input {
    width: 80px;
  }
</style>
