// Generated from wit/ by `cargo xtask codegen`. Do not edit.

import { call, start, Task } from "../calls";
import { quote } from "../host";
import { Json } from "../json";
import { ActorRef, Fields, Flag, readBytes, readList, Some, writeBytes, writeList } from "../values";

/** An actor's id. Ids belong to one world and are never reused. */
export class ActorId extends ActorRef {
  constructor(readonly value: u64) { super(); }

  @operator("==")
  static equal(a: ActorId | null, b: ActorId | null): bool {
    return a && b ? a.value == b.value : !a && !b;
  }

  @operator("!=")
  static unequal(a: ActorId | null, b: ActorId | null): bool {
    return !ActorId.equal(a, b);
  }

  toString(): string {
    return this.value.toString();
  }
}

/** An arena's id. Ids belong to one world and are never reused. */
export class ArenaId {
  constructor(readonly value: u64) {}

  @operator("==")
  static equal(a: ArenaId | null, b: ArenaId | null): bool {
    return a && b ? a.value == b.value : !a && !b;
  }

  @operator("!=")
  static unequal(a: ArenaId | null, b: ArenaId | null): bool {
    return !ArenaId.equal(a, b);
  }

  toString(): string {
    return this.value.toString();
  }
}

/** A multi-frame command that has started. */
export class TaskId {
  constructor(readonly value: u64) {}

  @operator("==")
  static equal(a: TaskId | null, b: TaskId | null): bool {
    return a && b ? a.value == b.value : !a && !b;
  }

  @operator("!=")
  static unequal(a: TaskId | null, b: TaskId | null): bool {
    return !TaskId.equal(a, b);
  }

  toString(): string {
    return this.value.toString();
  }
}

/** What kind of thing went wrong. Programs branch on this; people read the message. */
export type ErrorCode = string;
export namespace ErrorCode {
  /** A fault in Callboard itself. */
  export const Internal: ErrorCode = "INTERNAL";
  /** A parameter is missing, of the wrong type or out of range. */
  export const InvalidArgument: ErrorCode = "INVALID_ARGUMENT";
  /** No such actor, level, class, world, task or scenario. */
  export const NotFound: ErrorCode = "NOT_FOUND";
  /** The id was valid until a reset, a level change or a destroy. */
  export const StaleId: ErrorCode = "STALE_ID";
  /** The name is taken. */
  export const AlreadyExists: ErrorCode = "ALREADY_EXISTS";
  /** The world is not in a state that allows this. */
  export const FailedPrecondition: ErrorCode = "FAILED_PRECONDITION";
  /** A timeout ran out, in world time or real time. */
  export const DeadlineExceeded: ErrorCode = "DEADLINE_EXCEEDED";
  /** The caller cancelled it, or went away. */
  export const Cancelled: ErrorCode = "CANCELLED";
  /** Something else took over: a newer move, a reset or a level change. */
  export const Aborted: ErrorCode = "ABORTED";
  /** A limit was reached. */
  export const ResourceExhausted: ErrorCode = "RESOURCE_EXHAUSTED";
  /** The server wants a token first. */
  export const Unauthenticated: ErrorCode = "UNAUTHENTICATED";
  /** The caller was not granted this. */
  export const PermissionDenied: ErrorCode = "PERMISSION_DENIED";
  /** No such command, or not on this engine. */
  export const Unimplemented: ErrorCode = "UNIMPLEMENTED";
  /** The server or engine is stopping or gone. */
  export const Unavailable: ErrorCode = "UNAVAILABLE";
  /** A scenario ran and did not pass. */
  export const ScenarioFailed: ErrorCode = "SCENARIO_FAILED";
}

/** Which way an actor turns while it moves. */
export type Facing = string;
export namespace Facing {
  /** Towards where it is going. */
  export const Travel: Facing = "travel";
  /** It does not turn. */
  export const Keep: Facing = "keep";
}

/** One of a character's hands. */
export type Hand = string;
export namespace Hand {
  /** The right hand. */
  export const Right: Hand = "right";
  /** The left hand. */
  export const Left: Hand = "left";
}

/** The kinds of actor that a sensor tells apart. */
export type ObjectType = string;
export namespace ObjectType {
  /** Scenery. */
  export const Static: ObjectType = "static";
  /** Moved by commands, like a door. */
  export const Kinematic: ObjectType = "kinematic";
  /** Moved by physics. */
  export const Dynamic: ObjectType = "dynamic";
  /** A character. */
  export const Character: ObjectType = "character";
  /** A trigger. */
  export const Trigger: ObjectType = "trigger";
}

/** A shape to probe with. */
export type ProbeShape = string;
export namespace ProbeShape {
  /** A box. */
  export const Box: ProbeShape = "box";
  /** A ball. */
  export const Sphere: ProbeShape = "sphere";
  /** A capsule along its own Z axis. */
  export const Capsule: ProbeShape = "capsule";
}

/** How a picture is stored. */
export type ImageEncoding = string;
export namespace ImageEncoding {
  /** A PNG file. */
  export const Png: ImageEncoding = "png";
  /** A JPEG file. */
  export const Jpeg: ImageEncoding = "jpeg";
  /** Four bytes a pixel, RGBA, top row first. */
  export const Raw: ImageEncoding = "raw";
}

/** One of a mouse's buttons. */
export type MouseButton = string;
export namespace MouseButton {
  /** The left one. */
  export const Left: MouseButton = "left";
  /** The right one. */
  export const Right: MouseButton = "right";
  /** The wheel. */
  export const Middle: MouseButton = "middle";
}

/** How a `text` or a `label` is compared. Runs of white space count as one space. */
export type TextMatch = string;
export namespace TextMatch {
  /** It is a part of the element's, in any letter case. */
  export const Contains: TextMatch = "contains";
  /** It is all of the element's. */
  export const Exact: TextMatch = "exact";
  /** It is a regular expression, which is found in the element's. */
  export const Pattern: TextMatch = "pattern";
}

/** How a joint lets its actor move. */
export type JointKind = string;
export namespace JointKind {
  /** Not at all. */
  export const Fixed: JointKind = "fixed";
  /** It turns about the axis. */
  export const Hinge: JointKind = "hinge";
  /** It moves along the axis. */
  export const Slider: JointKind = "slider";
  /** It turns every way about the anchor. */
  export const Ball: JointKind = "ball";
}

/** A point or a direction. Its items are x, y, z. */
export type Vec3 = Array<f64>;

function writeVec3(it: Vec3): string {
  return writeList<f64>(it, (item: f64): string => item.toString());
}

function readVec3(json: Json): Vec3 {
  return readList<f64>(json, (item: Json): f64 => item.number());
}

/** An orientation, in degrees. Its items are pitch, yaw, roll. */
export type Rotator = Array<f64>;

function writeRotator(it: Rotator): string {
  return writeList<f64>(it, (item: f64): string => item.toString());
}

function readRotator(json: Json): Rotator {
  return readList<f64>(json, (item: Json): f64 => item.number());
}

/** What a server is. */
export class Greeting {
  /** The protocol version that the server speaks. */
  protocolVersion: u32;
  /** The parts of the protocol that the server offers. */
  capabilities: Array<string>;
  /** The server's name and version. */
  server: string;
}

function readGreeting(json: Json): Greeting {
  return {
    protocolVersion: <u32>json.get("protocol_version").number(),
    capabilities: readList<string>(json.get("capabilities"), (item: Json): string => item.string()),
    server: json.get("server").string(),
  };
}

/** One command that a world understands. */
export class CommandInfo {
  /** The name to send as `command`. */
  name: string;
  /** What it does. */
  description: string;
  /** A JSON Schema for its `parameters`. */
  parameters: Json;
  /** A JSON Schema for its reply's `data`. */
  result: Json;
  /** Whether it may take frames or other work before it is answered. */
  multiFrame: bool;
}

function readCommandInfo(json: Json): CommandInfo {
  return {
    name: json.get("name").string(),
    description: json.get("description").string(),
    parameters: json.get("parameters"),
    result: json.get("result"),
    multiFrame: json.get("multiFrame").bool(),
  };
}

/** The commands of a world. */
export class CommandList {
  /** Each command, by name. */
  commands: Array<CommandInfo>;
}

function readCommandList(json: Json): CommandList {
  return {
    commands: readList<CommandInfo>(json.get("commands"), (item: Json): CommandInfo => readCommandInfo(item)),
  };
}

/** One command of a batch. */
export class BatchItem {
  /** The command's name. */
  command: string;
  /** Its parameters. */
  parameters: string | null = null;
  /** Comes back unchanged in its reply. Without one, the reply's id is the item's index. */
  id: string | null = null;
  /** Seconds of world time after which this command fails. */
  timeout: f64 = f64.MAX_VALUE;
}

function writeBatchItem(it: BatchItem): string {
  const fields = new Fields();
  fields.add("command", quote(it.command));
  if (it.parameters !== null) fields.add("parameters", it.parameters!);
  if (it.id !== null) fields.add("id", it.id!);
  if (it.timeout != f64.MAX_VALUE) fields.add("timeout", it.timeout.toString());
  return fields.toString();
}

/** How each command of a batch ended. */
export class BatchResults {
  /** One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request. */
  results: Array<Json>;
}

function readBatchResults(json: Json): BatchResults {
  return {
    results: readList<Json>(json.get("results"), (item: Json): Json => item),
  };
}

/** A command that has not ended yet. */
export class TaskInfo {
  /** Its id, for `Cancel`. */
  task: TaskId;
  /** The command's name. */
  command: string;
  /** What has to happen before it can end. */
  waitingFor: string;
  /** Frames since it started. */
  age: u64;
  /** Who started it: a client, a script, or nobody for a detached task. */
  owner: string;
  /** The `id` of its request, if a client sent it. */
  requestId: Json | null = null;
}

function readTaskInfo(json: Json): TaskInfo {
  return {
    task: new TaskId(<u64>json.get("task").number()),
    command: json.get("command").string(),
    waitingFor: json.get("waitingFor").string(),
    age: <u64>json.get("age").number(),
    owner: json.get("owner").string(),
    requestId: json.has("requestId") ? json.get("requestId") : null,
  };
}

/** What a world is working on. */
export class TaskList {
  /** The running tasks, oldest first. */
  tasks: Array<TaskInfo>;
  /** Requests that have not started, because a script or a load has the world. */
  queued: u32;
}

function readTaskList(json: Json): TaskList {
  return {
    tasks: readList<TaskInfo>(json.get("tasks"), (item: Json): TaskInfo => readTaskInfo(item)),
    queued: <u32>json.get("queued").number(),
  };
}

/** Where a world's clock stands. */
export class FrameReached {
  /** Frames run since the world was created. */
  frame: u64;
}

function readFrameReached(json: Json): FrameReached {
  return {
    frame: <u64>json.get("frame").number(),
  };
}

/** Something that happened. */
export class Event {
  /** Its name. */
  event: string;
  /** The world that it happened in. */
  world: string;
  /** The frame that it happened on. */
  frame: u64;
  /** Its place among that world's events, from 1. */
  seq: u64;
  /** Its details. */
  data: Json;
}

function readEvent(json: Json): Event {
  return {
    event: json.get("event").string(),
    world: json.get("world").string(),
    frame: <u64>json.get("frame").number(),
    seq: <u64>json.get("seq").number(),
    data: json.get("data"),
  };
}

/** A new actor. */
export class SpawnedActor {
  /** Its id. */
  actor: ActorId;
  /** Its name. */
  actorName: string;
  /** Its path, which is unique in its world. */
  actorPath: string;
}

function readSpawnedActor(json: Json): SpawnedActor {
  return {
    actor: new ActorId(<u64>json.get("actor").number()),
    actorName: json.get("actorName").string(),
    actorPath: json.get("actorPath").string(),
  };
}

/** A box along the axes. */
export class Bounds {
  /** The corner with the lowest coordinates. */
  min: Vec3;
  /** The corner with the highest coordinates. */
  max: Vec3;
}

function readBounds(json: Json): Bounds {
  return {
    min: readVec3(json.get("min")),
    max: readVec3(json.get("max")),
  };
}

/** What an actor is and where. */
export class ActorState {
  /** Its id. */
  id: ActorId;
  /** Its name, which is unique in its arena. */
  name: string;
  /** Its path, which is unique in its world. */
  path: string;
  /** Its class. */
  className: string;
  /** Its tags. */
  tags: Array<string>;
  /** Its arena, or none in the base level. */
  arena: ArenaId | null = null;
  /** The actor that it is attached to. */
  parent: ActorId | null = null;
  /** Where it is. */
  location: Vec3;
  /** Which way it faces. */
  rotation: Rotator;
  /** Its size, as a multiple of the class's. */
  scale: Vec3;
  /** Its velocity, in cm/s. */
  velocity: Vec3;
  /** Its own X axis. */
  forward: Vec3;
  /** Its own Y axis. */
  right: Vec3;
  /** The box that holds it. */
  bounds: Bounds;
  /** The path of its material. */
  material: string | null = null;
  /** The properties that the query asked for, by their paths. */
  properties: Json | null = null;
}

function readActorState(json: Json): ActorState {
  return {
    id: new ActorId(<u64>json.get("id").number()),
    name: json.get("name").string(),
    path: json.get("path").string(),
    className: json.get("class").string(),
    tags: readList<string>(json.get("tags"), (item: Json): string => item.string()),
    arena: json.has("arena") ? new ArenaId(<u64>json.get("arena").number()) : null,
    parent: json.has("parent") ? new ActorId(<u64>json.get("parent").number()) : null,
    location: readVec3(json.get("location")),
    rotation: readRotator(json.get("rotation")),
    scale: readVec3(json.get("scale")),
    velocity: readVec3(json.get("velocity")),
    forward: readVec3(json.get("forward")),
    right: readVec3(json.get("right")),
    bounds: readBounds(json.get("bounds")),
    material: json.has("material") ? json.get("material").string() : null,
    properties: json.has("properties") ? json.get("properties") : null,
  };
}

/** The actors that a query found. */
export class ActorList {
  /** Their states, oldest first. */
  actors: Array<ActorState>;
}

function readActorList(json: Json): ActorList {
  return {
    actors: readList<ActorState>(json.get("actors"), (item: Json): ActorState => readActorState(item)),
  };
}

/** Where an actor is. */
export class ActorLocation {
  /** Its location. */
  location: Vec3;
}

function readActorLocation(json: Json): ActorLocation {
  return {
    location: readVec3(json.get("location")),
  };
}

/** The level that a world now holds. */
export class LoadedLevel {
  /** The level's full path. */
  loadedMap: string;
}

function readLoadedLevel(json: Json): LoadedLevel {
  return {
    loadedMap: json.get("loadedMap").string(),
  };
}

/** A named box of a level, in which things are spawned. */
export class RegionInfo {
  /** Its name. */
  name: string;
  /** Its extent. */
  bounds: Bounds;
}

function readRegionInfo(json: Json): RegionInfo {
  return {
    name: json.get("name").string(),
    bounds: readBounds(json.get("bounds")),
  };
}

/** What a level offers. */
export class LevelInfo {
  /** Its path. */
  levelPath: string;
  /** What its file says about it. */
  description: string;
  /** The seed in use. */
  seed: u64;
  /** The box that held its actors when it was loaded. */
  bounds: Bounds;
  /** The classes that can be spawned in it, the built-in ones included. */
  classes: Array<string>;
  /** The paths of the materials that can be used in it, the built-in ones included. */
  materials: Array<string>;
  /** Its spawn regions. */
  regions: Array<RegionInfo>;
}

function readLevelInfo(json: Json): LevelInfo {
  return {
    levelPath: json.get("levelPath").string(),
    description: json.get("description").string(),
    seed: <u64>json.get("seed").number(),
    bounds: readBounds(json.get("bounds")),
    classes: readList<string>(json.get("classes"), (item: Json): string => item.string()),
    materials: readList<string>(json.get("materials"), (item: Json): string => item.string()),
    regions: readList<RegionInfo>(json.get("regions"), (item: Json): RegionInfo => readRegionInfo(item)),
  };
}

/** A world as a level. */
export class SavedLevel {
  /** The text of a level file. */
  level: string;
}

function readSavedLevel(json: Json): SavedLevel {
  return {
    level: json.get("level").string(),
  };
}

/** A place drawn at random. */
export class RandomPoint {
  /** Where it is. */
  location: Vec3;
}

function readRandomPoint(json: Json): RandomPoint {
  return {
    location: readVec3(json.get("location")),
  };
}

/** A fingerprint of a world. */
export class HashedState {
  /** Equal for worlds in the same state. */
  hash: string;
}

