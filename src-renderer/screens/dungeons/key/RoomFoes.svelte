<script lang="ts">
  import { choicesOf } from '#shared/forms/fields';
  import type { Room, RoomFoe } from '#shared/model/dungeon';
  import type { Foe } from '#shared/model/foe';
  import { bestiaryOf } from '#shared/prep/bestiary';
  import { SURPRISED } from '#shared/prep/dungeon/key';
  import { placedFoe, stocked } from '#shared/prep/dungeon/stocking';
  import type { PreparedFight } from '#shared/prep/encounters/on-level';
  import { castText } from '#shared/prep/encounters/summary';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { updated, withRoomChanged } from '../../../widgets/editor/edits';
  import FoeSearch from '../../../widgets/editor/FoeSearch.svelte';

  const { room, fight }: { room: Room; fight: PreparedFight | undefined } = $props();
  const mapEditor = getMapEditor();
  const own = $derived(room.foes.filter(({ id }) => !fight?.encounter.room?.replaces?.includes(id)));

  const change = (title: string, changes: Partial<Room>): void =>
    void mapEditor.report(mapEditor.change(title, (level) => withRoomChanged(level, room.id, changes)));

  const add = (foe: Foe, count: number): string | null =>
    mapEditor.change(`Add ${foe.name}`, (level, newId) => stocked(level, room.id, foe, count, newId));

  const place = ({ id, name }: RoomFoe): void =>
    mapEditor.askForTile(`Click where ${name} stands.`, (tile) =>
      mapEditor.change(`Place ${name}`, (level) => placedFoe(level, id, tile)),
    );
</script>

<section>
  <h3 class="caption">Foes</h3>
  <ul aria-label="Foes">
    {#each own as foe (foe.id)}
      {const known = $derived(bestiaryOf(mapEditor.campaign).get(foe.foe))}
      <li class="row wrap" aria-label={foe.name}>
        <span class="grow clipped" title={known?.name ?? foe.name}>{known?.name ?? foe.name}</span>
        <label class="row smaller">
          <input
            type="checkbox"
            checked={foe.hidden}
            onchange={() =>
              change(`${foe.hidden ? 'Show' : 'Hide'} ${foe.name}`, {
                foes: updated(room.foes, foe.id, { hidden: !foe.hidden }),
              })}
          />Hidden
        </label>
        <Button onclick={() => place(foe)}>{foe.at ? 'Move' : 'Place'}</Button>
        <Button
          look="quiet"
          aria-label="Remove {foe.name}"
          onclick={() => change(`Remove ${foe.name}`, { foes: room.foes.filter(({ id }) => id !== foe.id) })}
        >
          ×
        </Button>
        {#if !known}<p class="problem">It is not in the bestiary.</p>{/if}
      </li>
    {/each}
  </ul>
  {#if fight?.foes.length}
    <p class="cast small">
      <span class="muted">In its encounter:</span>
      {castText(mapEditor.campaign, fight.encounter.groups)}
    </p>
  {/if}
  <FoeSearch label="Add foes" placeholder="Add foes: 4 goblins" onadd={add} />
</section>
{#if own.length > 0}
  <FieldInput
    field={{ key: 'surprised', label: 'Who is surprised', kind: 'choice', choices: choicesOf(SURPRISED) }}
    value={room.surprised}
    onsettle={(text) => change('Set who is surprised', { surprised: text as Room['surprised'] })}
  />
{/if}

<style>
  li {
    gap: 0 5px;
    margin-bottom: 4px;
  }
  li :global(button) {
    height: 24px;
    padding-inline: 7px;
    font-size: 12px;
  }
  li p {
    width: 100%;
  }
  label {
    gap: 3px;
    color: var(--muted);
  }
  .cast {
    margin-bottom: 6px;
  }
</style>
