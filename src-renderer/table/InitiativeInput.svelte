<script lang="ts">
  import type { Creature } from '../../src-shared/play/state';
  import { getDesk } from './desk.svelte';

  const { creature }: { creature: Creature } = $props();
  const desk = getDesk();
  const stored = $derived(String(desk.session.state.fight.initiative[creature.id] ?? ''));
  let text = $derived(stored);
  let problem: string | null = $state(null);

  function settle(): boolean {
    const changed = text.trim() !== stored;
    problem = changed
      ? desk.session.send({ type: 'initiative', totals: [{ creature: creature.id, total: text }] })
      : null;
    return problem === null;
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    if (event.key === 'Escape') {
      [text, problem] = [stored, null];
      input.blur();
    }
    const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const inputs = [...document.querySelectorAll<HTMLInputElement>('.initiative')];
    const next = desk.stage === 'setup' ? inputs[inputs.indexOf(input) + by] : undefined;
    if (!settle()) return;
    if (next) next.focus();
    else input.blur();
  }
</script>

<input
  class={['initiative', { settled: desk.stage !== 'setup' }]}
  bind:value={text}
  aria-label="Initiative of {creature.name}"
  aria-invalid={problem !== null}
  placeholder="roll"
  autocomplete="off"
  disabled={desk.stage === 'ended' || desk.isPast}
  tabindex={desk.stage === 'setup' ? 0 : -1}
  onfocus={(event) => event.currentTarget.select()}
  onblur={settle}
  {onkeydown}
/>
{#if problem}<p class="problem">{problem}</p>{/if}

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
  p {
    padding: 0 8px 6px;
  }
</style>
