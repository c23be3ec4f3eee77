<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { FEET_PER_TILE, type Door, type Scenery } from '#shared/grid/battlefield';
  import { withField } from '#shared/prep/dungeon/digging';
  import type { Clip } from '#shared/prep/dungeon/selection';
  import { reasonAgainst } from '#shared/util/refusal';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { ALT_KEY } from '../../../ui/keys';
  import ProseSection from '../../../widgets/ProseSection.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import { asProse, nameField, numberField, updated, wholeNumber } from '../../../widgets/editor/edits';
  import ParcelPicker from '../../../widgets/editor/ParcelPicker.svelte';

  /** The form for a selected door, piece of furniture, light, wall or area. The parent recreates it for each. */
  const { clip }: { clip: Clip } = $props();
  const mapEditor = getMapEditor();
  const levelId = untrack(() => mapEditor.level.id);
  const area = $derived(clip.area[0]);
  const door = $derived(clip.doors[0]);
  const thing = $derived(clip.scenery[0]);
  const light = $derived(clip.lights[0]);
  const of = $derived(`${mapEditor.id} ${levelId} ${(door ?? thing ?? light)?.id}`);

  const DOOR_TRAITS = ['open', 'locked', 'secret', 'portcullis'] as const;

  const changeDoor = (id: string, changes: Partial<Door>): string | null =>
    mapEditor.change(
      'Change a door',
      (level) => withField(level, { doors: updated(level.field.doors, id, changes) }),
      levelId,
    );
  const noteWriterOf = (id: string) => (text: string) =>
    reasonAgainst(() => asProse(text)) ?? changeDoor(id, { note: text });
  const changeThing = ({ id, name }: Scenery, changes: Partial<Scenery>): string | null =>
    mapEditor.change(`Change the ${name.toLowerCase()}`, (level) =>
      withField(level, { scenery: updated(level.field.scenery, id, changes) }),
    );
  const changeReach = (id: string, feet: number): string | null =>
    mapEditor.change('Change a light', (level) => ({
      ...level,
      lights: updated(level.lights, id, { range: feet / FEET_PER_TILE }),
    }));
</script>

{#if area}
  <p>{area.w * FEET_PER_TILE} by {area.h * FEET_PER_TILE} ft, with all that is in it.</p>
{:else if door}
  <div class="pair">
    {#each DOOR_TRAITS as key (key)}
      <FieldInput
        field={{ key, label: upperFirst(key), kind: 'toggle' }}
        value={door[key] ? 'on' : 'off'}
        onsettle={(text) => mapEditor.report(changeDoor(door.id, { [key]: text === 'on' }))}
      />
    {/each}
    <StoredField
      {of}
      field={{
        ...numberField('Difficulty to pick, force or find', -99, 999, 'the game’s usual'),
        wide: true,
      }}
      value={`${door.difficulty ?? ''}`}
      onsave={(text) => changeDoor(door.id, { difficulty: text.trim() ? wholeNumber(text) : undefined })}
    />
  </div>
  <ProseSection
    from={{ dungeon: mapEditor.id }}
    {of}
    label="DM’s notes"
    text={door.note ?? ''}
    placeholder="Who has the key, how it opens."
    rows={2}
    onwrite={noteWriterOf(door.id)}
  />
{:else if thing}
  <div class="pair">
    <StoredField
      {of}
      field={nameField('Name')}
      value={thing.name}
      onsave={(text) => changeThing(thing, { name: text.trim() })}
    />
    <StoredField
      {of}
      field={numberField('HP', 1, 9999)}
      value={`${thing.maxHp}`}
      onsave={(text) => changeThing(thing, { hp: wholeNumber(text), maxHp: wholeNumber(text) })}
    />
    <StoredField
      {of}
      field={numberField('Hardness', 0, 9999)}
      value={`${thing.hardness}`}
      onsave={(text) => changeThing(thing, { hardness: wholeNumber(text) })}
    />
    <FieldInput
      field={{ key: 'tall', label: 'Blocks sight', kind: 'toggle' }}
      value={thing.tall ? 'on' : 'off'}
      onsettle={(text) => mapEditor.report(changeThing(thing, { tall: text === 'on' }))}
    />
  </div>
  <section>
    <h3 class="caption">Loot in it</h3>
    <ParcelPicker
      ids={thing.parcels ?? []}
      name={thing.name}
      onchange={(parcels) => mapEditor.report(changeThing(thing, { parcels }))}
    />
  </section>
{:else if light}
  <StoredField
    {of}
    field={numberField('Reach, in feet', 0, 300)}
    value={`${Math.round(light.range * FEET_PER_TILE)}`}
    onsave={(text) => changeReach(light.id, wholeNumber(text))}
  />
{/if}
{#each area ? [] : clip.traps as trap (trap.id)}
  <button class="entry row" onclick={() => (mapEditor.selection = { kind: 'trap', id: trap.id })}>
    <Icon name="tool-trap" size="18px" /><span class="clipped">Rigged: {trap.raw.name}</span>
  </button>
{/each}
<p class="aside">
  With Select, drag it to move it, or hold {ALT_KEY} to copy it. The arrow keys move it a tile.
</p>
