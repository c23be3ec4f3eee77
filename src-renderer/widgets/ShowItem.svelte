<script lang="ts">
  import { asKnownNow } from '#shared/features/secrecy/enchantments';
  import { seenItem } from '#shared/features/spoils/cards';
  import type { Exhibit } from '#shared/ipc/display/message';
  import type { Item } from '#shared/model/item';
  import { getSession } from '../state/contexts';
  import ShowButton from './ShowButton.svelte';

  /** Puts the players' version of an item's card on the player display. */
  const { item }: { item: Item } = $props();
  const session = getSession();
  const card = $derived(seenItem(session.system, item, session.state.house));

  /** The returned function outlives this component, so it must read no prop. */
  const following = (shown: Item) => (): Exhibit => {
    void session.revision;
    const { system, state } = session.game;
    return { kind: 'card', card: seenItem(system, asKnownNow(system, state, shown), state.house) };
  };
</script>

<ShowButton exhibit={{ kind: 'card', card }} what={item.name} renewed={following(item)} />
