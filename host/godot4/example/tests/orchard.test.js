import { expect, test, ui, world } from "callboard";

const button = (name) => ui.getByRole("button", { name });

test("Start begins a game, and an apple scores", async () => {
  await button("Start").click();
  await expect(ui.getByText("Get Ready")).toBeVisible();
  await world.sendInput({ action: "right" });
  await expect(ui.getByName("ScoreLabel")).toHaveText("1");
  await expect(ui.getByText("Get Ready")).toBeHidden();
});

test("settings are saved", async () => {
  await expect(button("Continue")).toBeDisabled();
  await button("Settings").click();
  await ui.getByLabel("Your name").fill("Zoë");
  await ui.getByRole("slider", { name: "Volume" }).fill(80);
  await ui.getByRole("checkbox", { name: "Show hints" }).check();
  await ui.getByRole("combobox").selectOption("Français");
  await button("Save").click();

  await expect(ui.getByText("Hello, Zoë")).toBeVisible();
  await expect(button("Démarrer")).toBeFocused();
  await expect(button("Continue")).toBeEnabled();
  expect(await world.actor("Game").get("settings")).toEqual({ player: "Zoë", volume: 80, hints: true, language: "fr" });
});

test("each test has a game without saves", async () => {
  await expect(button("Continue")).toBeDisabled();
  await expect(ui.getByText("Hello, Picker")).toBeVisible();
});

test("Quit asks first", async () => {
  const quit = world.expectQuit();
  await button("Quit").click();
  await ui.getByRole("dialog", { name: "Leave the orchard?" }).getByRole("button", { name: "OK" }).click();
  await quit;
});

test("the way round the hedge", { level: "orchard" }, async () => {
  const player = world.actor("Player");
  expect((await player.moveTowards([500, 200, 0])).hit.name).toBe("Hedge");
  expect((await player.navigateToLocation([370, 200, 0])).reached).toBe(true);
  await expect(player).toBeNear([370, 200, 0]);
});

test("wasps that leave the screen are gone", { level: "orchard" }, async () => {
  await world.sleep(20);
  expect((await world.find({ tag: "wasp" })).length).toBeLessThan(8);
});

test("the game has a command of its own", { level: "orchard" }, async () => {
  expect(await world.call("GiveApples", { count: 3 })).toEqual({ score: 3 });
  await expect(ui.getByName("ScoreLabel")).toHaveText("3");
});

test("the hatch lets the walker out", { level: "cellar" }, async () => {
  await world.sendGamepad({ axis: "LeftY", value: -1 });
  await world.waitForEvent({ events: ["Collision"], actor: "Hatch" });
  expect((await world.actor("Hatch").callMethod("open")).value).toBe("open");
  await world.waitForEvent({ events: ["TriggerEnter"], actor: "Exit" });
});
