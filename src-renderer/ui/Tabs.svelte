<script lang="ts" generics="Tab extends string">
  import { Tabs } from 'bits-ui';
  import { keystroke } from './keys';

  let {
    label,
    tabs,
    value = $bindable(),
  }: { label: string; tabs: Partial<Record<Tab, string>>; value: Tab } = $props();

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
    <div {...props} class="row rigid line-below" role="tablist" aria-label={label}>
      {#each Object.entries(tabs) as [tab, name] (tab)}
        <Tabs.Trigger value={tab}>
          {#snippet child({ props })}
            <button {...props} onkeydown={(event) => onkeydown(event, props.onkeydown)}>{name}</button>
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
</style>
