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
  const id = $props.id();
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
</script>

<div class="stack parts">
  {#each NPC_PARTS as part (part)}
    <div class="part">
      <div class="row">
        <label for="{id}-{part}" class="muted grow small">{upperFirst(part)}</label>
        <button
          type="button"
          class="muted smaller clipped list"
          aria-label="List for the {part}"
          aria-haspopup="menu"
          onclick={({ currentTarget }) => openLists(part, currentTarget)}
        >
          {maker.listOf(part)?.name ?? 'Built-in list'} <span aria-hidden="true">▾</span>
        </button>
      </div>
      <div class="row value">
        <input
          id="{id}-{part}"
          bind:value={() => maker.textOf(part), (text) => (maker.form.typed[part] = text)}
          title={maker.textOf(part)}
          data-kind="text"
          autocomplete="off"
        />
        <IconButton icon="dice" label="Roll another {part}" onclick={() => maker.roll(part)} />
      </div>
      {#if maker.problems[part]}<p class="problem" role="alert">{maker.problems[part]}</p>{/if}
    </div>
  {/each}
  <p class="muted small">
    {place
      ? `At ${noteTitle(place)}, where the party last was.`
      : 'Once the party has reached a place, new NPCs are put there.'}
  </p>
</div>

<style>
  .parts {
    gap: 3px;
  }
  .value {
    gap: 2px;
  }
  .list {
    max-width: 65%;
    margin-right: 30px;
  }
  .list:hover {
    color: var(--text);
  }
</style>
