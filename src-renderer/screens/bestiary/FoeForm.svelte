<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import type { Foe } from '#shared/model/foe';
  import { editFoe } from '#shared/prep/bestiary-edits';
  import { switchIn } from '#shared/rules/secret';
  import { TOKENLESS } from '#shared/rules/traits';
  import { attempt } from '#shared/util/refusal';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import StoredField from '../../ui/StoredField.svelte';
  import { sheetFormOf } from '../../widgets/forms';
  import Misfits from '../../widgets/Misfits.svelte';
  import PicturePicker from '../../widgets/PicturePicker.svelte';
  import SheetFields from '../../widgets/SheetFields.svelte';
  import { FIXED_INITIATIVE, foeFields } from './fields';
  import type { BestiaryView } from './view.svelte';

  const { view, foe }: { view: BestiaryView; foe: Foe } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const { system } = session;
  const { name, hp, icon, size, tags } = foeFields(system);
  const isLair = $derived(switchIn(foe.traits, TOKENLESS) === true);
  const fields = $derived(
    isLair ? [name, FIXED_INITIATIVE, icon, TOKENLESS, tags] : [name, hp, icon, size, tags, TOKENLESS],
  );

  const stored: RawFields = $derived.by(() => {
    const read = attempt(() => specimenOf(system, foe).sheet);
    const { hp = '', icon = '', size = '', picture = '', init = '' } = foe.traits;
    const sheet = sheetFormOf(system, read.kind === 'value' ? read.value : system.sheet.blank);
    return {
      ...sheet,
      hp,
      icon,
      size,
      picture,
      init,
      tokenless: isLair ? 'on' : 'off',
      name: foe.name,
      tags: foe.tags.join(', '),
    };
  });

  function save(key: string, text: string): string | null {
    // Only a lair shows its initiative, so that goes when the tick does.
    const edits = { [key]: text, ...(key === TOKENLESS.key && { init: '' }) };
    // Keep this foe open, since the edit may move it down the list or filter it out.
    view.picked = foe.id;
    return prep.change((campaign) => editFoe(campaign, foe, edits));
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
  <Misfits traits={foe.traits} ondrop={(key) => notices.say(save(key, ''))} />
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
