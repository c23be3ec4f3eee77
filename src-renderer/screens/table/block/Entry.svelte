<!-- One attack or ability of a stat block. A click on its name aims it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { withKey } from '../../../ui/keys';

  interface Props {
    name: string;
    terms: string;
    keys?: string;
    /** Why the rules would stop it just now. It can still be used, so that the DM can overrule them. */
    objection?: string | null;
    /** Left out for one that works by itself. */
    onuse?: () => void;
    aside?: Snippet;
    children: Snippet;
  }

  const { name, terms, keys, objection, onuse, aside, children }: Props = $props();
</script>

<li class="breaks">
  <div class="row">
    <p class="grow">
      {#if onuse}
        <button
          type="button"
          class={['name', 'bold', { dimmed: objection }]}
          title={withKey(objection ?? 'Click to use it', keys)}
          onclick={onuse}
        >
          {name}
        </button>
      {:else}<strong class="bold">{name}</strong>{/if}
      <span class="muted smaller">{terms}</span>
    </p>
    {@render aside?.()}
  </div>
  {@render children()}
</li>

<style>
  .row {
    align-items: start;
    margin-bottom: 1px;
  }
  .name {
    margin-right: 3px;
    padding: 1px 7px;
    border: 1px solid var(--edge);
    border-radius: 6px;
    background: var(--card);
    font-size: 13px;
  }
  .name:hover {
    border-color: var(--accent);
  }
  .dimmed {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
</style>
