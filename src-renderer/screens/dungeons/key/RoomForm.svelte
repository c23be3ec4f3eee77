<script lang="ts">
  import { untrack } from 'svelte';
  import { chestsIn } from '#shared/features/spoils/plunder';
  import { sceneryAt } from '#shared/grid/lookup';
  import type { Room } from '#shared/model/dungeon';
  import { furnished } from '#shared/prep/dungeon/building';
  import { renumbered, trapsIn } from '#shared/prep/dungeon/key';
  import type { PreparedFight } from '#shared/prep/encounters/on-level';
  import { contentsOf } from '#shared/prep/loot/wording';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import { TOOLS } from '../../../map/editor/tools';
  import { getFocus, getPrep } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import NoteProse from '../../../widgets/NoteProse.svelte';
  import ProseSection from '../../../widgets/ProseSection.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import {
    asProse,
    nameField,
    numberField,
    wholeNumber,
    withRoomChanged,
  } from '../../../widgets/editor/edits';
  import ParcelPicker from '../../../widgets/editor/ParcelPicker.svelte';
  import RoomActions from './RoomActions.svelte';
  import RoomFoes from './RoomFoes.svelte';

  /** The parent recreates this form for each room, so the ids are read once. */
  const { room, fight }: { room: Room; fight: PreparedFight | undefined } = $props();
  const prep = getPrep();
  const focus = getFocus();
  const mapEditor = getMapEditor();
  const { level, dungeon } = $derived(mapEditor);
  const [levelId, id] = untrack(() => [level.id, room.id]);

  const of = `${mapEditor.id} ${levelId} ${id}`;

  const writerOf = (key: 'readAloud' | 'notes' | 'loot', what: string) => (text: string) =>
    mapEditor.change(
      `Write a room’s ${what}`,
      (old) => withRoomChanged(old, id, { [key]: asProse(text) }),
      levelId,
    );

  const addChest = (): void =>
    mapEditor.askForTile('Click where the chest stands.', (tile) => {
      const problem = mapEditor.change('Add a chest', (old, newId) => furnished(old, [tile], 'chest', newId));
      const chest = sceneryAt(mapEditor.level.field, tile);
      if (problem === null && chest) mapEditor.selection = { kind: 'scenery', id: chest.id };
      return problem;
    });

  const removeFromKey = (): void =>
    void mapEditor.report(
      mapEditor.change(`Take room ${room.number} out of the key`, (old) => ({
        ...old,
        rooms: old.rooms.filter((each) => each.id !== id),
      })),
    );
</script>

<div class="names">
  <StoredField
    {of}
    field={numberField('Number', 1, 9999)}
    value={`${room.number}`}
    onLeaving
    onsave={(text) =>
      mapEditor.editDungeon('Renumber a room', (old) => renumbered(old, room, wholeNumber(text)))}
  />
  <StoredField
    {of}
    field={{ ...nameField('Room’s name', 'such as Guardroom'), wide: false }}
    value={room.name}
    onsave={(text) =>
      mapEditor.change('Name a room', (old) => withRoomChanged(old, id, { name: text.trim() }), levelId)}
  />
</div>
<RoomActions id={mapEditor.id} {dungeon} {level} {room} />
<RoomFoes {room} {fight} />
<ProseSection
  from={{ dungeon: mapEditor.id }}
  {of}
  label="Read aloud"
  text={room.readAloud}
  placeholder="What the party sees on coming in."
  rows={2}
  onwrite={writerOf('readAloud', 'read-aloud text')}
/>
<ProseSection
  from={{ dungeon: mapEditor.id }}
  {of}
  label="DM’s notes"
  text={room.notes}
  placeholder="What only you know."
  rows={2}
  onwrite={writerOf('notes', 'notes')}
/>
<section>
  <h3 class="caption">Traps</h3>
  {#each trapsIn(level, room) as trap (trap.id)}
    <button class="entry row" onclick={() => (mapEditor.selection = { kind: 'trap', id: trap.id })}>
      <Icon name="tool-trap" size="18px" /><span class="clipped">{trap.raw.name}</span>
    </button>
  {/each}
  {#each fight?.encounter.traps ?? [] as trap (trap.id)}
    <button class="entry row" onclick={() => focus.goTo('encounters', fight?.encounter.id)}>
      <Icon name="tool-trap" size="18px" /><span class="clipped">{trap.raw.name}</span><span class="aside">
        in its encounter
      </span>
    </button>
  {/each}
  <Button keys={TOOLS.trap.keys} onclick={() => mapEditor.selectTool('trap')}>Lay a trap</Button>
</section>
<section>
  <h3 class="caption">Loot</h3>
  <ParcelPicker
    ids={room.parcels ?? []}
    name={room.name || `Room ${room.number}`}
    onchange={(parcels) =>
      mapEditor.report(
        mapEditor.change('Change a room’s parcels', (old) => withRoomChanged(old, id, { parcels }), levelId),
      )}
  />
  {#each chestsIn(level, room) as chest (chest.id)}
    <button class="entry row" onclick={() => (mapEditor.selection = { kind: 'scenery', id: chest.id })}>
      <Icon name="tool-furniture" size="18px" /><span class="clipped">
        {chest.name}: {contentsOf(prep.campaign, chest)}
      </span>
    </button>
  {/each}
  <div class="chest"><Button onclick={addChest}>Add a chest</Button></div>
  <NoteProse
    from={{ dungeon: mapEditor.id }}
    {of}
    label="Loot"
    text={room.loot}
    placeholder="Anything else that can be carried off."
    rows={1}
    onwrite={writerOf('loot', 'loot')}
  />
</section>
<Button look="quiet" onclick={removeFromKey}>Remove the room, and keep its floor</Button>

<style>
  .chest {
    margin: 6px 0;
  }
  .names {
    display: grid;
    grid-template-columns: 58px minmax(0, 1fr);
    gap: 4px 8px;
  }
</style>
