<script lang="ts">
  import { trapsIn } from '#shared/prep/dungeon/key';
  import { keyWith, type PreparedFight } from '#shared/prep/encounters/on-level';
  import { counted } from '#shared/util/text';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import Button from '../../../ui/Button.svelte';
  import NoteProse from '../../../widgets/NoteProse.svelte';
  import { asProse } from '../../../widgets/editor/edits';
  import { newDungeon } from '../new-dungeon.svelte';

  const { fights }: { fights: ReadonlyMap<string, PreparedFight> } = $props();
  const mapEditor = getMapEditor();
  const { level, dungeon } = $derived(mapEditor);
  const keyed = $derived({ ...level, ...keyWith(level, fights) });
  const writeNotes = (text: string): string | null =>
    mapEditor.editDungeon('Write the dungeon’s notes', (old) => ({ ...old, notes: asProse(text) }));
</script>

<section>
  <h3 class="caption">Key</h3>
  <ol aria-label="Rooms">
    {#each keyed.rooms.toSorted((a, b) => a.number - b.number) as room (room.id)}
      {const traps = $derived(trapsIn(keyed, room).length)}
      {const foes = $derived(room.foes.length + (fights.get(room.id)?.foes.length ?? 0))}
      <li>
        <button class="entry row" onclick={() => mapEditor.show(level.id, { kind: 'room', id: room.id })}>
          <b class="rigid smaller">{room.number}</b>
          <span class={['grow clipped', { muted: !room.name }]}>{room.name || 'Unnamed room'}</span>
          {#if foes > 0}<span class="chip rigid">{counted(foes, 'foe')}</span>{/if}
          {#if traps > 0}<span class="chip rigid">{counted(traps, 'trap')}</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if level.rooms.length === 0}
    <p class="aside">
      Each room that you draw is numbered here. To number a cave or part of a picture, take Room and choose
      “Only number”.
    </p>
  {/if}
  <Button
    look="quiet"
    onclick={() => newDungeon.readAdventure({ into: { dungeon: mapEditor.id, level: level.id } })}
  >
    Fill it from an adventure
  </Button>
</section>
<section>
  <h3 class="caption">Notes on the dungeon</h3>
  <NoteProse
    from={{ dungeon: mapEditor.id }}
    of={mapEditor.id}
    label="Notes on the dungeon"
    text={dungeon.notes}
    placeholder="Its history, its rumours, who wanders it."
    onwrite={writeNotes}
  />
</section>

<style>
  b {
    min-width: 22px;
    padding: 0 3px;
    border-radius: 11px;
    background: var(--token-text);
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--floor-ink);
    line-height: 22px;
    text-align: center;
  }
</style>
