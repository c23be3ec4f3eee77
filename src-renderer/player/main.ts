import '@fontsource-variable/inter/wght.css';
import '@fontsource/alegreya/500.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { mount } from 'svelte';
import Tv from './Tv.svelte';

mount(Tv, { target: document.body });
