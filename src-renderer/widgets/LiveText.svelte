<!-- Text in which a click on dice rolls them, one on a condition reads its rule, and one on a spell or a foe opens its card. -->
<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { on } from 'svelte/events';
  import { livePiecesOf, type LivePiece } from '#shared/prep/mentions';
  import { findStatus } from '#shared/rules/conditions';
  import { normalized } from '#shared/util/text';
  import { cards } from '../state/cards.svelte';
  import { getPrep, getSession, getTableUi } from '../state/contexts';
  import Markdown, { type TextRenderer } from '../ui/Markdown.svelte';
  import { menus } from '../ui/menu.svelte';
  import { rollAside } from './roll-aside';

  interface Props {
    text: string;
    /** The DM's own writing. It is read as Markdown, and its dice are rolled in secret. */
    note?: boolean;
    /** It may be read away from the Table. Its dice are rolled in secret, and a notice gives the result. */
    aside?: boolean;
    /** The creature whose text it is. A hidden creature's roll is hidden with it. */
    actor?: string;
    /** The name of whoever it describes, which is no link. */
    owner?: string;
  }

  const { text, note = false, aside = false, actor, owner = '' }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const isSecret = $derived(note || aside);

  const pieces: LivePiece[] = $derived(
    livePiecesOf(prep.campaign, text).map((piece) =>
      piece.mention && normalized(owner).includes(normalized(piece.text)) ? { text: piece.text } : piece,
    ),
  );

  const helpFor = ({ dice, mention }: LivePiece): string =>
    dice ? `Roll ${dice}${isSecret ? ' in secret' : ''}` : mention ? 'Open its card' : 'Read this condition';

  const renderText: TextRenderer = (run, escape) =>
    livePiecesOf(prep.campaign, run)
      .map((piece) => {
        const { text, dice = '', condition = '', mention = '' } = piece;
        const attributes = `data-dice="${escape(dice)}" data-condition="${escape(condition)}" data-mention="${escape(mention)}" title="${escape(helpFor(piece))}"`;
        return dice || condition || mention
          ? `<button type="button" class="text-link" ${attributes}>${escape(text)}</button>`
          : escape(text);
      })
      .join('');

  function roll(formula: string): void {
    if (aside) rollAside(table, formula);
    else table.send({ type: 'roll', formula, ...(actor && { actor }), ...(note && { secret: true }) });
  }

  function follow({ target }: Event): void {
    const button = (target as Element).closest<HTMLElement>('.text-link');
    if (!button) return;
    const { dice, mention, condition = '' } = button.dataset;
    if (dice) roll(dice);
    else if (mention) cards.open(button, { mention });
    else
      menus.openBy(button, {
        title: upperFirst(condition),
        about: findStatus(session.system.combat.statuses, condition)?.help,
        groups: [],
      });
  }
</script>

<svelte:element this={note ? 'div' : 'span'} {@attach (element: HTMLElement) => on(element, 'click', follow)}>
  {#if note}<Markdown {text} {renderText} />{:else}
    {#each pieces as piece, place (place)}{#if piece.dice ?? piece.condition ?? piece.mention}<button
          type="button"
          class="text-link"
          data-dice={piece.dice}
          data-condition={piece.condition}
          data-mention={piece.mention}
          title={helpFor(piece)}
        >
          {piece.text}
        </button>{:else}{piece.text}{/if}{/each}
  {/if}
</svelte:element>
