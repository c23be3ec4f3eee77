<!-- Takes an adventure's text, and shows what it would write in a dungeon's key before anything changes. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { fillKey, noChoices } from '#shared/formats/adventure/fill';
  import {
    namesakeOf,
    openAdventure,
    planAdventure,
    type Destination,
    type OpenedAdventure,
  } from '#shared/formats/adventure/plan';
  import { textOf } from '#shared/formats/sheet-file';
  import { dungeonOf, dungeonsOf } from '#shared/prep/dungeon/dungeons';
  import { asRefused, attempt, refuse } from '#shared/util/refusal';
  import { getPrep } from '../../../state/contexts';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import FileInput from '../../../ui/FileInput.svelte';
  import { FormDraft } from '../../../ui/form-draft.svelte';
  import { autofocus, bind } from '../../../ui/keys';
  import { openPicked } from '../../../ui/picked-file.svelte';
  import type { AdventureSource } from '../new-dungeon.svelte';
  import AdventurePreview from './AdventurePreview.svelte';

  /** The parent recreates this dialog for each source, so it is read once. */
  const { source, onclose }: { source: AdventureSource; onclose: () => void } = $props();
  const prep = getPrep();
  const bench = getWorkbench();
  const { file, note, into } = untrack(() => source);

  const form = $state({ text: '' });
  const draft = file || note ? undefined : new FormDraft('adventure', form);
  let adventure = $state.raw<OpenedAdventure | null>(null);
  let destination = $state.raw<Destination | null>(null);
  let choices = $state(noChoices());
  let problem: string | null = $state(null);
  let picker: FileInput | undefined = $state();
  const plan = $derived(adventure && planAdventure(prep.campaign, adventure, destination));

  function preview(text: string, name?: string): void {
    const opened = attempt(() => openAdventure(prep.campaign, text, name));
    problem = opened.kind === 'refusal' ? opened.reason : null;
    if (opened.kind !== 'value') return;
    adventure = opened.value;
    destination = into ?? namesakeOf(prep.campaign, opened.value);
    choices = noChoices();
  }

  async function read(chosen: File): Promise<void> {
    try {
      const opened = await openPicked(chosen);
      const text = 'bytes' in opened ? textOf(opened) : refuse('It is not text. Save it as Markdown.');
      preview(text, chosen.name.replace(/\.\w+$/, ''));
    } catch (error) {
      problem = asRefused(error).reason;
    }
    problem &&= `${chosen.name}: ${problem}`;
  }

  function chooseDungeon(id: string): void {
    const level = dungeonOf(prep.campaign, id)?.levels[0];
    destination = level ? { dungeon: id, level: level.id } : null;
  }

  function onconfirm(): string | null {
    const planned = plan;
    if (!planned) {
      preview(form.text);
      return null;
    }
    const refusal = prep.change((campaign) => bench.open(fillKey(campaign, planned, choices)));
    if (refusal) return refusal;
    draft?.clear();
    onclose();
    return null;
  }

  onMount(() => {
    if (file) void read(file);
    if (note) preview(note.text, note.title);
  });
  bench.addKeys(() => [bind('Escape', 'Cancel', onclose)]);
</script>

<Dialog
  title={adventure ? `Fill a key from ${adventure.title}` : 'Fill a key from an adventure'}
  width={plan ? 1060 : 720}
  confirm={plan ? 'Fill the key' : 'Preview'}
  disabled={!plan && form.text.trim() === ''}
  {onconfirm}
  {onclose}
>
  {#if plan}
    <div class="row">
      <label class="row">
        <span class="muted">Dungeon</span>
        <select bind:value={() => destination?.dungeon ?? '', chooseDungeon}>
          <option value="">A new one, with a plain map</option>
          {#each dungeonsOf(prep.campaign) as { id, dungeon } (id)}<option value={id}>
              {dungeon.name}
            </option>{/each}
        </select>
      </label>
      {#if destination}
        {const { dungeon, level } = $derived(destination)}
        <label class="row">
          <span class="muted rigid">Starting at</span>
          <select bind:value={() => level, (id) => (destination = { dungeon, level: id })}>
            {#each plan.dungeon.levels as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
    <AdventurePreview {plan} bind:choices />
  {:else}
    <p class="muted">
      Paste an adventure in Markdown, or open its file. Each numbered heading, such as “## 1. Guard Room”,
      becomes a room. You see a preview before anything changes.
    </p>
    <DraftNotice {draft} />
    <textarea aria-label="The adventure’s text" rows="14" bind:value={form.text} {@attach autofocus}
    ></textarea>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {/if}
  {#snippet footer()}
    {#if plan}
      <Button onclick={() => (adventure = null)}>Back</Button>
    {:else}
      <Button onclick={() => picker?.choose()}>Open a file</Button>
    {/if}
  {/snippet}
</Dialog>
<FileInput
  bind:this={picker}
  label="Adventure file"
  accept=".md,.markdown,.txt"
  onfile={(chosen) => void read(chosen)}
/>

<style>
  select {
    max-width: 300px;
  }
  textarea {
    height: auto;
    resize: none;
  }
</style>
