<!-- The Bestiary screen, where the DM finds, edits, imports and shares foes, and adds them to the table. -->
<script lang="ts">
  import { MOST_CSV_ROWS } from '#shared/formats/csv';
  import { MOST_SHEET_BYTES } from '#shared/formats/sheet-file';
  import type { Foe } from '#shared/model/foe';
  import { laneWithImports } from '#shared/prep/sharing/receipts';
  import { healthWords } from '#shared/rules/health-words';
  import { withCommas } from '#shared/util/text';
  import { getFocus, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind, isTextField, type Binding } from '../../ui/keys';
  import { SHEET_EXTENSIONS } from '../../ui/picked-file.svelte';
  import PasteDialog from '../../widgets/paste/PasteDialog.svelte';
  import { blockTextOf } from '../../widgets/paste/sources';
  import AbilityDialog from './AbilityDialog.svelte';
  import FoeForm from './FoeForm.svelte';
  import FoeList from './FoeList.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import NewFoeDialog from './NewFoeDialog.svelte';
  import ShareFoes from './ShareFoes.svelte';
  import StatBlock from './StatBlock.svelte';
  import { BESTIARY_KEYS, BestiaryView } from './view.svelte';

  const session = getSession();
  const focus = getFocus();
  const { system } = session;
  const view = new BestiaryView();
  const recipe = system.content.foes?.recipe;
  const { reader } = system.content;
  let filePicker: FileInput | undefined = $state();
  let sharing: { bindings(): Binding[] } | undefined = $state();

  const close = (): void => void (view.dialog = null);
  const create = (): void => void (view.dialog = { kind: 'new' });
  const quick = (): void => void (view.dialog = { kind: 'quick' });

  function take(file: File | undefined): void {
    if (file) view.dialog = { kind: 'import', file };
  }

  const paste = (given?: string | File): void => void (view.dialog = { kind: 'paste', given });

  function drop(event: DragEvent): void {
    event.preventDefault();
    const [file] = event.dataTransfer?.files ?? [];
    if (reader && file) paste(file);
    else take(file);
  }

  function onpaste(event: ClipboardEvent): void {
    const text = reader && !view.dialog ? blockTextOf(event) : undefined;
    if (text === undefined) return;
    event.preventDefault();
    paste(text);
  }

  const keysFor = (foe: Foe): Binding[] =>
    [
      foe.archived ? [] : bind(BESTIARY_KEYS.add, 'Add it to the table', () => view.addToTable(foe)),
      bind(BESTIARY_KEYS.update, 'Update those at the table', () => view.updateAtTable(foe)),
      bind(BESTIARY_KEYS.duplicate, 'Duplicate it', () => view.duplicate(foe)),
      bind(BESTIARY_KEYS.archive, 'Archive or restore it', () => view.toggleArchived(foe)),
      bind(
        BESTIARY_KEYS.ability,
        'New ability',
        () => (view.dialog = { kind: 'ability', place: foe.abilities.length }),
      ),
    ].flat();

  function keys(): Binding[] {
    if (view.dialog) return [bind('Escape', 'Cancel', close)];
    return [
      bind(BESTIARY_KEYS.search, 'Search the bestiary', () =>
        document.querySelector<HTMLElement>('main [type=search]')?.focus(),
      ),
      bind('ArrowDown', 'The next foe', () => view.move(1)),
      bind('ArrowUp', 'The foe before', () => view.move(-1)),
      bind(BESTIARY_KEYS.create, 'New foe', create),
      ...(recipe ? [bind(BESTIARY_KEYS.quick, 'Quick foe', quick)] : []),
      ...(reader ? [bind(BESTIARY_KEYS.paste, 'Paste stat blocks or spells', () => paste())] : []),
      ...(view.foe ? keysFor(view.foe) : []),
      bind(BESTIARY_KEYS.import, 'Import a spreadsheet', () => filePicker?.choose()),
      bind(BESTIARY_KEYS.export, 'Export CSV', () => void view.exportCsv()),
      ...(sharing?.bindings() ?? []),
      bind('Escape', 'Leave the field, or clear the search', ({ target }) =>
        isTextField(target) || target instanceof HTMLSelectElement ? target.blur() : view.clearFilters(),
      ),
    ];
  }

  focus.claim({
    undo: (campaign) => laneWithImports(campaign, 'bestiary'),
    keys,
    reveal: (id) => view.reveal(id),
  });
