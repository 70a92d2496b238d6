// Keeps the page on the device. Without this it still works, but only online.
import { effect } from "@preact/signals";
import { FULL_ENGINE } from "./engine";
import { language } from "./state/settings";

const fetchFullEngine = () => fetch(FULL_ENGINE).then((response) => response.blob(), console.warn);

export function keepOffline(): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // A reader who comes back or installs the page gets all of it, which a first visit is spared.
  if (serviceWorker.controller) fetchFullEngine();
  addEventListener("appinstalled", fetchFullEngine);
  effect(() => {
    serviceWorker.register(`./offline.js?language=${language.value}`).catch(console.warn);
  });
}
