<!-- The Dungeons screen: the list of dungeons, or the editor for one. The drawing tools are in `map/editor`. -->
<script lang="ts">
  import { ADVENTURE_ADDRESS, dungeonLaneOf, dungeonOf } from '#shared/prep/dungeon/dungeons';
  import { notesOf } from '#shared/prep/notes';
  import { dungeonListUndoOf } from '#shared/prep/sharing/shelf-undo';
  import { getFocus, getPrep, getSession } from '../../state/contexts';
  import { resumeWorkbench } from '../../state/workbench.svelte';
  import DungeonList from './DungeonList.svelte';
  import Editor from './Editor.svelte';
  import { newDungeon } from './new-dungeon.svelte';
  import NewDungeonDialogs from './NewDungeonDialogs.svelte';

  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const bench = resumeWorkbench(session, 'dungeons');
  const dungeon = $derived(bench.opened && dungeonOf(prep.campaign, bench.opened.id));
  const opened = $derived(dungeon && bench.opened);

  function reveal(address: string): void {
    if (!address.startsWith(ADVENTURE_ADDRESS)) return bench.open(address);
    newDungeon.readAdventure({ note: notesOf(prep.campaign).get(address.slice(ADVENTURE_ADDRESS.length)) });
  }

  focus.claim({
    undo: (campaign) => (opened ? dungeonLaneOf(campaign, opened.id) : dungeonListUndoOf(campaign)),
    keys: () => bench.keys,
    reveal,
  });
</script>

{#if opened && dungeon}
  {#key opened}<Editor {...opened} first={dungeon} />{/key}
{:else}
  <DungeonList />
{/if}
<NewDungeonDialogs />
