<!-- The Bestiary screen, where the DM finds, edits, imports and shares foes, and adds them to the table. -->
<script lang="ts">
  import { MOST_CSV_ROWS } from '#shared/formats/csv';
  import { MOST_SHEET_BYTES } from '#shared/formats/sheet-file';
  import type { Foe } from '#shared/model/foe';
  import { laneWithImports } from '#shared/prep/sharing/receipts';
  import { withCommas } from '#shared/util/text';
  import { getFocus, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind, isTextField, type Binding } from '../../ui/keys';
  import { SHEET_EXTENSIONS } from '../../ui/picked-file.svelte';
  import AbilityDialog from './AbilityDialog.svelte';
  import FoeForm from './FoeForm.svelte';
  import FoeList from './FoeList.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import NewFoeDialog from './NewFoeDialog.svelte';
  import ShareFoes from './ShareFoes.svelte';
  import { Shelf, SHELF_KEYS } from './shelf.svelte';
  import StatBlock from './StatBlock.svelte';

  const session = getSession();
  const focus = getFocus();
  const { system } = session;
  const shelf = new Shelf();
  const recipe = system.content.foes?.recipe;
  let filePicker: FileInput | undefined = $state();
  let sharing: { bindings(): Binding[] } | undefined = $state();

  const close = (): void => void (shelf.dialog = null);
  const create = (): void => void (shelf.dialog = { kind: 'new' });
  const quick = (): void => void (shelf.dialog = { kind: 'quick' });

  function take(file: File | undefined): void {
    if (file) shelf.dialog = { kind: 'import', file };
  }

  const keysFor = (foe: Foe): Binding[] =>
    [
      foe.archived ? [] : bind(SHELF_KEYS.add, 'Add it to the table', () => shelf.addToTable(foe)),
      bind(SHELF_KEYS.update, 'Update those at the table', () => shelf.updateAtTable(foe)),
      bind(SHELF_KEYS.duplicate, 'Duplicate it', () => shelf.duplicate(foe)),
      bind(SHELF_KEYS.archive, 'Archive or restore it', () => shelf.toggleArchived(foe)),
      system.sheet.abilities
        ? bind(
            SHELF_KEYS.ability,
            `New ${system.sheet.abilities.noun ?? 'ability'}`,
            () => (shelf.dialog = { kind: 'ability', place: foe.abilities.length }),
          )
        : [],
    ].flat();

  function keys(): Binding[] {
    if (shelf.dialog) return [bind('Escape', 'Cancel', close)];
    return [
      bind(SHELF_KEYS.search, 'Search the bestiary', () =>
        document.querySelector<HTMLElement>('main [type=search]')?.focus(),
      ),
      bind('ArrowDown', 'The next foe', () => shelf.move(1)),
      bind('ArrowUp', 'The foe before', () => shelf.move(-1)),
      bind(SHELF_KEYS.create, 'New foe', create),
      ...(recipe ? [bind(SHELF_KEYS.quick, 'Quick foe', quick)] : []),
      ...(shelf.foe ? keysFor(shelf.foe) : []),
      bind(SHELF_KEYS.import, 'Import a spreadsheet', () => filePicker?.choose()),
      bind(SHELF_KEYS.export, 'Export CSV', () => void shelf.exportCsv()),
      ...(sharing?.bindings() ?? []),
      bind('Escape', 'Leave the field, or clear the search', ({ target }) =>
        isTextField(target) || target instanceof HTMLSelectElement
          ? target.blur()
          : shelf.filter({ text: '', tags: [], archived: false }),
      ),
    ];
  }

  focus.claim({
    undo: (campaign) => laneWithImports(campaign, 'bestiary'),
    keys,
    reveal: (id) => shelf.reveal(id),
  });
</script>

<div
  class="bestiary"
  role="presentation"
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => (event.preventDefault(), take(event.dataTransfer?.files[0]))}
>
  <section class="side column" aria-label="Bestiary">
    <div class="pair">
      <Button keys={SHELF_KEYS.create} onclick={create}>New foe</Button>
      {#if recipe}<Button keys={SHELF_KEYS.quick} onclick={quick}>Quick foe</Button>{/if}
    </div>
    <FoeList {shelf} />
    <div class="pair">
      <Button
        look="quiet"
        keys={SHELF_KEYS.import}
        title="An Excel workbook or CSV, of up to {MOST_SHEET_BYTES / 2 ** 20} MB and {withCommas(
          MOST_CSV_ROWS,
        )} rows"
        onclick={() => filePicker?.choose()}
      >
        Import
      </Button>
      <Button once look="quiet" keys={SHELF_KEYS.export} onclick={() => shelf.exportCsv()}>
        {shelf.isFiltered ? 'Export these' : 'Export CSV'}
      </Button>
      <FileInput bind:this={filePicker} label="Spreadsheet file" accept={SHEET_EXTENSIONS} onfile={take} />
    </div>
    <div class="pair shared"><ShareFoes {shelf} bind:this={sharing} /></div>
  </section>
  {#if shelf.foe}
    <StatBlock {shelf} foe={shelf.foe} />
    <FoeForm {shelf} foe={shelf.foe} />
  {:else}
    <div class="vacant muted">
      <Icon name="screen-bestiary" size="56px" />
      {#if shelf.isFiltered}
        <h2>No foe matches</h2>
        <Button onclick={() => shelf.filter({ text: '', tags: [], archived: false })}>Show them all</Button>
      {:else}
        <h2>The bestiary is empty</h2>
        <p>
          A name and hit points make a foe, such as Goblin and 7. Or drop in a spreadsheet of them, as .xlsx
          or CSV.
        </p>
        <Button look="primary" keys={SHELF_KEYS.create} onclick={create}>Make the first</Button>
      {/if}
    </div>
  {/if}
</div>

{#if shelf.dialog?.kind === 'import'}
  {#key shelf.dialog}<ImportDialog {shelf} file={shelf.dialog.file} />{/key}
{:else if shelf.dialog?.kind === 'ability'}
  {#if shelf.foe}<AbilityDialog {shelf} foe={shelf.foe} place={shelf.dialog.place} />{/if}
{:else if shelf.dialog}
  <NewFoeDialog {shelf} recipe={shelf.dialog.kind === 'quick' ? recipe : undefined} />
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
