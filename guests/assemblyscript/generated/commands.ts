// Generated from wit/ by `cargo xtask codegen`. Do not edit.

import { begin, run, Task } from "../calls";
import { Json } from "../json";
import { Reader, Verb, Writer } from "../packed";
import { ActorRef, Flag, Some } from "../values";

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

  pack(out: Writer): void {
    out.bool(false).integer(this.value);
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

function writeVec3(out: Writer, it: Vec3): void {
  out.tuple(it, 3, "x, y, z");
}

function readVec3(from: Reader): Vec3 {
  return [from.float(), from.float(), from.float()];
}

/** An orientation, in degrees. Its items are pitch, yaw, roll. */
export type Rotator = Array<f64>;

function writeRotator(out: Writer, it: Rotator): void {
  out.tuple(it, 3, "pitch, yaw, roll");
}

function readRotator(from: Reader): Rotator {
  return [from.float(), from.float(), from.float()];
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

function readGreeting(from: Reader): Greeting {
  const end = from.open();
  const it: Greeting = {
    protocolVersion: <u32>from.integer(),
    capabilities: from.list<string>((from: Reader): string => from.text()),
    server: from.text(),
  };
  from.close(end);
  return it;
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

function readCommandInfo(from: Reader): CommandInfo {
  const end = from.open();
  const it: CommandInfo = {
    name: from.text(),
    description: from.text(),
    parameters: from.json(),
    result: from.json(),
    multiFrame: from.bool(),
  };
  from.close(end);
  return it;
}

/** The commands of a world. */
export class CommandList {
  /** Each command, by name. */
  commands: Array<CommandInfo>;
}

function readCommandList(from: Reader): CommandList {
  const end = from.open();
  const it: CommandList = {
    commands: from.list<CommandInfo>((from: Reader): CommandInfo => readCommandInfo(from)),
  };
  from.close(end);
  return it;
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

function writeBatchItem(out: Writer, it: BatchItem): void {
  const start = out.open();
  out.text(it.command);
  if (out.presence(it.parameters !== null)) out.text(it.parameters!);
  if (out.presence(it.id !== null)) out.text(it.id!);
  if (out.presence(it.timeout != f64.MAX_VALUE)) out.float(it.timeout);
  out.close(start);
}

/** How each command of a batch ended. */
export class BatchResults {
  /** One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request. */
  results: Array<Json>;
}

function readBatchResults(from: Reader): BatchResults {
  const end = from.open();
  const it: BatchResults = {
    results: from.list<Json>((from: Reader): Json => from.json()),
  };
  from.close(end);
  return it;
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

function readTaskInfo(from: Reader): TaskInfo {
  const end = from.open();
  const it: TaskInfo = {
    task: new TaskId(from.integer()),
    command: from.text(),
    waitingFor: from.text(),
    age: <u64>from.integer(),
    owner: from.text(),
    requestId: from.bool() ? from.json() : null,
  };
  from.close(end);
  return it;
}

/** What a world is working on. */
export class TaskList {
  /** The running tasks, oldest first. */
  tasks: Array<TaskInfo>;
  /** Requests that have not started, because a script or a load has the world. */
  queued: u32;
}

function readTaskList(from: Reader): TaskList {
  const end = from.open();
  const it: TaskList = {
    tasks: from.list<TaskInfo>((from: Reader): TaskInfo => readTaskInfo(from)),
    queued: <u32>from.integer(),
  };
  from.close(end);
  return it;
}

/** Where a world's clock stands. */
export class FrameReached {
  /** Frames run since the world was created. */
  frame: u64;
}

function readFrameReached(from: Reader): FrameReached {
  const end = from.open();
  const it: FrameReached = {
    frame: <u64>from.integer(),
  };
  from.close(end);
  return it;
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

function readEvent(from: Reader): Event {
  const end = from.open();
  const it: Event = {
    event: from.text(),
    world: from.text(),
    frame: <u64>from.integer(),
    seq: <u64>from.integer(),
    data: from.json(),
  };
  from.close(end);
  return it;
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

function readSpawnedActor(from: Reader): SpawnedActor {
  const end = from.open();
  const it: SpawnedActor = {
    actor: new ActorId(from.integer()),
    actorName: from.text(),
    actorPath: from.text(),
  };
  from.close(end);
  return it;
}

/** A box along the axes. */
export class Bounds {
  /** The corner with the lowest coordinates. */
  min: Vec3;
  /** The corner with the highest coordinates. */
  max: Vec3;
}

function readBounds(from: Reader): Bounds {
  const end = from.open();
  const it: Bounds = {
    min: readVec3(from),
    max: readVec3(from),
  };
  from.close(end);
  return it;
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

function readActorState(from: Reader): ActorState {
  const end = from.open();
  const it: ActorState = {
    id: new ActorId(from.integer()),
    name: from.text(),
    path: from.text(),
    className: from.text(),
    tags: from.list<string>((from: Reader): string => from.text()),
    arena: from.bool() ? new ArenaId(from.integer()) : null,
    parent: from.bool() ? new ActorId(from.integer()) : null,
    location: readVec3(from),
    rotation: readRotator(from),
    scale: readVec3(from),
    velocity: readVec3(from),
    forward: readVec3(from),
    right: readVec3(from),
    bounds: readBounds(from),
    material: from.bool() ? from.text() : null,
    properties: from.bool() ? from.json() : null,
  };
  from.close(end);
  return it;
}

/** The actors that a query found. */
export class ActorList {
  /** Their states, oldest first. */
  actors: Array<ActorState>;
}

function readActorList(from: Reader): ActorList {
  const end = from.open();
  const it: ActorList = {
    actors: from.list<ActorState>((from: Reader): ActorState => readActorState(from)),
  };
  from.close(end);
  return it;
}

/** Where an actor is. */
export class ActorLocation {
  /** Its location. */
  location: Vec3;
}

function readActorLocation(from: Reader): ActorLocation {
  const end = from.open();
  const it: ActorLocation = {
    location: readVec3(from),
  };
  from.close(end);
  return it;
}

/** The level that a world now holds. */
export class LoadedLevel {
  /** The level's full path. */
  loadedMap: string;
}

function readLoadedLevel(from: Reader): LoadedLevel {
  const end = from.open();
  const it: LoadedLevel = {
    loadedMap: from.text(),
  };
  from.close(end);
  return it;
}

/** A named box of a level, in which things are spawned. */
export class RegionInfo {
  /** Its name. */
  name: string;
  /** Its extent. */
  bounds: Bounds;
}

function readRegionInfo(from: Reader): RegionInfo {
  const end = from.open();
  const it: RegionInfo = {
    name: from.text(),
    bounds: readBounds(from),
  };
  from.close(end);
  return it;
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

function readLevelInfo(from: Reader): LevelInfo {
  const end = from.open();
  const it: LevelInfo = {
    levelPath: from.text(),
    description: from.text(),
    seed: <u64>from.integer(),
    bounds: readBounds(from),
    classes: from.list<string>((from: Reader): string => from.text()),
    materials: from.list<string>((from: Reader): string => from.text()),
    regions: from.list<RegionInfo>((from: Reader): RegionInfo => readRegionInfo(from)),
  };
  from.close(end);
  return it;
}

/** A world as a level. */
export class SavedLevel {
  /** The text of a level file. */
  level: string;
}

function readSavedLevel(from: Reader): SavedLevel {
  const end = from.open();
  const it: SavedLevel = {
    level: from.text(),
  };
  from.close(end);
  return it;
}

/** A place drawn at random. */
export class RandomPoint {
  /** Where it is. */
  location: Vec3;
}

function readRandomPoint(from: Reader): RandomPoint {
  const end = from.open();
  const it: RandomPoint = {
    location: readVec3(from),
  };
  from.close(end);
  return it;
}

/** A fingerprint of a world. */
export class HashedState {
  /** Equal for worlds in the same state. */
  hash: string;
}

function readHashedState(from: Reader): HashedState {
  const end = from.open();
  const it: HashedState = {
    hash: from.text(),
  };
  from.close(end);
  return it;
}

/** A world as it was. */
export class SavedState {
  /** Versioned, checksummed bytes that need no other file. */
  state: Uint8Array;
}

function readSavedState(from: Reader): SavedState {
  const end = from.open();
  const it: SavedState = {
    state: from.bytes(),
  };
  from.close(end);
  return it;
}

/** The value of a property, or what a method returned. */
export class PropertyValue {
  /** The value. */
  value: Json;
}

function readPropertyValue(from: Reader): PropertyValue {
  const end = from.open();
  const it: PropertyValue = {
    value: from.json(),
  };
  from.close(end);
  return it;
}

/** What a signal came with. */
export class EmittedSignal {
  /** The list of its arguments. */
  args: Json;
}

function readEmittedSignal(from: Reader): EmittedSignal {
  const end = from.open();
  const it: EmittedSignal = {
    args: from.json(),
  };
  from.close(end);
  return it;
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

function readPropertyInfo(from: Reader): PropertyInfo {
  const end = from.open();
  const it: PropertyInfo = {
    name: from.text(),
    description: from.text(),
    writable: from.bool(),
    value: from.json(),
  };
  from.close(end);
  return it;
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

function readMethodInfo(from: Reader): MethodInfo {
  const end = from.open();
  const it: MethodInfo = {
    name: from.text(),
    description: from.text(),
    args: from.list<string>((from: Reader): string => from.text()),
  };
  from.close(end);
  return it;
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

function readClassInfo(from: Reader): ClassInfo {
  const end = from.open();
  const it: ClassInfo = {
    className: from.text(),
    properties: from.list<PropertyInfo>((from: Reader): PropertyInfo => readPropertyInfo(from)),
    methods: from.list<MethodInfo>((from: Reader): MethodInfo => readMethodInfo(from)),
  };
  from.close(end);
  return it;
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

function readMoveOutcome(from: Reader): MoveOutcome {
  const end = from.open();
  const it: MoveOutcome = {
    reached: from.bool(),
    location: readVec3(from),
    hit: from.bool() ? readActorState(from) : null,
  };
  from.close(end);
  return it;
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

function readHandledObject(from: Reader): HandledObject {
  const end = from.open();
  const it: HandledObject = {
    object: new ActorId(from.integer()),
    hand: from.text(),
    location: readVec3(from),
  };
  from.close(end);
  return it;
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

function readNavigationPath(from: Reader): NavigationPath {
  const end = from.open();
  const it: NavigationPath = {
    points: from.list<Vec3>((from: Reader): Vec3 => readVec3(from)),
    length: from.float(),
    partial: from.bool(),
  };
  from.close(end);
  return it;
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

function readNavigationOutcome(from: Reader): NavigationOutcome {
  const end = from.open();
  const it: NavigationOutcome = {
    reached: from.bool(),
    partial: from.bool(),
    location: readVec3(from),
    hit: from.bool() ? readActorState(from) : null,
  };
  from.close(end);
  return it;
}

/** A line between two points. */
export class Ray {
  /** Where it starts. */
  start: Vec3;
  /** Where it ends. */
  end: Vec3;
}

function writeRay(out: Writer, it: Ray): void {
  const start = out.open();
  writeVec3(out, it.start);
  writeVec3(out, it.end);
  out.close(start);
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

function readHit(from: Reader): Hit {
  const end = from.open();
  const it: Hit = {
    actor: new ActorId(from.integer()),
    distance: from.float(),
    point: readVec3(from),
    normal: readVec3(from),
  };
  from.close(end);
  return it;
}

/** The first thing that each ray or sweep met. */
export class FirstHits {
  /** For each one, in order, its hit or null. */
  hits: Array<Hit | null>;
}

function readFirstHits(from: Reader): FirstHits {
  const end = from.open();
  const it: FirstHits = {
    hits: from.list<Hit | null>((from: Reader): Hit | null => from.bool() ? readHit(from) : null),
  };
  from.close(end);
  return it;
}

/** Everything that each ray met. */
export class AllHits {
  /** For each ray, in order, one hit for each actor, nearest first. */
  hits: Array<Array<Hit>>;
}

function readAllHits(from: Reader): AllHits {
  const end = from.open();
  const it: AllHits = {
    hits: from.list<Array<Hit>>((from: Reader): Array<Hit> => from.list<Hit>((from: Reader): Hit => readHit(from))),
  };
  from.close(end);
  return it;
}

/** Where a fan of rays starts. */
export class Fan {
  /** The start of all its rays. */
  location: Vec3;
  /** What turns `directions` for this fan. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeFan(out: Writer, it: Fan): void {
  const start = out.open();
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.close(start);
}

/** The first thing that each ray met: fan by fan, then tag by tag, then direction by direction. */
export class FanHits {
  /** Little-endian f32, in cm. It is infinity where a ray met nothing. */
  distances: Uint8Array;
  /** Little-endian u64: the actor's id, or 0. */
  actors: Uint8Array;
}

function readFanHits(from: Reader): FanHits {
  const end = from.open();
  const it: FanHits = {
    distances: from.bytes(),
    actors: from.bytes(),
  };
  from.close(end);
  return it;
}

/** The actors in a shape. */
export class Overlaps {
  /** Their ids, oldest first. */
  actors: Array<ActorId>;
}

function readOverlaps(from: Reader): Overlaps {
  const end = from.open();
  const it: Overlaps = {
    actors: from.list<ActorId>((from: Reader): ActorId => new ActorId(from.integer())),
  };
  from.close(end);
  return it;
}

/** How many cells a grid has along each of its own axes. Its items are x, y, z. */
export type GridCounts = Array<u32>;

function writeGridCounts(out: Writer, it: GridCounts): void {
  out.tuple(it, 3, "x, y, z");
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

function readVoxelGrid(from: Reader): VoxelGrid {
  const end = from.open();
  const it: VoxelGrid = {
    bits: from.bytes(),
    occupied: <u64>from.integer(),
  };
  from.close(end);
  return it;
}

/** A new camera. */
export class CreatedCamera {
  /** Its actor's id. Move it, change its `camera.*` properties and destroy it like any other. */
  camera: ActorId;
}

function readCreatedCamera(from: Reader): CreatedCamera {
  const end = from.open();
  const it: CreatedCamera = {
    camera: new ActorId(from.integer()),
  };
  from.close(end);
  return it;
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

function writeIntrinsics(out: Writer, it: Intrinsics): void {
  const start = out.open();
  out.float(it.fx);
  out.float(it.fy);
  out.float(it.cx);
  out.float(it.cy);
  out.close(start);
}

function readIntrinsics(from: Reader): Intrinsics {
  const end = from.open();
  const it: Intrinsics = {
    fx: from.float(),
    fy: from.float(),
    cx: from.float(),
    cy: from.float(),
  };
  from.close(end);
  return it;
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

function readImageBox(from: Reader): ImageBox {
  const end = from.open();
  const it: ImageBox = {
    actor: new ActorId(from.integer()),
    x: <u32>from.integer(),
    y: <u32>from.integer(),
    width: <u32>from.integer(),
    height: <u32>from.integer(),
    pixels: <u32>from.integer(),
    label: from.bool() ? new Some<u32>(<u32>from.integer()) : null,
  };
  from.close(end);
  return it;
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

function readSnapshot(from: Reader): Snapshot {
  const end = from.open();
  const it: Snapshot = {
    camera: new ActorId(from.integer()),
    frame: <u64>from.integer(),
    width: <u32>from.integer(),
    height: <u32>from.integer(),
    intrinsics: readIntrinsics(from),
    location: readVec3(from),
    rotation: readRotator(from),
    encoding: from.text(),
    color: from.bool() ? from.bytes() : null,
    depth: from.bool() ? from.bytes() : null,
    far: from.float(),
    segmentation: from.bool() ? from.bytes() : null,
    actors: from.list<ActorId>((from: Reader): ActorId => new ActorId(from.integer())),
    boxes: from.list<ImageBox>((from: Reader): ImageBox => readImageBox(from)),
    normals: from.bool() ? from.bytes() : null,
    mask: from.bool() ? from.bytes() : null,
  };
  from.close(end);
  return it;
}

/** What several cameras saw on one frame. */
export class SnapshotList {
  /** One for each camera, in order. */
  snapshots: Array<Snapshot>;
}

function readSnapshotList(from: Reader): SnapshotList {
  const end = from.open();
  const it: SnapshotList = {
    snapshots: from.list<Snapshot>((from: Reader): Snapshot => readSnapshot(from)),
  };
  from.close(end);
  return it;
}

/** What several cameras saw on one frame. Each buffer has one picture after another, top row first. */
export class PictureBatch {
  /** How many pictures. */
  count: u32;
  /** In pixels. */
  width: u32;
  /** In pixels. */
  height: u32;
  /** Three bytes a pixel, RGB. */
  color: Uint8Array | null = null;
  /** A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing. */
  depth: Uint8Array | null = null;
  /** A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them. */
  mask: Uint8Array | null = null;
}

function readPictureBatch(from: Reader): PictureBatch {
  const end = from.open();
  const it: PictureBatch = {
    count: <u32>from.integer(),
    width: <u32>from.integer(),
    height: <u32>from.integer(),
    color: from.bool() ? from.bytes() : null,
    depth: from.bool() ? from.bytes() : null,
    mask: from.bool() ? from.bytes() : null,
  };
  from.close(end);
  return it;
}

/** Where an arena's origin is in the world. */
export class Anchor {
  /** The point. */
  location: Vec3;
  /** Which way its axes point. By default, `[0,0,0]`. */
  rotation: Rotator | null = null;
}

function writeAnchor(out: Writer, it: Anchor): void {
  const start = out.open();
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.close(start);
}

/** A new arena. */
export class LoadedArena {
  /** Its id. */
  arena: ArenaId;
}

function readLoadedArena(from: Reader): LoadedArena {
  const end = from.open();
  const it: LoadedArena = {
    arena: new ArenaId(from.integer()),
  };
  from.close(end);
  return it;
}

/** A place and a direction. */
export class Placement {
  /** The point. */
  location: Vec3;
  /** The orientation. */
  rotation: Rotator;
}

function readPlacement(from: Reader): Placement {
  const end = from.open();
  const it: Placement = {
    location: readVec3(from),
    rotation: readRotator(from),
  };
  from.close(end);
  return it;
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

function readArenaInfo(from: Reader): ArenaInfo {
  const end = from.open();
  const it: ArenaInfo = {
    arena: new ArenaId(from.integer()),
    levelPath: from.text(),
    anchor: readPlacement(from),
    visible: from.bool(),
    seed: <u64>from.integer(),
    actorCount: <u32>from.integer(),
    bounds: readBounds(from),
  };
  from.close(end);
  return it;
}

/** The arenas of a world. */
export class ArenaList {
  /** Each one, oldest first. */
  arenas: Array<ArenaInfo>;
}

function readArenaList(from: Reader): ArenaList {
  const end = from.open();
  const it: ArenaList = {
    arenas: from.list<ArenaInfo>((from: Reader): ArenaInfo => readArenaInfo(from)),
  };
  from.close(end);
  return it;
}

/** A stored file. */
export class AssetInfo {
  /** To use as a `levelPath`, a `class` or a `texture`. */
  path: string;
  /** Its size in bytes. */
  size: u64;
}

function readAssetInfo(from: Reader): AssetInfo {
  const end = from.open();
  const it: AssetInfo = {
    path: from.text(),
    size: <u64>from.integer(),
  };
  from.close(end);
  return it;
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

function readAssetList(from: Reader): AssetList {
  const end = from.open();
  const it: AssetList = {
    levels: from.list<string>((from: Reader): string => from.text()),
    textures: from.list<string>((from: Reader): string => from.text()),
    uploads: from.list<AssetInfo>((from: Reader): AssetInfo => readAssetInfo(from)),
  };
  from.close(end);
  return it;
}

/** How fast a pointer moves, from -1 to 1 along each axis. Its items are x, y. */
export type Pointer = Array<f64>;

function writePointer(out: Writer, it: Pointer): void {
  out.tuple(it, 2, "x, y");
}

function readPointer(from: Reader): Pointer {
  return [from.float(), from.float()];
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

function readInputState(from: Reader): InputState {
  const end = from.open();
  const it: InputState = {
    actor: from.bool() ? new ActorId(from.integer()) : null,
    actions: from.json(),
    keys: from.json(),
    pointer: readPointer(from),
    text: from.text(),
  };
  from.close(end);
  return it;
}

/** A point of the game's window, in pixels from its top left. Its items are x, y. */
export type ScreenPoint = Array<f64>;

function writeScreenPoint(out: Writer, it: ScreenPoint): void {
  out.tuple(it, 2, "x, y");
}

function readScreenPoint(from: Reader): ScreenPoint {
  return [from.float(), from.float()];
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

function readPlayActor(from: Reader): PlayActor {
  const end = from.open();
  const it: PlayActor = {
    id: new ActorId(from.integer()),
    name: from.bool() ? from.text() : null,
    className: from.text(),
    location: from.bool() ? readVec3(from) : null,
    carriable: from.bool(),
    carried: from.bool(),
    variables: from.json(),
  };
  from.close(end);
  return it;
}

/** What a player can do now, and among what. */
export class PlayInfo {
  /** The path of the level that runs. */
  level: string;
  /** The actor that input seems to drive. */
  player: ActorId | null = null;
  /** Whether that lives in 2D, where down is +Y. */
  planar: bool;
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

function readPlayInfo(from: Reader): PlayInfo {
  const end = from.open();
  const it: PlayInfo = {
    level: from.text(),
    player: from.bool() ? new ActorId(from.integer()) : null,
    planar: from.bool(),
    forward: readVec3(from),
    actions: from.list<string>((from: Reader): string => from.text()),
    axes: from.list<string>((from: Reader): string => from.text()),
    keys: from.list<string>((from: Reader): string => from.text()),
    mouse: from.bool() ? readScreenPoint(from) : null,
    actors: from.list<PlayActor>((from: Reader): PlayActor => readPlayActor(from)),
  };
  from.close(end);
  return it;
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

function readConsoleOutput(from: Reader): ConsoleOutput {
  const end = from.open();
  const it: ConsoleOutput = {
    output: from.text(),
    fps: from.bool() ? new Some<f64>(from.float()) : null,
    avgFps: from.bool() ? new Some<f64>(from.float()) : null,
    path: from.bool() ? from.text() : null,
  };
  from.close(end);
  return it;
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

function writeScreenRect(out: Writer, it: ScreenRect): void {
  const start = out.open();
  out.float(it.x);
  out.float(it.y);
  out.float(it.width);
  out.float(it.height);
  out.close(start);
}

function readScreenRect(from: Reader): ScreenRect {
  const end = from.open();
  const it: ScreenRect = {
    x: from.float(),
    y: from.float(),
    width: from.float(),
    height: from.float(),
  };
  from.close(end);
  return it;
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

function writeUiFilter(out: Writer, it: UiFilter): void {
  const start = out.open();
  if (out.presence(it.role !== null)) out.text(it.role!);
  if (out.presence(it.text !== null)) out.text(it.text!);
  if (out.presence(it.label !== null)) out.text(it.label!);
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.path !== null)) out.text(it.path!);
  if (out.presence(it.visible != u8.MAX_VALUE)) out.bool(<bool>(it.visible != 0));
  if (out.presence(it.compare !== null)) out.text(it.compare!);
  if (out.presence(it.nth != i32.MAX_VALUE)) out.integer(it.nth);
  out.close(start);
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

function readUiElement(from: Reader): UiElement {
  const end = from.open();
  const it: UiElement = {
    role: from.text(),
    name: from.text(),
    path: from.text(),
    text: from.text(),
    label: from.text(),
    value: from.json(),
    visible: from.bool(),
    enabled: from.bool(),
    focused: from.bool(),
    rect: readScreenRect(from),
    actor: from.bool() ? new ActorId(from.integer()) : null,
  };
  from.close(end);
  return it;
}

/** The elements that a query found. */
export class UiElements {
  /** In the order of the game's tree. */
  elements: Array<UiElement>;
  /** If there are none, the few that come nearest. */
  nearest: Array<UiElement>;
}

function readUiElements(from: Reader): UiElements {
  const end = from.open();
  const it: UiElements = {
    elements: from.list<UiElement>((from: Reader): UiElement => readUiElement(from)),
    nearest: from.list<UiElement>((from: Reader): UiElement => readUiElement(from)),
  };
  from.close(end);
  return it;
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

function readScreenPicture(from: Reader): ScreenPicture {
  const end = from.open();
  const it: ScreenPicture = {
    width: <u32>from.integer(),
    height: <u32>from.integer(),
    color: from.bytes(),
  };
  from.close(end);
  return it;
}

/** A new joint. */
export class CreatedJoint {
  /** Its id. A joint is also an actor, of the class `Joint`. */
  joint: ActorId;
  /** Its name. */
  name: string;
}

function readCreatedJoint(from: Reader): CreatedJoint {
  const end = from.open();
  const it: CreatedJoint = {
    joint: new ActorId(from.integer()),
    name: from.text(),
  };
  from.close(end);
  return it;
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

function readJointPosition(from: Reader): JointPosition {
  const end = from.open();
  const it: JointPosition = {
    joint: new ActorId(from.integer()),
    name: from.text(),
    position: from.float(),
  };
  from.close(end);
  return it;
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

function readIkSolution(from: Reader): IkSolution {
  const end = from.open();
  const it: IkSolution = {
    joints: from.list<JointPosition>((from: Reader): JointPosition => readJointPosition(from)),
    reached: from.bool(),
    distance: from.float(),
    angle: from.float(),
  };
  from.close(end);
  return it;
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

function readJointState(from: Reader): JointState {
  const end = from.open();
  const it: JointState = {
    position: from.float(),
    velocity: from.float(),
    force: from.float(),
    reaction: readVec3(from),
    broken: from.bool(),
  };
  from.close(end);
  return it;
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

function readJointInfo(from: Reader): JointInfo {
  const end = from.open();
  const it: JointInfo = {
    joint: new ActorId(from.integer()),
    name: from.text(),
    kind: from.text(),
    actor: new ActorId(from.integer()),
    other: from.bool() ? new ActorId(from.integer()) : null,
    position: from.float(),
    limits: from.bool() ? from.list<f64>((from: Reader): f64 => from.float()) : null,
    broken: from.bool(),
  };
  from.close(end);
  return it;
}

/** Some joints. */
export class JointList {
  /** Oldest first. */
  joints: Array<JointInfo>;
}

function readJointList(from: Reader): JointList {
  const end = from.open();
  const it: JointList = {
    joints: from.list<JointInfo>((from: Reader): JointInfo => readJointInfo(from)),
  };
  from.close(end);
  return it;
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

function readContactPoint(from: Reader): ContactPoint {
  const end = from.open();
  const it: ContactPoint = {
    other: new ActorId(from.integer()),
    point: readVec3(from),
    normal: readVec3(from),
    force: readVec3(from),
  };
  from.close(end);
  return it;
}

/** Where an actor is touched. */
export class ContactList {
  /** Each point. */
  contacts: Array<ContactPoint>;
  /** The sum of their forces. */
  force: Vec3;
}

function readContactList(from: Reader): ContactList {
  const end = from.open();
  const it: ContactList = {
    contacts: from.list<ContactPoint>((from: Reader): ContactPoint => readContactPoint(from)),
    force: readVec3(from),
  };
  from.close(end);
  return it;
}

/** Where some actors are, in the order that they were asked for. */
export class ActorPoses {
  /** X, Y and Z for each. */
  locations: Array<f64>;
  /** X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`. */
  quaternions: Array<f64>;
  /** Pitch, yaw and roll for each. It is empty unless it was asked for. */
  rotations: Array<f64>;
  /** X, Y and Z for each, in cm/s. It is empty unless it was asked for. */
  velocities: Array<f64>;
}

function readActorPoses(from: Reader): ActorPoses {
  const end = from.open();
  const it: ActorPoses = {
    locations: from.list<f64>((from: Reader): f64 => from.float()),
    quaternions: from.list<f64>((from: Reader): f64 => from.float()),
    rotations: from.list<f64>((from: Reader): f64 => from.float()),
    velocities: from.list<f64>((from: Reader): f64 => from.float()),
  };
  from.close(end);
  return it;
}

/** How each of some straight moves ended. */
export class MoveOutcomes {
  /** For each, whether it came within the tolerance. */
  reached: Array<bool>;
  /** X, Y and Z for each: where it was as its move ended. */
  locations: Array<f64>;
  /** For each, the actor that blocked it, or 0. */
  hits: Array<ActorId>;
}

function readMoveOutcomes(from: Reader): MoveOutcomes {
  const end = from.open();
  const it: MoveOutcomes = {
    reached: from.list<bool>((from: Reader): bool => from.bool()),
    locations: from.list<f64>((from: Reader): f64 => from.float()),
    hits: from.list<ActorId>((from: Reader): ActorId => new ActorId(from.integer())),
  };
  from.close(end);
  return it;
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

function writeHelloRequest(out: Writer, it: HelloRequest): void {
  const start = out.open();
  if (out.presence(it.version != u32.MAX_VALUE)) out.integer(it.version);
  if (out.presence(it.attachments != u8.MAX_VALUE)) out.bool(<bool>(it.attachments != 0));
  out.close(start);
}

/** Tells which protocol version and capabilities the server has. Sending it is optional. */
export function hello(request: HelloRequest = {}): Greeting {
  const out = new Writer(Verb.Call, "Hello");
  writeHelloRequest(out, request);
  const from = run(out);
  return readGreeting(from);
}

/** Starts `hello`, and leaves the wait and any failure to the caller. */
export function startHello(request: HelloRequest = {}): Task<Greeting> {
  const out = new Writer(Verb.Start, "Hello");
  writeHelloRequest(out, request);
  return new Task<Greeting>(begin(out), (from: Reader): Greeting => readGreeting(from));
}

/** The parameters of `ping`. */
export class PingRequest {
}

function writePingRequest(out: Writer, it: PingRequest): void {
  const start = out.open();
  out.close(start);
}

/** Answers at once, even while a script keeps the world busy. */
export function ping(request: PingRequest = {}): void {
  const out = new Writer(Verb.Call, "Ping");
  writePingRequest(out, request);
  run(out);
}

/** Starts `ping`, and leaves the wait and any failure to the caller. */
export function startPing(request: PingRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Ping");
  writePingRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `listCommands`. */
export class ListCommandsRequest {
}

function writeListCommandsRequest(out: Writer, it: ListCommandsRequest): void {
  const start = out.open();
  out.close(start);
}

/** Lists the commands that this world understands, with their schemas. */
export function listCommands(request: ListCommandsRequest = {}): CommandList {
  const out = new Writer(Verb.Call, "ListCommands");
  writeListCommandsRequest(out, request);
  const from = run(out);
  return readCommandList(from);
}

/** Starts `listCommands`, and leaves the wait and any failure to the caller. */
export function startListCommands(request: ListCommandsRequest = {}): Task<CommandList> {
  const out = new Writer(Verb.Start, "ListCommands");
  writeListCommandsRequest(out, request);
  return new Task<CommandList>(begin(out), (from: Reader): CommandList => readCommandList(from));
}

/** The parameters of `batch`. */
export class BatchRequest {
  /** The commands, in the order that they start. A batch cannot hold another batch. */
  requests: Array<BatchItem>;
}

function writeBatchRequest(out: Writer, it: BatchRequest): void {
  const start = out.open();
  out.list<BatchItem>(it.requests, (out: Writer, item: BatchItem): void => { writeBatchItem(out, item); });
  out.close(start);
}

/**
 * Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
 * none of the others.
 */
export function batch(request: BatchRequest): BatchResults {
  const out = new Writer(Verb.Call, "Batch");
  writeBatchRequest(out, request);
  const from = run(out);
  return readBatchResults(from);
}

/** Starts `batch`, and leaves the wait and any failure to the caller. */
export function startBatch(request: BatchRequest): Task<BatchResults> {
  const out = new Writer(Verb.Start, "Batch");
  writeBatchRequest(out, request);
  return new Task<BatchResults>(begin(out), (from: Reader): BatchResults => readBatchResults(from));
}

/** The parameters of `cancel`. */
export class CancelRequest {
  /** The `id` of an unanswered request of this connection. */
  requestId: string | null = null;
  /** A task, as a detached request, `ListTasks` or a script's own start gave it. */
  task: TaskId | null = null;
}

function writeCancelRequest(out: Writer, it: CancelRequest): void {
  const start = out.open();
  if (out.presence(it.requestId !== null)) out.text(it.requestId!);
  if (out.presence(it.task !== null)) out.integer(it.task!.value);
  out.close(start);
}

/** Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`. */
export function cancel(request: CancelRequest = {}): void {
  const out = new Writer(Verb.Call, "Cancel");
  writeCancelRequest(out, request);
  run(out);
}

/** Starts `cancel`, and leaves the wait and any failure to the caller. */
export function startCancel(request: CancelRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Cancel");
  writeCancelRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `listTasks`. */
export class ListTasksRequest {
}

function writeListTasksRequest(out: Writer, it: ListTasksRequest): void {
  const start = out.open();
  out.close(start);
}

/** Lists this world's running tasks and what each waits for. Ask this when a call seems stuck. */
export function listTasks(request: ListTasksRequest = {}): TaskList {
  const out = new Writer(Verb.Call, "ListTasks");
  writeListTasksRequest(out, request);
  const from = run(out);
  return readTaskList(from);
}

/** Starts `listTasks`, and leaves the wait and any failure to the caller. */
export function startListTasks(request: ListTasksRequest = {}): Task<TaskList> {
  const out = new Writer(Verb.Start, "ListTasks");
  writeListTasksRequest(out, request);
  return new Task<TaskList>(begin(out), (from: Reader): TaskList => readTaskList(from));
}

/** The parameters of `step`. */
export class StepRequest {
  /** How many frames to run. By default, `1`. */
  frames: u32 = u32.MAX_VALUE;
}

function writeStepRequest(out: Writer, it: StepRequest): void {
  const start = out.open();
  if (out.presence(it.frames != u32.MAX_VALUE)) out.integer(it.frames);
  out.close(start);
}

/**
 * Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
 * While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
 */
export function step(request: StepRequest = {}): FrameReached {
  const out = new Writer(Verb.Call, "Step");
  writeStepRequest(out, request);
  const from = run(out);
  return readFrameReached(from);
}

/** Starts `step`, and leaves the wait and any failure to the caller. */
export function startStep(request: StepRequest = {}): Task<FrameReached> {
  const out = new Writer(Verb.Start, "Step");
  writeStepRequest(out, request);
  return new Task<FrameReached>(begin(out), (from: Reader): FrameReached => readFrameReached(from));
}

/** The parameters of `waitFrames`. */
export class WaitFramesRequest {
  /**
   * How many frames to wait for. With 0, a client waits for the captures and other work that hold the
   * next frame up. By default, `1`.
   */
  frames: u32 = u32.MAX_VALUE;
}

function writeWaitFramesRequest(out: Writer, it: WaitFramesRequest): void {
  const start = out.open();
  if (out.presence(it.frames != u32.MAX_VALUE)) out.integer(it.frames);
  out.close(start);
}

/** Waits until frames have run. Under the manual clock, somebody else has to step them. */
export function waitFrames(request: WaitFramesRequest = {}): FrameReached {
  const out = new Writer(Verb.Call, "WaitFrames");
  writeWaitFramesRequest(out, request);
  const from = run(out);
  return readFrameReached(from);
}

/** Starts `waitFrames`, and leaves the wait and any failure to the caller. */
export function startWaitFrames(request: WaitFramesRequest = {}): Task<FrameReached> {
  const out = new Writer(Verb.Start, "WaitFrames");
  writeWaitFramesRequest(out, request);
  return new Task<FrameReached>(begin(out), (from: Reader): FrameReached => readFrameReached(from));
}

/** The parameters of `pauseScript`. */
export class PauseScriptRequest {
}

function writePauseScriptRequest(out: Writer, it: PauseScriptRequest): void {
  const start = out.open();
  out.close(start);
}

/**
 * Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
 * JavaScript and Python call it `world.pause()`.
 */
export function pauseScript(request: PauseScriptRequest = {}): void {
  const out = new Writer(Verb.Call, "PauseScript");
  writePauseScriptRequest(out, request);
  run(out);
}

/** Starts `pauseScript`, and leaves the wait and any failure to the caller. */
export function startPauseScript(request: PauseScriptRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "PauseScript");
  writePauseScriptRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeWaitForEventRequest(out: Writer, it: WaitForEventRequest): void {
  const start = out.open();
  if (out.presence(it.events !== null)) out.list<string>(it.events!, (out: Writer, item: string): void => { out.text(item); });
  if (out.presence(it.actor !== null)) it.actor!.pack(out);
  if (out.presence(it.tag !== null)) out.text(it.tag!);
  if (out.presence(it.since != u64.MAX_VALUE)) out.integer(it.since);
  if (out.presence(it.fresh != u8.MAX_VALUE)) out.bool(<bool>(it.fresh != 0));
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
 * It looks back to the caller's first command in this world, or to the last level load or reset, so
 * acting first and waiting afterwards misses nothing.
 */
export function waitForEvent(request: WaitForEventRequest = {}): Event {
  const out = new Writer(Verb.Call, "WaitForEvent");
  writeWaitForEventRequest(out, request);
  const from = run(out);
  return readEvent(from);
}

/** Starts `waitForEvent`, and leaves the wait and any failure to the caller. */
export function startWaitForEvent(request: WaitForEventRequest = {}): Task<Event> {
  const out = new Writer(Verb.Start, "WaitForEvent");
  writeWaitForEventRequest(out, request);
  return new Task<Event>(begin(out), (from: Reader): Event => readEvent(from));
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

function writeEmitRequest(out: Writer, it: EmitRequest): void {
  const start = out.open();
  out.text(it.event);
  if (out.presence(it.data !== null)) out.text(it.data!);
  if (out.presence(it.actor !== null)) it.actor!.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reports an event of the caller's own to everyone who listens in this world. */
export function emit(request: EmitRequest): void {
  const out = new Writer(Verb.Call, "Emit");
  writeEmitRequest(out, request);
  run(out);
}

/** Starts `emit`, and leaves the wait and any failure to the caller. */
export function startEmit(request: EmitRequest): Task<void> {
  const out = new Writer(Verb.Start, "Emit");
  writeEmitRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `expectError`. */
export class ExpectErrorRequest {
  /** A part of the error's text. */
  text: string;
}

function writeExpectErrorRequest(out: Writer, it: ExpectErrorRequest): void {
  const start = out.open();
  out.text(it.text);
  out.close(start);
}

/**
 * Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
 * at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
 */
export function expectError(request: ExpectErrorRequest): void {
  const out = new Writer(Verb.Call, "ExpectError");
  writeExpectErrorRequest(out, request);
  run(out);
}

/** Starts `expectError`, and leaves the wait and any failure to the caller. */
export function startExpectError(request: ExpectErrorRequest): Task<void> {
  const out = new Writer(Verb.Start, "ExpectError");
  writeExpectErrorRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `expectQuit`. */
export class ExpectQuitRequest {
  /** How much world time the game may take to quit. By default, `10`. */
  seconds: f64 = f64.MAX_VALUE;
}

function writeExpectQuitRequest(out: Writer, it: ExpectQuitRequest): void {
  const start = out.open();
  if (out.presence(it.seconds != f64.MAX_VALUE)) out.float(it.seconds);
  out.close(start);
}

/**
 * Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
 * before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
 */
export function expectQuit(request: ExpectQuitRequest = {}): void {
  const out = new Writer(Verb.Call, "ExpectQuit");
  writeExpectQuitRequest(out, request);
  run(out);
}

/** Starts `expectQuit`, and leaves the wait and any failure to the caller. */
export function startExpectQuit(request: ExpectQuitRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "ExpectQuit");
  writeExpectQuitRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSpawnActorRequest(out: Writer, it: SpawnActorRequest): void {
  const start = out.open();
  out.text(it.className);
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  if (out.presence(it.scale !== null)) writeVec3(out, it.scale!);
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.tags !== null)) out.list<string>(it.tags!, (out: Writer, item: string): void => { out.text(item); });
  if (out.presence(it.properties !== null)) out.text(it.properties!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Adds an actor to the world. */
export function spawnActor(request: SpawnActorRequest): SpawnedActor {
  const out = new Writer(Verb.Call, "SpawnActor");
  writeSpawnActorRequest(out, request);
  const from = run(out);
  return readSpawnedActor(from);
}

/** Starts `spawnActor`, and leaves the wait and any failure to the caller. */
export function startSpawnActor(request: SpawnActorRequest): Task<SpawnedActor> {
  const out = new Writer(Verb.Start, "SpawnActor");
  writeSpawnActorRequest(out, request);
  return new Task<SpawnedActor>(begin(out), (from: Reader): SpawnedActor => readSpawnedActor(from));
}

/** The parameters of `destroyActor`. */
export class DestroyActorRequest {
  /** The actor to remove. */
  actor: ActorRef;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeDestroyActorRequest(out: Writer, it: DestroyActorRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on. */
export function destroyActor(request: DestroyActorRequest): void {
  const out = new Writer(Verb.Call, "DestroyActor");
  writeDestroyActorRequest(out, request);
  run(out);
}

/** Starts `destroyActor`, and leaves the wait and any failure to the caller. */
export function startDestroyActor(request: DestroyActorRequest): Task<void> {
  const out = new Writer(Verb.Start, "DestroyActor");
  writeDestroyActorRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeQueryStateRequest(out: Writer, it: QueryStateRequest): void {
  const start = out.open();
  if (out.presence(it.tag !== null)) out.text(it.tag!);
  if (out.presence(it.className !== null)) out.text(it.className!);
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.properties !== null)) out.list<string>(it.properties!, (out: Writer, item: string): void => { out.text(item); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Lists the actors that match every filter given. */
export function queryState(request: QueryStateRequest = {}): ActorList {
  const out = new Writer(Verb.Call, "QueryState");
  writeQueryStateRequest(out, request);
  const from = run(out);
  return readActorList(from);
}

/** Starts `queryState`, and leaves the wait and any failure to the caller. */
export function startQueryState(request: QueryStateRequest = {}): Task<ActorList> {
  const out = new Writer(Verb.Start, "QueryState");
  writeQueryStateRequest(out, request);
  return new Task<ActorList>(begin(out), (from: Reader): ActorList => readActorList(from));
}

/** The parameters of `getActorState`. */
export class GetActorStateRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetActorStateRequest(out: Writer, it: GetActorStateRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads one actor's state. */
export function getActorState(request: GetActorStateRequest): ActorState {
  const out = new Writer(Verb.Call, "GetActorState");
  writeGetActorStateRequest(out, request);
  const from = run(out);
  return readActorState(from);
}

/** Starts `getActorState`, and leaves the wait and any failure to the caller. */
export function startGetActorState(request: GetActorStateRequest): Task<ActorState> {
  const out = new Writer(Verb.Start, "GetActorState");
  writeGetActorStateRequest(out, request);
  return new Task<ActorState>(begin(out), (from: Reader): ActorState => readActorState(from));
}

/** The parameters of `getActorLocation`. */
export class GetActorLocationRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetActorLocationRequest(out: Writer, it: GetActorLocationRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads where an actor is. */
export function getActorLocation(request: GetActorLocationRequest): ActorLocation {
  const out = new Writer(Verb.Call, "GetActorLocation");
  writeGetActorLocationRequest(out, request);
  const from = run(out);
  return readActorLocation(from);
}

/** Starts `getActorLocation`, and leaves the wait and any failure to the caller. */
export function startGetActorLocation(request: GetActorLocationRequest): Task<ActorLocation> {
  const out = new Writer(Verb.Start, "GetActorLocation");
  writeGetActorLocationRequest(out, request);
  return new Task<ActorLocation>(begin(out), (from: Reader): ActorLocation => readActorLocation(from));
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

function writeSetActorTransformRequest(out: Writer, it: SetActorTransformRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.location !== null)) writeVec3(out, it.location!);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  if (out.presence(it.scale !== null)) writeVec3(out, it.scale!);
  if (out.presence(it.keepVelocity != u8.MAX_VALUE)) out.bool(<bool>(it.keepVelocity != 0));
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Puts an actor somewhere at once, whatever is in the way. */
export function setActorTransform(request: SetActorTransformRequest): void {
  const out = new Writer(Verb.Call, "SetActorTransform");
  writeSetActorTransformRequest(out, request);
  run(out);
}

/** Starts `setActorTransform`, and leaves the wait and any failure to the caller. */
export function startSetActorTransform(request: SetActorTransformRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetActorTransform");
  writeSetActorTransformRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSetActorMaterialRequest(out: Writer, it: SetActorMaterialRequest): void {
  const start = out.open();
  it.actor.pack(out);
  out.text(it.materialPath);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Gives every part of an actor one material, and clears its `color` and `texture` properties. */
export function setActorMaterial(request: SetActorMaterialRequest): void {
  const out = new Writer(Verb.Call, "SetActorMaterial");
  writeSetActorMaterialRequest(out, request);
  run(out);
}

/** Starts `setActorMaterial`, and leaves the wait and any failure to the caller. */
export function startSetActorMaterial(request: SetActorMaterialRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetActorMaterial");
  writeSetActorMaterialRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeAttachActorRequest(out: Writer, it: AttachActorRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.parent !== null)) it.parent!.pack(out);
  if (out.presence(it.location !== null)) writeVec3(out, it.location!);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Makes an actor follow another. It blocks nothing while it is attached. */
export function attachActor(request: AttachActorRequest): void {
  const out = new Writer(Verb.Call, "AttachActor");
  writeAttachActorRequest(out, request);
  run(out);
}

/** Starts `attachActor`, and leaves the wait and any failure to the caller. */
export function startAttachActor(request: AttachActorRequest): Task<void> {
  const out = new Writer(Verb.Start, "AttachActor");
  writeAttachActorRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `loadLevel`. */
export class LoadLevelRequest {
  /** The level's path. A bare name means `/Game/Maps/NAME`. */
  levelPath: string;
  /** Decides everything random in the level. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeLoadLevelRequest(out: Writer, it: LoadLevelRequest): void {
  const start = out.open();
  out.text(it.levelPath);
  if (out.presence(it.seed != u64.MAX_VALUE)) out.integer(it.seed);
  out.close(start);
}

/**
 * Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
 * and earlier ids give `STALE_ID`. If it fails, the old level goes on.
 */
export function loadLevel(request: LoadLevelRequest): LoadedLevel {
  const out = new Writer(Verb.Call, "LoadLevel");
  writeLoadLevelRequest(out, request);
  const from = run(out);
  return readLoadedLevel(from);
}

/** Starts `loadLevel`, and leaves the wait and any failure to the caller. */
export function startLoadLevel(request: LoadLevelRequest): Task<LoadedLevel> {
  const out = new Writer(Verb.Start, "LoadLevel");
  writeLoadLevelRequest(out, request);
  return new Task<LoadedLevel>(begin(out), (from: Reader): LoadedLevel => readLoadedLevel(from));
}

/** The parameters of `resetLevel`. */
export class ResetLevelRequest {
  /** Decides everything random in the level. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeResetLevelRequest(out: Writer, it: ResetLevelRequest): void {
  const start = out.open();
  if (out.presence(it.seed != u64.MAX_VALUE)) out.integer(it.seed);
  out.close(start);
}

/**
 * Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
 * earlier ids give `STALE_ID`.
 */
export function resetLevel(request: ResetLevelRequest = {}): void {
  const out = new Writer(Verb.Call, "ResetLevel");
  writeResetLevelRequest(out, request);
  run(out);
}

/** Starts `resetLevel`, and leaves the wait and any failure to the caller. */
export function startResetLevel(request: ResetLevelRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "ResetLevel");
  writeResetLevelRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `getLevelInfo`. */
export class GetLevelInfoRequest {
  /** Describes this arena's level, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeGetLevelInfoRequest(out: Writer, it: GetLevelInfoRequest): void {
  const start = out.open();
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Describes the level: its classes, materials and spawn regions. */
export function getLevelInfo(request: GetLevelInfoRequest = {}): LevelInfo {
  const out = new Writer(Verb.Call, "GetLevelInfo");
  writeGetLevelInfoRequest(out, request);
  const from = run(out);
  return readLevelInfo(from);
}

/** Starts `getLevelInfo`, and leaves the wait and any failure to the caller. */
export function startGetLevelInfo(request: GetLevelInfoRequest = {}): Task<LevelInfo> {
  const out = new Writer(Verb.Start, "GetLevelInfo");
  writeGetLevelInfoRequest(out, request);
  return new Task<LevelInfo>(begin(out), (from: Reader): LevelInfo => readLevelInfo(from));
}

/** The parameters of `saveLevel`. */
export class SaveLevelRequest {
  /** Saves this arena, in its coordinates. */
  arena: ArenaId | null = null;
}

function writeSaveLevelRequest(out: Writer, it: SaveLevelRequest): void {
  const start = out.open();
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
 * no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
 */
export function saveLevel(request: SaveLevelRequest = {}): SavedLevel {
  const out = new Writer(Verb.Call, "SaveLevel");
  writeSaveLevelRequest(out, request);
  const from = run(out);
  return readSavedLevel(from);
}

/** Starts `saveLevel`, and leaves the wait and any failure to the caller. */
export function startSaveLevel(request: SaveLevelRequest = {}): Task<SavedLevel> {
  const out = new Writer(Verb.Start, "SaveLevel");
  writeSaveLevelRequest(out, request);
  return new Task<SavedLevel>(begin(out), (from: Reader): SavedLevel => readSavedLevel(from));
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

function writeFindSpawnPointRequest(out: Writer, it: FindSpawnPointRequest): void {
  const start = out.open();
  if (out.presence(it.region !== null)) out.text(it.region!);
  if (out.presence(it.className !== null)) out.text(it.className!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Draws a location in a spawn region at which an actor of a class stands on the floor and touches
 * nothing else. Fails with `NOT_FOUND` if the region is full.
 */
export function findSpawnPoint(request: FindSpawnPointRequest = {}): RandomPoint {
  const out = new Writer(Verb.Call, "FindSpawnPoint");
  writeFindSpawnPointRequest(out, request);
  const from = run(out);
  return readRandomPoint(from);
}

/** Starts `findSpawnPoint`, and leaves the wait and any failure to the caller. */
export function startFindSpawnPoint(request: FindSpawnPointRequest = {}): Task<RandomPoint> {
  const out = new Writer(Verb.Start, "FindSpawnPoint");
  writeFindSpawnPointRequest(out, request);
  return new Task<RandomPoint>(begin(out), (from: Reader): RandomPoint => readRandomPoint(from));
}

/** The parameters of `stateHash`. */
export class StateHashRequest {
  /** Hashes only this arena. */
  arena: ArenaId | null = null;
}

function writeStateHashRequest(out: Writer, it: StateHashRequest): void {
  const start = out.open();
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
 * streams are left out.
 */
export function stateHash(request: StateHashRequest = {}): HashedState {
  const out = new Writer(Verb.Call, "StateHash");
  writeStateHashRequest(out, request);
  const from = run(out);
  return readHashedState(from);
}

/** Starts `stateHash`, and leaves the wait and any failure to the caller. */
export function startStateHash(request: StateHashRequest = {}): Task<HashedState> {
  const out = new Writer(Verb.Start, "StateHash");
  writeStateHashRequest(out, request);
  return new Task<HashedState>(begin(out), (from: Reader): HashedState => readHashedState(from));
}

/** The parameters of `saveState`. */
export class SaveStateRequest {
}

function writeSaveStateRequest(out: Writer, it: SaveStateRequest): void {
  const start = out.open();
  out.close(start);
}

/**
 * Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
 * scripts' memories are not saved. The world goes on as if nothing had happened.
 */
export function saveState(request: SaveStateRequest = {}): SavedState {
  const out = new Writer(Verb.Call, "SaveState");
  writeSaveStateRequest(out, request);
  const from = run(out);
  return readSavedState(from);
}

/** Starts `saveState`, and leaves the wait and any failure to the caller. */
export function startSaveState(request: SaveStateRequest = {}): Task<SavedState> {
  const out = new Writer(Verb.Start, "SaveState");
  writeSaveStateRequest(out, request);
  return new Task<SavedState>(begin(out), (from: Reader): SavedState => readSavedState(from));
}

/** The parameters of `restoreState`. */
export class RestoreStateRequest {
  /** What `SaveState` gave, in any world or process. */
  state: Uint8Array;
}

function writeRestoreStateRequest(out: Writer, it: RestoreStateRequest): void {
  const start = out.open();
  out.bytes(it.state);
  out.close(start);
}

/**
 * Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
 * The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
 * stays as it is.
 */
export function restoreState(request: RestoreStateRequest): void {
  const out = new Writer(Verb.Call, "RestoreState");
  writeRestoreStateRequest(out, request);
  run(out);
}

/** Starts `restoreState`, and leaves the wait and any failure to the caller. */
export function startRestoreState(request: RestoreStateRequest): Task<void> {
  const out = new Writer(Verb.Start, "RestoreState");
  writeRestoreStateRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeGetPropertyRequest(out: Writer, it: GetPropertyRequest): void {
  const start = out.open();
  it.actor.pack(out);
  out.text(it.property);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`). */
export function getProperty(request: GetPropertyRequest): PropertyValue {
  const out = new Writer(Verb.Call, "GetProperty");
  writeGetPropertyRequest(out, request);
  const from = run(out);
  return readPropertyValue(from);
}

/** Starts `getProperty`, and leaves the wait and any failure to the caller. */
export function startGetProperty(request: GetPropertyRequest): Task<PropertyValue> {
  const out = new Writer(Verb.Start, "GetProperty");
  writeGetPropertyRequest(out, request);
  return new Task<PropertyValue>(begin(out), (from: Reader): PropertyValue => readPropertyValue(from));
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

function writeSetPropertyRequest(out: Writer, it: SetPropertyRequest): void {
  const start = out.open();
  it.actor.pack(out);
  out.text(it.property);
  out.text(it.value);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Writes a property, and returns what it now is. */
export function setProperty(request: SetPropertyRequest): PropertyValue {
  const out = new Writer(Verb.Call, "SetProperty");
  writeSetPropertyRequest(out, request);
  const from = run(out);
  return readPropertyValue(from);
}

/** Starts `setProperty`, and leaves the wait and any failure to the caller. */
export function startSetProperty(request: SetPropertyRequest): Task<PropertyValue> {
  const out = new Writer(Verb.Start, "SetProperty");
  writeSetPropertyRequest(out, request);
  return new Task<PropertyValue>(begin(out), (from: Reader): PropertyValue => readPropertyValue(from));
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

function writeCallMethodRequest(out: Writer, it: CallMethodRequest): void {
  const start = out.open();
  it.actor.pack(out);
  out.text(it.method);
  if (out.presence(it.args !== null)) out.text(it.args!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile. */
export function callMethod(request: CallMethodRequest): PropertyValue {
  const out = new Writer(Verb.Call, "CallMethod");
  writeCallMethodRequest(out, request);
  const from = run(out);
  return readPropertyValue(from);
}

/** Starts `callMethod`, and leaves the wait and any failure to the caller. */
export function startCallMethod(request: CallMethodRequest): Task<PropertyValue> {
  const out = new Writer(Verb.Start, "CallMethod");
  writeCallMethodRequest(out, request);
  return new Task<PropertyValue>(begin(out), (from: Reader): PropertyValue => readPropertyValue(from));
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

function writeWaitForSignalRequest(out: Writer, it: WaitForSignalRequest): void {
  const start = out.open();
  it.actor.pack(out);
  out.text(it.signal);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first. */
export function waitForSignal(request: WaitForSignalRequest): EmittedSignal {
  const out = new Writer(Verb.Call, "WaitForSignal");
  writeWaitForSignalRequest(out, request);
  const from = run(out);
  return readEmittedSignal(from);
}

/** Starts `waitForSignal`, and leaves the wait and any failure to the caller. */
export function startWaitForSignal(request: WaitForSignalRequest): Task<EmittedSignal> {
  const out = new Writer(Verb.Start, "WaitForSignal");
  writeWaitForSignalRequest(out, request);
  return new Task<EmittedSignal>(begin(out), (from: Reader): EmittedSignal => readEmittedSignal(from));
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

function writeDescribeClassRequest(out: Writer, it: DescribeClassRequest): void {
  const start = out.open();
  if (out.presence(it.className !== null)) out.text(it.className!);
  if (out.presence(it.actor !== null)) it.actor!.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Lists the properties and methods of a class or an actor. */
export function describeClass(request: DescribeClassRequest = {}): ClassInfo {
  const out = new Writer(Verb.Call, "DescribeClass");
  writeDescribeClassRequest(out, request);
  const from = run(out);
  return readClassInfo(from);
}

/** Starts `describeClass`, and leaves the wait and any failure to the caller. */
export function startDescribeClass(request: DescribeClassRequest = {}): Task<ClassInfo> {
  const out = new Writer(Verb.Start, "DescribeClass");
  writeDescribeClassRequest(out, request);
  return new Task<ClassInfo>(begin(out), (from: Reader): ClassInfo => readClassInfo(from));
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

function writeMoveTowardsRequest(out: Writer, it: MoveTowardsRequest): void {
  const start = out.open();
  it.actor.pack(out);
  writeVec3(out, it.target);
  if (out.presence(it.speed != f64.MAX_VALUE)) out.float(it.speed);
  if (out.presence(it.tolerance != f64.MAX_VALUE)) out.float(it.tolerance);
  if (out.presence(it.facing !== null)) out.text(it.facing!);
  if (out.presence(it.direction !== null)) writeVec3(out, it.direction!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
 * result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
 * over the actor, or the actor ends.
 */
export function moveTowards(request: MoveTowardsRequest): MoveOutcome {
  const out = new Writer(Verb.Call, "MoveTowards");
  writeMoveTowardsRequest(out, request);
  const from = run(out);
  return readMoveOutcome(from);
}

/** Starts `moveTowards`, and leaves the wait and any failure to the caller. */
export function startMoveTowards(request: MoveTowardsRequest): Task<MoveOutcome> {
  const out = new Writer(Verb.Start, "MoveTowards");
  writeMoveTowardsRequest(out, request);
  return new Task<MoveOutcome>(begin(out), (from: Reader): MoveOutcome => readMoveOutcome(from));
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

function writeSetMovementRequest(out: Writer, it: SetMovementRequest): void {
  const start = out.open();
  it.actor.pack(out);
  writeVec3(out, it.velocity);
  if (out.presence(it.yawRate != f64.MAX_VALUE)) out.float(it.yawRate);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
 * falls. Its running move ends with `ABORTED`.
 */
export function setMovement(request: SetMovementRequest): void {
  const out = new Writer(Verb.Call, "SetMovement");
  writeSetMovementRequest(out, request);
  run(out);
}

/** Starts `setMovement`, and leaves the wait and any failure to the caller. */
export function startSetMovement(request: SetMovementRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetMovement");
  writeSetMovementRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSetVelocityRequest(out: Writer, it: SetVelocityRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.velocity !== null)) writeVec3(out, it.velocity!);
  if (out.presence(it.angularVelocity !== null)) writeVec3(out, it.angularVelocity!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
 * through anything, until changed. Its running move ends with `ABORTED`.
 */
export function setVelocity(request: SetVelocityRequest): void {
  const out = new Writer(Verb.Call, "SetVelocity");
  writeSetVelocityRequest(out, request);
  run(out);
}

/** Starts `setVelocity`, and leaves the wait and any failure to the caller. */
export function startSetVelocity(request: SetVelocityRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetVelocity");
  writeSetVelocityRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeAddImpulseRequest(out: Writer, it: AddImpulseRequest): void {
  const start = out.open();
  it.actor.pack(out);
  writeVec3(out, it.impulse);
  if (out.presence(it.location !== null)) writeVec3(out, it.location!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Strikes a dynamic actor. */
export function addImpulse(request: AddImpulseRequest): void {
  const out = new Writer(Verb.Call, "AddImpulse");
  writeAddImpulseRequest(out, request);
  run(out);
}

/** Starts `addImpulse`, and leaves the wait and any failure to the caller. */
export function startAddImpulse(request: AddImpulseRequest): Task<void> {
  const out = new Writer(Verb.Start, "AddImpulse");
  writeAddImpulseRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writePickUpObjectRequest(out: Writer, it: PickUpObjectRequest): void {
  const start = out.open();
  it.actor.pack(out);
  it.object.pack(out);
  if (out.presence(it.hand !== null)) out.text(it.hand!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Walks a character until an object is within its reach and sight, and puts the object in its hand.
 * Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
 */
export function pickUpObject(request: PickUpObjectRequest): HandledObject {
  const out = new Writer(Verb.Call, "PickUpObject");
  writePickUpObjectRequest(out, request);
  const from = run(out);
  return readHandledObject(from);
}

/** Starts `pickUpObject`, and leaves the wait and any failure to the caller. */
export function startPickUpObject(request: PickUpObjectRequest): Task<HandledObject> {
  const out = new Writer(Verb.Start, "PickUpObject");
  writePickUpObjectRequest(out, request);
  return new Task<HandledObject>(begin(out), (from: Reader): HandledObject => readHandledObject(from));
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

function writeDropObjectRequest(out: Writer, it: DropObjectRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.hand !== null)) out.text(it.hand!);
  if (out.presence(it.location !== null)) writeVec3(out, it.location!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Lets go of a carried object, after walking to within reach of `location`. Fails with
 * `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
 */
export function dropObject(request: DropObjectRequest): HandledObject {
  const out = new Writer(Verb.Call, "DropObject");
  writeDropObjectRequest(out, request);
  const from = run(out);
  return readHandledObject(from);
}

/** Starts `dropObject`, and leaves the wait and any failure to the caller. */
export function startDropObject(request: DropObjectRequest): Task<HandledObject> {
  const out = new Writer(Verb.Start, "DropObject");
  writeDropObjectRequest(out, request);
  return new Task<HandledObject>(begin(out), (from: Reader): HandledObject => readHandledObject(from));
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

function writeQueryNavigationPathRequest(out: Writer, it: QueryNavigationPathRequest): void {
  const start = out.open();
  writeVec3(out, it.start);
  writeVec3(out, it.end);
  if (out.presence(it.allowPartial != u8.MAX_VALUE)) out.bool(<bool>(it.allowPartial != 0));
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Plans a path. Fails with `NOT_FOUND` if there is none. */
export function queryNavigationPath(request: QueryNavigationPathRequest): NavigationPath {
  const out = new Writer(Verb.Call, "QueryNavigationPath");
  writeQueryNavigationPathRequest(out, request);
  const from = run(out);
  return readNavigationPath(from);
}

/** Starts `queryNavigationPath`, and leaves the wait and any failure to the caller. */
export function startQueryNavigationPath(request: QueryNavigationPathRequest): Task<NavigationPath> {
  const out = new Writer(Verb.Start, "QueryNavigationPath");
  writeQueryNavigationPathRequest(out, request);
  return new Task<NavigationPath>(begin(out), (from: Reader): NavigationPath => readNavigationPath(from));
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

function writeGetRandomReachablePointRequest(out: Writer, it: GetRandomReachablePointRequest): void {
  const start = out.open();
  writeVec3(out, it.origin);
  if (out.presence(it.radius != f64.MAX_VALUE)) out.float(it.radius);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Draws a point on the floor that a character can walk to, evenly by area. */
export function getRandomReachablePoint(request: GetRandomReachablePointRequest): RandomPoint {
  const out = new Writer(Verb.Call, "GetRandomReachablePoint");
  writeGetRandomReachablePointRequest(out, request);
  const from = run(out);
  return readRandomPoint(from);
}

/** Starts `getRandomReachablePoint`, and leaves the wait and any failure to the caller. */
export function startGetRandomReachablePoint(request: GetRandomReachablePointRequest): Task<RandomPoint> {
  const out = new Writer(Verb.Start, "GetRandomReachablePoint");
  writeGetRandomReachablePointRequest(out, request);
  return new Task<RandomPoint>(begin(out), (from: Reader): RandomPoint => readRandomPoint(from));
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

function writeNavigateToLocationRequest(out: Writer, it: NavigateToLocationRequest): void {
  const start = out.open();
  it.actor.pack(out);
  writeVec3(out, it.target);
  if (out.presence(it.speed != f64.MAX_VALUE)) out.float(it.speed);
  if (out.presence(it.acceptRadius != f64.MAX_VALUE)) out.float(it.acceptRadius);
  if (out.presence(it.allowPartial != u8.MAX_VALUE)) out.bool(<bool>(it.allowPartial != 0));
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Walks a character along a path: over ramps and stairs, and round other characters and loose things.
 * One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
 * there is no path, and with `ABORTED` when a newer move takes over.
 */
export function navigateToLocation(request: NavigateToLocationRequest): NavigationOutcome {
  const out = new Writer(Verb.Call, "NavigateToLocation");
  writeNavigateToLocationRequest(out, request);
  const from = run(out);
  return readNavigationOutcome(from);
}

/** Starts `navigateToLocation`, and leaves the wait and any failure to the caller. */
export function startNavigateToLocation(request: NavigateToLocationRequest): Task<NavigationOutcome> {
  const out = new Writer(Verb.Start, "NavigateToLocation");
  writeNavigateToLocationRequest(out, request);
  return new Task<NavigationOutcome>(begin(out), (from: Reader): NavigationOutcome => readNavigationOutcome(from));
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
  visual: Flag = u8.MAX_VALUE;
}

function writeLineTraceRequest(out: Writer, it: LineTraceRequest): void {
  const start = out.open();
  out.list<Ray>(it.rays, (out: Writer, item: Ray): void => { writeRay(out, item); });
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  if (out.presence(it.visual != u8.MAX_VALUE)) out.bool(<bool>(it.visual != 0));
  out.close(start);
}

/**
 * Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
 * starts inside.
 */
export function lineTrace(request: LineTraceRequest): FirstHits {
  const out = new Writer(Verb.Call, "LineTrace");
  writeLineTraceRequest(out, request);
  const from = run(out);
  return readFirstHits(from);
}

/** Starts `lineTrace`, and leaves the wait and any failure to the caller. */
export function startLineTrace(request: LineTraceRequest): Task<FirstHits> {
  const out = new Writer(Verb.Start, "LineTrace");
  writeLineTraceRequest(out, request);
  return new Task<FirstHits>(begin(out), (from: Reader): FirstHits => readFirstHits(from));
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
  visual: Flag = u8.MAX_VALUE;
}

function writeMultiLineTraceRequest(out: Writer, it: MultiLineTraceRequest): void {
  const start = out.open();
  out.list<Ray>(it.rays, (out: Writer, item: Ray): void => { writeRay(out, item); });
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  if (out.presence(it.visual != u8.MAX_VALUE)) out.bool(<bool>(it.visual != 0));
  out.close(start);
}

/** Finds every actor along each ray, passing through them all. */
export function multiLineTrace(request: MultiLineTraceRequest): AllHits {
  const out = new Writer(Verb.Call, "MultiLineTrace");
  writeMultiLineTraceRequest(out, request);
  const from = run(out);
  return readAllHits(from);
}

/** Starts `multiLineTrace`, and leaves the wait and any failure to the caller. */
export function startMultiLineTrace(request: MultiLineTraceRequest): Task<AllHits> {
  const out = new Writer(Verb.Start, "MultiLineTrace");
  writeMultiLineTraceRequest(out, request);
  return new Task<AllHits>(begin(out), (from: Reader): AllHits => readAllHits(from));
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

function writeFanTraceRequest(out: Writer, it: FanTraceRequest): void {
  const start = out.open();
  out.list<Fan>(it.fans, (out: Writer, item: Fan): void => { writeFan(out, item); });
  out.list<Vec3>(it.directions, (out: Writer, item: Vec3): void => { writeVec3(out, item); });
  out.require(it.range != f64.MAX_VALUE, "range");
  out.float(it.range);
  if (out.presence(it.tags !== null)) out.list<string>(it.tags!, (out: Writer, item: string): void => { out.text(item); });
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
 * several times as fast.
 */
export function fanTrace(request: FanTraceRequest): FanHits {
  const out = new Writer(Verb.Call, "FanTrace");
  writeFanTraceRequest(out, request);
  const from = run(out);
  return readFanHits(from);
}

/** Starts `fanTrace`, and leaves the wait and any failure to the caller. */
export function startFanTrace(request: FanTraceRequest): Task<FanHits> {
  const out = new Writer(Verb.Start, "FanTrace");
  writeFanTraceRequest(out, request);
  return new Task<FanHits>(begin(out), (from: Reader): FanHits => readFanHits(from));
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

function writeOverlapRequest(out: Writer, it: OverlapRequest): void {
  const start = out.open();
  out.text(it.shape);
  writeVec3(out, it.size);
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Finds the actors that reach into a shape. Merely touching it does not count. */
export function overlap(request: OverlapRequest): Overlaps {
  const out = new Writer(Verb.Call, "Overlap");
  writeOverlapRequest(out, request);
  const from = run(out);
  return readOverlaps(from);
}

/** Starts `overlap`, and leaves the wait and any failure to the caller. */
export function startOverlap(request: OverlapRequest): Task<Overlaps> {
  const out = new Writer(Verb.Start, "Overlap");
  writeOverlapRequest(out, request);
  return new Task<Overlaps>(begin(out), (from: Reader): Overlaps => readOverlaps(from));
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

function writeShapeTraceRequest(out: Writer, it: ShapeTraceRequest): void {
  const start = out.open();
  out.text(it.shape);
  writeVec3(out, it.size);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.list<Ray>(it.rays, (out: Writer, item: Ray): void => { writeRay(out, item); });
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Slides a shape along each ray, and finds the first actor that would stop it. */
export function shapeTrace(request: ShapeTraceRequest): FirstHits {
  const out = new Writer(Verb.Call, "ShapeTrace");
  writeShapeTraceRequest(out, request);
  const from = run(out);
  return readFirstHits(from);
}

/** Starts `shapeTrace`, and leaves the wait and any failure to the caller. */
export function startShapeTrace(request: ShapeTraceRequest): Task<FirstHits> {
  const out = new Writer(Verb.Start, "ShapeTrace");
  writeShapeTraceRequest(out, request);
  return new Task<FirstHits>(begin(out), (from: Reader): FirstHits => readFirstHits(from));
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

function writeQueryVoxelsRequest(out: Writer, it: QueryVoxelsRequest): void {
  const start = out.open();
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  writeVec3(out, it.size);
  writeGridCounts(out, it.counts);
  if (out.presence(it.objectTypes !== null)) out.list<ObjectType>(it.objectTypes!, (out: Writer, item: ObjectType): void => { out.text(item); });
  if (out.presence(it.ignore !== null)) out.list<ActorRef>(it.ignore!, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
 * cell passes through it.
 */
export function queryVoxels(request: QueryVoxelsRequest): VoxelGrid {
  const out = new Writer(Verb.Call, "QueryVoxels");
  writeQueryVoxelsRequest(out, request);
  const from = run(out);
  return readVoxelGrid(from);
}

/** Starts `queryVoxels`, and leaves the wait and any failure to the caller. */
export function startQueryVoxels(request: QueryVoxelsRequest): Task<VoxelGrid> {
  const out = new Writer(Verb.Start, "QueryVoxels");
  writeQueryVoxelsRequest(out, request);
  return new Task<VoxelGrid>(begin(out), (from: Reader): VoxelGrid => readVoxelGrid(from));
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

function writeCreateCameraRequest(out: Writer, it: CreateCameraRequest): void {
  const start = out.open();
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.require(it.width != u32.MAX_VALUE, "width");
  out.integer(it.width);
  out.require(it.height != u32.MAX_VALUE, "height");
  out.integer(it.height);
  if (out.presence(it.fov != f64.MAX_VALUE)) out.float(it.fov);
  if (out.presence(it.parent !== null)) it.parent!.pack(out);
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  if (out.presence(it.intrinsics !== null)) writeIntrinsics(out, it.intrinsics!);
  out.close(start);
}

/** Adds a camera. */
export function createCamera(request: CreateCameraRequest): CreatedCamera {
  const out = new Writer(Verb.Call, "CreateCamera");
  writeCreateCameraRequest(out, request);
  const from = run(out);
  return readCreatedCamera(from);
}

/** Starts `createCamera`, and leaves the wait and any failure to the caller. */
export function startCreateCamera(request: CreateCameraRequest): Task<CreatedCamera> {
  const out = new Writer(Verb.Start, "CreateCamera");
  writeCreateCameraRequest(out, request);
  return new Task<CreatedCamera>(begin(out), (from: Reader): CreatedCamera => readCreatedCamera(from));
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

function writeCaptureSnapshotRequest(out: Writer, it: CaptureSnapshotRequest): void {
  const start = out.open();
  it.camera.pack(out);
  if (out.presence(it.color != u8.MAX_VALUE)) out.bool(<bool>(it.color != 0));
  if (out.presence(it.depth != u8.MAX_VALUE)) out.bool(<bool>(it.depth != 0));
  if (out.presence(it.segmentation != u8.MAX_VALUE)) out.bool(<bool>(it.segmentation != 0));
  if (out.presence(it.encoding !== null)) out.text(it.encoding!);
  if (out.presence(it.quality != u32.MAX_VALUE)) out.integer(it.quality);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  if (out.presence(it.normals != u8.MAX_VALUE)) out.bool(<bool>(it.normals != 0));
  if (out.presence(it.labels !== null)) out.list<string>(it.labels!, (out: Writer, item: string): void => { out.text(item); });
  out.close(start);
}

/** Takes a picture of the world as it is now. It takes no world time. */
export function captureSnapshot(request: CaptureSnapshotRequest): Snapshot {
  const out = new Writer(Verb.Call, "CaptureSnapshot");
  writeCaptureSnapshotRequest(out, request);
  const from = run(out);
  return readSnapshot(from);
}

/** Starts `captureSnapshot`, and leaves the wait and any failure to the caller. */
export function startCaptureSnapshot(request: CaptureSnapshotRequest): Task<Snapshot> {
  const out = new Writer(Verb.Start, "CaptureSnapshot");
  writeCaptureSnapshotRequest(out, request);
  return new Task<Snapshot>(begin(out), (from: Reader): Snapshot => readSnapshot(from));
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

function writeCaptureSnapshotsRequest(out: Writer, it: CaptureSnapshotsRequest): void {
  const start = out.open();
  out.list<ActorRef>(it.cameras, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.color != u8.MAX_VALUE)) out.bool(<bool>(it.color != 0));
  if (out.presence(it.depth != u8.MAX_VALUE)) out.bool(<bool>(it.depth != 0));
  if (out.presence(it.segmentation != u8.MAX_VALUE)) out.bool(<bool>(it.segmentation != 0));
  if (out.presence(it.encoding !== null)) out.text(it.encoding!);
  if (out.presence(it.quality != u32.MAX_VALUE)) out.integer(it.quality);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  if (out.presence(it.normals != u8.MAX_VALUE)) out.bool(<bool>(it.normals != 0));
  if (out.presence(it.labels !== null)) out.list<string>(it.labels!, (out: Writer, item: string): void => { out.text(item); });
  out.close(start);
}

/** Takes a picture with each of several cameras, on one frame and in parallel. */
export function captureSnapshots(request: CaptureSnapshotsRequest): SnapshotList {
  const out = new Writer(Verb.Call, "CaptureSnapshots");
  writeCaptureSnapshotsRequest(out, request);
  const from = run(out);
  return readSnapshotList(from);
}

/** Starts `captureSnapshots`, and leaves the wait and any failure to the caller. */
export function startCaptureSnapshots(request: CaptureSnapshotsRequest): Task<SnapshotList> {
  const out = new Writer(Verb.Start, "CaptureSnapshots");
  writeCaptureSnapshotsRequest(out, request);
  return new Task<SnapshotList>(begin(out), (from: Reader): SnapshotList => readSnapshotList(from));
}

/** The parameters of `captureBatch`. */
export class CaptureBatchRequest {
  /** The cameras, which must all have one size. */
  cameras: Array<ActorRef>;
  /** Whether to give the lit pictures. By default, `true`. */
  color: Flag = u8.MAX_VALUE;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth: Flag = u8.MAX_VALUE;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels: Array<string> | null = null;
}

function writeCaptureBatchRequest(out: Writer, it: CaptureBatchRequest): void {
  const start = out.open();
  out.list<ActorRef>(it.cameras, (out: Writer, item: ActorRef): void => { item.pack(out); });
  if (out.presence(it.color != u8.MAX_VALUE)) out.bool(<bool>(it.color != 0));
  if (out.presence(it.depth != u8.MAX_VALUE)) out.bool(<bool>(it.depth != 0));
  if (out.presence(it.labels !== null)) out.list<string>(it.labels!, (out: Writer, item: string): void => { out.text(item); });
  out.close(start);
}

/** Takes a picture with each of several cameras, on one frame and in parallel, into one buffer. */
export function captureBatch(request: CaptureBatchRequest): PictureBatch {
  const out = new Writer(Verb.Call, "CaptureBatch");
  writeCaptureBatchRequest(out, request);
  const from = run(out);
  return readPictureBatch(from);
}

/** Starts `captureBatch`, and leaves the wait and any failure to the caller. */
export function startCaptureBatch(request: CaptureBatchRequest): Task<PictureBatch> {
  const out = new Writer(Verb.Start, "CaptureBatch");
  writeCaptureBatchRequest(out, request);
  return new Task<PictureBatch>(begin(out), (from: Reader): PictureBatch => readPictureBatch(from));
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

function writeLoadArenaRequest(out: Writer, it: LoadArenaRequest): void {
  const start = out.open();
  out.text(it.levelPath);
  writeAnchor(out, it.anchor);
  if (out.presence(it.visible != u8.MAX_VALUE)) out.bool(<bool>(it.visible != 0));
  if (out.presence(it.seed != u64.MAX_VALUE)) out.integer(it.seed);
  if (out.presence(it.background != u8.MAX_VALUE)) out.bool(<bool>(it.background != 0));
  out.close(start);
}

/** Adds a copy of a level to the world. It takes no world time. */
export function loadArena(request: LoadArenaRequest): LoadedArena {
  const out = new Writer(Verb.Call, "LoadArena");
  writeLoadArenaRequest(out, request);
  const from = run(out);
  return readLoadedArena(from);
}

/** Starts `loadArena`, and leaves the wait and any failure to the caller. */
export function startLoadArena(request: LoadArenaRequest): Task<LoadedArena> {
  const out = new Writer(Verb.Start, "LoadArena");
  writeLoadArenaRequest(out, request);
  return new Task<LoadedArena>(begin(out), (from: Reader): LoadedArena => readLoadedArena(from));
}

/** The parameters of `resetArena`. */
export class ResetArenaRequest {
  /** The arena. */
  arena: ArenaId;
  /** Decides everything random in it. By default, the seed in use. */
  seed: u64 = u64.MAX_VALUE;
}

function writeResetArenaRequest(out: Writer, it: ResetArenaRequest): void {
  const start = out.open();
  out.integer(it.arena.value);
  if (out.presence(it.seed != u64.MAX_VALUE)) out.integer(it.seed);
  out.close(start);
}

/**
 * Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
 * ids, and their moves end with `ABORTED`. Nothing outside it changes.
 */
export function resetArena(request: ResetArenaRequest): void {
  const out = new Writer(Verb.Call, "ResetArena");
  writeResetArenaRequest(out, request);
  run(out);
}

/** Starts `resetArena`, and leaves the wait and any failure to the caller. */
export function startResetArena(request: ResetArenaRequest): Task<void> {
  const out = new Writer(Verb.Start, "ResetArena");
  writeResetArenaRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `destroyArena`. */
export class DestroyArenaRequest {
  /** The arena. */
  arena: ArenaId;
}

function writeDestroyArenaRequest(out: Writer, it: DestroyArenaRequest): void {
  const start = out.open();
  out.integer(it.arena.value);
  out.close(start);
}

/** Removes an arena and its actors. */
export function destroyArena(request: DestroyArenaRequest): void {
  const out = new Writer(Verb.Call, "DestroyArena");
  writeDestroyArenaRequest(out, request);
  run(out);
}

/** Starts `destroyArena`, and leaves the wait and any failure to the caller. */
export function startDestroyArena(request: DestroyArenaRequest): Task<void> {
  const out = new Writer(Verb.Start, "DestroyArena");
  writeDestroyArenaRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `setArenaVisible`. */
export class SetArenaVisibleRequest {
  /** The arena. */
  arena: ArenaId;
  /** Whether queries and cameras outside it see it. */
  visible: Flag = u8.MAX_VALUE;
}

function writeSetArenaVisibleRequest(out: Writer, it: SetArenaVisibleRequest): void {
  const start = out.open();
  out.integer(it.arena.value);
  out.require(it.visible != u8.MAX_VALUE, "visible");
  out.bool(<bool>(it.visible != 0));
  out.close(start);
}

/** Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it. */
export function setArenaVisible(request: SetArenaVisibleRequest): void {
  const out = new Writer(Verb.Call, "SetArenaVisible");
  writeSetArenaVisibleRequest(out, request);
  run(out);
}

/** Starts `setArenaVisible`, and leaves the wait and any failure to the caller. */
export function startSetArenaVisible(request: SetArenaVisibleRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetArenaVisible");
  writeSetArenaVisibleRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `listArenas`. */
export class ListArenasRequest {
}

function writeListArenasRequest(out: Writer, it: ListArenasRequest): void {
  const start = out.open();
  out.close(start);
}

/** Lists the arenas, hidden ones included. */
export function listArenas(request: ListArenasRequest = {}): ArenaList {
  const out = new Writer(Verb.Call, "ListArenas");
  writeListArenasRequest(out, request);
  const from = run(out);
  return readArenaList(from);
}

/** Starts `listArenas`, and leaves the wait and any failure to the caller. */
export function startListArenas(request: ListArenasRequest = {}): Task<ArenaList> {
  const out = new Writer(Verb.Start, "ListArenas");
  writeListArenasRequest(out, request);
  return new Task<ArenaList>(begin(out), (from: Reader): ArenaList => readArenaList(from));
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

function writeLocalToWorldRequest(out: Writer, it: LocalToWorldRequest): void {
  const start = out.open();
  out.integer(it.arena.value);
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.close(start);
}

/** Converts from an arena's coordinates to the world's. */
export function localToWorld(request: LocalToWorldRequest): Placement {
  const out = new Writer(Verb.Call, "LocalToWorld");
  writeLocalToWorldRequest(out, request);
  const from = run(out);
  return readPlacement(from);
}

/** Starts `localToWorld`, and leaves the wait and any failure to the caller. */
export function startLocalToWorld(request: LocalToWorldRequest): Task<Placement> {
  const out = new Writer(Verb.Start, "LocalToWorld");
  writeLocalToWorldRequest(out, request);
  return new Task<Placement>(begin(out), (from: Reader): Placement => readPlacement(from));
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

function writeWorldToLocalRequest(out: Writer, it: WorldToLocalRequest): void {
  const start = out.open();
  out.integer(it.arena.value);
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  out.close(start);
}

/** Converts from the world's coordinates to an arena's. */
export function worldToLocal(request: WorldToLocalRequest): Placement {
  const out = new Writer(Verb.Call, "WorldToLocal");
  writeWorldToLocalRequest(out, request);
  const from = run(out);
  return readPlacement(from);
}

/** Starts `worldToLocal`, and leaves the wait and any failure to the caller. */
export function startWorldToLocal(request: WorldToLocalRequest): Task<Placement> {
  const out = new Writer(Verb.Start, "WorldToLocal");
  writeWorldToLocalRequest(out, request);
  return new Task<Placement>(begin(out), (from: Reader): Placement => readPlacement(from));
}

/** The parameters of `listAssets`. */
export class ListAssetsRequest {
}

function writeListAssetsRequest(out: Writer, it: ListAssetsRequest): void {
  const start = out.open();
  out.close(start);
}

/** Lists the built-in levels and textures, and the uploaded files. */
export function listAssets(request: ListAssetsRequest = {}): AssetList {
  const out = new Writer(Verb.Call, "ListAssets");
  writeListAssetsRequest(out, request);
  const from = run(out);
  return readAssetList(from);
}

/** Starts `listAssets`, and leaves the wait and any failure to the caller. */
export function startListAssets(request: ListAssetsRequest = {}): Task<AssetList> {
  const out = new Writer(Verb.Start, "ListAssets");
  writeListAssetsRequest(out, request);
  return new Task<AssetList>(begin(out), (from: Reader): AssetList => readAssetList(from));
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

function writeSendInputRequest(out: Writer, it: SendInputRequest): void {
  const start = out.open();
  if (out.presence(it.action !== null)) out.text(it.action!);
  if (out.presence(it.key !== null)) out.text(it.key!);
  if (out.presence(it.pointer !== null)) writePointer(out, it.pointer!);
  if (out.presence(it.text !== null)) out.text(it.text!);
  if (out.presence(it.pressed != u8.MAX_VALUE)) out.bool(<bool>(it.pressed != 0));
  if (out.presence(it.value != f64.MAX_VALUE)) out.float(it.value);
  if (out.presence(it.player != u32.MAX_VALUE)) out.integer(it.player);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
 * frame at least.
 */
export function sendInput(request: SendInputRequest = {}): void {
  const out = new Writer(Verb.Call, "SendInput");
  writeSendInputRequest(out, request);
  run(out);
}

/** Starts `sendInput`, and leaves the wait and any failure to the caller. */
export function startSendInput(request: SendInputRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "SendInput");
  writeSendInputRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `getInput`. */
export class GetInputRequest {
  /** Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`. */
  player: u32 = u32.MAX_VALUE;
  /** The arena whose player is meant. */
  arena: ArenaId | null = null;
}

function writeGetInputRequest(out: Writer, it: GetInputRequest): void {
  const start = out.open();
  if (out.presence(it.player != u32.MAX_VALUE)) out.integer(it.player);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads a player's inputs, for a script that gives them a meaning of its own. */
export function getInput(request: GetInputRequest = {}): InputState {
  const out = new Writer(Verb.Call, "GetInput");
  writeGetInputRequest(out, request);
  const from = run(out);
  return readInputState(from);
}

/** Starts `getInput`, and leaves the wait and any failure to the caller. */
export function startGetInput(request: GetInputRequest = {}): Task<InputState> {
  const out = new Writer(Verb.Start, "GetInput");
  writeGetInputRequest(out, request);
  return new Task<InputState>(begin(out), (from: Reader): InputState => readInputState(from));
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

function writeSendMouseRequest(out: Writer, it: SendMouseRequest): void {
  const start = out.open();
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  if (out.presence(it.button !== null)) out.text(it.button!);
  if (out.presence(it.pressed != u8.MAX_VALUE)) out.bool(<bool>(it.pressed != 0));
  if (out.presence(it.down != i32.MAX_VALUE)) out.integer(it.down);
  if (out.presence(it.right != i32.MAX_VALUE)) out.integer(it.right);
  out.close(start);
}

/**
 * Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
 * until changed, and for a frame at least.
 */
export function sendMouse(request: SendMouseRequest = {}): void {
  const out = new Writer(Verb.Call, "SendMouse");
  writeSendMouseRequest(out, request);
  run(out);
}

/** Starts `sendMouse`, and leaves the wait and any failure to the caller. */
export function startSendMouse(request: SendMouseRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "SendMouse");
  writeSendMouseRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSendTouchRequest(out: Writer, it: SendTouchRequest): void {
  const start = out.open();
  writeScreenPoint(out, it.point);
  if (out.presence(it.pressed != u8.MAX_VALUE)) out.bool(<bool>(it.pressed != 0));
  if (out.presence(it.finger != u32.MAX_VALUE)) out.integer(it.finger);
  out.close(start);
}

/** Puts a finger on the screen, drags it or lifts it, when the next frame starts. */
export function sendTouch(request: SendTouchRequest): void {
  const out = new Writer(Verb.Call, "SendTouch");
  writeSendTouchRequest(out, request);
  run(out);
}

/** Starts `sendTouch`, and leaves the wait and any failure to the caller. */
export function startSendTouch(request: SendTouchRequest): Task<void> {
  const out = new Writer(Verb.Start, "SendTouch");
  writeSendTouchRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSendGamepadRequest(out: Writer, it: SendGamepadRequest): void {
  const start = out.open();
  if (out.presence(it.button !== null)) out.text(it.button!);
  if (out.presence(it.axis !== null)) out.text(it.axis!);
  if (out.presence(it.pressed != u8.MAX_VALUE)) out.bool(<bool>(it.pressed != 0));
  if (out.presence(it.value != f64.MAX_VALUE)) out.float(it.value);
  if (out.presence(it.player != u32.MAX_VALUE)) out.integer(it.player);
  out.close(start);
}

/** Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least. */
export function sendGamepad(request: SendGamepadRequest = {}): void {
  const out = new Writer(Verb.Call, "SendGamepad");
  writeSendGamepadRequest(out, request);
  run(out);
}

/** Starts `sendGamepad`, and leaves the wait and any failure to the caller. */
export function startSendGamepad(request: SendGamepadRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "SendGamepad");
  writeSendGamepadRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `describePlay`. */
export class DescribePlayRequest {
}

function writeDescribePlayRequest(out: Writer, it: DescribePlayRequest): void {
  const start = out.open();
  out.close(start);
}

/** Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this. */
export function describePlay(request: DescribePlayRequest = {}): PlayInfo {
  const out = new Writer(Verb.Call, "DescribePlay");
  writeDescribePlayRequest(out, request);
  const from = run(out);
  return readPlayInfo(from);
}

/** Starts `describePlay`, and leaves the wait and any failure to the caller. */
export function startDescribePlay(request: DescribePlayRequest = {}): Task<PlayInfo> {
  const out = new Writer(Verb.Start, "DescribePlay");
  writeDescribePlayRequest(out, request);
  return new Task<PlayInfo>(begin(out), (from: Reader): PlayInfo => readPlayInfo(from));
}

/** The parameters of `consoleCommand`. */
export class ConsoleCommandRequest {
  /** A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them. */
  cmd: string;
}

function writeConsoleCommandRequest(out: Writer, it: ConsoleCommandRequest): void {
  const start = out.open();
  out.text(it.cmd);
  out.close(start);
}

/** Runs a console command. */
export function consoleCommand(request: ConsoleCommandRequest): ConsoleOutput {
  const out = new Writer(Verb.Call, "ConsoleCommand");
  writeConsoleCommandRequest(out, request);
  const from = run(out);
  return readConsoleOutput(from);
}

/** Starts `consoleCommand`, and leaves the wait and any failure to the caller. */
export function startConsoleCommand(request: ConsoleCommandRequest): Task<ConsoleOutput> {
  const out = new Writer(Verb.Start, "ConsoleCommand");
  writeConsoleCommandRequest(out, request);
  return new Task<ConsoleOutput>(begin(out), (from: Reader): ConsoleOutput => readConsoleOutput(from));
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

function writeQueryUiRequest(out: Writer, it: QueryUiRequest): void {
  const start = out.open();
  if (out.presence(it.text !== null)) out.text(it.text!);
  if (out.presence(it.role !== null)) out.text(it.role!);
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.visible != u8.MAX_VALUE)) out.bool(<bool>(it.visible != 0));
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  out.close(start);
}

/** Lists the elements that match every filter given. */
export function queryUi(request: QueryUiRequest = {}): UiElements {
  const out = new Writer(Verb.Call, "QueryUi");
  writeQueryUiRequest(out, request);
  const from = run(out);
  return readUiElements(from);
}

/** Starts `queryUi`, and leaves the wait and any failure to the caller. */
export function startQueryUi(request: QueryUiRequest = {}): Task<UiElements> {
  const out = new Writer(Verb.Start, "QueryUi");
  writeQueryUiRequest(out, request);
  return new Task<UiElements>(begin(out), (from: Reader): UiElements => readUiElements(from));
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

function writeClickRequest(out: Writer, it: ClickRequest): void {
  const start = out.open();
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  if (out.presence(it.button !== null)) out.text(it.button!);
  if (out.presence(it.count != u32.MAX_VALUE)) out.integer(it.count);
  if (out.presence(it.touch != u8.MAX_VALUE)) out.bool(<bool>(it.touch != 0));
  out.close(start);
}

/** Clicks an element or a point. */
export function click(request: ClickRequest = {}): void {
  const out = new Writer(Verb.Call, "Click");
  writeClickRequest(out, request);
  run(out);
}

/** Starts `click`, and leaves the wait and any failure to the caller. */
export function startClick(request: ClickRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Click");
  writeClickRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeHoverRequest(out: Writer, it: HoverRequest): void {
  const start = out.open();
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  out.close(start);
}

/** Moves the mouse onto an element or a point. The element need not be enabled. */
export function hover(request: HoverRequest = {}): void {
  const out = new Writer(Verb.Call, "Hover");
  writeHoverRequest(out, request);
  run(out);
}

/** Starts `hover`, and leaves the wait and any failure to the caller. */
export function startHover(request: HoverRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Hover");
  writeHoverRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeFillRequest(out: Writer, it: FillRequest): void {
  const start = out.open();
  out.text(it.text);
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  out.close(start);
}

/** Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number. */
export function fill(request: FillRequest): void {
  const out = new Writer(Verb.Call, "Fill");
  writeFillRequest(out, request);
  run(out);
}

/** Starts `fill`, and leaves the wait and any failure to the caller. */
export function startFill(request: FillRequest): Task<void> {
  const out = new Writer(Verb.Start, "Fill");
  writeFillRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeDragRequest(out: Writer, it: DragRequest): void {
  const start = out.open();
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  if (out.presence(it.toElement !== null)) writeUiFilter(out, it.toElement!);
  if (out.presence(it.toInside !== null)) out.list<UiFilter>(it.toInside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.toPoint !== null)) writeScreenPoint(out, it.toPoint!);
  if (out.presence(it.by !== null)) writeScreenPoint(out, it.by!);
  if (out.presence(it.frames != u32.MAX_VALUE)) out.integer(it.frames);
  if (out.presence(it.button !== null)) out.text(it.button!);
  if (out.presence(it.touch != u8.MAX_VALUE)) out.bool(<bool>(it.touch != 0));
  out.close(start);
}

/** Presses on an element or a point, moves, and lets go. */
export function drag(request: DragRequest = {}): void {
  const out = new Writer(Verb.Call, "Drag");
  writeDragRequest(out, request);
  run(out);
}

/** Starts `drag`, and leaves the wait and any failure to the caller. */
export function startDrag(request: DragRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Drag");
  writeDragRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeScrollRequest(out: Writer, it: ScrollRequest): void {
  const start = out.open();
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  if (out.presence(it.point !== null)) writeScreenPoint(out, it.point!);
  if (out.presence(it.down != i32.MAX_VALUE)) out.integer(it.down);
  if (out.presence(it.right != i32.MAX_VALUE)) out.integer(it.right);
  out.close(start);
}

/** Turns the mouse's wheel over an element or a point. */
export function scroll(request: ScrollRequest = {}): void {
  const out = new Writer(Verb.Call, "Scroll");
  writeScrollRequest(out, request);
  run(out);
}

/** Starts `scroll`, and leaves the wait and any failure to the caller. */
export function startScroll(request: ScrollRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Scroll");
  writeScrollRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeFocusRequest(out: Writer, it: FocusRequest): void {
  const start = out.open();
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  out.close(start);
}

/** Has keys go to an element, once that is visible and enabled. */
export function focus(request: FocusRequest = {}): void {
  const out = new Writer(Verb.Call, "Focus");
  writeFocusRequest(out, request);
  run(out);
}

/** Starts `focus`, and leaves the wait and any failure to the caller. */
export function startFocus(request: FocusRequest = {}): Task<void> {
  const out = new Writer(Verb.Start, "Focus");
  writeFocusRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writePressKeysRequest(out: Writer, it: PressKeysRequest): void {
  const start = out.open();
  out.text(it.keys);
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  out.close(start);
}

/** Presses keys for a frame, and lets them go. With an element, it focuses that first. */
export function pressKeys(request: PressKeysRequest): void {
  const out = new Writer(Verb.Call, "PressKeys");
  writePressKeysRequest(out, request);
  run(out);
}

/** Starts `pressKeys`, and leaves the wait and any failure to the caller. */
export function startPressKeys(request: PressKeysRequest): Task<void> {
  const out = new Writer(Verb.Start, "PressKeys");
  writePressKeysRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeTypeTextRequest(out: Writer, it: TypeTextRequest): void {
  const start = out.open();
  out.text(it.text);
  if (out.presence(it.element !== null)) writeUiFilter(out, it.element!);
  if (out.presence(it.inside !== null)) out.list<UiFilter>(it.inside!, (out: Writer, item: UiFilter): void => { writeUiFilter(out, item); });
  if (out.presence(it.within != f64.MAX_VALUE)) out.float(it.within);
  out.close(start);
}

/** Types a character on each frame. With an element, it focuses that first. */
export function typeText(request: TypeTextRequest): void {
  const out = new Writer(Verb.Call, "TypeText");
  writeTypeTextRequest(out, request);
  run(out);
}

/** Starts `typeText`, and leaves the wait and any failure to the caller. */
export function startTypeText(request: TypeTextRequest): Task<void> {
  const out = new Writer(Verb.Start, "TypeText");
  writeTypeTextRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `screenshot`. */
export class ScreenshotRequest {
  /** Only this part of the window. */
  clip: ScreenRect | null = null;
}

function writeScreenshotRequest(out: Writer, it: ScreenshotRequest): void {
  const start = out.open();
  if (out.presence(it.clip !== null)) writeScreenRect(out, it.clip!);
  out.close(start);
}

/** Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window. */
export function screenshot(request: ScreenshotRequest = {}): ScreenPicture {
  const out = new Writer(Verb.Call, "Screenshot");
  writeScreenshotRequest(out, request);
  const from = run(out);
  return readScreenPicture(from);
}

/** Starts `screenshot`, and leaves the wait and any failure to the caller. */
export function startScreenshot(request: ScreenshotRequest = {}): Task<ScreenPicture> {
  const out = new Writer(Verb.Start, "Screenshot");
  writeScreenshotRequest(out, request);
  return new Task<ScreenPicture>(begin(out), (from: Reader): ScreenPicture => readScreenPicture(from));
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

function writeCreateJointRequest(out: Writer, it: CreateJointRequest): void {
  const start = out.open();
  out.text(it.kind);
  it.actor.pack(out);
  if (out.presence(it.other !== null)) it.other!.pack(out);
  writeVec3(out, it.anchor);
  if (out.presence(it.axis !== null)) writeVec3(out, it.axis!);
  if (out.presence(it.position != f64.MAX_VALUE)) out.float(it.position);
  if (out.presence(it.limits !== null)) out.list<f64>(it.limits!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.damping != f64.MAX_VALUE)) out.float(it.damping);
  if (out.presence(it.breakForce != f64.MAX_VALUE)) out.float(it.breakForce);
  if (out.presence(it.collide != u8.MAX_VALUE)) out.bool(<bool>(it.collide != 0));
  if (out.presence(it.name !== null)) out.text(it.name!);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Joins an actor to another, or to the world, as they are now. The joint ends with either of them. */
export function createJoint(request: CreateJointRequest): CreatedJoint {
  const out = new Writer(Verb.Call, "CreateJoint");
  writeCreateJointRequest(out, request);
  const from = run(out);
  return readCreatedJoint(from);
}

/** Starts `createJoint`, and leaves the wait and any failure to the caller. */
export function startCreateJoint(request: CreateJointRequest): Task<CreatedJoint> {
  const out = new Writer(Verb.Start, "CreateJoint");
  writeCreateJointRequest(out, request);
  return new Task<CreatedJoint>(begin(out), (from: Reader): CreatedJoint => readCreatedJoint(from));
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

function writeSetJointMotorRequest(out: Writer, it: SetJointMotorRequest): void {
  const start = out.open();
  it.joint.pack(out);
  if (out.presence(it.position != f64.MAX_VALUE)) out.float(it.position);
  if (out.presence(it.velocity != f64.MAX_VALUE)) out.float(it.velocity);
  if (out.presence(it.maxForce != f64.MAX_VALUE)) out.float(it.maxForce);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Drives a joint until changed. With neither `position` nor `velocity`, the motor is off. */
export function setJointMotor(request: SetJointMotorRequest): void {
  const out = new Writer(Verb.Call, "SetJointMotor");
  writeSetJointMotorRequest(out, request);
  run(out);
}

/** Starts `setJointMotor`, and leaves the wait and any failure to the caller. */
export function startSetJointMotor(request: SetJointMotorRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetJointMotor");
  writeSetJointMotorRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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

function writeSetJointPositionRequest(out: Writer, it: SetJointPositionRequest): void {
  const start = out.open();
  it.joint.pack(out);
  out.require(it.position != f64.MAX_VALUE, "position");
  out.float(it.position);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/**
 * Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
 * motor that holds a position holds this one.
 */
export function setJointPosition(request: SetJointPositionRequest): void {
  const out = new Writer(Verb.Call, "SetJointPosition");
  writeSetJointPositionRequest(out, request);
  run(out);
}

/** Starts `setJointPosition`, and leaves the wait and any failure to the caller. */
export function startSetJointPosition(request: SetJointPositionRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetJointPosition");
  writeSetJointPositionRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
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
  driveSeconds: f64 = f64.MAX_VALUE;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeSolveIkRequest(out: Writer, it: SolveIkRequest): void {
  const start = out.open();
  it.actor.pack(out);
  writeVec3(out, it.location);
  if (out.presence(it.rotation !== null)) writeRotator(out, it.rotation!);
  if (out.presence(it.offset !== null)) writeVec3(out, it.offset!);
  if (out.presence(it.driveSeconds != f64.MAX_VALUE)) out.float(it.driveSeconds);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles. */
export function solveIk(request: SolveIkRequest): IkSolution {
  const out = new Writer(Verb.Call, "SolveIk");
  writeSolveIkRequest(out, request);
  const from = run(out);
  return readIkSolution(from);
}

/** Starts `solveIk`, and leaves the wait and any failure to the caller. */
export function startSolveIk(request: SolveIkRequest): Task<IkSolution> {
  const out = new Writer(Verb.Start, "SolveIk");
  writeSolveIkRequest(out, request);
  return new Task<IkSolution>(begin(out), (from: Reader): IkSolution => readIkSolution(from));
}

/** The parameters of `getJointState`. */
export class GetJointStateRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetJointStateRequest(out: Writer, it: GetJointStateRequest): void {
  const start = out.open();
  it.joint.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads a joint. Its forces are those of the last frame on which its actors were awake. */
export function getJointState(request: GetJointStateRequest): JointState {
  const out = new Writer(Verb.Call, "GetJointState");
  writeGetJointStateRequest(out, request);
  const from = run(out);
  return readJointState(from);
}

/** Starts `getJointState`, and leaves the wait and any failure to the caller. */
export function startGetJointState(request: GetJointStateRequest): Task<JointState> {
  const out = new Writer(Verb.Start, "GetJointState");
  writeGetJointStateRequest(out, request);
  return new Task<JointState>(begin(out), (from: Reader): JointState => readJointState(from));
}

/** The parameters of `destroyJoint`. */
export class DestroyJointRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. */
  arena: ArenaId | null = null;
}

function writeDestroyJointRequest(out: Writer, it: DestroyJointRequest): void {
  const start = out.open();
  it.joint.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Removes a joint. */
export function destroyJoint(request: DestroyJointRequest): void {
  const out = new Writer(Verb.Call, "DestroyJoint");
  writeDestroyJointRequest(out, request);
  run(out);
}

/** Starts `destroyJoint`, and leaves the wait and any failure to the caller. */
export function startDestroyJoint(request: DestroyJointRequest): Task<void> {
  const out = new Writer(Verb.Start, "DestroyJoint");
  writeDestroyJointRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `listJoints`. */
export class ListJointsRequest {
  /** Only the joints of this actor, or of this robot. */
  actor: ActorRef | null = null;
  /** Only those of this arena, which is also where a name is looked up. */
  arena: ArenaId | null = null;
}

function writeListJointsRequest(out: Writer, it: ListJointsRequest): void {
  const start = out.open();
  if (out.presence(it.actor !== null)) it.actor!.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Lists joints. */
export function listJoints(request: ListJointsRequest = {}): JointList {
  const out = new Writer(Verb.Call, "ListJoints");
  writeListJointsRequest(out, request);
  const from = run(out);
  return readJointList(from);
}

/** Starts `listJoints`, and leaves the wait and any failure to the caller. */
export function startListJoints(request: ListJointsRequest = {}): Task<JointList> {
  const out = new Writer(Verb.Start, "ListJoints");
  writeListJointsRequest(out, request);
  return new Task<JointList>(begin(out), (from: Reader): JointList => readJointList(from));
}

/** The parameters of `getContacts`. */
export class GetContactsRequest {
  /** Any actor. Only a dynamic one touches anything, or is touched. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena: ArenaId | null = null;
}

function writeGetContactsRequest(out: Writer, it: GetContactsRequest): void {
  const start = out.open();
  it.actor.pack(out);
  if (out.presence(it.arena !== null)) out.integer(it.arena!.value);
  out.close(start);
}

/** Reads the contacts of the last frame, or those that a body fell asleep with. */
export function getContacts(request: GetContactsRequest): ContactList {
  const out = new Writer(Verb.Call, "GetContacts");
  writeGetContactsRequest(out, request);
  const from = run(out);
  return readContactList(from);
}

/** Starts `getContacts`, and leaves the wait and any failure to the caller. */
export function startGetContacts(request: GetContactsRequest): Task<ContactList> {
  const out = new Writer(Verb.Start, "GetContacts");
  writeGetContactsRequest(out, request);
  return new Task<ContactList>(begin(out), (from: Reader): ContactList => readContactList(from));
}

/** The parameters of `getActorPoses`. */
export class GetActorPosesRequest {
  /** The actors to read. */
  actors: Array<ActorId>;
  /** Whether to give `rotations`, which take many times as long as the rest. By default, `false`. */
  rotations: Flag = u8.MAX_VALUE;
  /** Whether to give `velocities`. By default, `false`. */
  velocities: Flag = u8.MAX_VALUE;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local: Flag = u8.MAX_VALUE;
}

function writeGetActorPosesRequest(out: Writer, it: GetActorPosesRequest): void {
  const start = out.open();
  out.list<ActorId>(it.actors, (out: Writer, item: ActorId): void => { out.integer(item.value); });
  if (out.presence(it.rotations != u8.MAX_VALUE)) out.bool(<bool>(it.rotations != 0));
  if (out.presence(it.velocities != u8.MAX_VALUE)) out.bool(<bool>(it.velocities != 0));
  if (out.presence(it.local != u8.MAX_VALUE)) out.bool(<bool>(it.local != 0));
  out.close(start);
}

/** Reads where many actors are, and which way they face. */
export function getActorPoses(request: GetActorPosesRequest): ActorPoses {
  const out = new Writer(Verb.Call, "GetActorPoses");
  writeGetActorPosesRequest(out, request);
  const from = run(out);
  return readActorPoses(from);
}

/** Starts `getActorPoses`, and leaves the wait and any failure to the caller. */
export function startGetActorPoses(request: GetActorPosesRequest): Task<ActorPoses> {
  const out = new Writer(Verb.Start, "GetActorPoses");
  writeGetActorPosesRequest(out, request);
  return new Task<ActorPoses>(begin(out), (from: Reader): ActorPoses => readActorPoses(from));
}

/** The parameters of `setActorPoses`. */
export class SetActorPosesRequest {
  /** The actors to move. */
  actors: Array<ActorId>;
  /** X, Y and Z for each. By default, they stay. */
  locations: Array<f64> | null = null;
  /** X, Y, Z and W for each. By default, they face as before. */
  quaternions: Array<f64> | null = null;
  /** Pitch, yaw and roll for each, in place of `quaternions`. */
  rotations: Array<f64> | null = null;
  /** Lets dynamic actors and falling characters keep their velocities. By default, `false`. */
  keepVelocity: Flag = u8.MAX_VALUE;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local: Flag = u8.MAX_VALUE;
}

function writeSetActorPosesRequest(out: Writer, it: SetActorPosesRequest): void {
  const start = out.open();
  out.list<ActorId>(it.actors, (out: Writer, item: ActorId): void => { out.integer(item.value); });
  if (out.presence(it.locations !== null)) out.list<f64>(it.locations!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.quaternions !== null)) out.list<f64>(it.quaternions!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.rotations !== null)) out.list<f64>(it.rotations!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.keepVelocity != u8.MAX_VALUE)) out.bool(<bool>(it.keepVelocity != 0));
  if (out.presence(it.local != u8.MAX_VALUE)) out.bool(<bool>(it.local != 0));
  out.close(start);
}

/** Does what `SetActorTransform` does, for each actor in turn. */
export function setActorPoses(request: SetActorPosesRequest): void {
  const out = new Writer(Verb.Call, "SetActorPoses");
  writeSetActorPosesRequest(out, request);
  run(out);
}

/** Starts `setActorPoses`, and leaves the wait and any failure to the caller. */
export function startSetActorPoses(request: SetActorPosesRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetActorPoses");
  writeSetActorPosesRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `setActorVelocities`. */
export class SetActorVelocitiesRequest {
  /** Characters, or dynamic or kinematic actors. */
  actors: Array<ActorId>;
  /** X, Y and Z for each, in cm/s. By default, as before. */
  velocities: Array<f64> | null = null;
  /** X, Y and Z for each, in degrees a second. By default, as before. */
  angularVelocities: Array<f64> | null = null;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local: Flag = u8.MAX_VALUE;
}

function writeSetActorVelocitiesRequest(out: Writer, it: SetActorVelocitiesRequest): void {
  const start = out.open();
  out.list<ActorId>(it.actors, (out: Writer, item: ActorId): void => { out.integer(item.value); });
  if (out.presence(it.velocities !== null)) out.list<f64>(it.velocities!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.angularVelocities !== null)) out.list<f64>(it.angularVelocities!, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.local != u8.MAX_VALUE)) out.bool(<bool>(it.local != 0));
  out.close(start);
}

/** Does what `SetVelocity` does, for each actor in turn. */
export function setActorVelocities(request: SetActorVelocitiesRequest): void {
  const out = new Writer(Verb.Call, "SetActorVelocities");
  writeSetActorVelocitiesRequest(out, request);
  run(out);
}

/** Starts `setActorVelocities`, and leaves the wait and any failure to the caller. */
export function startSetActorVelocities(request: SetActorVelocitiesRequest): Task<void> {
  const out = new Writer(Verb.Start, "SetActorVelocities");
  writeSetActorVelocitiesRequest(out, request);
  return new Task<void>(begin(out), (from: Reader): void => {});
}

/** The parameters of `moveActors`. */
export class MoveActorsRequest {
  /** The actors to move, each of them once. */
  actors: Array<ActorId>;
  /** X, Y and Z for each. Z is ignored. */
  targets: Array<f64>;
  /** In cm/s. By default, `300`. */
  speed: f64 = f64.MAX_VALUE;
  /** How near is near enough, in cm. By default, `5`. */
  tolerance: f64 = f64.MAX_VALUE;
  /** By default, a character faces its travel and anything else keeps its rotation. */
  facing: Facing | null = null;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local: Flag = u8.MAX_VALUE;
}

function writeMoveActorsRequest(out: Writer, it: MoveActorsRequest): void {
  const start = out.open();
  out.list<ActorId>(it.actors, (out: Writer, item: ActorId): void => { out.integer(item.value); });
  out.list<f64>(it.targets, (out: Writer, item: f64): void => { out.float(item); });
  if (out.presence(it.speed != f64.MAX_VALUE)) out.float(it.speed);
  if (out.presence(it.tolerance != f64.MAX_VALUE)) out.float(it.tolerance);
  if (out.presence(it.facing !== null)) out.text(it.facing!);
  if (out.presence(it.local != u8.MAX_VALUE)) out.bool(<bool>(it.local != 0));
  out.close(start);
}

/**
 * Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the
 * others stop.
 */
export function moveActors(request: MoveActorsRequest): MoveOutcomes {
  const out = new Writer(Verb.Call, "MoveActors");
  writeMoveActorsRequest(out, request);
  const from = run(out);
  return readMoveOutcomes(from);
}

/** Starts `moveActors`, and leaves the wait and any failure to the caller. */
export function startMoveActors(request: MoveActorsRequest): Task<MoveOutcomes> {
  const out = new Writer(Verb.Start, "MoveActors");
  writeMoveActorsRequest(out, request);
  return new Task<MoveOutcomes>(begin(out), (from: Reader): MoveOutcomes => readMoveOutcomes(from));
}