</script>

<svelte:document {onpaste} />

<div class="bestiary" role="presentation" ondragover={(event) => event.preventDefault()} ondrop={drop}>
  <section class="side column" aria-label="Bestiary">
    <div class="pair">
      <Button keys={BESTIARY_KEYS.create} onclick={create}>New foe</Button>
      {#if recipe}<Button keys={BESTIARY_KEYS.quick} onclick={quick}>Quick foe</Button>{/if}
      {#if reader}<Button
          keys={BESTIARY_KEYS.paste}
          title="Paste stat blocks or spells anywhere on this screen, or drop a file"
          onclick={() => paste()}
        >
          Paste
        </Button>{/if}
    </div>
    <FoeList {view} />
    <div class="pair">
      <Button
        look="quiet"
        keys={BESTIARY_KEYS.import}
        title="An Excel workbook or CSV, of up to {MOST_SHEET_BYTES / 2 ** 20} MB and {withCommas(
          MOST_CSV_ROWS,
        )} rows"
        onclick={() => filePicker?.choose()}
      >
        Import
      </Button>
      <Button once look="quiet" keys={BESTIARY_KEYS.export} onclick={() => view.exportCsv()}>
        {view.isFiltered ? 'Export these' : 'Export CSV'}
      </Button>
      <FileInput bind:this={filePicker} label="Spreadsheet file" accept={SHEET_EXTENSIONS} onfile={take} />
    </div>
    <div class="pair shared"><ShareFoes {view} bind:this={sharing} /></div>
  </section>
  {#if view.foe}
    <StatBlock {view} foe={view.foe} />
    <FoeForm {view} foe={view.foe} />
  {:else}
    <div class="vacant muted">
      <Icon name="screen-bestiary" size="56px" />
      {#if view.isFiltered}
        <h2>No foe matches</h2>
        <Button onclick={() => view.clearFilters()}>Show them all</Button>
      {:else}
        <h2>The bestiary is empty</h2>
        <p>
          A name and {healthWords(system).capacity} make a foe, such as Goblin and 7. Or drop in a spreadsheet of
          them, as .xlsx or CSV.
        </p>
        <Button look="primary" keys={BESTIARY_KEYS.create} onclick={create}>Make the first</Button>
      {/if}
    </div>
  {/if}
</div>

{#if view.dialog?.kind === 'import'}
  {#key view.dialog}<ImportDialog {view} file={view.dialog.file} />{/key}
{:else if view.dialog?.kind === 'paste'}
  {const { given } = $derived(view.dialog)}
  <PasteDialog home="bestiary" {given} onmatch={take} onclose={(id) => (id ? view.reveal(id) : close())} />
{:else if view.dialog?.kind === 'ability'}
  {#if view.foe}<AbilityDialog {view} foe={view.foe} place={view.dialog.place} />{/if}
{:else if view.dialog}
  <NewFoeDialog {view} recipe={view.dialog.kind === 'quick' ? recipe : undefined} />
{/if}

<style>
  .bestiary {
    display: grid;
    grid-template: minmax(0, 1fr) / 288px minmax(0, 1fr) clamp(270px, 27%, 380px);
    height: 100%;
  }
  .side {
    gap: 8px;
    padding: 12px 10px 6px;
    background: var(--panel);
  }
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
  }
  .shared {
    margin-top: -8px;
  }
  .vacant {
    grid-column: span 2;
  }
</style>
