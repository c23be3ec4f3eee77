<script lang="ts">
  import { LARGEST_SIDE } from '../../../src-shared/field/geometry';
  import { sized, withoutLevel } from '../../../src-shared/prep/dungeon/levels';
  import Button from '../../ui/Button.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import { getDrafting } from '../editor/drafting.svelte';
  import { nameField, numberField, wholeNumber } from './edits';

  const drafting = getDrafting();
  const { level } = $derived(drafting);
  const { name, field } = $derived(level);
  const { width, height } = $derived(field);
  const resize = (w: number, h: number): string | null =>
    drafting.change('Resize the level', (old) => sized(old, w, h));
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
    <StoredField
      of="{drafting.id} {level.id}"
      field={numberField('Tiles across', 2, LARGEST_SIDE)}
      value={`${width}`}
      onLeaving
      onsave={(text) => resize(wholeNumber(text), height)}
    />
    <StoredField
      of="{drafting.id} {level.id}"
      field={numberField('Tiles down', 2, LARGEST_SIDE)}
      value={`${height}`}
      onLeaving
      onsave={(text) => resize(width, wholeNumber(text))}
    />
  </div>
</section>
{#if drafting.dungeon.levels.length > 1}
  <Button
    onclick={() => drafting.tell(drafting.changeAll(`Delete ${name}`, (old) => withoutLevel(old, level.id)))}
  >
    Delete this level
  </Button>
{/if}
