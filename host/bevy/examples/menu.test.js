import { expect, test, ui, world } from "callboard";

const button = (name) => ui.getByRole("button", { name, exact: true });
const status = ui.getByName("Status");
const briefly = (text) => world.call("Click", { element: { role: "button", text }, within: 0.2 });

for (const time of ["first", "second"]) {
  test(`the ${time} test to press Start finds a new game`, async () => {
    await expect(status).toHaveText("Status: new");
    await ui.getByText("Start", { exact: true }).click();
    await expect(status).toHaveText("Status: start 1");
  });
}

test("an element is where the window's cursor finds it", async () => {
  const { elements } = await world.call("QueryUi", { name: "Start" });
  const rect = { x: 0, y: 0, width: 200, height: 40 };
  expect(elements).toMatchObject([{ role: "button", path: "/Menu/Start", text: "Start", rect }]);
});

test("a finger presses too", async () => {
  await world.call("Click", { element: { name: "Start" }, touch: true });
  await expect(status).toHaveText("Status: start 1");
});

test("a button that is out of view is scrolled to", async () => {
  await button("Level 17").click();
  await expect(status).toHaveText("Status: Level 17");
});

test("a checkbox and a field take input", async () => {
  const value = async (role) => (await world.call("QueryUi", { role })).elements[0].value;
  expect([await value("checkbox"), await value("textbox")]).toEqual([false, "Nobody"]);
  await ui.getByRole("checkbox", { name: "Music" }).click();
  await ui.getByRole("textbox", { name: "Player" }).fill("Ada L");
  await world.call("TypeText", { element: { role: "textbox" }, text: "!" });
  expect([await value("checkbox"), await value("textbox")]).toEqual([true, "Ada L!"]);
});

test("a button that is disabled, hidden or covered is not clicked", async () => {
  await expect(briefly("Continue")).rejects.toThrow("not enabled");
  await expect(briefly("Secret")).rejects.toThrow("not visible");
  await button("Lock").click();
  await expect(briefly("Start")).rejects.toThrow("/Menu/Shutter is in the way");
  await expect(status).toHaveText("Status: new");
});
