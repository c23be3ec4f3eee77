<!-- Draws the card that a mention or a link has opened. Any key of the app's closes it, and then does its own work. -->
<script lang="ts">
  import { Popover } from 'bits-ui';
  import { findMentioned } from '#shared/prep/mentions';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { designCard } from '#shared/rules/designs';
  import { attempt } from '#shared/util/refusal';
  import { cards } from '../state/cards.svelte';
  import { getFocus, getPrep, getReview, getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import { menus } from '../ui/menu.svelte';
  import DesignCard from './DesignCard.svelte';
  import FoePage from './FoePage.svelte';
  import FoundPage from './FoundPage.svelte';
  import { goToHit, screenNameOf } from './go-to-hit';

  const OWN_KEYS = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End|Enter|Tab| |Shift|Control|Alt|AltGraph|Meta)$/;

  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const review = getReview();
  const subject = $derived(cards.current?.subject);
  const hit = $derived(subject && 'hit' in subject ? subject.hit : undefined);
  const found = $derived(
    subject && 'mention' in subject ? findMentioned(prep.campaign, subject.mention) : undefined,
  );
  const card = $derived.by(() => {
    if (subject && 'activity' in subject)
      return cardOf(session.system.combat.activities.terms, subject.activity);
    const made =
      found && 'design' in found
        ? attempt(() => designCard(found.type, found.design, session.state.house))
        : undefined;
    return made?.kind === 'value' ? made.value : undefined;
  });
  const { actor, edit } = $derived({ ...(subject && 'activity' in subject && subject) });
  const foe = $derived(found && 'foe' in found ? found.foe : undefined);

  function onkeydowncapture(event: KeyboardEvent): void {
    if (!cards.current || menus.current || OWN_KEYS.test(event.key)) return;
    cards.close();
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  $effect(() => () => cards.close());
</script>

<svelte:window {onkeydowncapture} />

{#if cards.current}
  <!-- The click that closes a card must not also land on the map. -->
  <div
    class="backdrop"
    role="presentation"
    onpointerdown={(event) => (event.preventDefault(), cards.close())}
  ></div>
  {#key cards.current}
    {const { place } = cards.current}
    <Popover.Root open>
      <Popover.Content
        customAnchor={{ getBoundingClientRect: () => place }}
        side="left"
        sticky="always"
        align="start"
        sideOffset={8}
        collisionPadding={8}
        escapeKeydownBehavior="ignore"
        interactOutsideBehavior="ignore"
        onOpenAutoFocus={(event) => event.preventDefault()}
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        {#snippet child({ wrapperProps, props })}
          <div {...wrapperProps}>
            <div
              {...props}
              class="open card raised scrolls stack small"
              role="dialog"
              aria-label="Card of {hit?.title ?? foe?.name ?? card?.title ?? 'nothing'}"
              tabindex="0"
              onkeydown={(event) => event.stopPropagation()}
              {@attach (element) => void requestAnimationFrame(() => element.focus())}
            >
              {#if hit}
                <FoundPage {hit} />
              {:else if foe}
                <h2 class="breaks">{foe.name}</h2>
                <FoePage {foe} />
              {:else if card}
                <DesignCard {card} {actor} />
              {:else}
                <p class="muted">It has no card any longer.</p>
              {/if}
              <div class="row">
                {#if edit}<Button look="quiet" onclick={() => (edit?.(), cards.close())}>Edit it</Button>{/if}
                {#if hit}<Button
                    look="quiet"
                    onclick={() => (goToHit(hit, { session, focus, review }), cards.close())}
                  >
                    Open in {screenNameOf(hit)}
                  </Button>{/if}
                <span class="grow"></span>
                <Button look="quiet" keys="Escape" onclick={() => cards.close()}>Close</Button>
              </div>
            </div>
          </div>
        {/snippet}
      </Popover.Content>
    </Popover.Root>
  {/key}
{/if}

<style>
  .backdrop {
    position: fixed;
    inset: 0;
    z-index: 10;
  }
  .open {
    z-index: 10;
    grid-auto-rows: max-content;
    gap: 4px;
    width: 380px;
    max-height: calc(100vh - 16px);
    padding: 10px 10px 4px;
    outline: none;
    background: var(--panel);
  }
</style>
