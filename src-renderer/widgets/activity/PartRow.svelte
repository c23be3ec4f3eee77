<script lang="ts">
  import type { Activity, Part } from '#shared/model/activity';
  import { isTypedPhrases, partLabel } from '#shared/rules/activity-form/blank-parts';
  import { partSlots } from '#shared/rules/activity-form/part-slots';
  import type { Variant } from '#shared/rules/activity-form/slots';
  import { ownPartOf } from '#shared/rules/activity-text/part-text';
  import { examplePhrases, readLine } from '#shared/rules/activity-text/phrases';
  import type { Terms } from '#shared/rules/system/terms';
  import { attempt } from '#shared/util/refusal';
  import Button from '../../ui/Button.svelte';
  import { withPhrase } from '../lines';
  import Phrases from '../Phrases.svelte';
  import Slots from './Slots.svelte';

  interface Props {
    terms: Terms;
    activity: Activity;
    variant: Variant;
    part: Part;
    onchange: (part: Part) => void;
    /** Puts other parts in its place, or none. */
    onreplace: (parts: Part[]) => void;
  }

  const { terms, activity, variant, part, onchange, onreplace }: Props = $props();
  const label = $derived(partLabel(terms, part));
  const { usual, rare } = $derived(partSlots(terms, activity, part, variant));
  const phrases = $derived(isTypedPhrases(part) ? usual[0] : undefined);
  let wantsMore: boolean | undefined = $state();
  const showsMore = $derived(wantsMore ?? rare.some(({ text }) => text !== ''));

  function addPhrases(): void {
    const read = attempt(() => readLine(terms, phrases?.text ?? ''));
    if (read.kind === 'value') onreplace(read.value);
  }

  /** Enter adds the phrases, where it would otherwise confirm the whole form. */
  function onkeydown(event: KeyboardEvent): void {
    if (!phrases || event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    addPhrases();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (Enter stands for the button that is on screen) -->
<div class={['part', { bare: usual.length === 0 }]} role="group" aria-label={label} {onkeydown}>
  <strong class="small breaks">{label}</strong>
  {#if usual.length > 0}
    <Slots slots={usual} {onchange} />
  {:else}
    <span class="muted small">{ownPartOf(terms, part)?.says ?? ''}</span>
  {/if}
  <div class="row buttons small">
    {#if phrases}<Button onclick={addPhrases}>Add them</Button>{/if}
    {#if rare.length > 0}
      <Button look="quiet" aria-expanded={showsMore} onclick={() => (wantsMore = !showsMore)}>
        {showsMore ? 'Less' : 'More'}
      </Button>
    {/if}
    <Button look="quiet" aria-label="Remove {label}" title="Remove it" onclick={() => onreplace([])}>
      ×
    </Button>
  </div>
  {#if phrases}
    <div class="below">
      <Phrases
        phrases={examplePhrases(terms)}
        {label}
        line={phrases.text}
        onpick={(phrase) => onchange(phrases.set(withPhrase(phrases.text, phrase)))}
      />
    </div>
  {:else if showsMore}
    <div class="below">
      <Slots slots={rare} onchange={(changed) => ((wantsMore = true), onchange(changed))} />
    </div>
  {/if}
</div>

<style>
  .part {
    display: grid;
    grid-template-columns: 84px minmax(0, 1fr) auto;
    align-items: start;
    gap: 4px 8px;
    padding: 3px 2px 6px 10px;
    border-radius: 7px;
    background: var(--panel);
  }
  strong {
    padding-top: 24px;
  }
  .buttons {
    gap: 0;
    padding-top: 17px;
  }
  .bare {
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 0;
  }
  .bare > :is(strong, .buttons) {
    padding-top: 0;
  }
  .below {
    grid-column: 2 / -1;
  }
  .bare .below {
    grid-column: 1 / -1;
    padding-bottom: 6px;
  }
</style>
