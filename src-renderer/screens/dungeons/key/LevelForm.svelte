<script lang="ts">
  import { LARGEST_SIDE } from '#shared/grid/geometry';
  import { sized, withoutLevel } from '#shared/prep/dungeon/levels';
  import { cutOffLevel } from '#shared/prep/dungeon/map-part';
  import { getDrafting } from '../../../map/editor/drafting.svelte';
  import Button from '../../../ui/Button.svelte';
  import StoredField from '../../../ui/StoredField.svelte';
  import { nameField, numberField } from '../../../widgets/editor/edits';
  import SizeFields from '../../../widgets/editor/SizeFields.svelte';

  const SIDES = {
    width: numberField('Tiles across', 2, LARGEST_SIDE),
    height: numberField('Tiles down', 2, LARGEST_SIDE),
  };

  const drafting = getDrafting();
  const { level } = $derived(drafting);
  const { name, field } = $derived(level);
</script>

<section>
  <h3 class="caption">This level</h3>
  <div class="pair">
    <StoredField
      of="{drafting.id} {level.id}"
      field={nameField('Level’s name')}
      value={name}
      onsave={(text) => drafting.change('Rename the level', (old) => ({ ...old, name: text.trim() }))}
    />
    {#key level.id}
      <SizeFields
        of="{drafting.id} {level.id}"
        fields={SIDES}
        size={field}
        cutOffAt={({ width, height }) => cutOffLevel(level, width, height)}
        onresize={({ width, height }) =>
          drafting.change('Resize the level', (old) => sized(old, width, height))}
      />
    {/key}
  </div>
</section>
{#if drafting.dungeon.levels.length > 1}
  <Button
    onclick={() => drafting.tell(drafting.changeAll(`Delete ${name}`, (old) => withoutLevel(old, level.id)))}
  >
    Delete this level
  </Button>
{/if}
