<script lang="ts">
  import { SIDES } from '../../src-shared/play/state';
  import type { Action } from '../../src-shared/play/system';
  import { isOut } from '../../src-shared/play/turns';
  import Button from '../ui/Button.svelte';
  import { KEYS } from './bindings';
  import { getDesk } from './desk.svelte';
  import { actCommand, beginAction, ONWARD } from './moves';

  const desk = getDesk();
  const { session } = desk;

  const actions = $derived(
    session.system.actions.filter(
      (action) => desk.active && action.shortcut && (action.relevant?.(desk.active) ?? true),
    ),
  );
  const beaten = $derived(
    desk.stage === 'fighting' &&
      SIDES.some((side) => {
        const members = desk.order.filter((creature) => creature.side === side);
        return members.length > 0 && members.every(isOut);
      }),
  );

  /** Asks the rules, with a likely target, whether the action is open to whoever has the turn. */
  function objectionTo(action: Action<unknown>): string | null {
    const { active } = desk;
    const target = desk.order.find((other) => other.side !== active?.side && !isOut(other));
    if (!active || (action.targeted && !target)) return null;
    return session.objectionTo(actCommand(action, active, action.targeted && target ? [target.id] : []));
  }
</script>

<div class="bar" role="toolbar" aria-label="Actions">
  {#each actions as action (action.key)}
    {const objection = $derived(objectionTo(action))}
    <Button
      keys={action.shortcut}
      dimmed={objection !== null}
      title={objection ?? action.help}
      onclick={() => beginAction(desk, action)}
    >
      {action.label}
    </Button>
  {/each}
  <Button keys={KEYS.damage} onclick={() => desk.open({ kind: 'amount', type: 'damage' })}>Damage</Button>
  <Button keys={KEYS.heal} onclick={() => desk.open({ kind: 'amount', type: 'heal' })}>Heal</Button>
  <Button keys={KEYS.condition} onclick={() => desk.open({ kind: 'condition' })}>Condition</Button>
  <span class="onward">
    {#if beaten}
      <Button look="primary" keys={KEYS.endFight} onclick={() => desk.send({ type: 'end' })}>
        End the fight
      </Button>
    {/if}
    <Button
      look={beaten ? 'plain' : 'primary'}
      keys={KEYS.onward}
      onclick={() => desk.send(ONWARD[desk.stage].command)}
    >
      {ONWARD[desk.stage].label}
    </Button>
  </span>
</div>

<style>
  .bar,
  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  .bar :global(button) {
    padding-inline: 8px;
    font-size: 13px;
  }
  .onward {
    margin-left: auto;
  }
</style>
