<!-- The picture of a region with its pins, to pan and zoom. Where it is editable, pins are placed, moved and removed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { onPicture, pinsOf, setPin, type Pin, type Spot } from '#shared/people/pins';
  import { isKnown, isMarkedKnown, markKnown, startIn } from '#shared/people/places';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { noteHit } from '#shared/search/hits';
  import { ARROWS } from '../../map/editor/bindings';
  import { pictureUrl } from '../../storage/pictures.svelte';
  import Button from '../../ui/Button.svelte';
  import { menus } from '../../ui/menu.svelte';
  import PinMark from '../../ui/PinMark.svelte';
  import { getReach, openHit } from '../link-clicks';
  import NotePicker from './NotePicker.svelte';
  import { PictureView } from './picture-view.svelte';

  const ZOOM_STEP = 1.5;
  /** In pixels. */
  const PAN_STEP = 60;
  const LEAST_DRAG = 4;
  const MOST_OFFERED = 6;

  interface Props {
    region: Note;
    /** Its hash. */
    picture: string;
    /** The places that are offered first. */
    inside: readonly Note[];
    editable: boolean;
  }

  const { region, picture, inside, editable }: Props = $props();
  const reach = getReach();
  const { session, notices } = reach.table;
  const view = new PictureView();
  let frame: HTMLElement;
  /** A pin on its way to a spot, which is not stored yet. */
  let held: Pin | null = $state.raw(null);
  let press: { x: number; y: number; pin: Pin | undefined; hasMoved: boolean } | null = null;

  const stored = $derived(pinsOf(session.holdings, region));
  const pinned = $derived(stored.map(({ place }) => place.id));
  const isPlacing = $derived.by(() => held !== null && !pinned.includes(held.place.id));
  const pins = $derived.by(() =>
    held && isPlacing
      ? [...stored, held]
      : stored.map((pin) => (pin.place.id === held?.place.id ? held : pin)),
  );
  const unpinned = $derived(inside.filter(({ id }) => !pinned.includes(id)));

  const change = (work: () => void): void => notices.say(session.prep.change(work));
  const open = (place: Note): void => openHit(reach, noteHit(place));

  function pinAt({ target }: Event): Pin | undefined {
    const id = (target as Element).closest<HTMLElement>('[data-pin]')?.dataset.pin;
    return pins.find(({ place }) => place.id === id);
  }

  function inFrame({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function hold(place: Note, spot: Spot): void {
    held = { place, ...onPicture(spot) };
  }

  function drop(): void {
    const pin = held;
    held = null;
    if (pin) change(() => setPin(session.holdings, region, pin.place, pin));
  }

  function remove(place: Note): void {
    frame.focus();
    change(() => setPin(session.holdings, region, place, null));
  }

  function begin(place: Note): null {
    hold(place, view.middle);
    void tick().then(() => frame.querySelector<HTMLElement>('.held')?.focus());
    return null;
  }

  const startAndBegin = (title: string): string | null =>
    session.prep.change(() =>
      begin(startIn(session.holdings, region, { title, kind: 'place', folder: region.folder })),
    );

  function onpointerdown(event: PointerEvent): void {
    if (event.button === 0)
      press = { x: event.clientX, y: event.clientY, pin: pinAt(event), hasMoved: false };
  }

  function onpointermove(event: PointerEvent): void {
    if (event.buttons === 0) press = null;
    if (
      press &&
      !press.hasMoved &&
      Math.hypot(event.clientX - press.x, event.clientY - press.y) >= LEAST_DRAG
    ) {
      press.hasMoved = true;
      frame.setPointerCapture(event.pointerId);
    }
    const carried = isPlacing ? !press?.hasMoved && held : editable && press?.hasMoved && press.pin;
    if (carried) hold(carried.place, view.spotAt(...inFrame(event)));
    else if (press?.hasMoved) {
      view.pan(event.clientX - press.x, event.clientY - press.y);
      press = { ...press, x: event.clientX, y: event.clientY };
    }
  }

  function onclick(event: MouseEvent): void {
    const hasMoved = press?.hasMoved;
    const pin = pinAt(event);
    press = null;
    if (hasMoved) return;
    if (isPlacing) drop();
    else if (pin && event.detail < 2) open(pin.place);
  }

  /** The wheel alone scrolls the page. A pinch on a touchpad comes as the wheel with Ctrl. */
  function onwheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    view.zoomBy(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 50)), ...inFrame(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = key in ARROWS ? ARROWS[key as keyof typeof ARROWS] : undefined;
    const pin = editable ? (held ?? pinAt(event)) : undefined;
    if (arrow && pin) {
      const step = (event.shiftKey ? 5 : 1) / view.zoom;
      const spot = { x: pin.x + arrow.x * step, y: pin.y + arrow.y * step };
      hold(pin.place, spot);
      view.bringIntoView(spot);
    } else if (arrow) view.pan(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
    else if (key === '+' || key === '=') view.zoomBy(ZOOM_STEP);
    else if (key === '-') view.zoomBy(1 / ZOOM_STEP);
    else if (key === 'Escape' && held) held = press = null;
    else if (key === 'Enter' && held) drop();
    else if ((key === 'Delete' || key === 'Backspace') && pin && !held) remove(pin.place);
    else return;
    event.preventDefault();
  }

  /** A key that is held down, or a drag, makes one move to undo. */
  const finishMove = (): void => void (isPlacing || drop());

  function openMenu(event: MouseEvent, place: Note): void {
    const isMarked = isMarkedKnown(place);
    menus.openAt(event, {
      title: noteTitle(place),
      groups: [
        [
          { label: 'Open', run: () => open(place) },
          {
            label: 'Players know it',
            checked: isMarked,
            run: () => change(() => markKnown(session.holdings, place, !isMarked)),
          },
          editable && { label: 'Remove the pin', keys: 'Delete', run: () => remove(place) },
        ],
      ],
    });
  }
</script>

<div class={['stack', { editable }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it pans and zooms by keys) -->
  <div
    bind:this={frame}
    bind:clientWidth={view.width}
    bind:clientHeight={view.height}
    class={['frame', { placing: isPlacing, zoomed: view.zoom > 1 }]}
    style:aspect-ratio={view.ratio}
    role="application"
    aria-label="Picture of {noteTitle(region)}"
    tabindex="0"
    {onpointerdown}
    {onpointermove}
    onpointerup={finishMove}
    onpointercancel={finishMove}
    {onclick}
    {onwheel}
    {onkeydown}
    onkeyup={({ key }) => key in ARROWS && finishMove()}
  >
    <div
      class="picture"
      style:left="{view.box.left}px"
      style:top="{view.box.top}px"
      style:width="{view.box.width}px"
      style:height="{view.box.height}px"
    >
      <img
        src={pictureUrl(picture)}
        alt=""
        draggable="false"
        onload={({ currentTarget }) => {
          const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
          view.ratio = naturalWidth / naturalHeight;
        }}
      />
      {#each pins as { place, x, y } (place.id)}
        {const known = $derived(isKnown(session.holdings, place))}
        <button
          type="button"
          class={{ held: place.id === held?.place.id }}
          data-pin={place.id}
          aria-label="{noteTitle(place)}{known ? '' : ', unknown to players'}"
          style:left="{x}%"
          style:top="{y}%"
          onfocus={() => press || view.bringIntoView({ x, y })}
          oncontextmenu={(event) => openMenu(event, place)}
        >
          <PinMark name={noteTitle(place)} {x} {y} hollow={!known} />
        </button>
      {/each}
    </div>
  </div>
  <div class="row wrap tools">
    <Button aria-label="Zoom in" keys="+" onclick={() => view.zoomBy(ZOOM_STEP)}>+</Button>
    <Button
      aria-label="Zoom out"
      keys="-"
      disabled={view.zoom === 1}
      onclick={() => view.zoomBy(1 / ZOOM_STEP)}
    >
      −
    </Button>
    {#if held && isPlacing}
      <p class="accent grow" role="status">
        Click where {noteTitle(held.place)} is, or use the arrow keys and Enter.
      </p>
      <Button keys="Escape" onclick={() => (held = null)}>Cancel</Button>
    {:else if editable}
      <NotePicker
        kind="place"
        label="Pin a place"
        placeholder="Pin any place, or a new one"
        except={[region.id, ...pinned]}
        onpick={begin}
        onstart={startAndBegin}
      />
      {#each unpinned.slice(0, MOST_OFFERED) as place (place.id)}
        <Button onclick={() => begin(place)}>Pin {noteTitle(place)}</Button>
      {/each}
    {:else if pins.length === 0}<p class="muted grow">Pin places to it on the Notes screen.</p>
    {:else}<p class="muted grow">Players do not see hollow pins.</p>{/if}
  </div>
  {#if editable}
    <p class="muted small">
      {pins.length === 0
        ? 'No place is pinned yet. Choose one above, and then click where it is.'
        : 'Drag a pin to move it, or right-click to remove it. Players do not see hollow pins.'}
    </p>
  {/if}
</div>

<style>
  .stack {
    gap: 5px;
  }
  .frame {
    position: relative;
    width: 100%;
    min-height: 120px;
    max-height: 48vh;
    overflow: clip;
    isolation: isolate;
    border-radius: 6px;
    background: var(--rail);
    font-size: 10.5px;
    user-select: none;
    touch-action: none;
  }
  .editable .frame {
    font-size: 12px;
  }
  .zoomed {
    cursor: grab;
  }
  .placing,
  .placing button {
    cursor: crosshair;
  }
  .picture,
  .picture button {
    position: absolute;
  }
  img {
    width: 100%;
    height: 100%;
  }
  .picture button {
    width: 0;
    height: 0;
    padding: 0;
  }
  .picture button:is(:hover, :focus) {
    z-index: 1;
  }
  .picture button:focus-visible > :global(span) {
    outline: 2px solid var(--accent-fill);
    outline-offset: 1px;
  }
  .tools {
    gap: 4px;
    font-size: 13px;
  }
  .tools > :global(button) {
    min-width: 30px;
    max-width: 200px;
    height: 30px;
  }
  .tools > :global(div) {
    width: 210px;
  }
</style>
