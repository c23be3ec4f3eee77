<script lang="ts">
  import { LARGEST_SIDE } from '#shared/grid/geometry';
  import { sized, withoutLevel } from '#shared/prep/dungeon/levels';
  import { cutOffLevel } from '#shared/prep/dungeon/map-part';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import Button from '../../../ui/Button.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import { nameField, numberField } from '../../../widgets/editor/edits';
  import SizeFields from '../../../widgets/editor/SizeFields.svelte';

  const SIDES = {
    width: numberField('Tiles across', 2, LARGEST_SIDE),
    height: numberField('Tiles down', 2, LARGEST_SIDE),
  };

  const mapEditor = getMapEditor();
  const { level } = $derived(mapEditor);
  const { name, field } = $derived(level);
</script>

<section>
  <h3 class="caption">This level</h3>
  <div class="pair">
    <StoredField
      of="{mapEditor.id} {level.id}"
      field={nameField('Level’s name')}
      value={name}
      onsave={(text) => mapEditor.change('Rename the level', (old) => ({ ...old, name: text.trim() }))}
    />
    {#key level.id}
      <SizeFields
        of="{mapEditor.id} {level.id}"
        fields={SIDES}
        size={field}
        cutOffAt={({ width, height }) => cutOffLevel(level, width, height)}
        onresize={({ width, height }) =>
          mapEditor.change('Resize the level', (old) => sized(old, width, height))}
      />
    {/key}
  </div>
</section>
{#if mapEditor.dungeon.levels.length > 1}
  <Button
    onclick={() =>
      mapEditor.report(mapEditor.editDungeon(`Delete ${name}`, (old) => withoutLevel(old, level.id)))}
  >
    Delete this level
  </Button>
{/if}
