// The explorer's report, and the page of a replay that differs. tests/all/viewer.rs has made both, in PAGES.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { LAPTOP, PHONE, shows, visit } from "./support.mjs";

const urlOf = (name) => pathToFileURL(`${process.env.PAGES}/${name}`).href;

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the explorer's report leads to a finding's recording, on a ${name}`, async (context) => {
    const page = await visit(context, urlOf("explored.html"), device);
    await shows(page.locator("article"), /missed\s+rich/);
    assert.ok((await page.locator(".map rect").count()) > 5);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width);
    await page.getByRole("link", { name: "Watch the recording" }).click();
    await page.labelled("Timeline").waitFor();
  });
}

test("a replay's page opens on its difference", async (context) => {
  const page = await visit(context, urlOf("differs.html"));
  await shows(page.labelled("Step"), /`location` is .* in the recording/);
  assert.equal(await page.getByRole("spinbutton").inputValue(), "1");
});
