<!-- A counter or an ability's uses. A click on what is left spends one, and a click on what is spent gives one back.
  A track that rises is a row of boxes to mark. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession, getTableUi } from '../../../state/contexts';
  import { withKey } from '../../../ui/keys';
  import { KEYS } from '../controls/keys';
  import { changeCount } from '../menus/spend-menu';

  /** A larger counter is shown as a number. */
  const MOST_PIPS = 8;

  interface Props {
    creature: Creature;
    name: string;
    left: number;
    max?: number;
    rises?: boolean;
  }

  const { creature, name, left, max, rises = false }: Props = $props();
  const session = getSession();
  const table = getTableUi();
  const spent = $derived(max === undefined || max > MOST_PIPS || left > max ? null : max - left);
  const count = $derived(`${left}${max === undefined ? '' : ` of ${max}`}`);
</script>

<span class={['row rigid', { rises }]}>
  <button
    type="button"
    class="row"
    aria-label={rises ? `Clear 1 ${name}, now ${count}` : `Spend 1 ${name}, ${left} left`}
    title={rises ? `${count}. Click to clear one` : withKey(`${count} left. Click to spend one`, KEYS.spend)}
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
    aria-label="{rises ? 'Mark' : 'Regain'} 1 {name}"
    title={rises ? `${count}. Click to mark one` : 'Click to give one back'}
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
  .rises .spend-pip {
    border-color: var(--muted);
    border-radius: 2px;
  }
  .rises .spend-pip.full {
    border-color: var(--danger);
    background: var(--danger);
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
