<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import type { Foe } from '#shared/model/foe';
  import { editFoe } from '#shared/prep/bestiary-edits';
  import { attempt } from '#shared/util/refusal';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import StoredField from '../../ui/StoredField.svelte';
  import { sheetFormOf } from '../../widgets/forms';
  import PicturePicker from '../../widgets/PicturePicker.svelte';
  import SheetFields from '../../widgets/SheetFields.svelte';
  import { foeFields } from './fields';
  import type { BestiaryView } from './view.svelte';

  const { view, foe }: { view: BestiaryView; foe: Foe } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const { system } = session;
  const fields = Object.values(foeFields(system));

  const stored: RawFields = $derived.by(() => {
    const read = attempt(() => specimenOf(system, foe).sheet);
    const { hp = '', icon = '', size = '', picture = '' } = foe.traits;
    const sheet = sheetFormOf(system, read.kind === 'value' ? read.value : system.sheet.blank);
    return { ...sheet, hp, icon, size, picture, name: foe.name, tags: foe.tags.join(', ') };
  });

  function save(key: string, text: string): string | null {
    // Keep this foe open, since the edit may move it down the list or filter it out.
    view.picked = foe.id;
    return prep.change((campaign) => editFoe(campaign, foe, { [key]: text }));
  }
</script>

{#snippet input(field: FormField)}
  <StoredField
    of="foe {foe.id}"
    {field}
    value={stored[field.key] ?? ''}
    onsave={(text) => save(field.key, text)}
  />
{/snippet}

<section class="scrolls stack" aria-label="Edit {foe.name}">
  <h3 class="caption">Edit</h3>
  <div class="fields first">
    {#each fields as field (field.key)}{@render input(field)}{/each}
  </div>
  <PicturePicker hash={stored.picture ?? ''} onpick={(hash) => notices.say(save('picture', hash))} />
  <SheetFields {input} />
</section>

<style>
  section {
    align-content: start;
    gap: 9px;
    padding: 16px 14px;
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
