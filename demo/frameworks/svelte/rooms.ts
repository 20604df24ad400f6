import { mount } from 'svelte';
import RoomsApp from './RoomsApp.svelte';

mount(RoomsApp, { target: document.querySelector('#app')! });
