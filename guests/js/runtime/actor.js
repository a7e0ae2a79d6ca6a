// Handles: an actor with its commands as methods, and the methods of `world` that give one.

import { actorCommands } from "./generated/commands.js";
import { call, world } from "./world.js";

export class Actor {
  constructor(ref, arena) {
    this.ref = ref;
    if (arena !== undefined) this.arena = arena;
  }

  /** A handle can stand wherever a command takes an actor. */
  toJSON() {
    return this.ref;
  }

  call(command, parameters, options) {
    return call(command, { actor: this.ref, arena: this.arena, ...parameters }, options);
  }

  location() {
    return this.call("GetActorLocation").then(({ location }) => location);
  }

  state() {
    return this.call("GetActorState");
  }

  get(property) {
    return this.call("GetProperty", { property }).then(({ value }) => value);
  }

  set(property, value) {
    return this.call("SetProperty", { property, value });
  }
}

for (const [method, command, required] of actorCommands) {
  Actor.prototype[method] = function (...values) {
    const { timeout, ...parameters } = values[required.length] ?? {};
    required.forEach((name, index) => (parameters[name] = values[index]));
    return this.call(command, parameters, { timeout });
  };
}

Object.assign(world, {
  actor: (ref, arena) => new Actor(ref, arena),

  async spawn(className, location, options) {
    const { actor } = await call("SpawnActor", { class: className, location, ...options });
    return new Actor(actor, options?.arena);
  },

  async find(query) {
    const { actors } = await call("QueryState", query);
    return actors.map(({ id }) => new Actor(id, query?.arena));
  },
});
