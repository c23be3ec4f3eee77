<script lang="ts">
  import type { Typed } from '../../src-shared/play/commands';
  import { specimenOf } from '../../src-shared/play/foe-sheet';
  import type { Foe } from '../../src-shared/play/foes';
  import { editFoe } from '../../src-shared/prep/bestiary-edits';
  import { bestiaryOf } from '../../src-shared/prep/bestiary';
  import { attempt } from '../../src-shared/refusal';
  import { getDesk } from '../table/desk.svelte';
  import FormField from '../table/panels/FormField.svelte';
  import { sheetFormOf } from '../table/panels/forms';
  import PicturePicker from '../table/panels/PicturePicker.svelte';
  import SheetFields from '../table/panels/SheetFields.svelte';
  import { foeFields } from './fields';
  import type { Shelf } from './shelf.svelte';

  const { shelf, foe }: { shelf: Shelf; foe: Foe } = $props();
  const { system, prep } = getDesk().session;
  const fields = Object.values(foeFields(system));

  /** What is typed and not yet taken, and for whom. A field that is wrong keeps it. */
  let draft: { id: string; typed: Typed; problem?: string } = $state.raw({ id: '', typed: {} });
  const own = $derived(draft.id === foe.id ? draft : undefined);

  const stored: Typed = $derived.by(() => {
    const read = attempt(() => specimenOf(system, foe).sheet);
    const { hp = '', icon = '', size = '', picture = '' } = foe.traits;
    const sheet = sheetFormOf(system, read.kind === 'value' ? read.value : system.blankSheet);
    return { ...sheet, hp, icon, size, picture, name: foe.name, tags: foe.tags.join(', ') };
  });
  const form: Typed = $derived({ ...stored, ...own?.typed });

  function onedit(key: string, text: string): void {
    draft = { id: foe.id, typed: { ...own?.typed, [key]: text } };
    shelf.picked = foe.id;
  }

  function save(): void {
    const { id, typed } = draft;
    const refused = Object.entries(typed).flatMap(([key, text]) => {
      const problem = prep.change((campaign) => {
        const edited = bestiaryOf(campaign).get(id);
        if (edited) editFoe(campaign, edited, { [key]: text });
      });
      return problem === null ? [] : { key, text, problem };
    });
    draft = {
      id,
      typed: Object.fromEntries(refused.map(({ key, text }) => [key, text])),
      problem: refused[0]?.problem,
    };
  }

  // State cannot change while an element is being taken away, which is when its last change may come.
  const saveSoon = (): void => queueMicrotask(save);
  $effect(() => saveSoon);
</script>

<section aria-label="Edit {foe.name}" onchange={saveSoon}>
  <h3 class="caption">Edit</h3>
  <div class="fields first">
    {#each fields as field (field.key)}<FormField {field} {form} {onedit} />{/each}
  </div>
  <PicturePicker hash={form.picture ?? ''} onpick={(hash) => (onedit('picture', hash), save())} />
  <SheetFields {form} {onedit} />
  {#if own?.problem}<p class="problem whole card" role="alert">{own.problem}</p>{/if}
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
  /* A field that is wrong by itself says so beside it. */
  section:has(:global([aria-invalid='true'])) .whole {
    display: none;
  }
  .whole {
    position: sticky;
    bottom: 0;
    padding: 8px 10px;
    border-color: var(--foes);
  }
</style>
