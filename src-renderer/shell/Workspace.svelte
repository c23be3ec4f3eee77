<script lang="ts">
  import { untrack } from 'svelte';
  import Rules from '../rules/Rules.svelte';
  import { setDesk, type Desk } from '../table/desk.svelte';
  import Position from '../table/Position.svelte';
  import Table from '../table/Table.svelte';
  import Timeline from '../table/Timeline.svelte';
  import Button from '../ui/Button.svelte';
  import Alerts from './Alerts.svelte';
  import CommandBar from './CommandBar.svelte';
  import type { Shell } from './shell.svelte';
  import TopBar from './TopBar.svelte';

  /** Every screen of an open campaign. It is made anew for each campaign, so its desk never changes. */
  const { shell, desk }: { shell: Shell; desk: Desk } = $props();
  const { session } = setDesk(untrack(() => desk));
</script>

{#if shell.screen !== 'campaigns'}
  <TopBar {shell} title={shell.library.openEntry?.name ?? ''}><Position /></TopBar>
  <Alerts library={shell.library} />
  <main>
    {#if shell.screen === 'table'}<Table />{:else}<Rules />{/if}
  </main>
  <footer class="row">
    <Button
      keys="$mod+Z"
      disabled={!shell.undoTitle}
      title={shell.undoTitle}
      onclick={() => shell.travel('undo')}
    >
      {shell.undoTitle ? `Undo: ${shell.undoTitle}` : 'Nothing to undo'}
    </Button>
    {#if session.redoTitle}
      <Button keys="$mod+Shift+Z" title={session.redoTitle} onclick={() => shell.travel('redo')}>
        Redo: {session.redoTitle}
      </Button>
    {/if}
    <Timeline />
  </footer>
{/if}
{#if shell.overlay === 'command-bar'}
  <CommandBar onclose={() => (shell.overlay = null)} onplayed={() => shell.show('table')} />
{/if}

<style>
  footer {
    flex: none;
    height: 54px;
    padding: 0 18px 0 14px;
    border-top: 1px solid var(--line);
  }
  footer > :global(button) {
    max-width: 30%;
  }
</style>
