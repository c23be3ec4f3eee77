<!-- Text in which a click on dice rolls them, and a click on a condition reads its rule. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { on } from 'svelte/events';
  import { findStatus } from '#shared/rules/conditions';
  import { piecesOf, type Piece } from '#shared/rules/live-text';
  import { getSession, getTableUi } from '../state/contexts';
  import Markdown, { type TextRenderer } from '../ui/Markdown.svelte';
  import { menus } from '../ui/menu.svelte';

  interface Props {
    text: string;
    /** The DM's own writing. It is read as Markdown, and its dice are rolled in secret. */
    note?: boolean;
    /** The creature whose text it is. A hidden creature's roll is hidden with it. */
    actor?: string;
  }

  const { text, note = false, actor }: Props = $props();
  const { system } = getSession();
  const table = getTableUi();

  const helpFor = ({ dice }: Piece): string =>
    dice ? `Roll ${dice}${note ? ' in secret' : ''}` : 'Read this condition';

  const renderText: TextRenderer = (run, escape) =>
    piecesOf(run, system.combat.statuses)
      .map((piece) => {
        const { text, dice = '', condition = '' } = piece;
        const attributes = `data-dice="${escape(dice)}" data-condition="${escape(condition)}" title="${escape(helpFor(piece))}"`;
        return dice || condition
          ? `<button type="button" class="text-link" ${attributes}>${escape(text)}</button>`
          : escape(text);
      })
      .join('');

  function follow({ target }: Event): void {
    const button = (target as Element).closest<HTMLElement>('.text-link');
    if (!button) return;
    const { dice, condition = '' } = button.dataset;
    if (dice)
      table.send({ type: 'roll', formula: dice, ...(actor && { actor }), ...(note && { secret: true }) });
    else
      menus.openBy(button, {
        title: upperFirst(condition),
        about: findStatus(system.combat.statuses, condition)?.help,
        groups: [],
      });
  }
</script>

<svelte:element this={note ? 'div' : 'span'} {@attach (element: HTMLElement) => on(element, 'click', follow)}>
  {#if note}<Markdown {text} {renderText} />{:else}
    {#each piecesOf(text, system.combat.statuses) as piece, place (place)}{#if piece.dice ?? piece.condition}<button
          type="button"
          class="text-link"
          data-dice={piece.dice}
          data-condition={piece.condition}
          title={helpFor(piece)}
        >
          {piece.text}
        </button>{:else}{piece.text}{/if}{/each}
  {/if}
</svelte:element>
