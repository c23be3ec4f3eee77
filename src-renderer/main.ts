import '@fontsource-variable/inter/wght.css';
import '@fontsource/alegreya/500.css';
import './ui/tokens.css';
import './ui/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';

void navigator.storage.persist();
mount(App, { target: document.body });
