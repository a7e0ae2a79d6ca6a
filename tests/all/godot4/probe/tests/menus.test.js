import { expect, test, ui, world } from "callboard";

const button = (name) => ui.getByRole("button", { name, exact: true });
const used = () => world.actor("Widgets").get("used");
const refusal = (action) => action.then(() => "it was done", (error) => error.message);
const soon = { within: 0.5 };

test("an action says which condition is missing, and does nothing", async () => {
  for (const [name, reason] of [
    ["Covered", "is covered: /root/Widgets/Lid is in the way"],
    ["Hidden", "is not visible"],
    ["Disabled", "is not enabled"],
    ["Restless", "is not still"],
    ["Slidng", "/root/Widgets/Sliding"],
  ]) {
    expect(await refusal(button(name).click(soon))).toContain(reason);
  }
  const twins = await refusal(ui.getByText("Twin").click());
  expect(twins).toMatch(/fits 2 elements[^]*Twin 1[^]*Twin 2/);
  expect(await used()).toEqual([]);
});

test("an action waits in world time", async () => {
  await button("Sliding").click();
  expect(world.time).toBeGreaterThan(0.95);
  const click = button("Covered").click();
  await world.sleep(1);
  await world.actor("Widgets").set("Lid.visible", false);
  await click;
  expect(await used()).toEqual(["Sliding", "Covered"]);
});

test("an action fails if the game takes its input before the element does", async () => {
  const [probe, notes] = [world.actor("Probe"), ui.getByName("Notes")];
  await probe.set("swallowed", "pressed=true");
  expect(await refusal(button("Twin 1").click())).toContain('"Twin 1" got none of the input');
  expect(await refusal(ui.getByName("Hand").dragTo(ui.getByName("Table")))).toContain("got none");
  expect(await refusal(ui.getByName("List").scroll(1))).toContain("got none");
  expect(await refusal(notes.type("ab"))).toContain("got none");
  await probe.set("swallowed", "pressed=false");
  expect(await refusal(button("Twin 1").click())).toContain("got only a part");
  await probe.set("swallowed", "U+6d ");
  expect(await refusal(notes.fill("map"))).toContain("got only a part");
  expect(await used()).toEqual([]);
  await notes.fill("cap");
});

test("a button is not clicked by what it does not answer to", async () => {
  expect(await refusal(button("Twin 1").click({ button: "right" }))).toContain("does not answer to that");
});

test("nothing is dropped on what is covered", async () => {
  expect(await refusal(ui.getByName("Hand").dragTo(button("Covered"), soon))).toContain("Lid is in the way");
});

test("a field is filled though it cannot select, and typed into after Enter", async () => {
  const field = ui.getByName("Plain");
  await field.fill("new");
  await field.press("Enter");
  await field.type("er");
  await expect(field).toHaveValue("newer");
});

test("a row is scrolled out from under a footer, and a clear button can be hovered", async () => {
  await world.actor("Widgets").set("Lid.position", [140, 80]);
  await button("Row 2").click();
  await world.actor("Widgets").set("Tell.modulate.a", 0);
  await ui.getByName("Tell").hover(soon);
  expect(await used()).toEqual(["Row 2"]);
});

test("a captured mouse clicks nothing", async () => {
  await world.actor("Probe").callMethod("capture_mouse");
  expect(await refusal(button("Twin 1").click(soon))).toContain("the game has captured the mouse");
});

test("keys go only where a player could send them", async () => {
  expect(await refusal(button("Covered").press("Enter", soon))).toContain("Lid is in the way");
  await button("Twin 1").press("Enter");
  await button("Tell").click();
  expect(await refusal(button("Twin 2").press("Enter", soon))).toContain("Notice is in the way");
  await button("OK").press("Enter");
  expect(await used()).toEqual(["Twin 1", "Tell", "confirmed"]);
});

test("what a player cannot scroll to is not visible", async () => {
  await world.actor("Widgets").set("Scroller.vertical_scroll_mode", 3);
  await world.actor("Widgets").set("Scroller.mouse_filter", 2);
  await world.waitFrames({ frames: 2 });
  expect(await refusal(button("Row 25").click(soon))).toContain("is not visible");
});

test("a button that bobs in place is clicked", async () => {
  await button("Bobbing").click();
  expect(await used()).toEqual(["Bobbing"]);
});

