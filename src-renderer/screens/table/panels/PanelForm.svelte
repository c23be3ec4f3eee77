<!-- The frame of the Table's panels, each of which builds one command. It handles Enter and picking targets by key. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { ARROWS } from '../../../map/editor/bindings';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import DraftNotice from '../../../ui/DraftNotice.svelte';
  import { isPressed, isTextField, keystroke } from '../../../ui/keys';
  import { lettersFor } from '../controls/letters';

  interface Props {
    title: string;
    hint?: string;
    /** The label of the confirm button. Without one, the panel has only a Close button. */
    confirm?: string;
    cancel?: string;
    /** Gives the problem to show, or null. */
    onconfirm?: () => string | null;
    problem?: string | null;
    /** Opens with the focus on the form itself, where any letter picks a target. */
    unfocused?: boolean;
    heading?: Snippet;
    footer?: Snippet;
    /** Further buttons, before Cancel. */
    buttons?: Snippet;
    children: Snippet;
  }

  let {
    title,
    hint,
    confirm,
    cancel,
    onconfirm = () => null,
    problem = $bindable(null),
    unfocused = false,
    heading,
    footer,
    buttons,
    children,
  }: Props = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();

  function takeFocus(form: HTMLFormElement): void {
    const first = unfocused ? null : form.querySelector<HTMLElement>('.body :is(input, textarea)');
    (first ?? form).focus();
  }

  onDestroy(() => (table.firstKey = ''));

  function aimWith(event: KeyboardEvent): boolean {
    const { key, shiftKey, target } = event;
    if (!table.aim || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement)
      return false;
    const direction = key in ARROWS ? ARROWS[key as keyof typeof ARROWS] : undefined;
    if (direction && table.aim.onarrow && !(isTextField(target) && direction.x !== 0)) {
      table.aim.onarrow(direction);
      return true;
    }
    if (direction && direction.x === 0) {
      selection.move(direction.y > 0 ? 1 : -1, shiftKey);
      return true;
    }
    if (target instanceof HTMLInputElement && target.dataset.kind === 'text') return false;
    return table.aim.lettered === true && pickWith(event);
  }

  function pickWith(event: KeyboardEvent): boolean {
    const { firstKey } = table;
    const pressed = keystroke(event).replace('Shift+', '');
    if (event.key === 'Shift') return false;
    table.firstKey = '';
    const isLetter = /^[A-Z]$/.test(pressed);
    const typed = firstKey + pressed;
    const [id, label] =
      [...lettersFor(session.state.creatures)].find(([, each]) => isLetter && each.startsWith(typed)) ?? [];
    // A wrong second key only takes the first one back. It must not end the turn or close the panel.
    if (id === undefined) return firstKey !== '' && (isLetter || /^(Escape|Backspace)$/.test(event.key));
    if (label === typed) table.pick(id, event.shiftKey);
    else table.firstKey = typed;
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    const confirming = isPressed(event, 'Enter') && !(event.target as Element).matches('button, summary');
    if (event.defaultPrevented || !(confirming || aimWith(event))) return;
    event.preventDefault();
    if (confirming) problem = onconfirm();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are shortcuts for controls that are all on screen) -->
<form
  class="card column"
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
  <header class="stack small">
    <div class="row">
      <h2 class="grow breaks">{title}</h2>
      {@render heading?.()}
    </div>
    {#if hint}<p class="muted">{hint}</p>{/if}
    <DraftNotice draft={table.form?.draft} />
  </header>
  <div class="body scrolls column">{@render children()}</div>
  <footer class="stack small">
    {#if table.firstKey}<p class="accent" role="status">
        {table.firstKey}… now the target’s second letter.
      </p>{/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{:else}{@render footer?.()}{/if}
    <div class="row buttons">
      {@render buttons?.()}
      <Button keys="Escape" onclick={() => table.escape()}>{cancel ?? (confirm ? 'Cancel' : 'Close')}</Button>
      {#if confirm}<Button type="submit" look="primary" keys="Enter" wearsKey={!buttons}>
          {confirm}
        </Button>{/if}
    </div>
  </footer>
</form>

<style>
  form {
    gap: 8px;
    min-height: 0;
    padding: 10px;
    overflow-y: auto;
    border-color: var(--accent);
    outline: none;
  }
  header,
  footer {
    gap: 4px;
    padding-inline: 2px;
  }
  .body {
    gap: 8px;
    padding: 2px;
    font-size: 13px;
  }
  .body > :global(*) {
    flex: none;
  }
  .body :global(.fields) {
    display: grid;
    grid-auto-flow: dense;
    grid-template-columns: repeat(var(--columns, 2), minmax(0, 1fr));
    gap: 5px 7px;
  }
  .buttons {
    flex-wrap: wrap;
    justify-content: end;
    gap: 6px;
    margin-top: 4px;
    font-size: 13px;
  }
  .buttons > :global(:first-child) {
    flex: none;
  }
</style>
