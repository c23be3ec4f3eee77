<script lang="ts">
  import { missingText, readingsOf, wantedText, type Reading } from '#shared/dice/readings';
  import type { WantedDice } from '#shared/dice/throwing';
  import { attempt } from '#shared/util/refusal';

  interface Props {
    wanted: WantedDice;
    text: string;
    /** The reading that the DM has picked, where the text can be read in several ways. */
    chosen: Reading['kind'] | '';
    large?: boolean;
    /** Set while the form around it shows why the text was refused. */
    invalid?: boolean;
    onenter?: () => void;
    /** Called when a reading is clicked, which needs no further confirming. */
    onchoose: () => void;
  }

  /** The input of a dice prompt, with the ways in which its text can be read. */
  let {
    wanted,
    text = $bindable(),
    chosen = $bindable(),
    large = false,
    invalid = false,
    onenter,
    onchoose,
  }: Props = $props();
  const id = $props.id();
  let input: HTMLInputElement | undefined = $state();
  const read = $derived(text.trim() === '' ? null : attempt(() => readingsOf(wanted, text)));
  const readings = $derived(read?.kind === 'value' ? read.value : []);
  const chosenPlace = $derived(readings.findIndex(({ kind }) => kind === chosen));
  const current = $derived(Math.max(0, chosenPlace));
  const faces = $derived(wanted.dice.length > 1 ? 'faces' : 'face');

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move && readings.length > 1) chosen = readings.at((current + move) % readings.length)?.kind ?? '';
    else if (event.key === 'Enter' && onenter) onenter();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function choose({ kind }: Reading): void {
    chosen = kind;
    input?.focus();
    onchoose();
  }
</script>

<div class={['stack', 'grow', 'entry', { large }]}>
  <label class="row">
    {#if large}<span class="wanted breaks rigid accent">{wantedText(wanted)}</span>{/if}
    <input
      bind:this={input}
      bind:value={text}
      {onkeydown}
      aria-label="Faces of {missingText(wanted)}"
      aria-describedby={id}
      aria-invalid={invalid}
      placeholder={wanted.roll
        ? `${faces} or ${wanted.roll.pool.every(({ success }) => success) ? 'count' : 'total'}`
        : faces}
      autocomplete="off"
    />
  </label>
  <div {id} class="readings small" role="group" aria-label="Understood as" aria-live="polite">
    {#each readings as reading, at (reading.kind)}
      <button type="button" tabindex="-1" aria-pressed={at === current} onclick={() => choose(reading)}>
        <span>{reading.text}</span>
        <span class="muted">{reading.aside}</span>
        {#if readings.length > 1 && at === (current + 1) % readings.length}<kbd>↓</kbd>{/if}
      </button>
    {/each}
    {#if read?.kind === 'refusal' && !invalid}<p class="muted">{read.reason}</p>{/if}
  </div>
</div>

<style>
  .entry {
    gap: 4px;
  }
  input {
    min-height: 32px;
  }
  .large label {
    gap: 14px;
    font-size: 28px;
    font-weight: 600;
  }
  .wanted {
    max-width: 50%;
    font-size: 22px;
  }
  .large input {
    letter-spacing: 0.15em;
    text-align: center;
  }
  .large input::placeholder {
    font-size: 17px;
    font-weight: 400;
    letter-spacing: 0;
  }
  .readings {
    display: grid;
    gap: 2px;
  }
  button {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 24px;
    padding: 1px 8px;
    border: 1px solid var(--line);
    border-radius: 5px;
    text-align: start;
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
  button .muted {
    flex: 1;
    font-weight: 400;
  }
</style>
