<script lang="ts" generics="Thing">
  import { tick } from 'svelte';
  import type { Slot } from '#shared/rules/activity-form/slots';
  import FieldInput from '../../ui/FieldInput.svelte';

  const { input, onchange }: { input: Slot<Thing>; onchange: (changed: Thing) => void } = $props();

  /** What is typed stays as it was typed while the field has the focus, though “+4” is kept as 4. */
  let typing: { text: string; kept?: string } | null = $state.raw(null);
  let wasLeft = $state(false);
  const { field } = $derived(input);

  function shown(): string | undefined {
    if (typing && (typing.kept ?? input.text) === input.text) return typing.text;
    // A field that has not been visited yet does not complain of being empty.
    return input.text === '' && !wasLeft ? undefined : input.text;
  }

  async function edit(text: string = ''): Promise<void> {
    onchange(input.set(text));
    if (field.kind === 'choice' || field.kind === 'toggle') return;
    typing = { text };
    // Once it is known how the text was kept, any other value has come from elsewhere, such as from Undo.
    await tick();
    if (typing?.text === text) typing = { text, kept: input.text };
  }

  // The focus also leaves while the field is being destroyed, when no state may change.
  const leave = (): void => queueMicrotask(() => ((wasLeft ||= typing !== null), (typing = null)));
</script>

<div class={['slot', field.kind, { wide: field.wide }]} onfocusout={leave}>
  <FieldInput {field} bind:value={() => shown(), (text) => void edit(text)} />
</div>

<style>
  .slot {
    flex: none;
    min-width: 104px;
  }
  .number {
    min-width: 84px;
  }
  /* A long label widens the field. Nothing else in it may. */
  .slot:not(.toggle) :global(:is(input, .problem)) {
    width: 0;
    min-width: 100%;
  }
  .choice {
    width: 116px;
  }
  .toggle {
    min-width: 0;
    padding-top: 18px;
  }
  .choice.wide {
    width: 196px;
  }
  .text.wide {
    flex: 1 1 150px;
  }
</style>
