<!-- The left column of the Table and of History: a line for each creature, what is still to come, and the party strip. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Creature } from '#shared/model/creature';
  import { isOut } from '#shared/rules/rounds/turns';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { stableList } from '../../../ui/stable-list';
  import { KEYS } from '../controls/keys';
  import { lettersFor } from '../controls/letters';
  import { openCreatureMenu } from '../menus/creature-menu';
  import AddPanel from '../panels/AddPanel.svelte';
  import CreatureRow from './CreatureRow.svelte';
  import GroupRow from './GroupRow.svelte';
  import { OrderLines, type GroupLine, type OrderLine } from './order-lines';
  import PartyStrip from './PartyStrip.svelte';
  import WavesAndPausedFights from './WavesAndPausedFights.svelte';

  /** A line, and how it stands just now. */
  interface Row {
    key: string;
    line: OrderLine;
    isSelected: boolean;
    hasTurn: boolean;
    isFocused: boolean;
    isUnfolded: boolean;
    letter: string | undefined;
  }

  /** The pixels of a line that go to its margins, its initiative and its icon. */
  const FIXED_WIDTH = 60;

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const orderLines = new OrderLines(session.system);
  let width = $state(200);
  let dragged: OrderLine | null = null;

  const lines = $derived(orderLines.of(session.state));
  const activeId = $derived(session.active?.id);
  const focusedId = $derived(selection.focused?.id);
  const letters = $derived(lettersFor(session.state.creatures));
  const isAiming = $derived(table.aim?.lettered === true);

  /** The groups that the DM has opened or folded by hand. */
  const toggled = new SvelteMap<string, { isOpen: boolean; reason: string }>();

  /** The members for whose sake a group opens by itself. */
  const reasonToOpen = ({ members }: GroupLine): string =>
    members.flatMap(({ id }) => (id === activeId || selection.ids.includes(id) ? id : [])).join();

  function isOpen(line: GroupLine): boolean {
    const reason = reasonToOpen(line);
    const byHand = toggled.get(line.key);
    // A group that was folded by hand opens again for another member.
    return !!byHand?.isOpen || (reason !== '' && reason !== byHand?.reason);
  }

  const openGroups = $derived(lines.flatMap((line) => ('members' in line && isOpen(line) ? line.key : [])));

  const creaturesIn = (line: OrderLine): readonly Creature[] =>
    'members' in line ? line.members : [line.creature];

  const actingIn = (line: OrderLine): readonly Creature[] =>
    'members' in line ? line.standing : [line.creature];

  const stable = stableList<Row>();
  const rows = $derived(
    stable(
      lines.map((line) => ({
        key: line.key,
        line,
        isSelected: actingIn(line).every(({ id }) => selection.ids.includes(id)),
        hasTurn: actingIn(line).some(({ id }) => id === activeId),
        isFocused: line.key === focusedId,
        isUnfolded: openGroups.includes(('group' in line && line.group) || line.key),
        letter: letters.get(line.key),
      })),
    ),
  );

  function drop(onto: OrderLine): void {
    const from = dragged;
    dragged = null;
    if (!from) return;
    const isDownward = lines.indexOf(from) < lines.indexOf(onto);
    const [moved] = creaturesIn(from);
    const other = creaturesIn(onto).at(isDownward ? -1 : 0);
    if (!moved || !other || creaturesIn(from).includes(other)) return;
    table.send({
      type: 'reorder',
      creature: moved.id,
      place: isDownward ? 'after' : 'before',
      other: other.id,
      ...('members' in from && { row: true }),
    });
  }

  function openMenu(event: MouseEvent, line: OrderLine): void {
    if ('members' in line) selection.select(line.standing.map(({ id }) => id));
    openCreatureMenu(event, table, 'members' in line ? line.standing[0] : line.creature);
  }
</script>

<section class="column" aria-labelledby="turn-order">
  <header class="row rigid">
    <h2 id="turn-order" class="caption grow">{session.stage === 'setup' ? 'Initiative' : 'Turn order'}</h2>
    {#if !session.isPast}
      <Button look="quiet" keys={KEYS.add} aria-label="Add combatants" onclick={() => table.open(AddPanel)}>
        + Add
      </Button>
    {/if}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol class={['roster', { lettered: isAiming }]} tabindex="0" bind:clientWidth={width}>
    {#each rows as row (row.key)}
      {const { line, isSelected, hasTurn, isFocused, isUnfolded, letter } = $derived(row)}
      {const isGroup = $derived('members' in line)}
      {const parent = $derived('members' in line ? undefined : line.group)}
      <li
        class={{ group: isGroup, member: parent, selected: isSelected, out: actingIn(line).every(isOut) }}
        hidden={parent !== undefined && !isUnfolded}
        aria-current={hasTurn && !(isGroup && isUnfolded)}
        ondragstart={() => (dragged = line)}
        ondragover={(event) => event.preventDefault()}
        ondrop={() => drop(line)}
        oncontextmenu={(event) => openMenu(event, line)}
        {@attach (item) => void (isFocused && item.scrollIntoView({ block: 'nearest' }))}
      >
        {#if 'members' in line}
          <GroupRow
            {line}
            room={width - FIXED_WIDTH}
            isOpen={isUnfolded}
            letters={isAiming && !isUnfolded ? letters : undefined}
            {isSelected}
            {hasTurn}
            ontoggle={() => toggled.set(line.key, { isOpen: !isUnfolded, reason: reasonToOpen(line) })}
          />
        {:else}
          <CreatureRow {line} {letter} {isSelected} room={width - FIXED_WIDTH} />
        {/if}
      </li>
    {/each}
  </ol>
  {#if !session.isPast}<WavesAndPausedFights />{/if}
  <PartyStrip />
</section>

<style>
  section {
    min-height: 0;
    background: var(--panel);
  }
  header {
    height: 28px;
    padding: 2px 3px 0 10px;
  }
  header :global(button) {
    height: 24px;
    padding-inline: 6px;
    font-size: 12px;
  }
  ol {
    position: relative;
    flex: 1 1 auto;
    padding: 0 3px;
    outline-offset: -2px;
    font-size: 13px;
  }
  ol > li {
    position: relative;
    margin: 0;
    border-radius: 6px;
    /* Lines that are scrolled out of view cost nothing to draw. */
    content-visibility: auto;
    contain-intrinsic-height: auto 25px;
  }
  li :global(.face) {
    display: flex;
    align-items: center;
    width: 100%;
    height: 25px;
    padding: 0 calc(4px + var(--tail, 0px)) 2px 25px;
  }
  li :global(.emblem) {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 17px;
    margin-right: 3px;
  }
  li :global(.bar) {
    position: absolute;
    inset: auto 4px 1px 26px;
    height: 2px;
  }
  li :global(.bar span) {
    height: 2px;
  }
  .member :global(strong) {
    font-weight: 400;
  }
  /* A rail joins the members to their group's line. */
  .member::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 11px;
    border-left: 1px solid var(--edge);
  }
  .out :global(strong) {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
