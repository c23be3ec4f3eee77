<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession } from '../../../state/contexts';
  import { StoredText } from '../../../ui/stored-text.svelte';
  import Unsaved from '../../../ui/Unsaved.svelte';

  const { creature }: { creature: Creature } = $props();
  const session = getSession();
  const stored = new StoredText({
    id: () => `${creature.id} initiative`,
    value: () => String(session.state.fight.initiative[creature.id] ?? ''),
    save: (total) => session.send({ type: 'initiative', totals: [{ creature: creature.id, total }] }),
    onLeaving: true,
  }).followValue();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    if (event.key === 'Escape') {
      stored.discard();
      input.blur();
    }
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const inputs = [...document.querySelectorAll<HTMLInputElement>('.initiative')];
    const next = session.stage === 'setup' ? inputs[inputs.indexOf(input) + by] : undefined;
    if (!stored.apply()) return;
    if (next) next.focus();
    else input.blur();
  }
</script>

<input
  class={['initiative', { settled: session.stage !== 'setup' }]}
  bind:value={stored.text}
  aria-label="Initiative of {creature.name}"
  aria-invalid={stored.problem !== null}
  placeholder="roll"
  autocomplete="off"
  disabled={session.stage === 'ended' || session.isPast}
  tabindex={session.stage === 'setup' ? 0 : -1}
  onfocus={(event) => event.currentTarget.select()}
  onkeydowncapture={onkeydown}
  {@attach stored.watch}
/>
{#if stored.problem}<div><Unsaved {stored} /></div>{/if}

<style>
  input {
    position: absolute;
    top: var(--slack);
    left: 5px;
    width: 33px;
    min-height: 24px;
    padding: 0;
    text-align: center;
  }
  input::placeholder {
    font-size: 11px;
  }
  .settled:not(:focus, :hover) {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  div {
    padding: 0 8px 6px;
  }
</style>
