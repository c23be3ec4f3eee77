<script lang="ts">
  import type { Card } from '#shared/rules/system/designs';
  import LiveText from './LiveText.svelte';
  import PlayedMark from './PlayedMark.svelte';

  /** A design's card, as the rulebook would print it. `actor` is the creature that rolls its dice. */
  const { card, actor }: { card: Card; actor?: string } = $props();

  const TINTS = {
    blue: 'var(--blue)',
    yellow: 'var(--yellow)',
    brown: 'var(--brown)',
    green: 'var(--good)',
    red: 'var(--foes)',
    purple: 'color-mix(in srgb, var(--blue) 60%, var(--foes))',
  };
  const keywords = $derived(card.keywords?.join(', '));
</script>

<article
  class="card breaks small"
  aria-label={card.title}
  style:--tint={card.colour ? TINTS[card.colour] : 'var(--muted)'}
>
  <header class="wrap">
    <strong>{card.title}</strong>
    <span>
      {card.kind}
      {#if card.played}<PlayedMark played={card.played} />{/if}
    </span>
  </header>
  {#if card.flavour}<p class="flavour">{card.flavour}</p>{/if}
  {#if card.usage || keywords}
    <p>
      <b>{card.usage}</b>
      {#if card.usage && keywords}<span class="star">✦</span>{/if}
      {keywords}
    </p>
  {/if}
  {#each card.lines as { label, text }, place (place)}
    <p class="line">
      <b>{label}{label && text ? ':' : ''}</b>
      {#if card.played}<LiveText {text} {actor} aside={!actor} />{:else}{text}{/if}
    </p>
  {/each}
  {#if card.printed}
    <p class="printed line-above">
      <b class="caption">As printed</b><LiveText text={card.printed} {actor} aside={!actor} />
    </p>
  {/if}
</article>

<style>
  article {
    overflow: hidden;
    border-color: color-mix(in srgb, var(--tint) 55%, var(--line));
    break-inside: avoid;
  }
  header {
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
    padding: 5px 11px;
    background: var(--tint);
    color: var(--ground);
    print-color-adjust: exact;
  }
  strong {
    font: 500 18px / 1.25 var(--title);
  }
  header span,
  b {
    font-weight: 600;
  }
  p {
    padding: 5px 11px;
  }
  .flavour {
    background: color-mix(in srgb, var(--tint) 13%, var(--card));
    font: italic 14.5px / 1.3 var(--title);
  }
  .printed {
    background: var(--panel);
    white-space: pre-line;
  }
  .printed b {
    display: block;
    font-weight: 400;
  }
  .star {
    color: var(--tint);
  }
  p + .line {
    border-top: 1px solid var(--line);
  }
</style>
