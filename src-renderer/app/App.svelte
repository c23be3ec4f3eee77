<script lang="ts">
  import DisplayPanel from '../presenter/DisplayPanel.svelte';
  import { setPresenter } from '../presenter/presenter.svelte';
  import Campaigns from '../screens/campaigns/Campaigns.svelte';
  import { setExhibitor } from '../state/contexts';
  import { setTrials } from '../state/trials.svelte';
  import { Drafts, setDrafts } from '../ui/drafts.svelte';
  import { dispatchKey, isTextField, keepKeysInComposition } from '../ui/keys';
  import { keepKeysInOpenList, openClosedList } from '../ui/list-keys';
  import Menus from '../ui/Menus.svelte';
  import About from './About.svelte';
  import Alerts from './Alerts.svelte';
  import CopyProgress from './CopyProgress.svelte';
  import Forks from './Forks.svelte';
  import KeyList from './KeyList.svelte';
  import Opening from './Opening.svelte';
  import Rail from './Rail.svelte';
  import { Shell } from './shell.svelte';
  import TopBar from './TopBar.svelte';
  import TransferProgress from './TransferProgress.svelte';
  import Workspace from './Workspace.svelte';

  /** The DM's window: the rail, the current screen, the overlays, and the keys that work everywhere. */
  const shell = new Shell();
  const { library } = shell;
  setTrials(shell.trials);
  setExhibitor(setPresenter(shell.presenter));
  shell.presenter.start();
  setDrafts(new Drafts(shell.appDrafts));
  const resumed = Promise.all([library.resume(), shell.appDrafts.load()]);
  void resumed.then(() => library.transfers.start(() => shell.show('table')));
  // The benchmark times a launch up to this mark.
  void resumed.then(() => requestAnimationFrame(() => setTimeout(() => performance.mark('table'))));
  window.retcon.onMenu((command) => void shell.run(command));
  window.retcon.beforeClose(() => shell.saveAll());

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && (shell.overlay || shell.creating)) {
      shell.overlay = null;
      shell.creating = false;
      return;
    }
    openClosedList(event);
    if (event.defaultPrevented && event.target instanceof HTMLSelectElement) return;
    const { activeBindings } = shell;
    dispatchKey(event, shell.bindings);
    if (event.defaultPrevented) return;
    dispatchKey(event, activeBindings);
    if (event.defaultPrevented) shell.overlay = null;
  }

  function markEdited({ target, type }: Event): void {
    if (isTextField(target)) target.toggleAttribute('data-edited', type === 'input');
  }
</script>

<!-- On the document, and so ahead of bits-ui, whose dialogs mark every Esc as handled there. -->
<svelte:document {onkeydown} />
<svelte:window
  onkeydowncapture={(event) => (keepKeysInComposition(event), keepKeysInOpenList(event))}
  oninputcapture={markEdited}
  onfocusout={markEdited}
  onbeforeunload={(event) => library.unsaved.length > 0 && event.preventDefault()}
/>

{#if library.opening !== null}<Opening share={library.opening} />{/if}
<CopyProgress copies={library.copies} />
{#await resumed then}
  <div class="app">
    <Rail {shell} />
    <div class="screen column grow">
      {#if shell.screen === 'campaigns'}
        <TopBar {shell} title="Retcon" />
        <Alerts {library} />
        <main>
          <Campaigns {library} bind:creating={shell.creating} onopened={() => shell.show('table')} />
        </main>
      {/if}
      {#if shell.contexts}
        {#key shell.contexts}<Workspace {shell} contexts={shell.contexts} />{/key}
      {/if}
    </div>
  </div>
  {#if shell.overlay === 'keys'}<KeyList {shell} />{/if}
  {#if shell.overlay === 'about'}<About onclose={() => (shell.overlay = null)} />{/if}
  {#if shell.overlay === 'display'}<DisplayPanel onclose={() => (shell.overlay = null)} />{/if}
  <Menus />
  <Forks {library} />
  {#if library.transfers.current}<TransferProgress transfer={library.transfers.current} />{/if}
{/await}

<style>
  .app {
    display: flex;
    height: 100vh;
  }
  .screen :global(main) {
    flex: 1;
    min-height: 0;
  }
</style>
