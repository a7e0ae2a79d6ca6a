// Whatever has happened in a world, its saved copy goes on as it does. `states.rs` runs this with many seeds.
import { expect, test, world } from "callboard";

const below = (limit) => Math.floor(Math.random() * limit);
const pick = (...choices) => choices[below(choices.length)];

function randomCommand() {
  const [actor, thing, point] = [pick("a", "b", "c"), pick("x", "y", "z", "w"), [below(400), below(400), 88]];
  return pick(
    () => ["SpawnActor", { class: "Character", name: actor, location: point }],
    () => ["SpawnActor", { class: pick("PhysicsBall", "PhysicsCube", "Trigger", "Cube"), name: thing, location: point }],
    () => ["SpawnActor", { class: pick("Character", "PhysicsCube"), location: pick([0, 0, 88], point) }],
    () => ["DestroyActor", { actor: pick(actor, thing) }],
    () => ["MoveTowards", { actor: pick(actor, thing), target: point }, { timeout: below(20) / 60 }],
    () => [pick("PickUpObject", "DropObject"), { actor, ...pick({}, { hand: "left" }) }, { timeout: 0.2 }],
    () => ["PickUpObject", { actor, object: thing }, { timeout: 0.2 }],
    () => ["SendInput", { action: pick("MoveForward", "Turn", "Jump"), pressed: pick(true, false, false) }],
    () => ["SetVelocity", { actor: thing, velocity: point }],
    () => ["SetActorTransform", { actor: pick(actor, thing), location: point }],
    () => ["WaitFrames", { frames: pick(1, 1, 2, 7, 90) }],
  )();
}

async function play(commands) {
  const seen = [];
  for (const command of commands) {
    const code = await world.call(...command).then(() => "OK", (error) => error.code);
    seen.push(`${command[0]} ${code} ${(await world.stateHash()).hash}`);
  }
  return seen;
}

test("a restored world goes on as the saved one did", async () => {
  for (let round = 0; round < 4; round++) {
    await play(Array.from({ length: 25 }, randomCommand));
    const future = [...Array.from({ length: 10 }, randomCommand), ["WaitFrames", { frames: 30 }]];
    const state = await world.saveState();
    const first = await play(future);
    await world.restoreState(state);
    const second = await play(future);
    second.forEach((line, index) => expect(line).toBe(first[index]));
  }
});
