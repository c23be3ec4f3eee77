<!-- The parts of an NPC that is being made up, each with its list and a button that rolls it again. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { listsFor, NPC_PARTS, startList, type NpcPart } from '#shared/people/making-up';
  import { partysPlace } from '#shared/people/places';
  import { tableOf } from '#shared/prep/loot/tables';
  import { noteTitle } from '#shared/prep/notes';
  import { getFocus, getNotices, getSession } from '../../state/contexts';
  import IconButton from '../../ui/IconButton.svelte';
  import { menus } from '../../ui/menu.svelte';
  import type { NpcMaker } from './npc-maker.svelte';

  const { maker }: { maker: NpcMaker } = $props();
  const session = getSession();
  const focus = getFocus();
  const notices = getNotices();
  const place = $derived(partysPlace(session.holdings));

  function start(part: NpcPart): void {
    let table = '';
    const problem = session.prep.change((campaign) => (table = startList(campaign, part)));
    if (problem !== null) return notices.say(problem);
    maker.choose(part, tableOf(session.prep.campaign, table).name);
    focus.goTo('loot', table);
  }

  function openLists(part: NpcPart, button: HTMLElement): void {
    const chosen = maker.listOf(part);
    menus.openBy(button, {
      title: `Roll the ${part} on`,
      groups: [
        [
          { label: 'The built-in list', checked: !chosen, run: () => maker.choose(part, '') },
          ...listsFor(session.prep.campaign, part).map((table) => ({
            label: table.name,
            checked: table.id === chosen?.id,
            run: () => maker.choose(part, table.name),
          })),
        ],
        [
          chosen && { label: `Edit ${chosen.name}`, run: () => focus.goTo('loot', chosen.id) },
          {
            label: 'Start a list of your own',
            help: 'A roll table that begins as the built-in list',
            run: () => start(part),
          },
        ],
      ],
    });
  }

  /** A long part wraps, but is still one line of text. */
  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<div class="parts">
  {#each NPC_PARTS as part (part)}
    <button
      type="button"
      class="muted small list"
      aria-label="List for the {part}"
      aria-haspopup="menu"
      title="Rolled on {maker.listOf(part)?.name ?? 'the built-in list'}. Click to choose another."
      onclick={({ currentTarget }) => openLists(part, currentTarget)}
    >
      {upperFirst(part)} <span aria-hidden="true">▾</span>
    </button>
    {#if part === 'name'}
      <input
        bind:value={() => maker.textOf(part), (text) => (maker.form.typed[part] = text)}
        class="bold"
        aria-label="Name"
        data-kind="text"
        autocomplete="off"
      />
    {:else}
      <textarea
        bind:value={() => maker.textOf(part), (text) => (maker.form.typed[part] = text)}
        aria-label={upperFirst(part)}
        onkeydown={submitOnEnter}></textarea>
    {/if}
    <IconButton icon="dice" label="Roll another {part}" onclick={() => maker.roll(part)} />
    {#if maker.problems[part]}<p class="problem" role="alert">{maker.problems[part]}</p>{/if}
  {/each}
  <p class="muted small">
    The name is from {maker.listOf('name')?.name ?? 'the built-in list'}.
    {#if place}The NPC will be at {noteTitle(place)}, where the party last was.{/if}
  </p>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr) max-content;
    align-items: center;
    gap: 2px 3px;
  }
  p {
    grid-column: 1 / -1;
  }
  input,
  textarea {
    min-height: 26px;
    padding: 3px 5px;
    line-height: 1.2;
  }
  textarea {
    field-sizing: content;
    resize: none;
  }
  .list {
    min-height: 26px;
    text-align: left;
  }
  .list:hover {
    color: var(--text);
  }
</style>
