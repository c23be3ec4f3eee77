<!-- The Workshop screen, where the DM designs abilities, gear, traps and whatever else the game defines. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { tick } from 'svelte';
  import { TRAP } from '#shared/features/traps/design-type';
  import { designsOf } from '#shared/prep/workshop';
  import { getFocus, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import Tabs from '../../ui/Tabs.svelte';
  import DesignEditor from '../../widgets/DesignEditor.svelte';
  import AttachedNote from '../../widgets/AttachedNote.svelte';
  import FacetSelects from '../../widgets/FacetSelects.svelte';
  import PasteDialog from '../../widgets/paste/PasteDialog.svelte';
  import { blockTextOf } from '../../widgets/paste/sources';
  import TrapOdds from '../../widgets/TrapOdds.svelte';
  import DesignList from './DesignList.svelte';
  import GiveDesign from './GiveDesign.svelte';
  import { workshopViewOf } from './view.svelte';

  const session = getSession();
  const focus = getFocus();
  const view = workshopViewOf(session);
  const { kind, design, listed } = $derived(view);
  const tabs = Object.fromEntries(view.kinds.map(({ key, plural }) => [key, upperFirst(plural)]));
  const KEYS = { make: 'N', duplicate: 'D', remove: 'Delete', find: 'F', paste: 'V' };
  const { reader, spells } = session.system.content;
  const takesPastes = $derived(!!reader && kind?.key === spells?.designType);
  let pasting: { given?: string | File } | null = $state.raw(null);
  let searchInput: HTMLElement | undefined = $state();
  let sheet: HTMLElement | undefined = $state();

  async function thenFocusName(work: () => void): Promise<void> {
    work();
    await tick();
    const name = sheet?.querySelector('input');
    name?.focus();
    name?.select();
  }
  const make = (): void => void thenFocusName(() => view.pick(null));
  const duplicate = (): void => void thenFocusName(() => view.duplicate());

  function turnTab(by: 1 | -1): void {
    const next = kind && view.kinds.at((view.kinds.indexOf(kind) + by) % view.kinds.length);
    if (next) view.show(next.key);
  }

  function take(event: Event, given: string | File | undefined): void {
    if (!takesPastes || pasting || given === undefined) return;
    event.preventDefault();
    pasting = { given };
  }

  focus.claim({
    undo: (campaign) => kind && designsOf(campaign, kind.key),
    reveal: (id) => view.reveal(id),
    keys: () =>
      pasting
        ? [bind('Escape', 'Cancel', () => (pasting = null))]
        : [
            ...(takesPastes ? [bind(KEYS.paste, 'Paste spells', () => (pasting = {}))] : []),
            bind(KEYS.make, 'New', make),
            bind(KEYS.duplicate, 'Duplicate', duplicate),
            bind(KEYS.remove, 'Delete', () => view.remove()),
            bind(KEYS.find, 'Find in the list', () => searchInput?.focus()),
            bind('ArrowDown', 'Next in the list', () => view.step(1)),
            bind('ArrowUp', 'Previous in the list', () => view.step(-1)),
            bind('ArrowRight', 'Next tab', () => turnTab(1)),
            bind('ArrowLeft', 'Previous tab', () => turnTab(-1)),
            bind('Escape', 'Leave the field', ({ target }) => (target as HTMLElement).blur()),
          ],
  });
</script>

<svelte:document
  onpaste={(event) => take(event, blockTextOf(event))}
  ondragover={(event) => takesPastes && event.preventDefault()}
  ondrop={(event) => take(event, event.dataTransfer?.files[0])}
/>

{#if pasting}
  <PasteDialog
    home="workshop"
    given={pasting.given}
    onclose={(id) => ((pasting = null), id && view.reveal(id))}
  />
{/if}

{#if kind}
  <div class="workshop">
    <header class="row">
      <div class="grow tabs">
        <Tabs label="Kinds" {tabs} bind:value={() => kind.key, (key) => view.show(key)} />
      </div>
      <Button once keys={KEYS.duplicate} disabled={!design} onclick={duplicate}>Duplicate</Button>
      <Button keys={KEYS.remove} disabled={!design && !view.isNew} onclick={() => view.remove()}>
        Delete
      </Button>
      <Button look="primary" keys={KEYS.make} onclick={make}>New {kind.noun}</Button>
    </header>
    <div class="designs column">
      {#if takesPastes}<div class="stack">
          <Button keys={KEYS.paste} onclick={() => (pasting = {})}>Paste {kind.plural}</Button>
        </div>{/if}
      <input
        data-takes-blocks
        bind:this={searchInput}
        bind:value={view.search}
        aria-label="Find {kind.plural}"
        placeholder="Find {kind.plural} ({KEYS.find})"
      />
      <FacetSelects facets={kind.facets} chosen={view.chosen} onchange={(chosen) => (view.chosen = chosen)} />
      <DesignList
        facets={kind.facets}
        label={upperFirst(kind.plural)}
        designs={listed}
        current={design?.id}
        onpick={(id) => view.pick(id)}
      />
      {#if listed.length === 0}
        <p class="muted">
          {view.search
            ? `Nothing here has “${view.search}”.`
            : Object.values(view.chosen).some(Boolean)
              ? 'None is of that kind.'
              : `No ${kind.plural} yet.`}
        </p>
      {/if}
    </div>
    <div class="sheet scrolls" bind:this={sheet}>
      {#if design || view.isNew}
        <p class="muted help small">{kind.help}</p>
        {#key view.opened}
          <DesignEditor {kind} bind:design={view.typed} onsettle={() => view.keep()}>
            {#if view.problem}<p class="problem" role="alert">Not kept yet. {view.problem}</p>{/if}
            {#if kind.key === TRAP}<TrapOdds trap={view.typed} />{/if}
            {#if design}
              <GiveDesign {kind} {design} />
              <AttachedNote about={{ place: 'workshop', id: design.id, name: design.raw.name ?? '' }} />
            {/if}
          </DesignEditor>
        {/key}
      {:else}
        <div class="vacant">
          <h2>Design your own {kind.plural}</h2>
          <p class="muted">{kind.help}</p>
          <Button keys={KEYS.make} onclick={make}>Write one</Button>
        </div>
      {/if}
    </div>
  </div>
{/if}

<style>
  .workshop {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 230px minmax(0, 1fr);
    height: 100%;
  }
  header {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    gap: 0 8px;
    min-height: 48px;
    padding: 0 18px 0 12px;
    border-bottom: 1px solid var(--line);
  }
  .tabs {
    min-width: max-content;
  }
  header > :global(button) {
    margin-block: 4px;
  }
  .tabs > :global(*) {
    height: 47px;
    align-items: stretch;
    padding-left: 8px;
    border: 0;
  }
  .designs {
    gap: 8px;
    padding: 12px;
    background: var(--panel);
  }
  .sheet {
    padding: 12px 18px 18px;
  }
  .help {
    margin-bottom: 8px;
  }
  .vacant {
    height: 80%;
  }
</style>
