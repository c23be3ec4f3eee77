<!-- The dungeon editor's side panel: the form for whatever is selected, or else the level's list of rooms. -->
<script lang="ts">
  import { capitalize, upperFirst } from 'es-toolkit';
  import { doorTitle } from '#shared/prep/dungeon/building';
  import type { Clip, Selection } from '#shared/prep/dungeon/selection';
  import type { PreparedFight } from '#shared/prep/encounters/on-level';
  import { KEYS } from '../../../map/editor/bindings';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import Button from '../../../ui/Button.svelte';
  import TrapForm from '../../../widgets/editor/TrapForm.svelte';
  import KeyList from './KeyList.svelte';
  import LevelForm from './LevelForm.svelte';
  import PictureForm from './PictureForm.svelte';
  import RoomForm from './RoomForm.svelte';
  import SelectionForm from './SelectionForm.svelte';
  import StairForm from './StairForm.svelte';
  import WanderingForm from './WanderingForm.svelte';

  const { fights }: { fights: ReadonlyMap<string, PreparedFight> } = $props();
  const mapEditor = getMapEditor();
  const { clip, selection, level } = $derived(mapEditor);
  const id = $derived(selection && selection.kind !== 'area' ? selection.id : null);
  const room = $derived(
    level.rooms.find((each) =>
      selection?.kind === 'foe'
        ? each.foes.some((foe) => foe.id === id)
        : selection?.kind === 'room' && each.id === id,
    ),
  );
  const stair = $derived(clip?.stairs[0]);
  const trap = $derived(clip?.traps[0]);

  function headingOf({ kind }: Selection, { name, doors: [door], scenery: [scenery] }: Clip): string {
    if (kind === 'room') return name;
    if (kind === 'foe') return upperFirst(name);
    if (kind === 'door' && door) return capitalize(doorTitle(door));
    if (kind === 'scenery' && scenery) return capitalize(scenery.name);
    return kind === 'stair' && stair ? `Stairs ${stair.way}` : upperFirst(kind);
  }
</script>

<aside class="scrolls stack" aria-label="The key">
  {#if clip && selection}
    <div class="row actions smaller">
      <Button look="quiet" keys="Escape" onclick={() => (mapEditor.selection = null)}>Key</Button>
      <span class="grow"></span>
      <Button keys={KEYS.copy} onclick={() => mapEditor.copy()}>Copy</Button>
      <Button keys={KEYS.erase} onclick={() => mapEditor.erase()}>Erase</Button>
    </div>
    {#if selection.kind !== 'trap'}<h2 class="breaks">{headingOf(selection, clip)}</h2>{/if}
    {#key `${level.id} ${room?.id ?? id}`}
      {#if room}<RoomForm {room} fight={fights.get(room.id)} />
      {:else if selection.kind === 'stair' && stair}<StairForm {stair} />
      {:else if selection.kind === 'trap' && trap}<TrapForm {trap} />
      {:else}<SelectionForm {clip} />
      {/if}
    {/key}
  {:else if mapEditor.toolName === 'picture'}
    {#key level.id}<PictureForm />{/key}
  {:else}
    <KeyList {fights} />
    {#key level.id}<LevelForm />{/key}
    <WanderingForm />
  {/if}
</aside>

<style>
  aside {
    gap: 10px;
    align-content: start;
    padding: 10px 12px 16px;
    border-left: 1px solid var(--line);
    background: var(--panel);
  }
  .actions {
    gap: 4px;
    margin-left: -8px;
  }
  .actions :global(button) {
    height: 26px;
    padding-inline: 7px;
  }
  aside :global {
    h3 {
      margin-bottom: 5px;
    }
    .pair {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 6px 8px;
    }
    .entry {
      width: 100%;
      min-height: 30px;
      padding: 3px 6px;
      border-radius: 6px;
    }
    .entry:hover {
      background: var(--card);
      color: var(--accent);
    }
    .aside {
      color: var(--muted);
      font-size: 12px;
    }
  }
</style>
