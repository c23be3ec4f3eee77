<!-- A creature's conditions as chips. With `removable`, a click on one reads it, and offers to end or hide it. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession, getTableUi } from '../state/contexts';
  import Icon from '../ui/Icon.svelte';
  import { menus } from '../ui/menu.svelte';
  import { marksOf } from './creature-marks';
  import { markMenu } from './mark-menu';

  const { creature, removable = false }: { creature: Creature; removable?: boolean } = $props();
  const session = getSession();
  const table = getTableUi();
  const marks = $derived(marksOf(session.system, session.state, creature, removable));
</script>

{#if marks.length > 0}
  <span class="conditions wrap">
    {#each marks as mark (mark.key)}
      {const { icon, text, rule, tone, condition } = $derived(mark)}
      <span class={['chip', tone]} title={rule}>
        <Icon name={icon} size="12" />
        {#if removable && (condition ?? rule)}
          <button
            type="button"
            aria-haspopup="menu"
            onclick={({ currentTarget }) => menus.openBy(currentTarget, markMenu(table, creature, mark))}
          >
            {text}
          </button>
        {:else}{text}{/if}
        {#if removable && condition?.effect && !session.isPast}
          {const { name, id: effect } = $derived(condition.effect)}
          <button
            type="button"
            class="end"
            aria-label="End {name} on {creature.name}"
            onclick={() => table.send({ type: 'clear', targets: [creature.id], name, effect })}
          >
            ×
          </button>
        {/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .conditions {
    gap: 3px;
  }
  .chip {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .grave {
    color: var(--foes);
  }
  .grave,
  .accent {
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
  }
  .veiled {
    outline: 1px dashed var(--muted);
    outline-offset: -1px;
  }
  button:hover {
    text-decoration: underline;
  }
  .end {
    margin: 0 -4px 0 -2px;
    padding: 0 4px;
    font-size: 14px;
    line-height: 1;
  }
  .end:hover {
    color: var(--foes);
    text-decoration: none;
  }
</style>
