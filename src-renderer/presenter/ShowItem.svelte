<script lang="ts">
  import { seenItem } from '../../src-shared/play/loot/cards';
  import type { Item } from '../../src-shared/play/state';
  import { getDesk } from '../table/desk.svelte';
  import ShowButton from './ShowButton.svelte';

  /** Puts the players' version of an item's card on the player display. */
  const { item }: { item: Item } = $props();
  const { session } = getDesk();
  const card = $derived(seenItem(session.system, item, session.state.house));
</script>

<ShowButton exhibit={{ kind: 'card', card }} what={item.name} />
