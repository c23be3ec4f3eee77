<script lang="ts">
  import type { Creature } from '../../src-shared/play/state';
  import { getDesk } from '../table/desk.svelte';

  const { creature }: { creature: Creature } = $props();
  const { session } = getDesk();
</script>

<div class="sections card">
  {#each session.system.describe(creature, session.state.house) as { title, figures, badge }, place (place)}
    <div>
      <h3 class="caption clipped" {title}>{title}</h3>
      <dl>
        {#each figures as { label, value, why }, line (line)}
          <div class="row" title={why}>
            <dt class="muted">{label}</dt>
            <dd class="grow">{value}</dd>
          </div>
        {/each}
      </dl>
      {#if badge}<small style:color="var(--{badge.colour})">{badge.text}</small>{/if}
    </div>
  {/each}
</div>

<style>
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
    gap: 12px 20px;
    padding: 12px 14px;
    font-size: 12.5px;
  }
  h3 {
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
  }
  .row {
    align-items: baseline;
    padding-top: 2px;
  }
  dd {
    font-weight: 600;
    text-align: right;
  }
</style>
