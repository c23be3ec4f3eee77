<script lang="ts">
  import { keyHeading } from '#shared/prep/dungeon/digging';
  import { dungeonsOf, roomAddress } from '#shared/prep/dungeon/dungeons';
  import { PLACES } from '#shared/prep/encounters/generate/places';
  import type { Encounter } from '#shared/prep/encounters/model';
  import {
    cutOffField,
    sideField,
    sizeOf,
    withBlankField,
    withGround,
    withSize,
  } from '#shared/prep/encounters/staging';
  import { getFocus } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import SizeFields from '../../../widgets/editor/SizeFields.svelte';
  import { getEditor } from '../encounter-editor.svelte';
  import { KEYS } from '../keys';

  const focus = getFocus();
  const editor = getEditor();
  const { field, recipe, room } = $derived(editor.encounter);
  const dungeons = $derived(
    dungeonsOf(editor.campaign).map(({ id, dungeon }) => ({
      id,
      name: dungeon.name,
      rooms: dungeon.levels.flatMap((level) =>
        level.rooms.map((each) => ({
          value: roomAddress(id, each.id),
          title: keyHeading(each),
          address: { dungeon: id, level: level.id, id: each.id },
        })),
      ),
    })),
  );
  const rooms = $derived(dungeons.flatMap((dungeon) => dungeon.rooms));
  const chosen = $derived(room && editor.ground ? roomAddress(room.dungeon, room.id) : '');

  function choose(title: string, change: (old: Encounter) => Encounter): void {
    editor.mapEditor.selectTool('select');
    editor.changeOrNotify(title, change);
  }
</script>

<section>
  <h3 class="caption">A battlefield</h3>
  <div class="places smaller" role="group" aria-label="Ground">
    {#each Object.entries(PLACES) as [place, { label }] (place)}
      <Button aria-pressed={recipe?.place === place} onclick={() => editor.generate(place)}>{label}</Button>
    {/each}
    <Button
      aria-pressed={field !== null && !recipe}
      onclick={() => choose('Lay a blank field', (old) => withBlankField(old, sizeOf(old)))}
    >
      Blank field
    </Button>
    <Button
      aria-pressed={!field && !room}
      onclick={() => choose('Do without a map', (old) => withGround(old, {}))}
    >
      No map
    </Button>
  </div>
  {#if field}
    <div class="size smaller">
      <SizeFields
        of={editor.encounter.id}
        fields={{ width: sideField('Tiles wide'), height: sideField('Tiles high') }}
        size={field}
        cutOffAt={(size) => cutOffField(editor.encounter, size)}
        onresize={(size) => editor.change('Resize the field', (old) => withSize(old, size))}
      />
      {#if recipe}
        <Button keys={KEYS.rollAgain} onclick={() => recipe && editor.generate(recipe.place)}>
          Roll again
        </Button>
      {/if}
    </div>
  {/if}
</section>
<section>
  <h3 class="caption">Or a dungeon’s room</h3>
  {#if rooms.length > 0}
    <select
      aria-label="Room"
      value={chosen}
      onchange={({ currentTarget: { value } }) =>
        choose('Set it in a room', (old) =>
          withGround(old, { room: rooms.find((each) => each.value === value)?.address }),
        )}
    >
      <option value="" disabled>Choose a room</option>
      {#each dungeons as dungeon (dungeon.id)}
        <optgroup label={dungeon.name}>
          {#each dungeon.rooms as { value, title } (value)}<option {value}>{title}</option>{/each}
        </optgroup>
      {/each}
    </select>
    {#if chosen}<Button onclick={() => focus.goTo('dungeons', chosen)}>Open it in the dungeon</Button>{/if}
  {:else}
    <p class="aside">Make a dungeon on the Dungeons screen, and its rooms are listed here.</p>
  {/if}
</section>

<style>
  .places,
  .size {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
  }
  .places :global(button) {
    padding-inline: 2px;
  }
  .places :global([aria-pressed='true']) {
    color: var(--accent);
  }
  .size {
    grid-template-columns: 68px 68px minmax(0, 1fr);
    align-items: end;
  }
  .size > :global(button) {
    grid-area: 1 / 3;
    height: 30px;
  }
</style>
