<script lang="ts" generics="Tab extends string">
  import { Tabs } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { keystroke } from './keys';

  interface Props {
    label: string;
    tabs: Partial<Record<Tab, string>>;
    value: Tab;
    /** Tabs that head a column, or that stand in a toolbar and may be too many for it. */
    look?: 'heading' | 'toolbar';
    /** Shown after a tab's name. */
    badge?: Snippet<[Tab]>;
  }

  let { label, tabs, value = $bindable(), look, badge }: Props = $props();

  /** After a click by mouse, the arrow keys go back to the screen, which may move a token or a replay with them. */
  const releaseArrows = (event: PointerEvent & { currentTarget: HTMLElement }): void =>
    event.currentTarget.blur();

  /** The library gets only the keys that move between tabs, since it would also swallow Space and Ctrl+Enter. */
  function onkeydown(event: KeyboardEvent, moveFocus: unknown): void {
    if (!/^(ArrowLeft|ArrowRight|Home|End)$/.test(keystroke(event))) return;
    (moveFocus as (event: KeyboardEvent) => void)(event);
    (document.activeElement as HTMLElement).click();
  }
</script>

<!-- Activation is manual, so that the focus coming back from a dialog never changes the tab. -->
<Tabs.Root bind:value={() => value, (tab) => (value = tab as Tab)} activationMode="manual">
  {#snippet child({ props })}
    <div
      {...props}
      class={['row', look, look !== 'toolbar' && 'rigid line-below']}
      role="tablist"
      aria-label={label}
    >
      {#each Object.entries(tabs) as [tab, name] (tab)}
        <Tabs.Trigger value={tab}>
          {#snippet child({ props })}
            <button
              {...props}
              onkeydown={(event) => onkeydown(event, props.onkeydown)}
              onpointerup={releaseArrows}
              class={{ clipped: look === 'toolbar' }}
              {@attach (button) =>
                void (look === 'toolbar' && value === tab && button.scrollIntoView({ block: 'nearest' }))}
            >
              {name}
              {@render badge?.(tab as Tab)}
            </button>
          {/snippet}
        </Tabs.Trigger>
      {/each}
    </div>
  {/snippet}
</Tabs.Root>

<style>
  div {
    gap: 20px;
  }
  button {
    padding: 7px 0;
    color: var(--muted);
  }
  button:hover,
  [aria-selected='true'] {
    color: var(--text);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
  .heading {
    gap: 18px;
    padding: 0 14px;
  }
  .heading button {
    padding: 10px 0 9px;
    font: 500 17px var(--title);
    outline-offset: -2px;
  }
  .toolbar {
    align-self: stretch;
    gap: 0;
    min-width: 70px;
    overflow-x: auto;
  }
  .toolbar button {
    flex: none;
    max-width: 150px;
    height: 100%;
    padding: 0 10px;
    outline-offset: -3px;
  }
</style>
