<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { GAME_DRAFT, SCREENS } from '../state/screens';
  import Icon from '../ui/Icon.svelte';
  import { withKey } from '../ui/keys';
  import { theme } from '../ui/theme.svelte';
  import type { Shell } from './shell.svelte';

  const GROUPS = uniq(SCREENS.flatMap(({ group }) => group ?? []));

  const { shell }: { shell: Shell } = $props();
  const otherTheme = $derived(theme.name === 'dark' ? 'light' : 'dark');
</script>

{#snippet entries(wanted: string | null)}
  {#each shell.screens.filter(({ group }) => group === wanted) as { id, label, keys } (id)}
    {const hasDraft = $derived(id === 'game' && !!shell.contexts?.session.prep.drafts.get(GAME_DRAFT))}
    <button
      aria-current={shell.screen === id && 'page'}
      disabled={shell.contexts ? shell.trials.blocks(id) : id !== 'campaigns'}
      class={{ hasDraft }}
      title={withKey(hasDraft ? 'It has changes that are not applied yet' : undefined, keys)}
      onclick={() => shell.show(id)}
    >
      <Icon name="screen-{id}" size="var(--icon)" />{label}
    </button>
  {/each}
{/snippet}

<nav class="rigid column scrolls" aria-label="Screens">
  {#each GROUPS as group (group)}
    <div role="group" aria-label={group}>
      <p class="caption rigid" aria-hidden="true">{group}</p>
      {@render entries(group)}
    </div>
  {/each}
  <span class="grow"></span>
  {@render entries(null)}
  <button title={withKey(undefined, '$mod+Shift+L')} onclick={() => theme.toggle()}>
    <Icon name={otherTheme} size="var(--icon)" />{otherTheme === 'light' ? 'Light' : 'Dark'}
  </button>
</nav>

<style>
  nav {
    --icon: clamp(16px, 3vh, 24px);
    width: 63px;
    border-right: 1px solid var(--line);
    background: var(--rail);
    scrollbar-width: none;
  }
  [role='group'] {
    display: contents;
  }
  .caption {
    padding-block: 5px 1px;
    font-size: 9px;
    text-align: center;
  }
  [role='group'] + [role='group'] .caption {
    margin: 3px 6px 0;
    border-top: 1px solid var(--line);
  }
  button {
    display: grid;
    flex: 0 1 54px;
    place-content: center;
    justify-items: center;
    gap: 3px;
    color: var(--muted);
    font-size: 10.5px;
    line-height: 1.1;
    text-align: center;
    outline-offset: -2px;
  }
  .hasDraft {
    background-image: radial-gradient(circle at right 10px top 9px, var(--accent) 3.5px, transparent 4.5px);
  }
  button:hover:enabled {
    color: var(--text);
  }
  button:disabled {
    opacity: 0.4;
  }
  button[aria-current='page'] {
    background-color: var(--panel);
    box-shadow: inset 3px 0 var(--accent);
    color: var(--accent);
  }
</style>
