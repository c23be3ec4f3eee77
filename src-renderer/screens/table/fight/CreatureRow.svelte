<!-- One creature's line in the turn order. `room` is the width that its name, its icons and its hit points share. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { hasHp, isHero } from '#shared/model/creature';
  import { healthWords } from '#shared/rules/health-words';
  import { getSession, getTableUi } from '../../../state/contexts';
  import HpBar from '../../../ui/HpBar.svelte';
  import { menus } from '../../../ui/menu.svelte';
  import { textWidth } from '../../../ui/text-width';
  import { markMenu } from '../../../widgets/mark-menu';
  import Points from '../../../widgets/Points.svelte';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { pickable } from '../controls/pickable';
  import InitiativeInput from './InitiativeInput.svelte';
  import type { CreatureLine } from './order-lines';
  import { fitRow, shorterNames } from './row-fit';
  import RowLabel from './RowLabel.svelte';

  interface Props {
    line: CreatureLine;
    letter?: string;
    isSelected: boolean;
    room: number;
  }

  const { line, letter, isSelected, room }: Props = $props();
  const session = getSession();
  const table = getTableUi();
  const { creature, marks, total, group } = $derived(line);
  const { id, name, side, hp, maxHp, tempHp } = $derived(creature);
  // Spreading all of `pickable` would set every line's attributes again whenever the selection changed.
  const { onmousedown, onclick } = untrack(() => pickable(table, id));

  const fit = $derived.by(() => {
    const count = healthWords(session.system).count(creature);
    const points = hasHp(creature) ? textWidth(`${count}${tempHp > 0 ? `+${tempHp}` : ''}`, 13, 600) : 0;
    const maximum = hasHp(creature) ? textWidth(`/${maxHp}`, 11) + 2 : 0;
    const names = shorterNames(name, isHero(creature));
    return fitRow(names, marks.length, room - points, maximum, (text) => textWidth(text, 13, 600));
  });

  function readMark(event: MouseEvent): void {
    const icon = (event.target as Element).closest<HTMLElement>('[data-mark]');
    const mark = marks.find(({ key }) => key === icon?.dataset.mark);
    if (!icon || !mark || table.aim || event.shiftKey || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    menus.openBy(icon, markMenu(table, creature, mark));
  }
</script>

<button
  class={['face', { brief: !fit.showsExtra }]}
  tabindex="-1"
  draggable={!session.isPast}
  onclickcapture={readMark}
  aria-pressed={isSelected}
  {onmousedown}
  {onclick}
>
  <span class="emblem" style:color="var(--{side})">
    <Portrait {creature} size="16px" />
    <kbd data-key={letter}></kbd>
  </span>
  <RowLabel {name} {marks} {fit} />
  {#if hasHp(creature)}<span class="hp bold rigid"><Points {creature} /></span>{/if}
  <HpBar {hp} {maxHp} />
</button>
<InitiativeInput {name} ids={[id]} {total} isMember={group !== undefined} />

<style>
  /* The key is always laid out, so that it costs next to nothing to show. */
  kbd {
    visibility: hidden;
    position: absolute;
    min-width: 17px;
    border-radius: 4px;
    background: var(--text);
    color: var(--ground);
    font: 700 11.5px / 17px var(--body);
    text-align: center;
  }
  kbd::before {
    content: attr(data-key);
  }
  :global(.lettered) kbd {
    visibility: visible;
  }
  .hp {
    margin-left: 2px;
    word-spacing: -3px;
  }
  .hp :global(small) {
    font-size: 11px;
    font-weight: 400;
  }
  .brief .hp :global(small) {
    position: absolute;
    right: 0;
    opacity: 0;
  }
</style>
