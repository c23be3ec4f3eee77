<script lang="ts">
  import type { Typed } from '../../src-shared/play/commands';
  import type { Field } from '../../src-shared/play/fields';
  import { specimenOf } from '../../src-shared/play/foe-sheet';
  import type { Foe } from '../../src-shared/play/foes';
  import { editFoe } from '../../src-shared/prep/bestiary-edits';
  import { attempt } from '../../src-shared/refusal';
  import { getDesk } from '../table/desk.svelte';
  import { sheetFormOf } from '../table/panels/forms';
  import PicturePicker from '../table/panels/PicturePicker.svelte';
  import SheetFields from '../table/panels/SheetFields.svelte';
  import StoredField from '../ui/StoredField.svelte';
  import { foeFields } from './fields';
  import type { Shelf } from './shelf.svelte';

  const { shelf, foe }: { shelf: Shelf; foe: Foe } = $props();
  const desk = getDesk();
  const { system, prep } = desk.session;
  const fields = Object.values(foeFields(system));

  const stored: Typed = $derived.by(() => {
    const read = attempt(() => specimenOf(system, foe).sheet);
    const { hp = '', icon = '', size = '', picture = '' } = foe.traits;
    const sheet = sheetFormOf(system, read.kind === 'value' ? read.value : system.blankSheet);
    return { ...sheet, hp, icon, size, picture, name: foe.name, tags: foe.tags.join(', ') };
  });

  function save(key: string, text: string): string | null {
    // The edit may move it down the list, or out of it.
    shelf.picked = foe.id;
    return prep.change((campaign) => editFoe(campaign, foe, { [key]: text }));
  }
</script>

{#snippet input(field: Field)}
  <StoredField
    of="foe {foe.id}"
    {field}
    value={stored[field.key] ?? ''}
    onsave={(text) => save(field.key, text)}
  />
{/snippet}

<section aria-label="Edit {foe.name}">
  <h3 class="caption">Edit</h3>
  <div class="fields first">
    {#each fields as field (field.key)}{@render input(field)}{/each}
  </div>
  <PicturePicker hash={stored.picture ?? ''} onpick={(hash) => desk.say(save('picture', hash))} />
  <SheetFields {input} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 9px;
    padding: 16px 14px;
    overflow-y: auto;
    background: var(--panel);
    font-size: 13px;
  }
  section :global(.fields) {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    gap: 5px 7px;
  }
  .first {
    --columns: 3;
  }
</style>
