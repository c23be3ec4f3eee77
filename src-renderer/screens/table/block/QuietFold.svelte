<!-- A part of a stat block that is folded in its creature's turn, so that its actions are in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Creature } from '#shared/model/creature';
  import { getSession } from '../../../state/contexts';

  interface Props {
    creature: Creature;
    title: string;
    /** Shown after the title while it is folded. */
    brief?: string;
    children: Snippet;
  }

  const { creature, title, brief, children }: Props = $props();
  const session = getSession();
  const isActing = $derived(session.active?.id === creature.id);
  let open = $derived(!isActing);
</script>

<details bind:open>
  <summary class="muted breaks">
    <span class="caption">{title}</span>
    {#if !open}{brief}{/if}
  </summary>
  {@render children()}
</details>

<style>
  summary {
    cursor: pointer;
  }
</style>
