<script lang="ts">
  import type { Snippet } from 'svelte';
  import DisplayState from '../presenter/DisplayState.svelte';
  import { autosave } from '../ui/autosave.svelte';
  import Button from '../ui/Button.svelte';
  import type { Shell } from './shell.svelte';

  const LONGEST_AT_FULL_SIZE = 24;
  const WORDS = {
    saved: 'Saved',
    saving: 'Saving…',
    'one-copy': 'One copy saved',
    failed: 'Not saved',
    trial: 'A copy: never saved',
  };

  const {
    shell,
    title,
    children,
    aside,
  }: { shell: Shell; title: string; children?: Snippet; aside?: Snippet } = $props();
  const status = $derived.by(() => {
    const { saveStatus, copies, session } = shell.library;
    if (shell.trials.current) return 'trial';
    const kinds = [saveStatus.kind, shell.appDrafts.status.kind];
    if (kinds.includes('failed') || session?.prep.drafts.isRefused) return 'failed';
    if (kinds.includes('saving') || autosave.isPending) return 'saving';
    return saveStatus.kind === 'saved' && session ? copies.statusOf(session.campaign) : saveStatus.kind;
  });
</script>

<header class="row rigid line-below">
  <h1 class={['rigid', 'breaks', { long: title.length > LONGEST_AT_FULL_SIZE }]}>{title}</h1>
  {@render children?.()}
  <span class="grow"></span>
  {@render aside?.()}
  <DisplayState />
  {#if children}<span class={['rigid', 'status', status]} data-testid="save-status">
      {WORDS[status]}
    </span>{/if}
  <span class="row buttons rigid">
    <Button look="quiet" keys="?" onclick={() => shell.run('keys')}>Keys</Button>
    {#if children}<Button look="quiet" keys="$mod+F" onclick={() => shell.run('search')}>Find</Button>{/if}
    {#if children}<Button wearsKey keys="$mod+K" onclick={() => shell.run('command-bar')}>
        Command
      </Button>{/if}
  </span>
</header>

<style>
  header {
    gap: 14px;
    min-height: 40px;
    padding: 0 16px;
  }
  /* The campaign's name is never cut. A long one is set smaller, on two lines. */
  h1 {
    max-width: 30%;
    font-size: 21px;
  }
  .long {
    font-size: 15px;
    line-height: 1.1;
  }
  .buttons :global(button) {
    height: 28px;
  }
  .saved {
    color: var(--good);
  }
  .trial,
  .one-copy {
    color: var(--accent);
  }
  .saving {
    color: var(--muted);
  }
  .failed {
    color: var(--foes);
    font-weight: 600;
  }
  .buttons {
    gap: 2px;
  }
  /* In a narrow window, a temporary button replaces Keys and Find, so that the title and position still fit. */
  @media (width < 1500px) {
    header:has(:global([data-wide])) .buttons > :global(:not(:last-child)) {
      display: none;
    }
  }
</style>
