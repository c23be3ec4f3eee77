<!-- A dungeon that a link or a search has opened beside the map, with the way in. -->
<script lang="ts">
  import { dungeonOf } from '#shared/prep/dungeon/dungeons';
  import { copyOf, entering } from '#shared/prep/encounters/visiting';
  import { presentText } from '#shared/search/links';
  import { getPrep, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import NoteText from '../../../widgets/NoteText.svelte';

  const { id }: { id: string } = $props();
  const prep = getPrep();
  const table = getTableUi();
  const { session, reader } = table;
  const dungeon = $derived(dungeonOf(prep.campaign, id));
  const from = $derived({ dungeon: id });
  const isThere = $derived(session.state.exploration.visit?.dungeon.id === id);

  function enter(): void {
    const topLevel = copyOf(prep.campaign, id, (level) => level.id === dungeon?.levels[0]?.id);
    table.send(entering(topLevel, dungeon));
    if (!isThere) return;
    reader.back();
    reader.showRoom(null);
  }
</script>

{#if dungeon}
  <section class="stack breaks" aria-label={dungeon.name}>
    <h2>{dungeon.name}</h2>
    {#if isThere}<p class="muted">The party is here.</p>
    {:else}<div class="row"><Button once onclick={enter}>Take the party in</Button></div>{/if}
    <NoteText text={presentText(session.holdings, dungeon.notes, from)} {from} />
  </section>
{:else}<p class="muted">This dungeon is gone.</p>{/if}

<style>
  section {
    gap: 6px;
    font-size: 13px;
  }
  h2 {
    font-size: 17px;
  }
</style>
