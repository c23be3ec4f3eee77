<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import { misfitsIn } from '#shared/features/roster/misfits';
  import { hasHp } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { foeLineOf } from '#shared/prep/bestiary';
  import { healthWords } from '#shared/rules/health-words';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import Portrait from '../../widgets/Portrait.svelte';

  const { foe, current, onclick }: { foe: Foe; current: boolean; onclick: () => void } = $props();
  const session = getSession();
  const { system } = session;
  const specimen = $derived(attempt(() => specimenOf(system, foe)));
</script>

<button type="button" class="row" aria-current={current} {onclick}>
  <span class="face">
    {#if specimen.kind === 'value'}<Portrait creature={specimen.value} size="26px" />{/if}
  </span>
  <span class="grow">
    <strong class="clipped bold">{foe.name}</strong>
    <small class="muted clipped">{foeLineOf(system, foe).join(' · ')}</small>
  </span>
  <span class="end">
    {#if specimen.kind === 'value' && hasHp(specimen.value)}<span>
        {specimen.value.maxHp} <small class="muted">{healthWords(system).short}</small>
      </span>{/if}
    {#if misfitsIn(system, foe.traits).length > 0}<small class="problem">Does not fit</small>
    {:else if foe.ours}<small class="muted">Ready</small>{/if}
  </span>
</button>

<style>
  button {
    width: 100%;
    height: 46px;
    padding: 0 8px;
    border: 1px solid transparent;
    border-radius: 8px;
    line-height: 1.25;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--card);
  }
  button[aria-current='true'] {
    border-color: var(--accent);
    background: var(--card);
  }
  .face {
    width: 26px;
    color: var(--foes);
  }
  .clipped {
    display: block;
  }
  small {
    font-size: 11px;
  }
  .end {
    display: grid;
    justify-items: end;
  }
</style>
