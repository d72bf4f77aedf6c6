import 'playtags';
import 'playtags/locales/de';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { render } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { ReactApp } from './ReactApp.js';
import SvelteApp from './SvelteApp.svelte';
import VueApp from './VueApp.vue';

console.log(
  JSON.stringify([
    renderToString(createElement(ReactApp)),
    await renderVue(createSSRApp(VueApp)),
    render(SvelteApp).body,
  ]),
);
