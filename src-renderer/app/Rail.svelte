<script lang="ts">
  import { SCREENS } from '../state/screens';
  import Icon from '../ui/Icon.svelte';
  import { keyLabel } from '../ui/keys';
  import { theme } from '../ui/theme.svelte';
  import type { Shell } from './shell.svelte';

  const { shell }: { shell: Shell } = $props();
  const otherTheme = $derived(theme.name === 'dark' ? 'light' : 'dark');
</script>

<nav class="rigid column" aria-label="Screens">
  {#each SCREENS as { id, label, keys } (id)}
    <button
      aria-current={shell.screen === id && 'page'}
      disabled={shell.contexts ? shell.trials.blocks(id) : id !== 'campaigns'}
      title={keyLabel(keys)}
      onclick={() => shell.show(id)}
    >
      <Icon name="screen-{id}" size="24" />{label}
    </button>
  {/each}
  <span class="grow"></span>
  <button title={keyLabel('$mod+Shift+L')} onclick={() => theme.toggle()}>
    <Icon name={otherTheme} size="20" />{otherTheme === 'light' ? 'Light' : 'Dark'}
  </button>
</nav>

<style>
  nav {
    width: 72px;
    padding-block: 8px 2px;
    border-right: 1px solid var(--line);
    background: var(--rail);
  }
  button {
    display: grid;
    flex: 0 1 60px;
    place-content: center;
    justify-items: center;
    gap: 3px;
    color: var(--muted);
    font-size: 11px;
    outline-offset: -2px;
  }
  button:hover:enabled {
    color: var(--text);
  }
  button:disabled {
    opacity: 0.4;
  }
  button[aria-current='page'] {
    background: var(--panel);
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
  }
</style>