function readHashedState(json: Json): HashedState {
  return {
    hash: json.get("hash").string(),
  };
}

/** A world as it was. */
export class SavedState {
  /** Versioned, checksummed bytes that need no other file. */
  state: Uint8Array;
}

function readSavedState(json: Json): SavedState {
  return {
    state: readBytes(json.get("state")),
  };
}

/** The value of a property, or what a method returned. */
export class PropertyValue {
  /** The value. */
  value: Json;
}

function readPropertyValue(json: Json): PropertyValue {
  return {
    value: json.get("value"),
  };
}

/** What a signal came with. */
export class HeardSignal {
  /** The list of its arguments. */
  args: Json;
}

function readHeardSignal(json: Json): HeardSignal {
  return {
    args: json.get("args"),
  };
}

/** One property of a class. */
export class PropertyInfo {
  /** Its dotted path. */
  name: string;
  /** What it means and which values it takes. */
  description: string;
  /** Whether `SetProperty` can change it. */
  writable: bool;
  /** The class's or the actor's value. */
  value: Json;
}

function readPropertyInfo(json: Json): PropertyInfo {
  return {
    name: json.get("name").string(),
    description: json.get("description").string(),
    writable: json.get("writable").bool(),
    value: json.get("value"),
  };
}

/** One method of a class. */
export class MethodInfo {
  /** Its name. */
  name: string;
  /** What it does. */
  description: string;
  /** The names of its arguments, in order. */
  args: Array<string>;
}

function readMethodInfo(json: Json): MethodInfo {
  return {
    name: json.get("name").string(),
    description: json.get("description").string(),
    args: readList<string>(json.get("args"), (item: Json): string => item.string()),
  };
}

/** What can be done with a class. */
export class ClassInfo {
  /** Its name. */
  className: string;
  /** Its properties. */
  properties: Array<PropertyInfo>;
  /** Its methods. */
  methods: Array<MethodInfo>;
}

function readClassInfo(json: Json): ClassInfo {
  return {
    className: json.get("class").string(),
    properties: readList<PropertyInfo>(json.get("properties"), (item: Json): PropertyInfo => readPropertyInfo(item)),
    methods: readList<MethodInfo>(json.get("methods"), (item: Json): MethodInfo => readMethodInfo(item)),
  };
}

/** How a straight move ended. */
export class MoveOutcome {
  /** Whether it came within the tolerance. */
  reached: bool;
  /** Where the actor is now. */
  location: Vec3;
  /** The actor that blocked it. */
  hit: ActorState | null = null;
}

function readMoveOutcome(json: Json): MoveOutcome {
  return {
    reached: json.get("reached").bool(),
    location: readVec3(json.get("location")),
    hit: json.has("hit") ? readActorState(json.get("hit")) : null,
  };
}

/** What a hand took or let go. */
export class HandledObject {
  /** The object. */
  object: ActorId;
  /** The hand. */
  hand: Hand;
  /** Where the object is now. */
  location: Vec3;
}

function readHandledObject(json: Json): HandledObject {
  return {
    object: new ActorId(<u64>json.get("object").number()),
    hand: json.get("hand").string(),
    location: readVec3(json.get("location")),
  };
}

/** A way over the floor. */
export class NavigationPath {
  /** Its corners, both ends included. */
  points: Array<Vec3>;
  /** The sum of the distances between them, in cm. */
  length: f64;
  /** Whether it stops short of the end. */
  partial: bool;
}

function readNavigationPath(json: Json): NavigationPath {
  return {
    points: readList<Vec3>(json.get("points"), (item: Json): Vec3 => readVec3(item)),
    length: json.get("length").number(),
    partial: json.get("partial").bool(),
  };
}

/** How a walk ended. */
export class NavigationOutcome {
  /** Whether the character arrived at the target. False at the end of a partial path. */
  reached: bool;
  /** Whether the path stopped short of the target. */
  partial: bool;
  /** Where the character is now. */
  location: Vec3;
  /** The actor that kept it from going on. */
  hit: ActorState | null = null;
}

function readNavigationOutcome(json: Json): NavigationOutcome {
  return {
    reached: json.get("reached").bool(),
    partial: json.get("partial").bool(),
    location: readVec3(json.get("location")),
    hit: json.has("hit") ? readActorState(json.get("hit")) : null,
  };
}

/** A line between two points. */
export class Ray {
  /** Where it starts. */
  start: Vec3;
  /** Where it ends. */
  end: Vec3;
}

function writeRay(it: Ray): string {
  const fields = new Fields();
  fields.add("start", writeVec3(it.start));
  fields.add("end", writeVec3(it.end));
  return fields.toString();
}

/** Where a ray or a swept shape meets an actor. */
export class Hit {
  /** The actor. */
  actor: ActorId;
  /** How far it came from its start, in cm. */
  distance: f64;
  /** The point on the actor's surface. */
  point: Vec3;
  /** The surface's unit normal there, on the side that was hit. */
  normal: Vec3;
}

function readHit(json: Json): Hit {
  return {
    actor: new ActorId(<u64>json.get("actor").number()),
    distance: json.get("distance").number(),
    point: readVec3(json.get("point")),
    normal: readVec3(json.get("normal")),
  };
}

/** The first thing that each ray or sweep met. */
export class FirstHits {
  /** For each one, in order, its hit or null. */
  hits: Array<Hit | null>;
}

function readFirstHits(json: Json): FirstHits {
  return {
    hits: readList<Hit | null>(json.get("hits"), (item: Json): Hit | null => item.has() ? readHit(item) : null),
  };
}

/** Everything that each ray met. */
export class AllHits {
  /** For each ray, in order, one hit for each actor, nearest first. */
  hits: Array<Array<Hit>>;
}

function readAllHits(json: Json): AllHits {
  return {
    hits: readList<Array<Hit>>(json.get("hits"), (item: Json): Array<Hit> => readList<Hit>(item, (item: Json): Hit => readHit(item))),
  };
}

