<script lang="ts">
  import { getSession } from '../../../state/contexts';
  import { StoredText } from '../../../ui/stored-text.svelte';
  import Unsaved from '../../../ui/Unsaved.svelte';

  interface Props {
    name: string;
    /** One creature, or all of a group. */
    ids: readonly string[];
    total: number | undefined;
    /** Its group's line shows the total, so this one shows only under the pointer or with the focus. */
    isMember?: boolean;
  }

  const { name, ids, total, isMember = false }: Props = $props();
  const session = getSession();
  const stored = new StoredText({
    id: () => `${ids.join(' ')} initiative`,
    value: () => String(total ?? ''),
    save: (total) =>
      session.send({ type: 'initiative', totals: ids.map((creature) => ({ creature, total })) }),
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
    const inputs = [...document.querySelectorAll<HTMLInputElement>('.initiative:is(:focus, :not(.member))')];
    const next = session.stage === 'setup' ? inputs[inputs.indexOf(input) + by] : undefined;
    if (!stored.apply()) return;
    if (next) next.focus();
    else input.blur();
  }
</script>

<input
  class={['initiative', { settled: session.stage !== 'setup', member: isMember }]}
  bind:value={stored.text}
  aria-label="Initiative of {name}"
  aria-invalid={stored.problem !== null}
  placeholder={session.system.round.rollsNoInitiative ? '' : 'roll'}
  autocomplete="off"
  disabled={session.stage === 'ended' || session.isPast}
  tabindex={session.stage === 'setup' && !isMember ? 0 : -1}
  onfocus={(event) => event.currentTarget.select()}
  onkeydowncapture={onkeydown}
  {@attach stored.watch}
/>
{#if stored.problem}<div><Unsaved {stored} /></div>{/if}

<style>
  input {
    position: absolute;
    top: 1px;
    left: 0;
    width: 23px;
    min-height: 22px;
    padding: 0;
    border-radius: 5px;
    font-size: 12px;
    text-align: center;
  }
  input::placeholder {
    font-size: 10px;
  }
  .settled:not(:focus, :hover) {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .member:not(:focus, :hover) {
    opacity: 0;
  }
  div {
    padding: 0 8px 6px;
  }
</style>
