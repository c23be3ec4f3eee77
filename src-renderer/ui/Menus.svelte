<!-- Draws the open menu. An entry's key chooses it, and any other key of the app's closes the menu and does its own work. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import { compact } from 'es-toolkit';
  import Key from './Key.svelte';
  import { isPressed } from './keys';
  import { menus, type MenuEntry } from './menu.svelte';

  const MENU_KEYS = /^(Arrow(Up|Down)|Home|End|Enter| )$/;
  const MODIFIERS = /^(Shift|Control|Alt|AltGraph|Meta)$/;

  /** The one entry of a menu that is only there to be read. */
  const CLOSE: MenuEntry = { label: 'Close', keys: 'Escape', run: () => {} };

  const given = $derived(menus.current?.groups.map(compact).filter(({ length }) => length > 0) ?? []);
  const groups = $derived(given.length > 0 ? given : [[CLOSE]]);

  function onkeydowncapture(event: KeyboardEvent): void {
    if (!menus.current || MODIFIERS.test(event.key)) return;
    const entry = groups.flat().find(({ keys, disabled }) => keys && !disabled && isPressed(event, keys));
    if (!entry && MENU_KEYS.test(event.key)) return;
    if (entry) menus.choose(entry);
    else menus.close();
    if (!entry && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

{#if menus.current}
  <!-- The click that closes a menu must not also land on the map, where it would walk the party. -->
  <div
    class="backdrop"
    role="presentation"
    onpointerdown={(event) => (event.preventDefault(), menus.close())}
  ></div>
  {#key menus.current}
    {const { title, about, anchor, side } = menus.current}
    <DropdownMenu.Root open>
      <DropdownMenu.Content
        customAnchor={anchor}
        {side}
        sticky="always"
        align="start"
        sideOffset={4}
        collisionPadding={6}
        loop
        preventScroll={false}
        escapeKeydownBehavior="ignore"
        interactOutsideBehavior="ignore"
        onCloseAutoFocus={(event) => event.preventDefault()}
        onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
      >
        {#snippet child({ wrapperProps, props })}
          <div {...wrapperProps}>
            <div
              {...props}
              class="menu card raised scrolls small"
              role="menu"
              aria-label={title}
              tabindex="0"
            >
              <p class="caption clipped" aria-hidden="true">{title}</p>
              {#if about}<p class="about breaks">{about}</p>{/if}
              {#each groups as entries, place (place)}
                <div role="group" class={{ 'line-above': place > 0 || about }}>
                  {#each entries as entry, at (at)}
                    {const { label, keys, help, checked, disabled } = $derived(entry)}
                    <DropdownMenu.Item {disabled} closeOnSelect={false} onSelect={() => menus.choose(entry)}>
                      {#snippet child({ props })}
                        <div
                          {...props}
                          {...checked !== undefined && { role: 'menuitemcheckbox', 'aria-checked': checked }}
                          class="entry row"
                          title={help}
                        >
                          <span class="grow breaks">{label}</span>
                          {#if checked}<span class="accent" aria-hidden="true">✓</span>{/if}
                          {#if keys}<span class="row" aria-hidden="true"><Key {keys} /></span>{/if}
                        </div>
                      {/snippet}
                    </DropdownMenu.Item>
                  {/each}
                </div>
              {/each}
            </div>
          </div>
        {/snippet}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  {/key}
{/if}

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 11;
  }
  .menu {
    z-index: 12;
    min-width: 190px;
    max-width: 320px;
    max-height: min(100vh - 12px, var(--bits-floating-available-height));
    padding: 2px 5px;
    outline: none;
  }
  .caption {
    padding: 6px 8px 0;
  }
  .about {
    padding: 3px 8px 7px;
    white-space: pre-line;
  }
  [role='group'] {
    padding-block: 3px;
  }
  .entry {
    min-height: 25px;
    padding: 2px 8px;
    border-radius: 5px;
    outline: none;
    cursor: pointer;
    user-select: none;
  }
  .entry[data-highlighted] {
    background: color-mix(in srgb, var(--accent-fill) 18%, var(--card));
  }
  .entry[data-disabled] {
    color: var(--muted);
    cursor: default;
  }
</style>
