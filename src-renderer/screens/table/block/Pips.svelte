<!-- A counter or an ability's uses. A click on what is left spends one, and a click on what is spent gives one back. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession, getTableUi } from '../../../state/contexts';
  import { withKey } from '../../../ui/keys';
  import { KEYS } from '../controls/keys';
  import { changeCount } from '../menus/spend-menu';

  /** A larger counter is shown as a number. */
  const MOST_PIPS = 8;

  const { creature, name, left, max }: { creature: Creature; name: string; left: number; max?: number } =
    $props();
  const session = getSession();
  const table = getTableUi();
  const spent = $derived(max === undefined || max > MOST_PIPS || left > max ? null : max - left);
</script>

<span class="row rigid">
  <button
    type="button"
    class="row"
    aria-label="Spend 1 {name}, {left} left"
    title={withKey(`${left}${max === undefined ? '' : ` of ${max}`} left. Click to spend one`, KEYS.spend)}
    disabled={session.isPast || left <= 0}
    onclick={() => changeCount(table, creature, name, '-1')}
  >
    {#if spent === null}<span class="sign">−</span><strong class="bold">
        {left}{max === undefined ? '' : `/${max}`}
      </strong>
    {:else}{#each { length: left }}<span class="spend-pip full"></span>{/each}{/if}
  </button><button
    type="button"
    class="row"
    aria-label="Regain 1 {name}"
    title="Click to give one back"
    disabled={session.isPast || left >= (max ?? Infinity)}
    onclick={() => changeCount(table, creature, name, '+1')}
  >
    {#if spent === null}<span class="sign">+</span>{:else}{#each { length: spent }}<span class="spend-pip"
        ></span>{/each}{/if}
  </button>
</span>

<style>
  .row {
    gap: 0;
  }
  button {
    height: 22px;
  }
  .spend-pip {
    margin-inline: 3px;
  }
  .sign {
    width: 20px;
    color: var(--muted);
    text-align: center;
  }
  button:hover:enabled > * {
    outline: 1px solid var(--accent);
    outline-offset: 1px;
  }
  button:hover:enabled > strong {
    outline: none;
  }
</style>
