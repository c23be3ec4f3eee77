<!-- The line under which foes of a kind are folded. A click on it selects all who stand. -->
<script lang="ts">
  import { union } from 'es-toolkit';
  import { pluralKindOf } from '#shared/model/order-rows';
  import { isOut } from '#shared/rules/rounds/turns';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import HpBar from '../../../ui/HpBar.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { textWidth } from '../../../ui/text-width';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { KEYS } from '../controls/keys';
  import { beginAllAttack } from '../commands/rows';
  import InitiativeInput from './InitiativeInput.svelte';
  import { pooledHp, type GroupLine } from './order-lines';
  import { fitRow, shorterNames } from './row-fit';
  import RowLabel from './RowLabel.svelte';

  interface Props {
    line: GroupLine;
    room: number;
    isOpen: boolean;
    /** While the DM aims, a folded row shows its members' letters in place of their count. */
    letters?: ReadonlyMap<string, string>;
    isSelected: boolean;
    hasTurn: boolean;
    ontoggle(): void;
  }

  /** In pixels. */
  const ARROW = 12;
  const ATTACK_BUTTON = 22;

  const { line, room, isOpen, letters, isSelected, hasTurn, ontoggle }: Props = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const { members, standing, total } = $derived(line);
  const [first] = $derived(standing);
  const name = $derived(pluralKindOf(first.name));
  const ids = $derived(standing.map(({ id }) => id));
  const count = $derived(`${isOut(first) ? 0 : standing.length} of ${members.length}`);
  const keys = $derived(ids.flatMap((id) => letters?.get(id) ?? []).join(' '));
  const mayAttack = $derived(hasTurn && standing.length > 1 && !session.isPast);
  // While the row is open, each member shows its own marks.
  const marks = $derived(isOpen ? [] : line.marks);
  const tail = $derived(textWidth(count, 12) + ARROW + (mayAttack ? ATTACK_BUTTON : 0));
  const fit = $derived(
    fitRow(shorterNames(name, false), marks.length, room - tail, 0, (text) => textWidth(text, 13, 600)),
  );

  function pickAll({ shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    selection.select(shiftKey || ctrlKey || metaKey ? union(selection.ids, ids) : ids);
    selection.isAimedAt = table.aim !== null;
  }
</script>

<button
  class="face"
  style:--tail="{tail}px"
  tabindex="-1"
  draggable={!session.isPast}
  aria-pressed={isSelected}
  onmousedown={(event) => table.panel && event.preventDefault()}
  onclick={pickAll}
>
  <span class="emblem" style:color="var(--{first.side})"><Portrait creature={first} size="16px" /></span>
  <RowLabel {name} {marks} {fit} />
  {#if !isOpen}<HpBar {...pooledHp(standing)} />{/if}
</button>
<span class="tail row">
  {#if mayAttack}
    <IconButton
      icon="screen-table"
      label="All {name} attack"
      keys={KEYS.allAttack}
      onclick={() => beginAllAttack(table)}
    />
  {/if}
  <button
    class="count smaller"
    aria-label="{name}: {count} standing"
    aria-expanded={isOpen}
    onclick={ontoggle}
  >
    <span class="muted">{isOpen ? '▾' : '▸'}</span>
    <span style:visibility={keys && 'hidden'}>{count}</span>
    {#if keys}<kbd class="clipped" title={keys}>{keys}</kbd>{/if}
  </button>
</span>
<InitiativeInput {name} {ids} {total} />

<style>
  .tail {
    position: absolute;
    top: 0;
    right: 0;
    gap: 0;
    height: 25px;
  }
  .tail > :global(.rigid) {
    width: 22px;
    height: 22px;
    color: var(--accent);
  }
  .count {
    position: relative;
    height: 100%;
    padding-inline: 2px 4px;
    white-space: nowrap;
  }
  kbd {
    position: absolute;
    inset: 4px 2px 4px 11px;
    border-radius: 4px;
    background: var(--text);
    color: var(--ground);
    font: 700 10.5px / 17px var(--body);
    text-align: center;
    word-spacing: -1px;
  }
  .count:hover {
    color: var(--accent);
  }
</style>
