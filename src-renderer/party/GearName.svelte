<script lang="ts">
  import { gearCardOf } from '../../src-shared/play/kit';
  import type { DesignCopy } from '../../src-shared/play/state';
  import { getDesk } from '../table/desk.svelte';

  const { name, note, design }: { name: string; note?: string; design?: DesignCopy } = $props();
  const { session } = getDesk();
  const card = $derived(design && gearCardOf(session.system, design, session.state.house));
  const detail = $derived(
    [note, ...(card?.lines ?? []).map(({ label, text }) => `${label} ${text}`), ...(card?.keywords ?? [])]
      .filter(Boolean)
      .join(' · '),
  );
  const colour = $derived(
    card?.colour && ['blue', 'yellow', 'brown'].includes(card.colour) ? `var(--${card.colour})` : undefined,
  );
</script>

<span class="grow">
  <span style:color={colour}>{name}</span>
  <small class="muted">{detail}</small>
</span>

<style>
  .grow {
    padding-block: 4px;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