test("text that is not typed out yet is hidden", async () => {
  await expect(ui.getByText("Once upon a time")).toBeVisible();
  await world.actor("Widgets").set("Story.visible_characters", 0);
  await expect(ui.getByText("Once upon a time")).toBeHidden();
});

test("a waiting assertion can fail", async () => {
  expect(await refusal(expect(ui.getByName("Hidden")).toBeVisible(soon))).toContain("it is hidden");
  expect(await refusal(expect(button("Tell")).toHaveText("Told", soon))).toContain('it has "Tell"');
  expect(await refusal(expect(button("Absent")).not.toBeEnabled(soon))).toContain("nothing matches");
});

test("a control without a size is visible while what it holds is", async () => {
  expect(await ui.getByName("Holder").isVisible()).toBe(true);
  await world.actor("Widgets").set("Holder.Held.visible", false);
  expect(await ui.getByName("Holder").isVisible()).toBe(false);
});

test("locators chain, count and pick", async () => {
  expect(await ui.getByName("Scroller").getByRole("button").count()).toBe(30);
  expect(await ui.getByText(/^twin \d$/i).nth(1).text()).toBe("Twin 2");
  await ui.getByText("Twin").first().click();
  await ui.getByPath("Widgets/Twin 2").tap();
  expect(await used()).toEqual(["Twin 1", "Twin 2"]);
  const { elements } = await world.queryUi({ name: "Disabled" });
  expect(elements).toMatchObject([{ role: "button", text: "Disabled", visible: true, enabled: false, focused: false }]);
  // At a scale of 0.8, and after a bar of 100 pixels.
  expect(elements[0].rect).toMatchObject({ x: 108, y: 72, width: 80 });
});

test("what is out of view is scrolled to", async () => {
  await button("Row 25").click();
  await ui.getByRole("option", { name: "Item 25" }).dblclick();
  await ui.getByRole("treeitem", { name: "Leaf 25" }).click();
  await button("Row 0").click();
  expect(await used()).toEqual(["Row 25", "Item 25", "activated", "Leaf 25", "Row 0"]);
  await ui.getByName("Scroller").scroll(3);
  expect(await world.actor("Widgets").get("Scroller.scroll_vertical")).toBeGreaterThan(0);
});

test("tabs, popups, dialogs and sub-viewports", async () => {
  await ui.getByRole("tab", { name: "Second" }).click();
  await expect(button("Front")).toBeHidden();
  await button("Behind").click();
  for (const item of ["Autosave", "Recent 55", "New"]) {
    await button("File").click();
    await ui.getByRole("menu").getByText(item, { exact: true }).click();
  }
  await button("Inner").click();
  await button("Tell").click();
  expect(await refusal(button("Twin 1").click(soon))).toContain("Notice is in the way");
  await button("OK").click();
  expect(await used()).toEqual(["Behind", "Autosave", "Recent 55", "New", "Inner", "Tell", "confirmed"]);
});

test("typing, chords and dragging", async () => {
  const notes = ui.getByName("Notes");
  await notes.fill("un thé\n二");
  await expect(notes).toHaveValue("un thé\n二");
  await notes.press("Control+A");
  await ui.keyboard.type("x");
  await expect(notes).toHaveValue("x");
  await ui.getByRole("spinbutton").fill(42);
  await ui.getByName("Hand").dragTo(ui.getByName("Table"));
  expect(await used()).toEqual(["amount 42", "dropped Hand"]);
});

test("each device's events reach the game", async () => {
  const probe = world.actor("Probe");
  await ui.mouse.click(800, 250, { button: "right" });
  await ui.mouse.wheel(0, 1);
  await ui.keyboard.press("Shift+F5");
  await world.sendGamepad({ button: "Start", player: 1 });
  await world.sendGamepad({ axis: "RightX", value: -0.5, player: 1 });
  await world.sendInput({ action: "ui_accept" });
  await world.waitFrames({ frames: 3 });
  await world.call("Drag", { point: [800, 250], by: [20, 0], frames: 1, touch: true });
  expect(await probe.get("events")).toEqual([
    "mouse 2",
    "mouse 5",
    "key Shift",
    "key Shift+F5",
    "pad 1 button 6 true",
    "just accepted",
    "InputEventScreenTouch 0",
    "InputEventScreenDrag 0",
    "InputEventScreenTouch 0",
  ]);
  expect((await probe.callMethod("stick")).value).toBe(-0.5);
});
