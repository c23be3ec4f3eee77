// The player display: a second window, usually on a TV, that draws what the DM's window sends it. It receives only what
// players may see, and has no access to the game.

import '@fontsource-variable/inter/wght.css';
import '@fontsource/alegreya/500.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { mount } from 'svelte';
import Tv from './Tv.svelte';

mount(Tv, { target: document.body });
