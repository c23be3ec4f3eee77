<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { isPressed } from '../../ui/keys';
  import { getDesk } from '../desk.svelte';
  import { lettersFor } from '../letters';

  interface Props {
    title: string;
    hint?: string;
    confirm: string;
    /** Gives the problem to show, or null. */
    onconfirm: () => string | null;
    problem?: string | null;
    /** Opens with the focus on the form itself, where any letter picks a target. */
    unfocused?: boolean;
    heading?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let {
    title,
    hint,
    confirm,
    onconfirm,
    problem = $bindable(null),
    unfocused = false,
    heading,
    footer,
    children,
  }: Props = $props();
  const desk = getDesk();

  function takeFocus(form: HTMLFormElement): void {
    const first = unfocused ? null : form.querySelector<HTMLInputElement>('.body input');
    (first ?? form).focus();
  }

  function aimWith(event: KeyboardEvent): boolean {
    const { key, shiftKey, target } = event;
    if (!desk.aim || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement)
      return false;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      desk.moveSelection(key === 'ArrowDown' ? 1 : -1, shiftKey);
      return true;
    }
    const letters = lettersFor(desk.session.state.creatures);
    const id = [...letters].find(([, letter]) => letter === key.toUpperCase())?.[0];
    if (id === undefined || !desk.aim.lettered) return false;
    desk.pick(id, shiftKey);
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const confirming = isPressed(event, 'Enter') && !(event.target instanceof HTMLButtonElement);
    if (event.defaultPrevented || !(confirming || aimWith(event))) return;
    event.preventDefault();
    if (confirming) problem = onconfirm();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are shortcuts for controls that are all on screen) -->
<form
  class="card"
  aria-label={title}
  tabindex="-1"
  {onkeydown}
  oninput={() => (problem = null)}
  onsubmit={(event) => {
    event.preventDefault();
    problem = onconfirm();
  }}
  {@attach takeFocus}
>
  <header class="row">
    <h2 class="clipped">{title}</h2>
    <span class="grow muted clipped" title={hint}>{hint}</span>
    {@render heading?.()}
  </header>
  <div class="body">{@render children()}</div>
  <footer class="row">
    <div class="grow">
      {#if problem}<p class="problem" role="alert">{problem}</p>{:else}{@render footer?.()}{/if}
    </div>
    <Button keys="Escape" onclick={() => desk.escape()}>Cancel</Button>
    <Button type="submit" look="primary" keys="Enter">{confirm}</Button>
  </footer>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-height: 0;
    padding: 10px 12px;
    border-color: var(--accent);
    outline: none;
  }
  header {
    align-items: baseline;
    gap: 12px;
    padding-inline: 2px;
    font-size: 12.5px;
  }
  h2 {
    max-width: 60%;
  }
  .body {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    padding: 2px;
    overflow-y: auto;
  }
  .body :global(.fields) {
    display: grid;
    grid-template-columns: repeat(var(--columns, 5), minmax(0, 1fr));
    gap: 5px 8px;
  }
  footer {
    font-size: 12.5px;
  }
  footer :global(button) {
    max-width: 45%;
    font-size: 13px;
  }
</style>
