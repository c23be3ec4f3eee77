<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import DraftNotice from './DraftNotice.svelte';
  import type { AnyFormDraft } from './form-draft.svelte';
  import Overlay from './Overlay.svelte';

  interface Props {
    title: string;
    width: number;
    confirm: string;
    disabled?: boolean;
    /** The form's draft, which is cleared once the dialog is confirmed. */
    draft?: AnyFormDraft;
    /** Returns the problem to show, or null. */
    onconfirm: () => string | null;
    onclose: () => void;
    footer?: Snippet;
    children: Snippet;
  }

  const {
    title,
    width,
    confirm,
    disabled = false,
    draft,
    onconfirm,
    onclose,
    footer,
    children,
  }: Props = $props();
  let problem: string | null = $state(null);

  function submit(): void {
    // Confirming closes the dialog, whose props cannot be read after that.
    const kept = draft;
    problem = onconfirm();
    if (problem === null) kept?.clear();
  }

  /** Runs again when `disabled` changes, because a dialog that reads a file has no fields until then. */
  function focusFirst(form: HTMLFormElement): void {
    const button = disabled ? null : form.querySelector<HTMLElement>('[type=submit]');
    if (form.querySelector(':is(input, select, textarea):focus')) return;
    (form.querySelector<HTMLElement>('input, select') ?? button)?.focus();
  }

  /** Submits on Enter in a select, which the browser does not do. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    if (!disabled) submit();
  }
</script>

<!-- The overlay gets no `onclose`, so that a stray click cannot throw away what was typed. -->
<Overlay label={title} {width}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (Enter stands for the button that is on screen) -->
  <form
    class="column"
    {onkeydown}
    oninput={() => (problem = null)}
    onsubmit={(event) => (event.preventDefault(), submit())}
    {@attach focusFirst}
  >
    <h2 class="clipped">{title}</h2>
    <DraftNotice {draft} />
    <div class="body column scrolls">{@render children()}</div>
    <div class="row foot">
      <div class="row grow">
        {#if problem}<p class="problem" role="alert">{problem}</p>{:else}{@render footer?.()}{/if}
      </div>
      <Button keys="Escape" onclick={onclose}>Cancel</Button>
      <Button type="submit" look="primary" keys="Enter" {disabled}>{confirm}</Button>
    </div>
  </form>
</Overlay>

<style>
  form,
  .body {
    gap: 10px;
    min-height: 0;
  }
  form {
    padding: 16px;
  }
  .body {
    padding: 2px;
  }
  h2,
  .body > :global(*),
  .foot > :global(button) {
    flex: none;
  }
</style>
