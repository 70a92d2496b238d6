import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch, serve } from "./site.mjs";

export const [site, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), site.close()]));

export const SCREENS = {
  phone: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};

/** A test with a fresh browser profile, in which no script may fail and nothing may be fetched from elsewhere. */
export function visit(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: "block", ...options });
    const [page, faults, allowed] = [await context.newPage(), [], [site.url, "data:", "blob:"]];
    page.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    page.on("pageerror", (error) => faults.push(error.message));
    context.on(
      "request",
      (request) => allowed.some((start) => request.url().startsWith(start)) || faults.push(request.url()),
    );
    const press = (locator) => (options.hasTouch ? locator.tap() : locator.click());
    const cell = (cell) => page.locator(`[data-cell=${cell}]`);
    const user = {
      page,
      allow: (url) => allowed.push(url),
      press,
      cell,
      button: (name) => press(page.getByRole("button", { name, exact: true })),
      link: (name) => press(page.getByRole("link", { name, exact: true }).first()),
      sees: (text) => page.getByText(text).first().waitFor(),
      holds: (name, text) => cell(name).filter({ hasText: text }).waitFor(),
      async write(name, digit) {
        await press(cell(name));
        await press(page.locator(".keypad button").nth(digit - 1));
      },
      /** Waits until the element's first line is inside the panel's window, with nothing over it. */
      async hasInView(selector) {
        const isInView = (selector) => {
          const element = document.querySelector(selector);
          const box = element?.getBoundingClientRect();
          return box && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 12));
        };
        await page.waitForFunction(isInView, selector);
      },
      async passesAxe() {
        if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          [],
        );
      },
    };
    try {
      await body(user);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Serves the site apart, so that a test can change the host or take it away. */
export async function whileServed({ allow }, body, plugins) {
  const own = await serve(plugins);
  allow(own.url);
  try {
    await body(own.url);
  } finally {
    await own.close();
  }
  return own.url;
}

export const OFFLINE = { ...SCREENS.desktop, serviceWorkers: "allow", baseURL: undefined };

export function onEachScreen(name, body) {
  for (const [screen, options] of Object.entries(SCREENS)) visit(`${name} (${screen})`, options, body);
}
