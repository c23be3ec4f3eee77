<script lang="ts">
  import type { Choice } from '#shared/forms/fields';
  import { choice } from '#shared/forms/specs';
  import type { Stair } from '#shared/model/dungeon';
  import { stairPlace } from '#shared/prep/dungeon/key';
  import { continued, linked, stairsOf, withEntrance, withNewLevel } from '#shared/prep/dungeon/levels';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { updated } from '../../../widgets/editor/edits';

  const { stair }: { stair: Stair } = $props();
  const mapEditor = getMapEditor();
  const { dungeon, level } = $derived(mapEditor);
  const others = $derived(stairsOf(dungeon).filter((each) => each.stair.id !== stair.id));
  const end = $derived(others.find((each) => each.stair.id === stair.to));
  const ends: Choice[] = $derived([
    { value: 'out', label: 'Out of the dungeon' },
    ...others.map((each) => ({
      value: `stair ${each.stair.id}`,
      label: `${stairPlace(each.level, each.stair)} (${each.stair.way})`,
    })),
    ...dungeon.levels
      .filter((each) => each !== level)
      .map(({ id, name }) => ({ value: `level ${id}`, label: `New stairs on ${name}` })),
    { value: 'new', label: 'A new level' },
  ]);

  function link(chosen: string): void {
    const id = chosen.slice(chosen.indexOf(' ') + 1);
    const problem = mapEditor.editDungeon('Link stairs', (old, newId) => {
      if (chosen.startsWith('level')) return continued(old, stair, id, newId());
      if (chosen !== 'new') return linked(old, stair.id, chosen === 'out' ? null : id);
      const added = newId();
      return continued(withNewLevel(old, added), stair, added, newId());
    });
    mapEditor.report(problem);
  }

  const change = (changes: Partial<Stair>): void =>
    void mapEditor.report(
      mapEditor.change('Turn stairs', (old) => ({ ...old, stairs: updated(old.stairs, stair.id, changes) })),
    );
</script>

<div class="pair">
  <FieldInput
    field={choice('They go', { down: 'Down', up: 'Up' }, { key: 'way' })}
    value={stair.way}
    onsettle={(way) => change({ way: way as Stair['way'] })}
  />
  <FieldInput
    field={choice(
      'Toward',
      { north: 'North', east: 'East', south: 'South', west: 'West' },
      { key: 'facing' },
    )}
    value={stair.facing}
    onsettle={(facing) => change({ facing: facing as Stair['facing'] })}
  />
  <FieldInput
    field={{ key: 'to', label: 'They lead to', kind: 'choice', wide: true, choices: ends }}
    value={end ? `stair ${stair.to}` : 'out'}
    onsettle={link}
  />
  <FieldInput
    field={{ key: 'entrance', label: 'The party comes in here', kind: 'toggle', wide: true }}
    value={stair.entrance ? 'on' : 'off'}
    onsettle={(text) =>
      mapEditor.report(
        mapEditor.change('Choose the way in', (old) => withEntrance(old, text === 'on' ? stair.id : null)),
      )}
  />
</div>
{#if end}
  <Button onclick={() => mapEditor.show(end.level.id, { kind: 'stair', id: end.stair.id })}>
    Go to the other end
  </Button>
{/if}