/** Where a fan of rays starts. */
export class Fan {
  /** The start of all its rays. */
  location: Vec3;
  /** What turns `directions` for this fan. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeFan(it: Fan): string {
  const fields = new Fields();
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  return fields.toString();
}

/** The first thing that each ray met: fan by fan, then tag by tag, then direction by direction. */
export class FanHits {
  /** Little-endian f32, in cm. It is infinity where a ray met nothing. */
  distances: Uint8Array;
  /** Little-endian u64: the actor's id, or 0. */
  actors: Uint8Array;
}

function readFanHits(json: Json): FanHits {
  return {
    distances: readBytes(json.get("distances")),
    actors: readBytes(json.get("actors")),
  };
}

/** The actors in a shape. */
export class Overlaps {
  /** Their ids, oldest first. */
  actors: Array<ActorId>;
}

function readOverlaps(json: Json): Overlaps {
  return {
    actors: readList<ActorId>(json.get("actors"), (item: Json): ActorId => new ActorId(<u64>item.number())),
  };
}

/** How many cells a grid has along each of its own axes. Its items are x, y, z. */
export type GridCounts = Array<u32>;

function writeGridCounts(it: GridCounts): string {
  return writeList<u32>(it, (item: u32): string => item.toString());
}

/** Which cells of a grid are occupied. */
export class VoxelGrid {
  /**
   * Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first.
   * Index 0 is at each axis's negative end.
   */
  bits: Uint8Array;
  /** How many bits are set. */
  occupied: u64;
}

function readVoxelGrid(json: Json): VoxelGrid {
  return {
    bits: readBytes(json.get("bits")),
    occupied: <u64>json.get("occupied").number(),
  };
}

/** A new camera. */
export class CreatedCamera {
  /** Its actor's id. Move it, change its `camera.*` properties and destroy it like any other. */
  camera: ActorId;
}

function readCreatedCamera(json: Json): CreatedCamera {
  return {
    camera: new ActorId(<u64>json.get("camera").number()),
  };
}

/**
 * A pinhole model, in pixels. The centre of column `u` and row `v` at depth `d` is at
 * `[d, d * (u + 0.5 - cx) / fx, -d * (v + 0.5 - cy) / fy]` along the camera's own axes.
 */
export class Intrinsics {
  /** The focal length across. */
  fx: f64;
  /** The focal length down. */
  fy: f64;
  /** How far the view axis is from the left edge. By default, half the width. */
  cx: f64;
  /** How far the view axis is from the top edge. By default, half the height. */
  cy: f64;
}

function writeIntrinsics(it: Intrinsics): string {
  const fields = new Fields();
  fields.add("fx", it.fx.toString());
  fields.add("fy", it.fy.toString());
  fields.add("cx", it.cx.toString());
  fields.add("cy", it.cy.toString());
  return fields.toString();
}

function readIntrinsics(json: Json): Intrinsics {
  return {
    fx: json.get("fx").number(),
    fy: json.get("fy").number(),
    cx: json.get("cx").number(),
    cy: json.get("cy").number(),
  };
}

/** The smallest rectangle that holds an actor's visible pixels. */
export class ImageBox {
  /** The actor. */
  actor: ActorId;
  /** Its first column. */
  x: u32;
  /** Its first row. */
  y: u32;
  /** How many columns. */
  width: u32;
  /** How many rows. */
  height: u32;
  /** How many pixels show the actor. */
  pixels: u32;
  /** With `labels`: its value in `mask`. */
  label: Some<u32> | null = null;
}

function readImageBox(json: Json): ImageBox {
  return {
    actor: new ActorId(<u64>json.get("actor").number()),
    x: <u32>json.get("x").number(),
    y: <u32>json.get("y").number(),
    width: <u32>json.get("width").number(),
    height: <u32>json.get("height").number(),
    pixels: <u32>json.get("pixels").number(),
    label: json.has("label") ? new Some<u32>(<u32>json.get("label").number()) : null,
  };
}

/** What a camera saw on one frame. */
export class Snapshot {
  /** The camera. */
  camera: ActorId;
  /** The frame. */
  frame: u64;
  /** In pixels. */
  width: u32;
  /** In pixels. */
  height: u32;
  /** How pixels map to directions. */
  intrinsics: Intrinsics;
  /** Where the camera was. */
  location: Vec3;
  /** Which way it looked. */
  rotation: Rotator;
  /** The format of `color`. */
  encoding: ImageEncoding;
  /** The lit picture. */
  color: Uint8Array | null = null;
  /** A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing. */
  depth: Uint8Array | null = null;
  /** The camera's `camera.far` property, in cm. */
  far: f64;
  /** A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`. */
  segmentation: Uint8Array | null = null;
  /** With `segmentation` or `labels`: the visible actors, oldest first. */
  actors: Array<ActorId>;
  /** With `segmentation` or `labels`: each visible actor's box, in the order of `actors`. */
  boxes: Array<ImageBox>;
  /**
   * Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side
   * that is seen, or zeros where there is nothing.
   */
  normals: Uint8Array | null = null;
  /** A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them. */
  mask: Uint8Array | null = null;
}

function readSnapshot(json: Json): Snapshot {
  return {
    camera: new ActorId(<u64>json.get("camera").number()),
    frame: <u64>json.get("frame").number(),
    width: <u32>json.get("width").number(),
    height: <u32>json.get("height").number(),
    intrinsics: readIntrinsics(json.get("intrinsics")),
    location: readVec3(json.get("location")),
    rotation: readRotator(json.get("rotation")),
    encoding: json.get("encoding").string(),
    color: json.has("color") ? readBytes(json.get("color")) : null,
    depth: json.has("depth") ? readBytes(json.get("depth")) : null,
    far: json.get("far").number(),
    segmentation: json.has("segmentation") ? readBytes(json.get("segmentation")) : null,
    actors: readList<ActorId>(json.get("actors"), (item: Json): ActorId => new ActorId(<u64>item.number())),
    boxes: readList<ImageBox>(json.get("boxes"), (item: Json): ImageBox => readImageBox(item)),
    normals: json.has("normals") ? readBytes(json.get("normals")) : null,
    mask: json.has("mask") ? readBytes(json.get("mask")) : null,
  };
}

/** What several cameras saw on one frame. */
export class SnapshotList {
  /** One for each camera, in order. */
  snapshots: Array<Snapshot>;
}

function readSnapshotList(json: Json): SnapshotList {
  return {
    snapshots: readList<Snapshot>(json.get("snapshots"), (item: Json): Snapshot => readSnapshot(item)),
  };
}

/** Where an arena's origin is in the world. */
export class Anchor {
  /** The point. */
  location: Vec3;
  /** Which way its axes point. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeAnchor(it: Anchor): string {
  const fields = new Fields();
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  return fields.toString();
}

/** A new arena. */
export class LoadedArena {
  /** Its id. */
  arena: ArenaId;
}

function readLoadedArena(json: Json): LoadedArena {
  return {
    arena: new ArenaId(<u64>json.get("arena").number()),
  };
}

/** A place and a direction. */
export class Placement {
  /** The point. */
  location: Vec3;
  /** The orientation. */
  rotation: Rotator;
}

function readPlacement(json: Json): Placement {
  return {
    location: readVec3(json.get("location")),
    rotation: readRotator(json.get("rotation")),
  };
}

/** One arena of a world. */
export class ArenaInfo {
  /** Its id. */
  arena: ArenaId;
  /** The path of its level. */
  levelPath: string;
  /** Where its origin is in the world. */
  anchor: Placement;
  /** Whether queries and cameras outside it see it. */
  visible: bool;
  /** The seed in use. */
  seed: u64;
  /** How many actors it has. */
  actorCount: u32;
  /** The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint. */
  bounds: Bounds;
}

function readArenaInfo(json: Json): ArenaInfo {
  return {
    arena: new ArenaId(<u64>json.get("arena").number()),
    levelPath: json.get("levelPath").string(),
    anchor: readPlacement(json.get("anchor")),
    visible: json.get("visible").bool(),
    seed: <u64>json.get("seed").number(),
    actorCount: <u32>json.get("actorCount").number(),
    bounds: readBounds(json.get("bounds")),
  };
}

/** The arenas of a world. */
export class ArenaList {
  /** Each one, oldest first. */
  arenas: Array<ArenaInfo>;
}

function readArenaList(json: Json): ArenaList {
  return {
    arenas: readList<ArenaInfo>(json.get("arenas"), (item: Json): ArenaInfo => readArenaInfo(item)),
  };
}

/** A stored file. */
export class AssetInfo {
  /** To use as a `levelPath`, a `class` or a `texture`. */
  path: string;
  /** Its size in bytes. */
  size: u64;
}

function readAssetInfo(json: Json): AssetInfo {
  return {
    path: json.get("path").string(),
    size: <u64>json.get("size").number(),
  };
}

/** What can be loaded. */
export class AssetList {
  /** The paths of the built-in levels, and of those given on the command line. */
  levels: Array<string>;
  /** The paths of the built-in textures. */
  textures: Array<string>;
  /** The uploaded files. */
  uploads: Array<AssetInfo>;
}

function readAssetList(json: Json): AssetList {
  return {
    levels: readList<string>(json.get("levels"), (item: Json): string => item.string()),
    textures: readList<string>(json.get("textures"), (item: Json): string => item.string()),
    uploads: readList<AssetInfo>(json.get("uploads"), (item: Json): AssetInfo => readAssetInfo(item)),
  };
}

/** How fast a pointer moves, from -1 to 1 along each axis. Its items are x, y. */
export type Pointer = Array<f64>;

function writePointer(it: Pointer): string {
  return writeList<f64>(it, (item: f64): string => item.toString());
}

function readPointer(json: Json): Pointer {
  return readList<f64>(json, (item: Json): f64 => item.number());
}

/** What a player holds. */
export class InputState {
  /** The character that the player drives. */
  actor: ActorId | null = null;
  /** An object of the held actions' values, by name. */
  actions: Json;
  /** An object of the held keys' values, by name. */
  keys: Json;
  /** The pointer's movement. */
  pointer: Pointer;
  /** The latest text. */
  text: string;
}

function readInputState(json: Json): InputState {
  return {
    actor: json.has("actor") ? new ActorId(<u64>json.get("actor").number()) : null,
    actions: json.get("actions"),
    keys: json.get("keys"),
    pointer: readPointer(json.get("pointer")),
    text: json.get("text").string(),
  };
}

/** A point of the game's window, in pixels from its top left. Its items are x, y. */
export type ScreenPoint = Array<f64>;

function writeScreenPoint(it: ScreenPoint): string {
  return writeList<f64>(it, (item: f64): string => item.toString());
}

function readScreenPoint(json: Json): ScreenPoint {
  return readList<f64>(json, (item: Json): f64 => item.number());
}

/** An actor that is more than scenery. */
export class PlayActor {
  /** Its id. */
  id: ActorId;
  /** Its name or path, unless the engine has made that up anew for this run. */
  name: string | null = null;
  /** Its class. */
  className: string;
  /** Where it is, if it is anywhere. */
  location: Vec3 | null = null;
  /** Whether `PickUpObject` may take it. */
  carriable: bool;
  /** Whether it is attached to another. */
  carried: bool;
  /** An object of the small values that say what state it is in. */
  variables: Json;
}

function readPlayActor(json: Json): PlayActor {
  return {
    id: new ActorId(<u64>json.get("id").number()),
    name: json.has("name") ? json.get("name").string() : null,
    className: json.get("class").string(),
    location: json.has("location") ? readVec3(json.get("location")) : null,
    carriable: json.get("carriable").bool(),
    carried: json.get("carried").bool(),
    variables: json.get("variables"),
  };
}

/** What a player can do now, and among what. */
export class PlayInfo {
  /** The path of the level that runs. */
  level: string;
  /** The actor that input seems to drive. */
  player: ActorId | null = null;
  /** Whether that lives in 2D, where down is +Y. */
  flat: bool;
  /** The way that "forward" or "up" seems to move it. */
  forward: Vec3;
  /** The actions that `SendInput` takes. */
  actions: Array<string>;
  /** Those of them that also take a negative value. */
  axes: Array<string>;
  /** The keys that the game seems to read. */
  keys: Array<string>;
  /** The window's size, if the game seems to read the mouse. */
  mouse: ScreenPoint | null = null;
  /** Oldest first. */
  actors: Array<PlayActor>;
}

function readPlayInfo(json: Json): PlayInfo {
  return {
    level: json.get("level").string(),
    player: json.has("player") ? new ActorId(<u64>json.get("player").number()) : null,
    flat: json.get("flat").bool(),
    forward: readVec3(json.get("forward")),
    actions: readList<string>(json.get("actions"), (item: Json): string => item.string()),
    axes: readList<string>(json.get("axes"), (item: Json): string => item.string()),
    keys: readList<string>(json.get("keys"), (item: Json): string => item.string()),
    mouse: json.has("mouse") ? readScreenPoint(json.get("mouse")) : null,
    actors: readList<PlayActor>(json.get("actors"), (item: Json): PlayActor => readPlayActor(item)),
  };
}

/** What a console command printed. */
export class ConsoleOutput {
  /** The text. */
  output: string;
  /** For `stat fps`: frames per second of real time, lately. */
  fps: Some<f64> | null = null;
  /** For `stat fps`: the average while frames ran. */
  avgFps: Some<f64> | null = null;
  /** For `HighResScreenshot`: the file that was written. */
  path: string | null = null;
}

function readConsoleOutput(json: Json): ConsoleOutput {
  return {
    output: json.get("output").string(),
    fps: json.has("fps") ? new Some<f64>(json.get("fps").number()) : null,
    avgFps: json.has("avg_fps") ? new Some<f64>(json.get("avg_fps").number()) : null,
    path: json.has("path") ? json.get("path").string() : null,
  };
}

/** A rectangle of the window. */
export class ScreenRect {
  /** Its left side. */
  x: f64;
  /** Its top. */
  y: f64;
  /** Its width. */
  width: f64;
  /** Its height. */
  height: f64;
}

function writeScreenRect(it: ScreenRect): string {
  const fields = new Fields();
  fields.add("x", it.x.toString());
  fields.add("y", it.y.toString());
  fields.add("width", it.width.toString());
  fields.add("height", it.height.toString());
  return fields.toString();
}

function readScreenRect(json: Json): ScreenRect {
  return {
    x: json.get("x").number(),
    y: json.get("y").number(),
    width: json.get("width").number(),
    height: json.get("height").number(),
  };
}

/** Picks the elements that match every field given. */
export class UiFilter {
  /** Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`. */
  role: string | null = null;
  /** The text that it shows. */
  text: string | null = null;
  /** What it is called for the player. */
  label: string | null = null;
  /** Its node's name. */
  name: string | null = null;
  /** Its path, or the last steps of that. */
  path: string | null = null;
  /** Only those that are visible, or only those that are not. */
  visible: Flag = u8.MAX_VALUE;
  /** How `text` and `label` are compared. By default, `"contains"`. */
  compare: TextMatch | null = null;
  /** Only this one of the matches, from 0. The last is -1. */
  nth: i32 = i32.MAX_VALUE;
}

function writeUiFilter(it: UiFilter): string {
  const fields = new Fields();
  if (it.role !== null) fields.add("role", quote(it.role!));
  if (it.text !== null) fields.add("text", quote(it.text!));
  if (it.label !== null) fields.add("label", quote(it.label!));
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.path !== null) fields.add("path", quote(it.path!));
  if (it.visible != u8.MAX_VALUE) fields.add("visible", it.visible ? "true" : "false");
  if (it.compare !== null) fields.add("compare", quote(it.compare!));
  if (it.nth != i32.MAX_VALUE) fields.add("nth", it.nth.toString());
  return fields.toString();
}

/** A control, or an item of a list, a tree, a tab bar or a menu. */
export class UiElement {
  /** Its ARIA role. One that has none is `generic`, and a label is a `paragraph`. */
  role: string;
  /** Its node's name. An item has none. */
  name: string;
  /** Its node's path. An item's is that of its control, a colon and its text. */
  path: string;
  /** The text that it shows, translated. */
  text: string;
  /** What it is called for the player: its accessible name, or else its text or placeholder, or else its tooltip. */
  label: string;
  /** A field's or a combobox's text, a slider's number, whether it is checked or selected, or null. */
  value: Json;
  /** Whether a player can see it, or can scroll to it. */
  visible: bool;
  /** Whether it takes input. */
  enabled: bool;
  /** Whether keys go to it. */
  focused: bool;
  /** Where it is. */
  rect: ScreenRect;
  /** The actor that it is, if it is one. */
  actor: ActorId | null = null;
}

function readUiElement(json: Json): UiElement {
  return {
    role: json.get("role").string(),
    name: json.get("name").string(),
    path: json.get("path").string(),
    text: json.get("text").string(),
    label: json.get("label").string(),
    value: json.get("value"),
    visible: json.get("visible").bool(),
    enabled: json.get("enabled").bool(),
    focused: json.get("focused").bool(),
    rect: readScreenRect(json.get("rect")),
    actor: json.has("actor") ? new ActorId(<u64>json.get("actor").number()) : null,
  };
}

/** The elements that a query found. */
export class UiElements {
  /** In the order of the game's tree. */
  elements: Array<UiElement>;
  /** If there are none, the few that come nearest. */
  nearest: Array<UiElement>;
}

function readUiElements(json: Json): UiElements {
  return {
    elements: readList<UiElement>(json.get("elements"), (item: Json): UiElement => readUiElement(item)),
    nearest: readList<UiElement>(json.get("nearest"), (item: Json): UiElement => readUiElement(item)),
  };
}

/** What the player sees. */
export class ScreenPicture {
  /** In pixels. */
  width: u32;
  /** In pixels. */
  height: u32;
  /** A PNG. */
  color: Uint8Array;
}

function readScreenPicture(json: Json): ScreenPicture {
  return {
    width: <u32>json.get("width").number(),
    height: <u32>json.get("height").number(),
    color: readBytes(json.get("color")),
  };
}

/** A new joint. */
export class CreatedJoint {
  /** Its id. A joint is also an actor, of the class `Joint`. */
  joint: ActorId;
  /** Its name. */
  name: string;
}

function readCreatedJoint(json: Json): CreatedJoint {
  return {
    joint: new ActorId(<u64>json.get("joint").number()),
    name: json.get("name").string(),
  };
}

/** A position for a joint. */
export class JointPosition {
  /** Its id. */
  joint: ActorId;
  /** Its name. */
  name: string;
  /** In degrees or cm. */
  position: f64;
}

function readJointPosition(json: Json): JointPosition {
  return {
    joint: new ActorId(<u64>json.get("joint").number()),
    name: json.get("name").string(),
    position: json.get("position").number(),
  };
}

/** The nearest that a chain gets to a goal. */
export class IkSolution {
  /** Its hinges and sliders, from the base outwards. */
  joints: Array<JointPosition>;
  /** Whether that is within 0.1 mm and 0.02 degrees. */
  reached: bool;
  /** How far it stays from `location`, in cm. */
  distance: f64;
  /** How far it stays from `rotation`, in degrees. */
  angle: f64;
}

function readIkSolution(json: Json): IkSolution {
  return {
    joints: readList<JointPosition>(json.get("joints"), (item: Json): JointPosition => readJointPosition(item)),
    reached: json.get("reached").bool(),
    distance: json.get("distance").number(),
    angle: json.get("angle").number(),
  };
}

/** How a joint stands. */
export class JointState {
  /**
   * In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its
   * axis has swung.
   */
  position: f64;
  /** In degrees or cm a second. */
  velocity: f64;
  /**
   * The torque or force that its motor, damping and limits put on the actor, about or along the axis. For
   * a fixed or a ball joint, the size of `reaction`.
   */
  force: f64;
  /** The force with which it holds the actor at the anchor. */
  reaction: Vec3;
  /** Whether it has broken, and holds nothing any more. */
  broken: bool;
}

function readJointState(json: Json): JointState {
  return {
    position: json.get("position").number(),
    velocity: json.get("velocity").number(),
    force: json.get("force").number(),
    reaction: readVec3(json.get("reaction")),
    broken: json.get("broken").bool(),
  };
}

/** One joint of a list. */
export class JointInfo {
  /** Its id. */
  joint: ActorId;
  /** Its name. */
  name: string;
  /** How it lets the actor move. */
  kind: JointKind;
  /** The actor that it holds. */
  actor: ActorId;
  /** What it holds that to, unless it is the world. */
  other: ActorId | null = null;
  /** As `GetJointState` gives it. */
  position: f64;
  /** Its lowest and highest position, if it has such. */
  limits: Array<f64> | null = null;
  /** Whether it has broken. */
  broken: bool;
}

function readJointInfo(json: Json): JointInfo {
  return {
    joint: new ActorId(<u64>json.get("joint").number()),
    name: json.get("name").string(),
    kind: json.get("kind").string(),
    actor: new ActorId(<u64>json.get("actor").number()),
    other: json.has("other") ? new ActorId(<u64>json.get("other").number()) : null,
    position: json.get("position").number(),
    limits: json.has("limits") ? readList<f64>(json.get("limits"), (item: Json): f64 => item.number()) : null,
    broken: json.get("broken").bool(),
  };
}

/** Some joints. */
export class JointList {
  /** Oldest first. */
  joints: Array<JointInfo>;
}

function readJointList(json: Json): JointList {
  return {
    joints: readList<JointInfo>(json.get("joints"), (item: Json): JointInfo => readJointInfo(item)),
  };
}

/** A point where an actor is touched. */
export class ContactPoint {
  /** What touches it. */
  other: ActorId;
  /** Where. */
  point: Vec3;
  /** Of the other's surface. */
  normal: Vec3;
  /** On the actor, friction included. */
  force: Vec3;
}

function readContactPoint(json: Json): ContactPoint {
  return {
    other: new ActorId(<u64>json.get("other").number()),
    point: readVec3(json.get("point")),
    normal: readVec3(json.get("normal")),
    force: readVec3(json.get("force")),
  };
}

/** Where an actor is touched. */
export class ContactList {
  /** Each point. */
  contacts: Array<ContactPoint>;
  /** The sum of their forces. */
  force: Vec3;
}

function readContactList(json: Json): ContactList {
  return {
    contacts: readList<ContactPoint>(json.get("contacts"), (item: Json): ContactPoint => readContactPoint(item)),
    force: readVec3(json.get("force")),
  };
}

/** The parameters of `hello`. */
export class HelloRequest {
  /** The protocol version that the client speaks. */
  version: u32 = u32.MAX_VALUE;
  /**
   * Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
   * By default, as before.
   */
  attachments: Flag = u8.MAX_VALUE;
}

function writeHelloRequest(it: HelloRequest): string {
  const fields = new Fields();
  if (it.version != u32.MAX_VALUE) fields.add("version", it.version.toString());
  if (it.attachments != u8.MAX_VALUE) fields.add("attachments", it.attachments ? "true" : "false");
  return fields.toString();
}

/** Tells which protocol version and capabilities the server has. Sending it is optional. */
export function hello(request: HelloRequest = {}): Greeting {
  return readGreeting(call("Hello", writeHelloRequest(request)).data);
}

/** Starts `hello`, and leaves the wait and any failure to the caller. */
export function startHello(request: HelloRequest = {}): Task<Greeting> {
  return new Task<Greeting>(start("Hello", writeHelloRequest(request)), (json: Json): Greeting => readGreeting(json));
}

/** The parameters of `ping`. */
export class PingRequest {
}

function writePingRequest(it: PingRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Answers at once, even while a script keeps the world busy. */
export function ping(request: PingRequest = {}): void {
  call("Ping", writePingRequest(request));
}

/** Starts `ping`, and leaves the wait and any failure to the caller. */
export function startPing(request: PingRequest = {}): Task<void> {
  return new Task<void>(start("Ping", writePingRequest(request)), (json: Json): void => {});
}

/** The parameters of `listCommands`. */
export class ListCommandsRequest {
}

function writeListCommandsRequest(it: ListCommandsRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Lists the commands that this world understands, with their schemas. */
export function listCommands(request: ListCommandsRequest = {}): CommandList {
  return readCommandList(call("ListCommands", writeListCommandsRequest(request)).data);
}

/** Starts `listCommands`, and leaves the wait and any failure to the caller. */
export function startListCommands(request: ListCommandsRequest = {}): Task<CommandList> {
  return new Task<CommandList>(start("ListCommands", writeListCommandsRequest(request)), (json: Json): CommandList => readCommandList(json));
}

/** The parameters of `batch`. */
export class BatchRequest {
  /** The commands, in the order that they start. A batch cannot hold another batch. */
  requests: Array<BatchItem>;
}

function writeBatchRequest(it: BatchRequest): string {
  const fields = new Fields();
  fields.add("requests", writeList<BatchItem>(it.requests, (item: BatchItem): string => writeBatchItem(item)));
  return fields.toString();
}

/**
 * Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
 * none of the others.
 */
export function batch(request: BatchRequest): BatchResults {
  return readBatchResults(call("Batch", writeBatchRequest(request)).data);
}

/** Starts `batch`, and leaves the wait and any failure to the caller. */
export function startBatch(request: BatchRequest): Task<BatchResults> {
  return new Task<BatchResults>(start("Batch", writeBatchRequest(request)), (json: Json): BatchResults => readBatchResults(json));
}

/** The parameters of `cancel`. */
export class CancelRequest {
  /** The `id` of an unanswered request of this connection. */
  requestId: string | null = null;
  /** A task, as a detached request, `ListTasks` or a script's own start gave it. */
  task: TaskId | null = null;
}

function writeCancelRequest(it: CancelRequest): string {
  const fields = new Fields();
  if (it.requestId !== null) fields.add("requestId", it.requestId!);
  if (it.task !== null) fields.add("task", it.task!.toString());
  return fields.toString();
}

/** Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`. */
export function cancel(request: CancelRequest = {}): void {
  call("Cancel", writeCancelRequest(request));
}

/** Starts `cancel`, and leaves the wait and any failure to the caller. */
export function startCancel(request: CancelRequest = {}): Task<void> {
  return new Task<void>(start("Cancel", writeCancelRequest(request)), (json: Json): void => {});
}

/** The parameters of `listTasks`. */
export class ListTasksRequest {
}

function writeListTasksRequest(it: ListTasksRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Lists this world's running tasks and what each waits for. Ask this when a call seems stuck. */
export function listTasks(request: ListTasksRequest = {}): TaskList {
  return readTaskList(call("ListTasks", writeListTasksRequest(request)).data);
}

/** Starts `listTasks`, and leaves the wait and any failure to the caller. */
export function startListTasks(request: ListTasksRequest = {}): Task<TaskList> {
  return new Task<TaskList>(start("ListTasks", writeListTasksRequest(request)), (json: Json): TaskList => readTaskList(json));
}

/** The parameters of `step`. */
export class StepRequest {
  /** How many frames to run. By default, `1`. */
  frames: u32 = u32.MAX_VALUE;
}

function writeStepRequest(it: StepRequest): string {
  const fields = new Fields();
  if (it.frames != u32.MAX_VALUE) fields.add("frames", it.frames.toString());
  return fields.toString();
}

/**
 * Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
 * While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
 */
export function step(request: StepRequest = {}): FrameReached {
  return readFrameReached(call("Step", writeStepRequest(request)).data);
}

/** Starts `step`, and leaves the wait and any failure to the caller. */
export function startStep(request: StepRequest = {}): Task<FrameReached> {
  return new Task<FrameReached>(start("Step", writeStepRequest(request)), (json: Json): FrameReached => readFrameReached(json));
}

/** The parameters of `waitFrames`. */
export class WaitFramesRequest {
  /**
   * How many frames to wait for. With 0, a client waits for the captures and other work that hold the
   * next frame up. By default, `1`.
   */
  frames: u32 = u32.MAX_VALUE;
}

function writeWaitFramesRequest(it: WaitFramesRequest): string {
  const fields = new Fields();
  if (it.frames != u32.MAX_VALUE) fields.add("frames", it.frames.toString());
  return fields.toString();
}

/** Waits until frames have run. Under the manual clock, somebody else has to step them. */
export function waitFrames(request: WaitFramesRequest = {}): FrameReached {
  return readFrameReached(call("WaitFrames", writeWaitFramesRequest(request)).data);
}

/** Starts `waitFrames`, and leaves the wait and any failure to the caller. */
export function startWaitFrames(request: WaitFramesRequest = {}): Task<FrameReached> {
  return new Task<FrameReached>(start("WaitFrames", writeWaitFramesRequest(request)), (json: Json): FrameReached => readFrameReached(json));
}

/** The parameters of `pauseScript`. */
export class PauseScriptRequest {
}

function writePauseScriptRequest(it: PauseScriptRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/**
 * Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
 * JavaScript and Python call it `world.pause()`.
 */
export function pauseScript(request: PauseScriptRequest = {}): void {
  call("PauseScript", writePauseScriptRequest(request));
}

/** Starts `pauseScript`, and leaves the wait and any failure to the caller. */
export function startPauseScript(request: PauseScriptRequest = {}): Task<void> {
  return new Task<void>(start("PauseScript", writePauseScriptRequest(request)), (json: Json): void => {});
}

/** The parameters of `waitForEvent`. */
export class WaitForEventRequest {
  /** The names of the events to wait for. None means any. By default, `[]`. */
  events: Array<string> | null = null;
  /** Only an event that concerns this actor. */
  actor: ActorRef | null = null;
  /** Only an event that concerns an actor with this tag. */
  tag: string | null = null;
  /** Gives the first match whose `seq` is greater than this, whether or not the caller has had it. */
  since: u64 = u64.MAX_VALUE;
  /** Ignores everything that has happened so far. By default, `false`. */
  fresh: Flag = u8.MAX_VALUE;
  /** The arena to look the actor's name up in. */
  arena: ArenaId | null = null;
}

function writeWaitForEventRequest(it: WaitForEventRequest): string {
  const fields = new Fields();
  if (it.events !== null) fields.add("events", writeList<string>(it.events!, (item: string): string => quote(item)));
  if (it.actor !== null) fields.add("actor", it.actor!.toString());
  if (it.tag !== null) fields.add("tag", quote(it.tag!));
  if (it.since != u64.MAX_VALUE) fields.add("since", it.since.toString());
  if (it.fresh != u8.MAX_VALUE) fields.add("fresh", it.fresh ? "true" : "false");
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
 * It looks back to the caller's first command in this world, or to the last level load or reset, so
 * acting first and waiting afterwards misses nothing.
 */
export function waitForEvent(request: WaitForEventRequest = {}): Event {
  return readEvent(call("WaitForEvent", writeWaitForEventRequest(request)).data);
}

/** Starts `waitForEvent`, and leaves the wait and any failure to the caller. */
export function startWaitForEvent(request: WaitForEventRequest = {}): Task<Event> {
  return new Task<Event>(start("WaitForEvent", writeWaitForEventRequest(request)), (json: Json): Event => readEvent(json));
}

/** The parameters of `emit`. */
export class EmitRequest {
  /** The event's name. */
  event: string;
  /** Its details: at most 64 KiB of JSON. */
  data: string | null = null;
  /** An actor that it concerns, for listeners that filter by actor or tag. */
  actor: ActorRef | null = null;
  /** The arena to look the actor's name up in. */
  arena: ArenaId | null = null;
}

function writeEmitRequest(it: EmitRequest): string {
  const fields = new Fields();
  fields.add("event", quote(it.event));
  if (it.data !== null) fields.add("data", it.data!);
  if (it.actor !== null) fields.add("actor", it.actor!.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reports an event of the caller's own to everyone who listens in this world. */
export function emit(request: EmitRequest): void {
  call("Emit", writeEmitRequest(request));
}

/** Starts `emit`, and leaves the wait and any failure to the caller. */
export function startEmit(request: EmitRequest): Task<void> {
  return new Task<void>(start("Emit", writeEmitRequest(request)), (json: Json): void => {});
}

/** The parameters of `expectError`. */
export class ExpectErrorRequest {
  /** A part of the error's text. */
  text: string;
}

function writeExpectErrorRequest(it: ExpectErrorRequest): string {
  const fields = new Fields();
  fields.add("text", quote(it.text));
  return fields.toString();
}

/**
 * Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
 * at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
 */
export function expectError(request: ExpectErrorRequest): void {
  call("ExpectError", writeExpectErrorRequest(request));
}

/** Starts `expectError`, and leaves the wait and any failure to the caller. */
export function startExpectError(request: ExpectErrorRequest): Task<void> {
  return new Task<void>(start("ExpectError", writeExpectErrorRequest(request)), (json: Json): void => {});
}

/** The parameters of `expectQuit`. */
export class ExpectQuitRequest {
  /** How much world time the game may take to quit. By default, `10`. */
  seconds: f64 = f64.MAX_VALUE;
}

function writeExpectQuitRequest(it: ExpectQuitRequest): string {
  const fields = new Fields();
  if (it.seconds != f64.MAX_VALUE) fields.add("seconds", it.seconds.toString());
  return fields.toString();
}

/**
 * Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
 * before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
 */
export function expectQuit(request: ExpectQuitRequest = {}): void {
  call("ExpectQuit", writeExpectQuitRequest(request));
}

/** Starts `expectQuit`, and leaves the wait and any failure to the caller. */
export function startExpectQuit(request: ExpectQuitRequest = {}): Task<void> {
  return new Task<void>(start("ExpectQuit", writeExpectQuitRequest(request)), (json: Json): void => {});
}

/** The parameters of `spawnActor`. */
export class SpawnActorRequest {
  /** What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file. */
  className: string;
  /** Where its centre goes. */
  location: Vec3;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
  /** Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`. */
  scale: Vec3 | null = null;
  /** A name that is unique in its arena. By default, one is made from the class. */
  name: string | null = null;
  /** Tags, after those of the class. By default, `[]`. */
  tags: Array<string> | null = null;
  /** An object of properties to set, by their dotted paths. */
  properties: string | null = null;
  /** The arena that it belongs to. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSpawnActorRequest(it: SpawnActorRequest): string {
  const fields = new Fields();
  fields.add("class", quote(it.className));
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.scale !== null) fields.add("scale", writeVec3(it.scale!));
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.tags !== null) fields.add("tags", writeList<string>(it.tags!, (item: string): string => quote(item)));
  if (it.properties !== null) fields.add("properties", it.properties!);
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Adds an actor to the world. */
export function spawnActor(request: SpawnActorRequest): SpawnedActor {
  return readSpawnedActor(call("SpawnActor", writeSpawnActorRequest(request)).data);
}

/** Starts `spawnActor`, and leaves the wait and any failure to the caller. */
export function startSpawnActor(request: SpawnActorRequest): Task<SpawnedActor> {
  return new Task<SpawnedActor>(start("SpawnActor", writeSpawnActorRequest(request)), (json: Json): SpawnedActor => readSpawnedActor(json));
}

/** The parameters of `destroyActor`. */
export class DestroyActorRequest {
  /** The actor to remove. */
  actor: ActorRef;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeDestroyActorRequest(it: DestroyActorRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on. */
export function destroyActor(request: DestroyActorRequest): void {
  call("DestroyActor", writeDestroyActorRequest(request));
}

/** Starts `destroyActor`, and leaves the wait and any failure to the caller. */
export function startDestroyActor(request: DestroyActorRequest): Task<void> {
  return new Task<void>(start("DestroyActor", writeDestroyActorRequest(request)), (json: Json): void => {});
}

/** The parameters of `queryState`. */
export class QueryStateRequest {
  /** Only actors with this tag. */
  tag: string | null = null;
  /** Only actors of this very class, not of those that start from it; they share its tags. */
  className: string | null = null;
  /** Only actors of this name. */
  name: string | null = null;
  /** Dotted paths of properties to include in each state. By default, `[]`. */
  properties: Array<string> | null = null;
  /** Only this arena's actors, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeQueryStateRequest(it: QueryStateRequest): string {
  const fields = new Fields();
  if (it.tag !== null) fields.add("tag", quote(it.tag!));
  if (it.className !== null) fields.add("class", quote(it.className!));
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.properties !== null) fields.add("properties", writeList<string>(it.properties!, (item: string): string => quote(item)));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Lists the actors that match every filter given. */
export function queryState(request: QueryStateRequest = {}): ActorList {
  return readActorList(call("QueryState", writeQueryStateRequest(request)).data);
}

/** Starts `queryState`, and leaves the wait and any failure to the caller. */
export function startQueryState(request: QueryStateRequest = {}): Task<ActorList> {
  return new Task<ActorList>(start("QueryState", writeQueryStateRequest(request)), (json: Json): ActorList => readActorList(json));
}

/** The parameters of `getActorState`. */
export class GetActorStateRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetActorStateRequest(it: GetActorStateRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads one actor's state. */
export function getActorState(request: GetActorStateRequest): ActorState {
  return readActorState(call("GetActorState", writeGetActorStateRequest(request)).data);
}

/** Starts `getActorState`, and leaves the wait and any failure to the caller. */
export function startGetActorState(request: GetActorStateRequest): Task<ActorState> {
  return new Task<ActorState>(start("GetActorState", writeGetActorStateRequest(request)), (json: Json): ActorState => readActorState(json));
}

/** The parameters of `getActorLocation`. */
export class GetActorLocationRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetActorLocationRequest(it: GetActorLocationRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads where an actor is. */
export function getActorLocation(request: GetActorLocationRequest): ActorLocation {
  return readActorLocation(call("GetActorLocation", writeGetActorLocationRequest(request)).data);
}

/** Starts `getActorLocation`, and leaves the wait and any failure to the caller. */
export function startGetActorLocation(request: GetActorLocationRequest): Task<ActorLocation> {
  return new Task<ActorLocation>(start("GetActorLocation", writeGetActorLocationRequest(request)), (json: Json): ActorLocation => readActorLocation(json));
}

/** The parameters of `setActorTransform`. */
export class SetActorTransformRequest {
  /** The actor to move. */
  actor: ActorRef;
  /** Where it goes. By default, it stays. */
  location: Vec3 | null = null;
  /** Which way it faces. By default, as before. */
  rotation: Rotator | null = null;
  /** Its size, as a multiple of the class's. By default, as before. */
  scale: Vec3 | null = null;
  /** Lets a dynamic actor or a falling character keep its velocity. By default, `false`. */
  keepVelocity: Flag = u8.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSetActorTransformRequest(it: SetActorTransformRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.location !== null) fields.add("location", writeVec3(it.location!));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.scale !== null) fields.add("scale", writeVec3(it.scale!));
  if (it.keepVelocity != u8.MAX_VALUE) fields.add("keepVelocity", it.keepVelocity ? "true" : "false");
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Puts an actor somewhere at once, whatever is in the way. */
export function setActorTransform(request: SetActorTransformRequest): void {
  call("SetActorTransform", writeSetActorTransformRequest(request));
}

/** Starts `setActorTransform`, and leaves the wait and any failure to the caller. */
export function startSetActorTransform(request: SetActorTransformRequest): Task<void> {
  return new Task<void>(start("SetActorTransform", writeSetActorTransformRequest(request)), (json: Json): void => {});
}

/** The parameters of `setActorMaterial`. */
export class SetActorMaterialRequest {
  /** The actor to paint. */
  actor: ActorRef;
  /** A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do. */
  materialPath: string;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeSetActorMaterialRequest(it: SetActorMaterialRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("materialPath", quote(it.materialPath));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Gives every part of an actor one material, and clears its `color` and `texture` properties. */
export function setActorMaterial(request: SetActorMaterialRequest): void {
  call("SetActorMaterial", writeSetActorMaterialRequest(request));
}

/** Starts `setActorMaterial`, and leaves the wait and any failure to the caller. */
export function startSetActorMaterial(request: SetActorMaterialRequest): Task<void> {
  return new Task<void>(start("SetActorMaterial", writeSetActorMaterialRequest(request)), (json: Json): void => {});
}

/** The parameters of `attachActor`. */
export class AttachActorRequest {
  /** The actor that is to follow. */
  actor: ActorRef;
  /** The actor to follow, in the same arena. Without one, the actor is set free where it is. */
  parent: ActorRef | null = null;
  /** Where it sits, along the parent's own axes. By default, it stays where it is. */
  location: Vec3 | null = null;
  /** Which way it faces, relative to the parent. By default, as before. */
  rotation: Rotator | null = null;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeAttachActorRequest(it: AttachActorRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.parent !== null) fields.add("parent", it.parent!.toString());
  if (it.location !== null) fields.add("location", writeVec3(it.location!));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Makes an actor follow another. It blocks nothing while it is attached. */
export function attachActor(request: AttachActorRequest): void {
  call("AttachActor", writeAttachActorRequest(request));
}

/** Starts `attachActor`, and leaves the wait and any failure to the caller. */
export function startAttachActor(request: AttachActorRequest): Task<void> {
  return new Task<void>(start("AttachActor", writeAttachActorRequest(request)), (json: Json): void => {});
}

/** The parameters of `loadLevel`. */
export class LoadLevelRequest {
  /** The level's path. A bare name means `/Game/Maps/NAME`. */
  levelPath: string;
  /** Decides everything random in the level. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeLoadLevelRequest(it: LoadLevelRequest): string {
  const fields = new Fields();
  fields.add("levelPath", quote(it.levelPath));
  if (it.seed != u64.MAX_VALUE) fields.add("seed", it.seed.toString());
  return fields.toString();
}

/**
 * Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
 * and earlier ids give `STALE_ID`. If it fails, the old level goes on.
 */
export function loadLevel(request: LoadLevelRequest): LoadedLevel {
  return readLoadedLevel(call("LoadLevel", writeLoadLevelRequest(request)).data);
}

/** Starts `loadLevel`, and leaves the wait and any failure to the caller. */
export function startLoadLevel(request: LoadLevelRequest): Task<LoadedLevel> {
  return new Task<LoadedLevel>(start("LoadLevel", writeLoadLevelRequest(request)), (json: Json): LoadedLevel => readLoadedLevel(json));
}

/** The parameters of `resetLevel`. */
export class ResetLevelRequest {
  /** Decides everything random in the level. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeResetLevelRequest(it: ResetLevelRequest): string {
  const fields = new Fields();
  if (it.seed != u64.MAX_VALUE) fields.add("seed", it.seed.toString());
  return fields.toString();
}

/**
 * Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
 * earlier ids give `STALE_ID`.
 */
export function resetLevel(request: ResetLevelRequest = {}): void {
  call("ResetLevel", writeResetLevelRequest(request));
}

/** Starts `resetLevel`, and leaves the wait and any failure to the caller. */
export function startResetLevel(request: ResetLevelRequest = {}): Task<void> {
  return new Task<void>(start("ResetLevel", writeResetLevelRequest(request)), (json: Json): void => {});
}

/** The parameters of `getLevelInfo`. */
export class GetLevelInfoRequest {
  /** Describes this arena's level, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeGetLevelInfoRequest(it: GetLevelInfoRequest): string {
  const fields = new Fields();
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Describes the level: its classes, materials and spawn regions. */
export function getLevelInfo(request: GetLevelInfoRequest = {}): LevelInfo {
  return readLevelInfo(call("GetLevelInfo", writeGetLevelInfoRequest(request)).data);
}

/** Starts `getLevelInfo`, and leaves the wait and any failure to the caller. */
export function startGetLevelInfo(request: GetLevelInfoRequest = {}): Task<LevelInfo> {
  return new Task<LevelInfo>(start("GetLevelInfo", writeGetLevelInfoRequest(request)), (json: Json): LevelInfo => readLevelInfo(json));
}

/** The parameters of `saveLevel`. */
export class SaveLevelRequest {
  /** Saves this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeSaveLevelRequest(it: SaveLevelRequest): string {
  const fields = new Fields();
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
 * no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
 */
export function saveLevel(request: SaveLevelRequest = {}): SavedLevel {
  return readSavedLevel(call("SaveLevel", writeSaveLevelRequest(request)).data);
}

/** Starts `saveLevel`, and leaves the wait and any failure to the caller. */
export function startSaveLevel(request: SaveLevelRequest = {}): Task<SavedLevel> {
  return new Task<SavedLevel>(start("SaveLevel", writeSaveLevelRequest(request)), (json: Json): SavedLevel => readSavedLevel(json));
}

/** The parameters of `findSpawnPoint`. */
export class FindSpawnPointRequest {
  /** One of the level's regions. By default, one is drawn in proportion to its area. */
  region: string | null = null;
  /** What has to fit there. By default, `"Character"`. */
  className: string | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeFindSpawnPointRequest(it: FindSpawnPointRequest): string {
  const fields = new Fields();
  if (it.region !== null) fields.add("region", quote(it.region!));
  if (it.className !== null) fields.add("class", quote(it.className!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Draws a location in a spawn region at which an actor of a class stands on the floor and touches
 * nothing else. Fails with `NOT_FOUND` if the region is full.
 */
export function findSpawnPoint(request: FindSpawnPointRequest = {}): RandomPoint {
  return readRandomPoint(call("FindSpawnPoint", writeFindSpawnPointRequest(request)).data);
}

/** Starts `findSpawnPoint`, and leaves the wait and any failure to the caller. */
export function startFindSpawnPoint(request: FindSpawnPointRequest = {}): Task<RandomPoint> {
  return new Task<RandomPoint>(start("FindSpawnPoint", writeFindSpawnPointRequest(request)), (json: Json): RandomPoint => readRandomPoint(json));
}

/** The parameters of `stateHash`. */
export class StateHashRequest {
  /** Hashes only this arena. */
  arena: ArenaId | null = null;
}

function writeStateHashRequest(it: StateHashRequest): string {
  const fields = new Fields();
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
 * streams are left out.
 */
export function stateHash(request: StateHashRequest = {}): HashedState {
  return readHashedState(call("StateHash", writeStateHashRequest(request)).data);
}

/** Starts `stateHash`, and leaves the wait and any failure to the caller. */
export function startStateHash(request: StateHashRequest = {}): Task<HashedState> {
  return new Task<HashedState>(start("StateHash", writeStateHashRequest(request)), (json: Json): HashedState => readHashedState(json));
}

/** The parameters of `saveState`. */
export class SaveStateRequest {
}

function writeSaveStateRequest(it: SaveStateRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/**
 * Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
 * scripts' memories are not saved. The world goes on as if nothing had happened.
 */
export function saveState(request: SaveStateRequest = {}): SavedState {
  return readSavedState(call("SaveState", writeSaveStateRequest(request)).data);
}

/** Starts `saveState`, and leaves the wait and any failure to the caller. */
export function startSaveState(request: SaveStateRequest = {}): Task<SavedState> {
  return new Task<SavedState>(start("SaveState", writeSaveStateRequest(request)), (json: Json): SavedState => readSavedState(json));
}

/** The parameters of `restoreState`. */
export class RestoreStateRequest {
  /** What `SaveState` gave, in any world or process. */
  state: Uint8Array;
}

function writeRestoreStateRequest(it: RestoreStateRequest): string {
  const fields = new Fields();
  fields.add("state", writeBytes(it.state));
  return fields.toString();
}

/**
 * Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
 * The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
 * stays as it is.
 */
export function restoreState(request: RestoreStateRequest): void {
  call("RestoreState", writeRestoreStateRequest(request));
}

/** Starts `restoreState`, and leaves the wait and any failure to the caller. */
export function startRestoreState(request: RestoreStateRequest): Task<void> {
  return new Task<void>(start("RestoreState", writeRestoreStateRequest(request)), (json: Json): void => {});
}

/** The parameters of `getProperty`. */
export class GetPropertyRequest {
  /** The actor. */
  actor: ActorRef;
  /** Its dotted path, such as `mass`, `door.open` or `user.score`. */
  property: string;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetPropertyRequest(it: GetPropertyRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("property", quote(it.property));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`). */
export function getProperty(request: GetPropertyRequest): PropertyValue {
  return readPropertyValue(call("GetProperty", writeGetPropertyRequest(request)).data);
}

/** Starts `getProperty`, and leaves the wait and any failure to the caller. */
export function startGetProperty(request: GetPropertyRequest): Task<PropertyValue> {
  return new Task<PropertyValue>(start("GetProperty", writeGetPropertyRequest(request)), (json: Json): PropertyValue => readPropertyValue(json));
}

/** The parameters of `setProperty`. */
export class SetPropertyRequest {
  /** The actor. */
  actor: ActorRef;
  /** Its dotted path, such as `mass`, `door.open` or `user.score`. */
  property: string;
  /** The new value. Anything can be stored under `user.`. */
  value: string;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSetPropertyRequest(it: SetPropertyRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("property", quote(it.property));
  fields.add("value", it.value);
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Writes a property, and returns what it now is. */
export function setProperty(request: SetPropertyRequest): PropertyValue {
  return readPropertyValue(call("SetProperty", writeSetPropertyRequest(request)).data);
}

/** Starts `setProperty`, and leaves the wait and any failure to the caller. */
export function startSetProperty(request: SetPropertyRequest): Task<PropertyValue> {
  return new Task<PropertyValue>(start("SetProperty", writeSetPropertyRequest(request)), (json: Json): PropertyValue => readPropertyValue(json));
}

/** The parameters of `callMethod`. */
export class CallMethodRequest {
  /** The actor. */
  actor: ActorRef;
  /** The method's name, such as a door's `Open`. */
  method: string;
  /** Its arguments: a list, or an object by name. */
  args: string | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeCallMethodRequest(it: CallMethodRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("method", quote(it.method));
  if (it.args !== null) fields.add("args", it.args!);
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile. */
export function callMethod(request: CallMethodRequest): PropertyValue {
  return readPropertyValue(call("CallMethod", writeCallMethodRequest(request)).data);
}

/** Starts `callMethod`, and leaves the wait and any failure to the caller. */
export function startCallMethod(request: CallMethodRequest): Task<PropertyValue> {
  return new Task<PropertyValue>(start("CallMethod", writeCallMethodRequest(request)), (json: Json): PropertyValue => readPropertyValue(json));
}

/** The parameters of `waitForSignal`. */
export class WaitForSignalRequest {
  /** The actor. */
  actor: ActorRef;
  /** The signal's name, or a dotted path to that of a child, such as `Timer.timeout`. */
  signal: string;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeWaitForSignalRequest(it: WaitForSignalRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("signal", quote(it.signal));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first. */
export function waitForSignal(request: WaitForSignalRequest): HeardSignal {
  return readHeardSignal(call("WaitForSignal", writeWaitForSignalRequest(request)).data);
}

/** Starts `waitForSignal`, and leaves the wait and any failure to the caller. */
export function startWaitForSignal(request: WaitForSignalRequest): Task<HeardSignal> {
  return new Task<HeardSignal>(start("WaitForSignal", writeWaitForSignalRequest(request)), (json: Json): HeardSignal => readHeardSignal(json));
}

/** The parameters of `describeClass`. */
export class DescribeClassRequest {
  /** A class. Give this or `actor`. */
  className: string | null = null;
  /** An actor, for its class with its own values. */
  actor: ActorRef | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeDescribeClassRequest(it: DescribeClassRequest): string {
  const fields = new Fields();
  if (it.className !== null) fields.add("class", quote(it.className!));
  if (it.actor !== null) fields.add("actor", it.actor!.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Lists the properties and methods of a class or an actor. */
export function describeClass(request: DescribeClassRequest = {}): ClassInfo {
  return readClassInfo(call("DescribeClass", writeDescribeClassRequest(request)).data);
}

/** Starts `describeClass`, and leaves the wait and any failure to the caller. */
export function startDescribeClass(request: DescribeClassRequest = {}): Task<ClassInfo> {
  return new Task<ClassInfo>(start("DescribeClass", writeDescribeClassRequest(request)), (json: Json): ClassInfo => readClassInfo(json));
}

/** The parameters of `moveTowards`. */
export class MoveTowardsRequest {
  /** The actor to move, of any kind. */
  actor: ActorRef;
  /** Where to. Its Z is ignored. */
  target: Vec3;
  /** In cm/s. By default, `300`. */
  speed: f64 = f64.MAX_VALUE;
  /** How near is near enough, in cm. By default, `5`. */
  tolerance: f64 = f64.MAX_VALUE;
  /** By default, a character faces its travel and anything else keeps its rotation. */
  facing: Facing | null = null;
  /** A direction to face instead. */
  direction: Vec3 | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeMoveTowardsRequest(it: MoveTowardsRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("target", writeVec3(it.target));
  if (it.speed != f64.MAX_VALUE) fields.add("speed", it.speed.toString());
  if (it.tolerance != f64.MAX_VALUE) fields.add("tolerance", it.tolerance.toString());
  if (it.facing !== null) fields.add("facing", quote(it.facing!));
  if (it.direction !== null) fields.add("direction", writeVec3(it.direction!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
 * result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
 * over the actor, or the actor ends.
 */
export function moveTowards(request: MoveTowardsRequest): MoveOutcome {
  return readMoveOutcome(call("MoveTowards", writeMoveTowardsRequest(request)).data);
}

/** Starts `moveTowards`, and leaves the wait and any failure to the caller. */
export function startMoveTowards(request: MoveTowardsRequest): Task<MoveOutcome> {
  return new Task<MoveOutcome>(start("MoveTowards", writeMoveTowardsRequest(request)), (json: Json): MoveOutcome => readMoveOutcome(json));
}

/** The parameters of `setMovement`. */
export class SetMovementRequest {
  /** The character or wheeled base to drive. */
  actor: ActorRef;
  /** In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way. */
  velocity: Vec3;
  /** In degrees a second. By default, `0`. */
  yawRate: f64 = f64.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSetMovementRequest(it: SetMovementRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("velocity", writeVec3(it.velocity));
  if (it.yawRate != f64.MAX_VALUE) fields.add("yawRate", it.yawRate.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
 * falls. Its running move ends with `ABORTED`.
 */
export function setMovement(request: SetMovementRequest): void {
  call("SetMovement", writeSetMovementRequest(request));
}

/** Starts `setMovement`, and leaves the wait and any failure to the caller. */
export function startSetMovement(request: SetMovementRequest): Task<void> {
  return new Task<void>(start("SetMovement", writeSetMovementRequest(request)), (json: Json): void => {});
}

/** The parameters of `setVelocity`. */
export class SetVelocityRequest {
  /** A dynamic or kinematic actor. */
  actor: ActorRef;
  /** In cm/s. By default, as before. */
  velocity: Vec3 | null = null;
  /** In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before. */
  angularVelocity: Vec3 | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSetVelocityRequest(it: SetVelocityRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.velocity !== null) fields.add("velocity", writeVec3(it.velocity!));
  if (it.angularVelocity !== null) fields.add("angularVelocity", writeVec3(it.angularVelocity!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
 * through anything, until changed. Its running move ends with `ABORTED`.
 */
export function setVelocity(request: SetVelocityRequest): void {
  call("SetVelocity", writeSetVelocityRequest(request));
}

/** Starts `setVelocity`, and leaves the wait and any failure to the caller. */
export function startSetVelocity(request: SetVelocityRequest): Task<void> {
  return new Task<void>(start("SetVelocity", writeSetVelocityRequest(request)), (json: Json): void => {});
}

/** The parameters of `addImpulse`. */
export class AddImpulseRequest {
  /** A dynamic actor. */
  actor: ActorRef;
  /** In kg·cm/s: the velocity changes by this divided by the `mass` property. */
  impulse: Vec3;
  /** The point that is struck. By default, the centre of mass. */
  location: Vec3 | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeAddImpulseRequest(it: AddImpulseRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("impulse", writeVec3(it.impulse));
  if (it.location !== null) fields.add("location", writeVec3(it.location!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Strikes a dynamic actor. */
export function addImpulse(request: AddImpulseRequest): void {
  call("AddImpulse", writeAddImpulseRequest(request));
}

/** Starts `addImpulse`, and leaves the wait and any failure to the caller. */
export function startAddImpulse(request: AddImpulseRequest): Task<void> {
  return new Task<void>(start("AddImpulse", writeAddImpulseRequest(request)), (json: Json): void => {});
}

/** The parameters of `pickUpObject`. */
export class PickUpObjectRequest {
  /** The character. */
  actor: ActorRef;
  /** What to pick up: a dynamic actor, or one whose `pickable` property is true. */
  object: ActorRef;
  /** By default, the right hand if it is free, otherwise the left. */
  hand: Hand | null = null;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writePickUpObjectRequest(it: PickUpObjectRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("object", it.object.toString());
  if (it.hand !== null) fields.add("hand", quote(it.hand!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Walks a character until an object is within its reach and sight, and puts the object in its hand.
 * Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
 */
export function pickUpObject(request: PickUpObjectRequest): HandledObject {
  return readHandledObject(call("PickUpObject", writePickUpObjectRequest(request)).data);
}

/** Starts `pickUpObject`, and leaves the wait and any failure to the caller. */
export function startPickUpObject(request: PickUpObjectRequest): Task<HandledObject> {
  return new Task<HandledObject>(start("PickUpObject", writePickUpObjectRequest(request)), (json: Json): HandledObject => readHandledObject(json));
}

/** The parameters of `dropObject`. */
export class DropObjectRequest {
  /** The character. */
  actor: ActorRef;
  /** By default, the right hand if it holds something, otherwise the left. */
  hand: Hand | null = null;
  /**
   * Where to let go of it; an object that would be sunk into a surface is put on top. By default,
   * beside the character.
   */
  location: Vec3 | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeDropObjectRequest(it: DropObjectRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.hand !== null) fields.add("hand", quote(it.hand!));
  if (it.location !== null) fields.add("location", writeVec3(it.location!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Lets go of a carried object, after walking to within reach of `location`. Fails with
 * `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
 */
export function dropObject(request: DropObjectRequest): HandledObject {
  return readHandledObject(call("DropObject", writeDropObjectRequest(request)).data);
}

/** Starts `dropObject`, and leaves the wait and any failure to the caller. */
export function startDropObject(request: DropObjectRequest): Task<HandledObject> {
  return new Task<HandledObject>(start("DropObject", writeDropObjectRequest(request)), (json: Json): HandledObject => readHandledObject(json));
}

/** The parameters of `queryNavigationPath`. */
export class QueryNavigationPathRequest {
  /** Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down. */
  start: Vec3;
  /** Where to. It snaps likewise. */
  end: Vec3;
  /** If there is no complete path, gives one to the nearest place that can be reached. By default, `false`. */
  allowPartial: Flag = u8.MAX_VALUE;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeQueryNavigationPathRequest(it: QueryNavigationPathRequest): string {
  const fields = new Fields();
  fields.add("start", writeVec3(it.start));
  fields.add("end", writeVec3(it.end));
  if (it.allowPartial != u8.MAX_VALUE) fields.add("allowPartial", it.allowPartial ? "true" : "false");
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Plans a path. Fails with `NOT_FOUND` if there is none. */
export function queryNavigationPath(request: QueryNavigationPathRequest): NavigationPath {
  return readNavigationPath(call("QueryNavigationPath", writeQueryNavigationPathRequest(request)).data);
}

/** Starts `queryNavigationPath`, and leaves the wait and any failure to the caller. */
export function startQueryNavigationPath(request: QueryNavigationPathRequest): Task<NavigationPath> {
  return new Task<NavigationPath>(start("QueryNavigationPath", writeQueryNavigationPathRequest(request)), (json: Json): NavigationPath => readNavigationPath(json));
}

/** The parameters of `getRandomReachablePoint`. */
export class GetRandomReachablePointRequest {
  /** Where it has to be reachable from. */
  origin: Vec3;
  /** How far across from there it may be, in cm. By default, any distance. */
  radius: f64 = f64.MAX_VALUE;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeGetRandomReachablePointRequest(it: GetRandomReachablePointRequest): string {
  const fields = new Fields();
  fields.add("origin", writeVec3(it.origin));
  if (it.radius != f64.MAX_VALUE) fields.add("radius", it.radius.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Draws a point on the floor that a character can walk to, evenly by area. */
export function getRandomReachablePoint(request: GetRandomReachablePointRequest): RandomPoint {
  return readRandomPoint(call("GetRandomReachablePoint", writeGetRandomReachablePointRequest(request)).data);
}

/** Starts `getRandomReachablePoint`, and leaves the wait and any failure to the caller. */
export function startGetRandomReachablePoint(request: GetRandomReachablePointRequest): Task<RandomPoint> {
  return new Task<RandomPoint>(start("GetRandomReachablePoint", writeGetRandomReachablePointRequest(request)), (json: Json): RandomPoint => readRandomPoint(json));
}

/** The parameters of `navigateToLocation`. */
export class NavigateToLocationRequest {
  /** The character or wheeled base. */
  actor: ActorRef;
  /** Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down. */
  target: Vec3;
  /** In cm/s. By default, the character's `speed` property, 300; on wheels, 50. */
  speed: f64 = f64.MAX_VALUE;
  /** How near to the path's end is near enough, in cm. By default, `10`. */
  acceptRadius: f64 = f64.MAX_VALUE;
  /** If there is no complete path, walks to the nearest place that can be reached. By default, `false`. */
  allowPartial: Flag = u8.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeNavigateToLocationRequest(it: NavigateToLocationRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("target", writeVec3(it.target));
  if (it.speed != f64.MAX_VALUE) fields.add("speed", it.speed.toString());
  if (it.acceptRadius != f64.MAX_VALUE) fields.add("acceptRadius", it.acceptRadius.toString());
  if (it.allowPartial != u8.MAX_VALUE) fields.add("allowPartial", it.allowPartial ? "true" : "false");
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Walks a character along a path: over ramps and stairs, and round other characters and loose things.
 * One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
 * there is no path, and with `ABORTED` when a newer move takes over.
 */
export function navigateToLocation(request: NavigateToLocationRequest): NavigationOutcome {
  return readNavigationOutcome(call("NavigateToLocation", writeNavigateToLocationRequest(request)).data);
}

/** Starts `navigateToLocation`, and leaves the wait and any failure to the caller. */
export function startNavigateToLocation(request: NavigateToLocationRequest): Task<NavigationOutcome> {
  return new Task<NavigationOutcome>(start("NavigateToLocation", writeNavigateToLocationRequest(request)), (json: Json): NavigationOutcome => readNavigationOutcome(json));
}

/** The parameters of `lineTrace`. */
export class LineTraceRequest {
  /** The rays. */
  rays: Array<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
  /** Whether to hit what a camera sees, in place of what has collision. By default, `false`. */
  bySight: Flag = u8.MAX_VALUE;
}

function writeLineTraceRequest(it: LineTraceRequest): string {
  const fields = new Fields();
  fields.add("rays", writeList<Ray>(it.rays, (item: Ray): string => writeRay(item)));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  if (it.bySight != u8.MAX_VALUE) fields.add("bySight", it.bySight ? "true" : "false");
  return fields.toString();
}

/**
 * Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
 * starts inside.
 */
export function lineTrace(request: LineTraceRequest): FirstHits {
  return readFirstHits(call("LineTrace", writeLineTraceRequest(request)).data);
}

/** Starts `lineTrace`, and leaves the wait and any failure to the caller. */
export function startLineTrace(request: LineTraceRequest): Task<FirstHits> {
  return new Task<FirstHits>(start("LineTrace", writeLineTraceRequest(request)), (json: Json): FirstHits => readFirstHits(json));
}

/** The parameters of `multiLineTrace`. */
export class MultiLineTraceRequest {
  /** The rays. */
  rays: Array<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
  /** Whether to hit what a camera sees, in place of what has collision. By default, `false`. */
  bySight: Flag = u8.MAX_VALUE;
}

function writeMultiLineTraceRequest(it: MultiLineTraceRequest): string {
  const fields = new Fields();
  fields.add("rays", writeList<Ray>(it.rays, (item: Ray): string => writeRay(item)));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  if (it.bySight != u8.MAX_VALUE) fields.add("bySight", it.bySight ? "true" : "false");
  return fields.toString();
}

/** Finds every actor along each ray, passing through them all. */
export function multiLineTrace(request: MultiLineTraceRequest): AllHits {
  return readAllHits(call("MultiLineTrace", writeMultiLineTraceRequest(request)).data);
}

/** Starts `multiLineTrace`, and leaves the wait and any failure to the caller. */
export function startMultiLineTrace(request: MultiLineTraceRequest): Task<AllHits> {
  return new Task<AllHits>(start("MultiLineTrace", writeMultiLineTraceRequest(request)), (json: Json): AllHits => readAllHits(json));
}

/** The parameters of `fanTrace`. */
export class FanTraceRequest {
  /** The fans. */
  fans: Array<Fan>;
  /** The rays of each fan, along its own axes. Their lengths do not matter. */
  directions: Array<Vec3>;
  /** How far each ray goes, in cm. */
  range: f64 = f64.MAX_VALUE;
  /** Gives a result for each tag, in which only actors with that tag count. By default, `[]`. */
  tags: Array<string> | null = null;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeFanTraceRequest(it: FanTraceRequest): string {
  const fields = new Fields();
  fields.add("fans", writeList<Fan>(it.fans, (item: Fan): string => writeFan(item)));
  fields.add("directions", writeList<Vec3>(it.directions, (item: Vec3): string => writeVec3(item)));
  if (it.range != f64.MAX_VALUE) fields.add("range", it.range.toString());
  if (it.tags !== null) fields.add("tags", writeList<string>(it.tags!, (item: string): string => quote(item)));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
 * several times as fast.
 */
export function fanTrace(request: FanTraceRequest): FanHits {
  return readFanHits(call("FanTrace", writeFanTraceRequest(request)).data);
}

/** Starts `fanTrace`, and leaves the wait and any failure to the caller. */
export function startFanTrace(request: FanTraceRequest): Task<FanHits> {
  return new Task<FanHits>(start("FanTrace", writeFanTraceRequest(request)), (json: Json): FanHits => readFanHits(json));
}

/** The parameters of `overlap`. */
export class OverlapRequest {
  /** The shape. */
  shape: ProbeShape;
  /** Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`. */
  size: Vec3;
  /** Its centre. */
  location: Vec3;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeOverlapRequest(it: OverlapRequest): string {
  const fields = new Fields();
  fields.add("shape", quote(it.shape));
  fields.add("size", writeVec3(it.size));
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Finds the actors that reach into a shape. Merely touching it does not count. */
export function overlap(request: OverlapRequest): Overlaps {
  return readOverlaps(call("Overlap", writeOverlapRequest(request)).data);
}

/** Starts `overlap`, and leaves the wait and any failure to the caller. */
export function startOverlap(request: OverlapRequest): Task<Overlaps> {
  return new Task<Overlaps>(start("Overlap", writeOverlapRequest(request)), (json: Json): Overlaps => readOverlaps(json));
}

/** The parameters of `shapeTrace`. */
export class ShapeTraceRequest {
  /** The shape. */
  shape: ProbeShape;
  /** Its full extent along each of its own axes, in cm. */
  size: Vec3;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
  /** The lines that its centre follows. */
  rays: Array<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeShapeTraceRequest(it: ShapeTraceRequest): string {
  const fields = new Fields();
  fields.add("shape", quote(it.shape));
  fields.add("size", writeVec3(it.size));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  fields.add("rays", writeList<Ray>(it.rays, (item: Ray): string => writeRay(item)));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Slides a shape along each ray, and finds the first actor that would stop it. */
export function shapeTrace(request: ShapeTraceRequest): FirstHits {
  return readFirstHits(call("ShapeTrace", writeShapeTraceRequest(request)).data);
}

/** Starts `shapeTrace`, and leaves the wait and any failure to the caller. */
export function startShapeTrace(request: ShapeTraceRequest): Task<FirstHits> {
  return new Task<FirstHits>(start("ShapeTrace", writeShapeTraceRequest(request)), (json: Json): FirstHits => readFirstHits(json));
}

/** The parameters of `queryVoxels`. */
export class QueryVoxelsRequest {
  /** The grid's centre. */
  location: Vec3;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
  /** Its full edge lengths, in cm. */
  size: Vec3;
  /** Its cells along each edge; 2^26 in all at most. */
  counts: GridCounts;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes: Array<ObjectType> | null = null;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore: Array<ActorRef> | null = null;
  /** Looks only at this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeQueryVoxelsRequest(it: QueryVoxelsRequest): string {
  const fields = new Fields();
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  fields.add("size", writeVec3(it.size));
  fields.add("counts", writeGridCounts(it.counts));
  if (it.objectTypes !== null) fields.add("objectTypes", writeList<ObjectType>(it.objectTypes!, (item: ObjectType): string => quote(item)));
  if (it.ignore !== null) fields.add("ignore", writeList<ActorRef>(it.ignore!, (item: ActorRef): string => item.toString()));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
 * cell passes through it.
 */
export function queryVoxels(request: QueryVoxelsRequest): VoxelGrid {
  return readVoxelGrid(call("QueryVoxels", writeQueryVoxelsRequest(request)).data);
}

/** Starts `queryVoxels`, and leaves the wait and any failure to the caller. */
export function startQueryVoxels(request: QueryVoxelsRequest): Task<VoxelGrid> {
  return new Task<VoxelGrid>(start("QueryVoxels", writeQueryVoxelsRequest(request)), (json: Json): VoxelGrid => readVoxelGrid(json));
}

/** The parameters of `createCamera`. */
export class CreateCameraRequest {
  /** Where it is; with a `parent`, along the parent's own axes. */
  location: Vec3;
  /** Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
  /** In pixels. */
  width: u32 = u32.MAX_VALUE;
  /** In pixels. */
  height: u32 = u32.MAX_VALUE;
  /** The horizontal field of view, in degrees. By default, `90`. */
  fov: f64 = f64.MAX_VALUE;
  /** An actor to follow. */
  parent: ActorRef | null = null;
  /** A name that is unique in its arena. */
  name: string | null = null;
  /** The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else. */
  arena: ArenaId | null = null;
  /** A calibrated camera's pinhole model, in place of `fov`. */
  intrinsics: Intrinsics | null = null;
}

function writeCreateCameraRequest(it: CreateCameraRequest): string {
  const fields = new Fields();
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.width != u32.MAX_VALUE) fields.add("width", it.width.toString());
  if (it.height != u32.MAX_VALUE) fields.add("height", it.height.toString());
  if (it.fov != f64.MAX_VALUE) fields.add("fov", it.fov.toString());
  if (it.parent !== null) fields.add("parent", it.parent!.toString());
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  if (it.intrinsics !== null) fields.add("intrinsics", writeIntrinsics(it.intrinsics!));
  return fields.toString();
}

/** Adds a camera. */
export function createCamera(request: CreateCameraRequest): CreatedCamera {
  return readCreatedCamera(call("CreateCamera", writeCreateCameraRequest(request)).data);
}

/** Starts `createCamera`, and leaves the wait and any failure to the caller. */
export function startCreateCamera(request: CreateCameraRequest): Task<CreatedCamera> {
  return new Task<CreatedCamera>(start("CreateCamera", writeCreateCameraRequest(request)), (json: Json): CreatedCamera => readCreatedCamera(json));
}

/** The parameters of `captureSnapshot`. */
export class CaptureSnapshotRequest {
  /** The camera. */
  camera: ActorRef;
  /** Whether to give the lit picture. By default, `true`. */
  color: Flag = u8.MAX_VALUE;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth: Flag = u8.MAX_VALUE;
  /** Whether to give each pixel's actor, and each visible actor's box. By default, `false`. */
  segmentation: Flag = u8.MAX_VALUE;
  /** The format of `color`. By default, `"png"`. */
  encoding: ImageEncoding | null = null;
  /** For `jpeg`. By default, `90`. */
  quality: u32 = u32.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
  /** Whether to give the direction that each pixel's surface faces. By default, `false`. */
  normals: Flag = u8.MAX_VALUE;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels: Array<string> | null = null;
}

function writeCaptureSnapshotRequest(it: CaptureSnapshotRequest): string {
  const fields = new Fields();
  fields.add("camera", it.camera.toString());
  if (it.color != u8.MAX_VALUE) fields.add("color", it.color ? "true" : "false");
  if (it.depth != u8.MAX_VALUE) fields.add("depth", it.depth ? "true" : "false");
  if (it.segmentation != u8.MAX_VALUE) fields.add("segmentation", it.segmentation ? "true" : "false");
  if (it.encoding !== null) fields.add("encoding", quote(it.encoding!));
  if (it.quality != u32.MAX_VALUE) fields.add("quality", it.quality.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  if (it.normals != u8.MAX_VALUE) fields.add("normals", it.normals ? "true" : "false");
  if (it.labels !== null) fields.add("labels", writeList<string>(it.labels!, (item: string): string => quote(item)));
  return fields.toString();
}

/** Takes a picture of the world as it is now. It takes no world time. */
export function captureSnapshot(request: CaptureSnapshotRequest): Snapshot {
  return readSnapshot(call("CaptureSnapshot", writeCaptureSnapshotRequest(request)).data);
}

/** Starts `captureSnapshot`, and leaves the wait and any failure to the caller. */
export function startCaptureSnapshot(request: CaptureSnapshotRequest): Task<Snapshot> {
  return new Task<Snapshot>(start("CaptureSnapshot", writeCaptureSnapshotRequest(request)), (json: Json): Snapshot => readSnapshot(json));
}

/** The parameters of `captureSnapshots`. */
export class CaptureSnapshotsRequest {
  /** The cameras. */
  cameras: Array<ActorRef>;
  /** Whether to give the lit picture. By default, `true`. */
  color: Flag = u8.MAX_VALUE;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth: Flag = u8.MAX_VALUE;
  /** Whether to give each pixel's actor, and each visible actor's box. By default, `false`. */
  segmentation: Flag = u8.MAX_VALUE;
  /** The format of `color`. By default, `"png"`. */
  encoding: ImageEncoding | null = null;
  /** For `jpeg`. By default, `90`. */
  quality: u32 = u32.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
  /** Whether to give the direction that each pixel's surface faces. By default, `false`. */
  normals: Flag = u8.MAX_VALUE;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels: Array<string> | null = null;
}

function writeCaptureSnapshotsRequest(it: CaptureSnapshotsRequest): string {
  const fields = new Fields();
  fields.add("cameras", writeList<ActorRef>(it.cameras, (item: ActorRef): string => item.toString()));
  if (it.color != u8.MAX_VALUE) fields.add("color", it.color ? "true" : "false");
  if (it.depth != u8.MAX_VALUE) fields.add("depth", it.depth ? "true" : "false");
  if (it.segmentation != u8.MAX_VALUE) fields.add("segmentation", it.segmentation ? "true" : "false");
  if (it.encoding !== null) fields.add("encoding", quote(it.encoding!));
  if (it.quality != u32.MAX_VALUE) fields.add("quality", it.quality.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  if (it.normals != u8.MAX_VALUE) fields.add("normals", it.normals ? "true" : "false");
  if (it.labels !== null) fields.add("labels", writeList<string>(it.labels!, (item: string): string => quote(item)));
  return fields.toString();
}

/** Takes a picture with each of several cameras, on one frame and in parallel. */
export function captureSnapshots(request: CaptureSnapshotsRequest): SnapshotList {
  return readSnapshotList(call("CaptureSnapshots", writeCaptureSnapshotsRequest(request)).data);
}

/** Starts `captureSnapshots`, and leaves the wait and any failure to the caller. */
export function startCaptureSnapshots(request: CaptureSnapshotsRequest): Task<SnapshotList> {
  return new Task<SnapshotList>(start("CaptureSnapshots", writeCaptureSnapshotsRequest(request)), (json: Json): SnapshotList => readSnapshotList(json));
}

/** The parameters of `loadArena`. */
export class LoadArenaRequest {
  /** The level's path. A bare name means `/Game/Maps/NAME`. */
  levelPath: string;
  /** Where it goes. */
  anchor: Anchor;
  /** Whether queries and cameras outside it see it. By default, `true`. */
  visible: Flag = u8.MAX_VALUE;
  /** Decides everything random in it. By default, one is drawn from the world's seed. */
  seed: u64 = u64.MAX_VALUE;
  /** Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`. */
  background: Flag = u8.MAX_VALUE;
}

function writeLoadArenaRequest(it: LoadArenaRequest): string {
  const fields = new Fields();
  fields.add("levelPath", quote(it.levelPath));
  fields.add("anchor", writeAnchor(it.anchor));
  if (it.visible != u8.MAX_VALUE) fields.add("visible", it.visible ? "true" : "false");
  if (it.seed != u64.MAX_VALUE) fields.add("seed", it.seed.toString());
  if (it.background != u8.MAX_VALUE) fields.add("background", it.background ? "true" : "false");
  return fields.toString();
}

/** Adds a copy of a level to the world. It takes no world time. */
export function loadArena(request: LoadArenaRequest): LoadedArena {
  return readLoadedArena(call("LoadArena", writeLoadArenaRequest(request)).data);
}

/** Starts `loadArena`, and leaves the wait and any failure to the caller. */
export function startLoadArena(request: LoadArenaRequest): Task<LoadedArena> {
  return new Task<LoadedArena>(start("LoadArena", writeLoadArenaRequest(request)), (json: Json): LoadedArena => readLoadedArena(json));
}

/** The parameters of `resetArena`. */
export class ResetArenaRequest {
  /** The arena. */
  arena: ArenaId;
  /** Decides everything random in it. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeResetArenaRequest(it: ResetArenaRequest): string {
  const fields = new Fields();
  fields.add("arena", it.arena.toString());
  if (it.seed != u64.MAX_VALUE) fields.add("seed", it.seed.toString());
  return fields.toString();
}

/**
 * Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
 * ids, and their moves end with `ABORTED`. Nothing outside it changes.
 */
export function resetArena(request: ResetArenaRequest): void {
  call("ResetArena", writeResetArenaRequest(request));
}

/** Starts `resetArena`, and leaves the wait and any failure to the caller. */
export function startResetArena(request: ResetArenaRequest): Task<void> {
  return new Task<void>(start("ResetArena", writeResetArenaRequest(request)), (json: Json): void => {});
}

/** The parameters of `destroyArena`. */
export class DestroyArenaRequest {
  /** The arena. */
  arena: ArenaId;
}

function writeDestroyArenaRequest(it: DestroyArenaRequest): string {
  const fields = new Fields();
  fields.add("arena", it.arena.toString());
  return fields.toString();
}

/** Removes an arena and its actors. */
export function destroyArena(request: DestroyArenaRequest): void {
  call("DestroyArena", writeDestroyArenaRequest(request));
}

/** Starts `destroyArena`, and leaves the wait and any failure to the caller. */
export function startDestroyArena(request: DestroyArenaRequest): Task<void> {
  return new Task<void>(start("DestroyArena", writeDestroyArenaRequest(request)), (json: Json): void => {});
}

/** The parameters of `setArenaVisible`. */
export class SetArenaVisibleRequest {
  /** The arena. */
  arena: ArenaId;
  /** Whether queries and cameras outside it see it. */
  visible: Flag = u8.MAX_VALUE;
}

function writeSetArenaVisibleRequest(it: SetArenaVisibleRequest): string {
  const fields = new Fields();
  fields.add("arena", it.arena.toString());
  if (it.visible != u8.MAX_VALUE) fields.add("visible", it.visible ? "true" : "false");
  return fields.toString();
}

/** Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it. */
export function setArenaVisible(request: SetArenaVisibleRequest): void {
  call("SetArenaVisible", writeSetArenaVisibleRequest(request));
}

/** Starts `setArenaVisible`, and leaves the wait and any failure to the caller. */
export function startSetArenaVisible(request: SetArenaVisibleRequest): Task<void> {
  return new Task<void>(start("SetArenaVisible", writeSetArenaVisibleRequest(request)), (json: Json): void => {});
}

/** The parameters of `listArenas`. */
export class ListArenasRequest {
}

function writeListArenasRequest(it: ListArenasRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Lists the arenas, hidden ones included. */
export function listArenas(request: ListArenasRequest = {}): ArenaList {
  return readArenaList(call("ListArenas", writeListArenasRequest(request)).data);
}

/** Starts `listArenas`, and leaves the wait and any failure to the caller. */
export function startListArenas(request: ListArenasRequest = {}): Task<ArenaList> {
  return new Task<ArenaList>(start("ListArenas", writeListArenasRequest(request)), (json: Json): ArenaList => readArenaList(json));
}

/** The parameters of `localToWorld`. */
export class LocalToWorldRequest {
  /** The arena. */
  arena: ArenaId;
  /** A point in the arena's coordinates. */
  location: Vec3;
  /** A rotation in the arena's coordinates. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeLocalToWorldRequest(it: LocalToWorldRequest): string {
  const fields = new Fields();
  fields.add("arena", it.arena.toString());
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  return fields.toString();
}

/** Converts from an arena's coordinates to the world's. */
export function localToWorld(request: LocalToWorldRequest): Placement {
  return readPlacement(call("LocalToWorld", writeLocalToWorldRequest(request)).data);
}

/** Starts `localToWorld`, and leaves the wait and any failure to the caller. */
export function startLocalToWorld(request: LocalToWorldRequest): Task<Placement> {
  return new Task<Placement>(start("LocalToWorld", writeLocalToWorldRequest(request)), (json: Json): Placement => readPlacement(json));
}

/** The parameters of `worldToLocal`. */
export class WorldToLocalRequest {
  /** The arena. */
  arena: ArenaId;
  /** A point in the world's coordinates. */
  location: Vec3;
  /** A rotation in the world's coordinates. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeWorldToLocalRequest(it: WorldToLocalRequest): string {
  const fields = new Fields();
  fields.add("arena", it.arena.toString());
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  return fields.toString();
}

/** Converts from the world's coordinates to an arena's. */
export function worldToLocal(request: WorldToLocalRequest): Placement {
  return readPlacement(call("WorldToLocal", writeWorldToLocalRequest(request)).data);
}

/** Starts `worldToLocal`, and leaves the wait and any failure to the caller. */
export function startWorldToLocal(request: WorldToLocalRequest): Task<Placement> {
  return new Task<Placement>(start("WorldToLocal", writeWorldToLocalRequest(request)), (json: Json): Placement => readPlacement(json));
}

/** The parameters of `listAssets`. */
export class ListAssetsRequest {
}

function writeListAssetsRequest(it: ListAssetsRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Lists the built-in levels and textures, and the uploaded files. */
export function listAssets(request: ListAssetsRequest = {}): AssetList {
  return readAssetList(call("ListAssets", writeListAssetsRequest(request)).data);
}

/** Starts `listAssets`, and leaves the wait and any failure to the caller. */
export function startListAssets(request: ListAssetsRequest = {}): Task<AssetList> {
  return new Task<AssetList>(start("ListAssets", writeListAssetsRequest(request)), (json: Json): AssetList => readAssetList(json));
}

/** The parameters of `sendInput`. */
export class SendInputRequest {
  /** An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own. */
  action: string | null = null;
  /** A key, such as `W` or `Space`. */
  key: string | null = null;
  /** A pointer's movement. Its X turns the player. */
  pointer: Pointer | null = null;
  /** Typed text. */
  text: string | null = null;
  /** False lets go of the action or key. By default, `true`. */
  pressed: Flag = u8.MAX_VALUE;
  /** How far the action or key is pressed; negative reverses a movement. By default, `1`. */
  value: f64 = f64.MAX_VALUE;
  /** Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`. */
  player: u32 = u32.MAX_VALUE;
  /** The arena whose player is meant. */
  arena: ArenaId | null = null;
}

function writeSendInputRequest(it: SendInputRequest): string {
  const fields = new Fields();
  if (it.action !== null) fields.add("action", quote(it.action!));
  if (it.key !== null) fields.add("key", quote(it.key!));
  if (it.pointer !== null) fields.add("pointer", writePointer(it.pointer!));
  if (it.text !== null) fields.add("text", quote(it.text!));
  if (it.pressed != u8.MAX_VALUE) fields.add("pressed", it.pressed ? "true" : "false");
  if (it.value != f64.MAX_VALUE) fields.add("value", it.value.toString());
  if (it.player != u32.MAX_VALUE) fields.add("player", it.player.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
 * frame at least.
 */
export function sendInput(request: SendInputRequest = {}): void {
  call("SendInput", writeSendInputRequest(request));
}

/** Starts `sendInput`, and leaves the wait and any failure to the caller. */
export function startSendInput(request: SendInputRequest = {}): Task<void> {
  return new Task<void>(start("SendInput", writeSendInputRequest(request)), (json: Json): void => {});
}

/** The parameters of `getInput`. */
export class GetInputRequest {
  /** Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`. */
  player: u32 = u32.MAX_VALUE;
  /** The arena whose player is meant. */
  arena: ArenaId | null = null;
}

function writeGetInputRequest(it: GetInputRequest): string {
  const fields = new Fields();
  if (it.player != u32.MAX_VALUE) fields.add("player", it.player.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads a player's inputs, for a script that gives them a meaning of its own. */
export function getInput(request: GetInputRequest = {}): InputState {
  return readInputState(call("GetInput", writeGetInputRequest(request)).data);
}

/** Starts `getInput`, and leaves the wait and any failure to the caller. */
export function startGetInput(request: GetInputRequest = {}): Task<InputState> {
  return new Task<InputState>(start("GetInput", writeGetInputRequest(request)), (json: Json): InputState => readInputState(json));
}

/** The parameters of `sendMouse`. */
export class SendMouseRequest {
  /** Where the mouse goes first. */
  point: ScreenPoint | null = null;
  /** The button to hold or let go. */
  button: MouseButton | null = null;
  /** False lets go of the button. By default, `true`. */
  pressed: Flag = u8.MAX_VALUE;
  /** Notches of the wheel downwards. Negative is up. By default, `0`. */
  down: i32 = i32.MAX_VALUE;
  /** Notches to the right. Negative is left. By default, `0`. */
  right: i32 = i32.MAX_VALUE;
}

function writeSendMouseRequest(it: SendMouseRequest): string {
  const fields = new Fields();
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  if (it.button !== null) fields.add("button", quote(it.button!));
  if (it.pressed != u8.MAX_VALUE) fields.add("pressed", it.pressed ? "true" : "false");
  if (it.down != i32.MAX_VALUE) fields.add("down", it.down.toString());
  if (it.right != i32.MAX_VALUE) fields.add("right", it.right.toString());
  return fields.toString();
}

/**
 * Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
 * until changed, and for a frame at least.
 */
export function sendMouse(request: SendMouseRequest = {}): void {
  call("SendMouse", writeSendMouseRequest(request));
}

/** Starts `sendMouse`, and leaves the wait and any failure to the caller. */
export function startSendMouse(request: SendMouseRequest = {}): Task<void> {
  return new Task<void>(start("SendMouse", writeSendMouseRequest(request)), (json: Json): void => {});
}

/** The parameters of `sendTouch`. */
export class SendTouchRequest {
  /** Where the finger is. */
  point: ScreenPoint;
  /** False lifts it. By default, `true`. */
  pressed: Flag = u8.MAX_VALUE;
  /** Which finger. By default, `0`. */
  finger: u32 = u32.MAX_VALUE;
}

function writeSendTouchRequest(it: SendTouchRequest): string {
  const fields = new Fields();
  fields.add("point", writeScreenPoint(it.point));
  if (it.pressed != u8.MAX_VALUE) fields.add("pressed", it.pressed ? "true" : "false");
  if (it.finger != u32.MAX_VALUE) fields.add("finger", it.finger.toString());
  return fields.toString();
}

/** Puts a finger on the screen, drags it or lifts it, when the next frame starts. */
export function sendTouch(request: SendTouchRequest): void {
  call("SendTouch", writeSendTouchRequest(request));
}

/** Starts `sendTouch`, and leaves the wait and any failure to the caller. */
export function startSendTouch(request: SendTouchRequest): Task<void> {
  return new Task<void>(start("SendTouch", writeSendTouchRequest(request)), (json: Json): void => {});
}

/** The parameters of `sendGamepad`. */
export class SendGamepadRequest {
  /**
   * `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
   * `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
   */
  button: string | null = null;
  /** `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive. */
  axis: string | null = null;
  /** False lets go of the button, or centres the axis. By default, `true`. */
  pressed: Flag = u8.MAX_VALUE;
  /** How far the axis is pushed. By default, `1`. */
  value: f64 = f64.MAX_VALUE;
  /** Which gamepad. By default, `0`. */
  player: u32 = u32.MAX_VALUE;
}

function writeSendGamepadRequest(it: SendGamepadRequest): string {
  const fields = new Fields();
  if (it.button !== null) fields.add("button", quote(it.button!));
  if (it.axis !== null) fields.add("axis", quote(it.axis!));
  if (it.pressed != u8.MAX_VALUE) fields.add("pressed", it.pressed ? "true" : "false");
  if (it.value != f64.MAX_VALUE) fields.add("value", it.value.toString());
  if (it.player != u32.MAX_VALUE) fields.add("player", it.player.toString());
  return fields.toString();
}

/** Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least. */
export function sendGamepad(request: SendGamepadRequest = {}): void {
  call("SendGamepad", writeSendGamepadRequest(request));
}

/** Starts `sendGamepad`, and leaves the wait and any failure to the caller. */
export function startSendGamepad(request: SendGamepadRequest = {}): Task<void> {
  return new Task<void>(start("SendGamepad", writeSendGamepadRequest(request)), (json: Json): void => {});
}

/** The parameters of `describePlay`. */
export class DescribePlayRequest {
}

function writeDescribePlayRequest(it: DescribePlayRequest): string {
  const fields = new Fields();
  return fields.toString();
}

/** Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this. */
export function describePlay(request: DescribePlayRequest = {}): PlayInfo {
  return readPlayInfo(call("DescribePlay", writeDescribePlayRequest(request)).data);
}

/** Starts `describePlay`, and leaves the wait and any failure to the caller. */
export function startDescribePlay(request: DescribePlayRequest = {}): Task<PlayInfo> {
  return new Task<PlayInfo>(start("DescribePlay", writeDescribePlayRequest(request)), (json: Json): PlayInfo => readPlayInfo(json));
}

/** The parameters of `consoleCommand`. */
export class ConsoleCommandRequest {
  /** A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them. */
  cmd: string;
}

function writeConsoleCommandRequest(it: ConsoleCommandRequest): string {
  const fields = new Fields();
  fields.add("cmd", quote(it.cmd));
  return fields.toString();
}

/** Runs a console command. */
export function consoleCommand(request: ConsoleCommandRequest): ConsoleOutput {
  return readConsoleOutput(call("ConsoleCommand", writeConsoleCommandRequest(request)).data);
}

/** Starts `consoleCommand`, and leaves the wait and any failure to the caller. */
export function startConsoleCommand(request: ConsoleCommandRequest): Task<ConsoleOutput> {
  return new Task<ConsoleOutput>(start("ConsoleCommand", writeConsoleCommandRequest(request)), (json: Json): ConsoleOutput => readConsoleOutput(json));
}

/** The parameters of `queryUi`. */
export class QueryUiRequest {
  /** Only those that show this text. */
  text: string | null = null;
  /** Only those of this ARIA role. */
  role: string | null = null;
  /** Only those whose node has this name. */
  name: string | null = null;
  /** Only those that are visible, or only those that are not. */
  visible: Flag = u8.MAX_VALUE;
  /** Only those that this picks. */
  element: UiFilter | null = null;
  /** Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
}

function writeQueryUiRequest(it: QueryUiRequest): string {
  const fields = new Fields();
  if (it.text !== null) fields.add("text", quote(it.text!));
  if (it.role !== null) fields.add("role", quote(it.role!));
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.visible != u8.MAX_VALUE) fields.add("visible", it.visible ? "true" : "false");
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  return fields.toString();
}

/** Lists the elements that match every filter given. */
export function queryUi(request: QueryUiRequest = {}): UiElements {
  return readUiElements(call("QueryUi", writeQueryUiRequest(request)).data);
}

/** Starts `queryUi`, and leaves the wait and any failure to the caller. */
export function startQueryUi(request: QueryUiRequest = {}): Task<UiElements> {
  return new Task<UiElements>(start("QueryUi", writeQueryUiRequest(request)), (json: Json): UiElements => readUiElements(json));
}

/** The parameters of `click`. */
export class ClickRequest {
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point: ScreenPoint | null = null;
  /** Which button. By default, `"left"`. */
  button: MouseButton | null = null;
  /** 2 is a double click. By default, `1`. */
  count: u32 = u32.MAX_VALUE;
  /** Taps with a finger instead. By default, `false`. */
  touch: Flag = u8.MAX_VALUE;
}

function writeClickRequest(it: ClickRequest): string {
  const fields = new Fields();
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  if (it.button !== null) fields.add("button", quote(it.button!));
  if (it.count != u32.MAX_VALUE) fields.add("count", it.count.toString());
  if (it.touch != u8.MAX_VALUE) fields.add("touch", it.touch ? "true" : "false");
  return fields.toString();
}

/** Clicks an element or a point. */
export function click(request: ClickRequest = {}): void {
  call("Click", writeClickRequest(request));
}

/** Starts `click`, and leaves the wait and any failure to the caller. */
export function startClick(request: ClickRequest = {}): Task<void> {
  return new Task<void>(start("Click", writeClickRequest(request)), (json: Json): void => {});
}

/** The parameters of `hover`. */
export class HoverRequest {
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point: ScreenPoint | null = null;
}

function writeHoverRequest(it: HoverRequest): string {
  const fields = new Fields();
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  return fields.toString();
}

/** Moves the mouse onto an element or a point. The element need not be enabled. */
export function hover(request: HoverRequest = {}): void {
  call("Hover", writeHoverRequest(request));
}

/** Starts `hover`, and leaves the wait and any failure to the caller. */
export function startHover(request: HoverRequest = {}): Task<void> {
  return new Task<void>(start("Hover", writeHoverRequest(request)), (json: Json): void => {});
}

/** The parameters of `fill`. */
export class FillRequest {
  /** What the field is to hold. */
  text: string;
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point: ScreenPoint | null = null;
}

function writeFillRequest(it: FillRequest): string {
  const fields = new Fields();
  fields.add("text", quote(it.text));
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  return fields.toString();
}

/** Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number. */
export function fill(request: FillRequest): void {
  call("Fill", writeFillRequest(request));
}

/** Starts `fill`, and leaves the wait and any failure to the caller. */
export function startFill(request: FillRequest): Task<void> {
  return new Task<void>(start("Fill", writeFillRequest(request)), (json: Json): void => {});
}

/** The parameters of `drag`. */
export class DragRequest {
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point: ScreenPoint | null = null;
  /** The element to drop on. Give this, `to-point` or `by`. */
  toElement: UiFilter | null = null;
  /** What that is within. By default, `[]`. */
  toInside: Array<UiFilter> | null = null;
  /** The point to drop on. */
  toPoint: ScreenPoint | null = null;
  /** How far to drag. */
  by: ScreenPoint | null = null;
  /** The frames that the way takes. By default, `10`. */
  frames: u32 = u32.MAX_VALUE;
  /** Which button is held. By default, `"left"`. */
  button: MouseButton | null = null;
  /** Drags with a finger instead. By default, `false`. */
  touch: Flag = u8.MAX_VALUE;
}

function writeDragRequest(it: DragRequest): string {
  const fields = new Fields();
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  if (it.toElement !== null) fields.add("toElement", writeUiFilter(it.toElement!));
  if (it.toInside !== null) fields.add("toInside", writeList<UiFilter>(it.toInside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.toPoint !== null) fields.add("toPoint", writeScreenPoint(it.toPoint!));
  if (it.by !== null) fields.add("by", writeScreenPoint(it.by!));
  if (it.frames != u32.MAX_VALUE) fields.add("frames", it.frames.toString());
  if (it.button !== null) fields.add("button", quote(it.button!));
  if (it.touch != u8.MAX_VALUE) fields.add("touch", it.touch ? "true" : "false");
  return fields.toString();
}

/** Presses on an element or a point, moves, and lets go. */
export function drag(request: DragRequest = {}): void {
  call("Drag", writeDragRequest(request));
}

/** Starts `drag`, and leaves the wait and any failure to the caller. */
export function startDrag(request: DragRequest = {}): Task<void> {
  return new Task<void>(start("Drag", writeDragRequest(request)), (json: Json): void => {});
}

/** The parameters of `scroll`. */
export class ScrollRequest {
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point: ScreenPoint | null = null;
  /** Notches of the wheel downwards. Negative is up. By default, `0`. */
  down: i32 = i32.MAX_VALUE;
  /** Notches to the right. Negative is left. By default, `0`. */
  right: i32 = i32.MAX_VALUE;
}

function writeScrollRequest(it: ScrollRequest): string {
  const fields = new Fields();
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  if (it.point !== null) fields.add("point", writeScreenPoint(it.point!));
  if (it.down != i32.MAX_VALUE) fields.add("down", it.down.toString());
  if (it.right != i32.MAX_VALUE) fields.add("right", it.right.toString());
  return fields.toString();
}

/** Turns the mouse's wheel over an element or a point. */
export function scroll(request: ScrollRequest = {}): void {
  call("Scroll", writeScrollRequest(request));
}

/** Starts `scroll`, and leaves the wait and any failure to the caller. */
export function startScroll(request: ScrollRequest = {}): Task<void> {
  return new Task<void>(start("Scroll", writeScrollRequest(request)), (json: Json): void => {});
}

/** The parameters of `focus`. */
export class FocusRequest {
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
}

function writeFocusRequest(it: FocusRequest): string {
  const fields = new Fields();
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  return fields.toString();
}

/** Has keys go to an element, once that is visible and enabled. */
export function focus(request: FocusRequest = {}): void {
  call("Focus", writeFocusRequest(request));
}

/** Starts `focus`, and leaves the wait and any failure to the caller. */
export function startFocus(request: FocusRequest = {}): Task<void> {
  return new Task<void>(start("Focus", writeFocusRequest(request)), (json: Json): void => {});
}

/** The parameters of `pressKeys`. */
export class PressKeysRequest {
  /** A key, such as `Enter`, or a chord, such as `Control+A`. */
  keys: string;
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
}

function writePressKeysRequest(it: PressKeysRequest): string {
  const fields = new Fields();
  fields.add("keys", quote(it.keys));
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  return fields.toString();
}

/** Presses keys for a frame, and lets them go. With an element, it focuses that first. */
export function pressKeys(request: PressKeysRequest): void {
  call("PressKeys", writePressKeysRequest(request));
}

/** Starts `pressKeys`, and leaves the wait and any failure to the caller. */
export function startPressKeys(request: PressKeysRequest): Task<void> {
  return new Task<void>(start("PressKeys", writePressKeysRequest(request)), (json: Json): void => {});
}

/** The parameters of `typeText`. */
export class TypeTextRequest {
  /** What to type. A line break is `Enter`. */
  text: string;
  /** The element. */
  element: UiFilter | null = null;
  /** What the element is within, outermost first. By default, `[]`. */
  inside: Array<UiFilter> | null = null;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within: f64 = f64.MAX_VALUE;
}

function writeTypeTextRequest(it: TypeTextRequest): string {
  const fields = new Fields();
  fields.add("text", quote(it.text));
  if (it.element !== null) fields.add("element", writeUiFilter(it.element!));
  if (it.inside !== null) fields.add("inside", writeList<UiFilter>(it.inside!, (item: UiFilter): string => writeUiFilter(item)));
  if (it.within != f64.MAX_VALUE) fields.add("within", it.within.toString());
  return fields.toString();
}

/** Types a character on each frame. With an element, it focuses that first. */
export function typeText(request: TypeTextRequest): void {
  call("TypeText", writeTypeTextRequest(request));
}

/** Starts `typeText`, and leaves the wait and any failure to the caller. */
export function startTypeText(request: TypeTextRequest): Task<void> {
  return new Task<void>(start("TypeText", writeTypeTextRequest(request)), (json: Json): void => {});
}

/** The parameters of `screenshot`. */
export class ScreenshotRequest {
  /** Only this part of the window. */
  clip: ScreenRect | null = null;
}

function writeScreenshotRequest(it: ScreenshotRequest): string {
  const fields = new Fields();
  if (it.clip !== null) fields.add("clip", writeScreenRect(it.clip!));
  return fields.toString();
}

/** Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window. */
export function screenshot(request: ScreenshotRequest = {}): ScreenPicture {
  return readScreenPicture(call("Screenshot", writeScreenshotRequest(request)).data);
}

/** Starts `screenshot`, and leaves the wait and any failure to the caller. */
export function startScreenshot(request: ScreenshotRequest = {}): Task<ScreenPicture> {
  return new Task<ScreenPicture>(start("Screenshot", writeScreenshotRequest(request)), (json: Json): ScreenPicture => readScreenPicture(json));
}

/** The parameters of `createJoint`. */
export class CreateJointRequest {
  /** How it lets the actor move. */
  kind: JointKind;
  /** The actor that it holds. This or `other` must be dynamic. */
  actor: ActorRef;
  /** What it holds the actor to. By default, the world. */
  other: ActorRef | null = null;
  /** The point where it is. */
  anchor: Vec3;
  /** The direction that it turns about or slides along. By default, up, where a positive position adds yaw. */
  axis: Vec3 | null = null;
  /** The position that a hinge or a slider has now, in degrees or cm. By default, `0`. */
  position: f64 = f64.MAX_VALUE;
  /** Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing. */
  limits: Array<f64> | null = null;
  /** The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`. */
  damping: f64 = f64.MAX_VALUE;
  /** It breaks when its `reaction` is greater than this force. */
  breakForce: f64 = f64.MAX_VALUE;
  /** Whether the two actors still collide with each other. By default, `false`. */
  collide: Flag = u8.MAX_VALUE;
  /** A name that no actor of the level or arena has. By default, one is made up. */
  name: string | null = null;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeCreateJointRequest(it: CreateJointRequest): string {
  const fields = new Fields();
  fields.add("kind", quote(it.kind));
  fields.add("actor", it.actor.toString());
  if (it.other !== null) fields.add("other", it.other!.toString());
  fields.add("anchor", writeVec3(it.anchor));
  if (it.axis !== null) fields.add("axis", writeVec3(it.axis!));
  if (it.position != f64.MAX_VALUE) fields.add("position", it.position.toString());
  if (it.limits !== null) fields.add("limits", writeList<f64>(it.limits!, (item: f64): string => item.toString()));
  if (it.damping != f64.MAX_VALUE) fields.add("damping", it.damping.toString());
  if (it.breakForce != f64.MAX_VALUE) fields.add("breakForce", it.breakForce.toString());
  if (it.collide != u8.MAX_VALUE) fields.add("collide", it.collide ? "true" : "false");
  if (it.name !== null) fields.add("name", quote(it.name!));
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Joins an actor to another, or to the world, as they are now. The joint ends with either of them. */
export function createJoint(request: CreateJointRequest): CreatedJoint {
  return readCreatedJoint(call("CreateJoint", writeCreateJointRequest(request)).data);
}

/** Starts `createJoint`, and leaves the wait and any failure to the caller. */
export function startCreateJoint(request: CreateJointRequest): Task<CreatedJoint> {
  return new Task<CreatedJoint>(start("CreateJoint", writeCreateJointRequest(request)), (json: Json): CreatedJoint => readCreatedJoint(json));
}

/** The parameters of `setJointMotor`. */
export class SetJointMotorRequest {
  /** A hinge or a slider. */
  joint: ActorRef;
  /** The position to go to and hold, in degrees or cm. */
  position: f64 = f64.MAX_VALUE;
  /**
   * The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by
   * default that of a robot's file, or else 360 degrees or 200 cm a second.
   */
  velocity: f64 = f64.MAX_VALUE;
  /** The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs. */
  maxForce: f64 = f64.MAX_VALUE;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeSetJointMotorRequest(it: SetJointMotorRequest): string {
  const fields = new Fields();
  fields.add("joint", it.joint.toString());
  if (it.position != f64.MAX_VALUE) fields.add("position", it.position.toString());
  if (it.velocity != f64.MAX_VALUE) fields.add("velocity", it.velocity.toString());
  if (it.maxForce != f64.MAX_VALUE) fields.add("maxForce", it.maxForce.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Drives a joint until changed. With neither `position` nor `velocity`, the motor is off. */
export function setJointMotor(request: SetJointMotorRequest): void {
  call("SetJointMotor", writeSetJointMotorRequest(request));
}

/** Starts `setJointMotor`, and leaves the wait and any failure to the caller. */
export function startSetJointMotor(request: SetJointMotorRequest): Task<void> {
  return new Task<void>(start("SetJointMotor", writeSetJointMotorRequest(request)), (json: Json): void => {});
}

/** The parameters of `setJointPosition`. */
export class SetJointPositionRequest {
  /** A hinge or a slider. */
  joint: ActorRef;
  /** In degrees or cm, within its limits. */
  position: f64 = f64.MAX_VALUE;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeSetJointPositionRequest(it: SetJointPositionRequest): string {
  const fields = new Fields();
  fields.add("joint", it.joint.toString());
  if (it.position != f64.MAX_VALUE) fields.add("position", it.position.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/**
 * Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
 * motor that holds a position holds this one.
 */
export function setJointPosition(request: SetJointPositionRequest): void {
  call("SetJointPosition", writeSetJointPositionRequest(request));
}

/** Starts `setJointPosition`, and leaves the wait and any failure to the caller. */
export function startSetJointPosition(request: SetJointPositionRequest): Task<void> {
  return new Task<void>(start("SetJointPosition", writeSetJointPositionRequest(request)), (json: Json): void => {});
}

/** The parameters of `solveIk`. */
export class SolveIkRequest {
  /** A link at the end of a chain of joints. */
  actor: ActorRef;
  /** Where it is to be. */
  location: Vec3;
  /** Which way it is to face. By default, any. */
  rotation: Rotator | null = null;
  /** The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`. */
  offset: Vec3 | null = null;
  /** Also sets the motors, to arrive together after about so many seconds. */
  driveIn: f64 = f64.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSolveIkRequest(it: SolveIkRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  fields.add("location", writeVec3(it.location));
  if (it.rotation !== null) fields.add("rotation", writeRotator(it.rotation!));
  if (it.offset !== null) fields.add("offset", writeVec3(it.offset!));
  if (it.driveIn != f64.MAX_VALUE) fields.add("driveIn", it.driveIn.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles. */
export function solveIk(request: SolveIkRequest): IkSolution {
  return readIkSolution(call("SolveIk", writeSolveIkRequest(request)).data);
}

/** Starts `solveIk`, and leaves the wait and any failure to the caller. */
export function startSolveIk(request: SolveIkRequest): Task<IkSolution> {
  return new Task<IkSolution>(start("SolveIk", writeSolveIkRequest(request)), (json: Json): IkSolution => readIkSolution(json));
}

/** The parameters of `getJointState`. */
export class GetJointStateRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetJointStateRequest(it: GetJointStateRequest): string {
  const fields = new Fields();
  fields.add("joint", it.joint.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads a joint. Its forces are those of the last frame on which its actors were awake. */
export function getJointState(request: GetJointStateRequest): JointState {
  return readJointState(call("GetJointState", writeGetJointStateRequest(request)).data);
}

/** Starts `getJointState`, and leaves the wait and any failure to the caller. */
export function startGetJointState(request: GetJointStateRequest): Task<JointState> {
  return new Task<JointState>(start("GetJointState", writeGetJointStateRequest(request)), (json: Json): JointState => readJointState(json));
}

/** The parameters of `destroyJoint`. */
export class DestroyJointRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeDestroyJointRequest(it: DestroyJointRequest): string {
  const fields = new Fields();
  fields.add("joint", it.joint.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Removes a joint. */
export function destroyJoint(request: DestroyJointRequest): void {
  call("DestroyJoint", writeDestroyJointRequest(request));
}

/** Starts `destroyJoint`, and leaves the wait and any failure to the caller. */
export function startDestroyJoint(request: DestroyJointRequest): Task<void> {
  return new Task<void>(start("DestroyJoint", writeDestroyJointRequest(request)), (json: Json): void => {});
}

/** The parameters of `listJoints`. */
export class ListJointsRequest {
  /** Only the joints of this actor, or of this robot. */
  actor: ActorRef | null = null;
  /** Only those of this arena, which is also where a name is looked up. */
  arena: ArenaId | null = null;
}

function writeListJointsRequest(it: ListJointsRequest): string {
  const fields = new Fields();
  if (it.actor !== null) fields.add("actor", it.actor!.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Lists joints. */
export function listJoints(request: ListJointsRequest = {}): JointList {
  return readJointList(call("ListJoints", writeListJointsRequest(request)).data);
}

/** Starts `listJoints`, and leaves the wait and any failure to the caller. */
export function startListJoints(request: ListJointsRequest = {}): Task<JointList> {
  return new Task<JointList>(start("ListJoints", writeListJointsRequest(request)), (json: Json): JointList => readJointList(json));
}

/** The parameters of `getContacts`. */
export class GetContactsRequest {
  /** Any actor. Only a dynamic one touches anything, or is touched. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetContactsRequest(it: GetContactsRequest): string {
  const fields = new Fields();
  fields.add("actor", it.actor.toString());
  if (it.arena !== null) fields.add("arena", it.arena!.toString());
  return fields.toString();
}

/** Reads the contacts of the last frame, or those that a body fell asleep with. */
export function getContacts(request: GetContactsRequest): ContactList {
  return readContactList(call("GetContacts", writeGetContactsRequest(request)).data);
}

/** Starts `getContacts`, and leaves the wait and any failure to the caller. */
export function startGetContacts(request: GetContactsRequest): Task<ContactList> {
  return new Task<ContactList>(start("GetContacts", writeGetContactsRequest(request)), (json: Json): ContactList => readContactList(json));
}
