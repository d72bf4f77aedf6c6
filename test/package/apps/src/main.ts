import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import { mount } from 'svelte';
import { createApp } from 'vue';
import { ReactApp } from './ReactApp.js';
import SvelteApp from './SvelteApp.svelte';
import VueApp from './VueApp.vue';

createRoot(document.querySelector('#react')!).render(createElement(ReactApp));
createApp(VueApp).mount('#vue');
mount(SvelteApp, { target: document.querySelector('#svelte')! });
