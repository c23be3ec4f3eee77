<script lang="ts">
  import { readField, type FormField } from '#shared/forms/fields';
  import { clamp } from '#shared/util/clamp';
  import { attempt } from '#shared/util/refusal';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    field: FormField & { kind: 'number' };
    value: string;
    note: string;
    onedit: (text: string) => void;
  }

  const { field, value, note, onedit }: Props = $props();
  const id = $props.id();
  const read = $derived(attempt(() => Number(readField(field, value))));
  const number = $derived(read.kind === 'value' ? read.value : 0);

  const step = (by: number): void => onedit(String(clamp(number + by, field.min, field.max)));

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
  }
</script>

<div class="row card">
  <label class="rigid bold" for={id}>{field.label}</label>
  <Button tabindex={-1} aria-label="Less {field.label}" onclick={() => step(-1)}>−</Button>
  <input
    class="bold"
    {id}
    {value}
    placeholder={field.blank}
    autocomplete="off"
    aria-invalid={read.kind === 'refusal'}
    oninput={(event) => onedit(event.currentTarget.value)}
    {onkeydown}
  />
  <Button tabindex={-1} aria-label="More {field.label}" onclick={() => step(1)}>+</Button>
  <span class="pips rigid" aria-hidden="true" style:--count={Math.min(number, 12)}></span>
  <span class={['small', 'grow', read.kind === 'value' ? 'muted' : 'problem']}>
    {read.kind === 'value' ? note : read.reason}
  </span>
</div>

<style>
  div {
    grid-column: 1 / -1;
    padding: 7px 12px;
  }
  label {
    width: 118px;
  }
  input {
    width: 46px;
    text-align: center;
  }
  div > :global(button) {
    flex: none;
    width: 32px;
  }
  .pips {
    width: calc(var(--count) * 14px);
    height: 14px;
    background: radial-gradient(circle, var(--accent) 4.5px, transparent 5.5px) 0 0 / 14px 14px;
  }
  .grow {
    text-align: right;
  }
</style>
