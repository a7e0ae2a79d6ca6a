// Generated from wit/ by `cargo xtask codegen`. Do not edit.

import type { Actor, ActorRef, CallOptions, Task } from "../index.js";

/** An actor's id. Ids belong to one world and are never reused. */
export type ActorId = number;

/** An arena's id. Ids belong to one world and are never reused. */
export type ArenaId = number;

/** A multi-frame command that has started. */
export type TaskId = number;

/** A client's standing request for pushed messages. */
export type SubscriptionId = number;

/** What kind of thing went wrong. Programs branch on this; people read the message. */
export type ErrorCode =
  | "INTERNAL"
  | "INVALID_ARGUMENT"
  | "NOT_FOUND"
  | "STALE_ID"
  | "ALREADY_EXISTS"
  | "FAILED_PRECONDITION"
  | "DEADLINE_EXCEEDED"
  | "CANCELLED"
  | "ABORTED"
  | "RESOURCE_EXHAUSTED"
  | "UNAUTHENTICATED"
  | "PERMISSION_DENIED"
  | "UNIMPLEMENTED"
  | "UNAVAILABLE"
  | "SCENARIO_FAILED";

/** Which way an actor turns while it moves. */
export type Facing =
  | "travel"
  | "keep";

/** One of a character's hands. */
export type Hand =
  | "right"
  | "left";

/** The kinds of actor that a sensor tells apart. */
export type ObjectType =
  | "static"
  | "kinematic"
  | "dynamic"
  | "character"
  | "trigger";

/** A shape to probe with. */
export type ProbeShape =
  | "box"
  | "sphere"
  | "capsule";

/** How a picture is stored. */
export type ImageEncoding =
  | "png"
  | "jpeg"
  | "raw";

/** One of a mouse's buttons. */
export type MouseButton =
  | "left"
  | "right"
  | "middle";

/** How a `text` or a `label` is compared. Runs of white space count as one space. */
export type TextMatch =
  | "contains"
  | "exact"
  | "pattern";

/** How a joint lets its actor move. */
export type JointKind =
  | "fixed"
  | "hinge"
  | "slider"
  | "ball";

/** A point or a direction. */
export type Vec3 = [x: number, y: number, z: number];
/** A point or a direction. */
export type Vec3Input = readonly number[] | { x: number; y: number; z: number };

/** An orientation, in degrees. */
export type Rotator = [pitch: number, yaw: number, roll: number];
/** An orientation, in degrees. */
export type RotatorInput = readonly number[] | { pitch: number; yaw: number; roll: number };

export interface HelloRequest {
  /** The protocol version that the client speaks. */
  version?: number;
  /**
   * Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
   * By default, as before.
   */
  attachments?: boolean;
}

/** What a server is. */
export interface Greeting {
  /** The protocol version that the server speaks. */
  protocol_version: number;
  /** The parts of the protocol that the server offers. */
  capabilities: Array<string>;
  /** The server's name and version. */
  server: string;
}

/** One command that a world understands. */
export interface CommandInfo {
  /** The name to send as `command`. */
  name: string;
  /** What it does. */
  description: string;
  /** A JSON Schema for its `parameters`. */
  parameters: any;
  /** A JSON Schema for its reply's `data`. */
  result: any;
  /** Whether it may take frames or other work before it is answered. */
  multiFrame: boolean;
}

/** The commands of a world. */
export interface CommandList {
  /** Each command, by name. */
  commands: Array<CommandInfo>;
}

/** One command of a batch. */
export interface BatchItem {
  /** The command's name. */
  command: string;
  /** Its parameters. */
  parameters?: unknown;
  /** Comes back unchanged in its reply. Without one, the reply's id is the item's index. */
  id?: unknown;
  /** Seconds of world time after which this command fails. */
  timeout?: number;
}

export interface BatchRequest {
  /** The commands, in the order that they start. A batch cannot hold another batch. */
  requests: ReadonlyArray<BatchItem>;
}

/** How each command of a batch ended. */
export interface BatchResults {
  /** One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request. */
  results: Array<any>;
}

export interface CancelRequest {
  /** The `id` of an unanswered request of this connection. */
  requestId?: unknown;
  /** A task, as a detached request, `ListTasks` or a script's own start gave it. */
  task?: TaskId;
}

/** A command that has not ended yet. */
export interface TaskInfo {
  /** Its id, for `Cancel`. */
  task: TaskId;
  /** The command's name. */
  command: string;
  /** What has to happen before it can end. */
  waitingFor: string;
  /** Frames since it started. */
  age: number;
  /** Who started it: a client, a script, or nobody for a detached task. */
  owner: string;
  /** The `id` of its request, if a client sent it. */
  requestId: any | null;
}

/** What a world is working on. */
export interface TaskList {
  /** The running tasks, oldest first. */
  tasks: Array<TaskInfo>;
  /** Requests that have not started, because a script or a load has the world. */
  queued: number;
}

/** Where a world's clock stands. */
export interface FrameReached {
  /** Frames run since the world was created. */
  frame: number;
}

export interface StepRequest {
  /** How many frames to run. By default, `1`. */
  frames?: number;
}

export interface WaitFramesRequest {
  /**
   * How many frames to wait for. With 0, a client waits for the captures and other work that hold the
   * next frame up. By default, `1`.
   */
  frames?: number;
}

export interface WaitForEventRequest {
  /** The names of the events to wait for. None means any. By default, `[]`. */
  events?: ReadonlyArray<string>;
  /** Only an event that concerns this actor. */
  actor?: ActorRef;
  /** Only an event that concerns an actor with this tag. */
  tag?: string;
  /** Gives the first match whose `seq` is greater than this, whether or not the caller has had it. */
  since?: number;
  /** Ignores everything that has happened so far. By default, `false`. */
  fresh?: boolean;
  /** The arena to look the actor's name up in. */
  arena?: ArenaId;
}

/** Something that happened. */
export interface Event {
  /** Its name. */
  event: string;
  /** The world that it happened in. */
  world: string;
  /** The frame that it happened on. */
  frame: number;
  /** Its place among that world's events, from 1. */
  seq: number;
  /** Its details. */
  data: any;
}

export interface EmitRequest {
  /** The event's name. */
  event: string;
  /** Its details: at most 64 KiB of JSON. */
  data?: unknown;
  /** An actor that it concerns, for listeners that filter by actor or tag. */
  actor?: ActorRef;
  /** The arena to look the actor's name up in. */
  arena?: ArenaId;
}

export interface ExpectErrorRequest {
  /** A part of the error's text. */
  text: string;
}

export interface ExpectQuitRequest {
  /** How much world time the game may take to quit. By default, `10`. */
  seconds?: number;
}

export interface SpawnActorRequest {
  /** What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file. */
  class: string;
  /** Where its centre goes. */
  location: Vec3Input;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
  /** Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`. */
  scale?: Vec3Input;
  /** A name that is unique in its arena. By default, one is made from the class. */
  name?: string;
  /** Tags, after those of the class. By default, `[]`. */
  tags?: ReadonlyArray<string>;
  /** An object of properties to set, by their dotted paths. */
  properties?: unknown;
  /** The arena that it belongs to. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** A new actor. */
export interface SpawnedActor {
  /** Its id. */
  actor: ActorId;
  /** Its name. */
  actorName: string;
  /** Its path, which is unique in its world. */
  actorPath: string;
}

export interface DestroyActorRequest {
  /** The actor to remove. */
  actor: ActorRef;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

/** A box along the axes. */
export interface Bounds {
  /** The corner with the lowest coordinates. */
  min: Vec3;
  /** The corner with the highest coordinates. */
  max: Vec3;
}

/** What an actor is and where. */
export interface ActorState {
  /** Its id. */
  id: ActorId;
  /** Its name, which is unique in its arena. */
  name: string;
  /** Its path, which is unique in its world. */
  path: string;
  /** Its class. */
  class: string;
  /** Its tags. */
  tags: Array<string>;
  /** Its arena, or none in the base level. */
  arena: ArenaId | null;
  /** The actor that it is attached to. */
  parent: ActorId | null;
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
  material: string | null;
  /** The properties that the query asked for, by their paths. */
  properties?: any;
}

export interface QueryStateRequest {
  /** Only actors with this tag. */
  tag?: string;
  /** Only actors of this very class, not of those that start from it; they share its tags. */
  class?: string;
  /** Only actors of this name. */
  name?: string;
  /** Dotted paths of properties to include in each state. By default, `[]`. */
  properties?: ReadonlyArray<string>;
  /** Only this arena's actors, in its coordinates. */
  arena?: ArenaId;
}

/** The actors that a query found. */
export interface ActorList {
  /** Their states, oldest first. */
  actors: Array<ActorState>;
}

export interface GetActorStateRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface GetActorLocationRequest {
  /** The actor to read. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** Where an actor is. */
export interface ActorLocation {
  /** Its location. */
  location: Vec3;
}

export interface SetActorTransformRequest {
  /** The actor to move. */
  actor: ActorRef;
  /** Where it goes. By default, it stays. */
  location?: Vec3Input;
  /** Which way it faces. By default, as before. */
  rotation?: RotatorInput;
  /** Its size, as a multiple of the class's. By default, as before. */
  scale?: Vec3Input;
  /** Lets a dynamic actor or a falling character keep its velocity. By default, `false`. */
  keepVelocity?: boolean;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface SetActorMaterialRequest {
  /** The actor to paint. */
  actor: ActorRef;
  /** A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do. */
  materialPath: string;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

export interface AttachActorRequest {
  /** The actor that is to follow. */
  actor: ActorRef;
  /** The actor to follow, in the same arena. Without one, the actor is set free where it is. */
  parent?: ActorRef;
  /** Where it sits, along the parent's own axes. By default, it stays where it is. */
  location?: Vec3Input;
  /** Which way it faces, relative to the parent. By default, as before. */
  rotation?: RotatorInput;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

export interface LoadLevelRequest {
  /** The level's path. A bare name means `/Game/Maps/NAME`. */
  levelPath: string;
  /** Decides everything random in the level. By default, the seed in use. */
  seed?: number;
}

/** The level that a world now holds. */
export interface LoadedLevel {
  /** The level's full path. */
  loadedMap: string;
}

export interface ResetLevelRequest {
  /** Decides everything random in the level. By default, the seed in use. */
  seed?: number;
}

export interface GetLevelInfoRequest {
  /** Describes this arena's level, in its coordinates. */
  arena?: ArenaId;
}

/** A named box of a level, in which things are spawned. */
export interface RegionInfo {
  /** Its name. */
  name: string;
  /** Its extent. */
  bounds: Bounds;
}

/** What a level offers. */
export interface LevelInfo {
  /** Its path. */
  levelPath: string;
  /** What its file says about it. */
  description: string;
  /** The seed in use. */
  seed: number;
  /** The box that held its actors when it was loaded. */
  bounds: Bounds;
  /** The classes that can be spawned in it, the built-in ones included. */
  classes: Array<string>;
  /** The paths of the materials that can be used in it, the built-in ones included. */
  materials: Array<string>;
  /** Its spawn regions. */
  regions: Array<RegionInfo>;
}

export interface SaveLevelRequest {
  /** Saves this arena, in its coordinates. */
  arena?: ArenaId;
}

/** A world as a level. */
export interface SavedLevel {
  /** The text of a level file. */
  level: string;
}

export interface FindSpawnPointRequest {
  /** One of the level's regions. By default, one is drawn in proportion to its area. */
  region?: string;
  /** What has to fit there. By default, `"Character"`. */
  class?: string;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** A place drawn at random. */
export interface RandomPoint {
  /** Where it is. */
  location: Vec3;
}

export interface StateHashRequest {
  /** Hashes only this arena. */
  arena?: ArenaId;
}

/** A fingerprint of a world. */
export interface HashedState {
  /** Equal for worlds in the same state. */
  hash: string;
}

/** A world as it was. */
export interface SavedState {
  /** Versioned, checksummed bytes that need no other file. */
  state: string;
}

export interface RestoreStateRequest {
  /** What `SaveState` gave, in any world or process. */
  state: string;
}

/** The value of a property, or what a method returned. */
export interface PropertyValue {
  /** The value. */
  value: any;
}

export interface GetPropertyRequest {
  /** The actor. */
  actor: ActorRef;
  /** Its dotted path, such as `mass`, `door.open` or `user.score`. */
  property: string;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface SetPropertyRequest {
  /** The actor. */
  actor: ActorRef;
  /** Its dotted path, such as `mass`, `door.open` or `user.score`. */
  property: string;
  /** The new value. Anything can be stored under `user.`. */
  value: unknown;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface CallMethodRequest {
  /** The actor. */
  actor: ActorRef;
  /** The method's name, such as a door's `Open`. */
  method: string;
  /** Its arguments: a list, or an object by name. */
  args?: unknown;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface WaitForSignalRequest {
  /** The actor. */
  actor: ActorRef;
  /** The signal's name, or a dotted path to that of a child, such as `Timer.timeout`. */
  signal: string;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

/** What a signal came with. */
export interface EmittedSignal {
  /** The list of its arguments. */
  args: any;
}

export interface DescribeClassRequest {
  /** A class. Give this or `actor`. */
  class?: string;
  /** An actor, for its class with its own values. */
  actor?: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** One property of a class. */
export interface PropertyInfo {
  /** Its dotted path. */
  name: string;
  /** What it means and which values it takes. */
  description: string;
  /** Whether `SetProperty` can change it. */
  writable: boolean;
  /** The class's or the actor's value. */
  value: any;
}

/** One method of a class. */
export interface MethodInfo {
  /** Its name. */
  name: string;
  /** What it does. */
  description: string;
  /** The names of its arguments, in order. */
  args: Array<string>;
}

/** What can be done with a class. */
export interface ClassInfo {
  /** Its name. */
  class: string;
  /** Its properties. */
  properties: Array<PropertyInfo>;
  /** Its methods. */
  methods: Array<MethodInfo>;
}

export interface MoveTowardsRequest {
  /** The actor to move, of any kind. */
  actor: ActorRef;
  /** Where to. Its Z is ignored. */
  target: Vec3Input;
  /** In cm/s. By default, `300`. */
  speed?: number;
  /** How near is near enough, in cm. By default, `5`. */
  tolerance?: number;
  /** By default, a character faces its travel and anything else keeps its rotation. */
  facing?: Facing;
  /** A direction to face instead. */
  direction?: Vec3Input;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** How a straight move ended. */
export interface MoveOutcome {
  /** Whether it came within the tolerance. */
  reached: boolean;
  /** Where the actor is now. */
  location: Vec3;
  /** The actor that blocked it. */
  hit: ActorState | null;
}

export interface SetMovementRequest {
  /** The character or wheeled base to drive. */
  actor: ActorRef;
  /** In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way. */
  velocity: Vec3Input;
  /** In degrees a second. By default, `0`. */
  yawRate?: number;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface SetVelocityRequest {
  /** A dynamic or kinematic actor. */
  actor: ActorRef;
  /** In cm/s. By default, as before. */
  velocity?: Vec3Input;
  /** In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before. */
  angularVelocity?: Vec3Input;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface AddImpulseRequest {
  /** A dynamic actor. */
  actor: ActorRef;
  /** In kg·cm/s: the velocity changes by this divided by the `mass` property. */
  impulse: Vec3Input;
  /** The point that is struck. By default, the centre of mass. */
  location?: Vec3Input;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface PickUpObjectRequest {
  /** The character. */
  actor: ActorRef;
  /** What to pick up: a dynamic actor, or one whose `pickable` property is true. */
  object: ActorRef;
  /** By default, the right hand if it is free, otherwise the left. */
  hand?: Hand;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

/** What a hand took or let go. */
export interface HandledObject {
  /** The object. */
  object: ActorId;
  /** The hand. */
  hand: Hand;
  /** Where the object is now. */
  location: Vec3;
}

export interface DropObjectRequest {
  /** The character. */
  actor: ActorRef;
  /** By default, the right hand if it holds something, otherwise the left. */
  hand?: Hand;
  /**
   * Where to let go of it; an object that would be sunk into a surface is put on top. By default,
   * beside the character.
   */
  location?: Vec3Input;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

export interface QueryNavigationPathRequest {
  /** Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down. */
  start: Vec3Input;
  /** Where to. It snaps likewise. */
  end: Vec3Input;
  /** If there is no complete path, gives one to the nearest place that can be reached. By default, `false`. */
  allowPartial?: boolean;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** A way over the floor. */
export interface NavigationPath {
  /** Its corners, both ends included. */
  points: Array<Vec3>;
  /** The sum of the distances between them, in cm. */
  length: number;
  /** Whether it stops short of the end. */
  partial: boolean;
}

export interface GetRandomReachablePointRequest {
  /** Where it has to be reachable from. */
  origin: Vec3Input;
  /** How far across from there it may be, in cm. By default, any distance. */
  radius?: number;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

export interface NavigateToLocationRequest {
  /** The character or wheeled base. */
  actor: ActorRef;
  /** Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down. */
  target: Vec3Input;
  /** In cm/s. By default, the character's `speed` property, 300; on wheels, 50. */
  speed?: number;
  /** How near to the path's end is near enough, in cm. By default, `10`. */
  acceptRadius?: number;
  /** If there is no complete path, walks to the nearest place that can be reached. By default, `false`. */
  allowPartial?: boolean;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** How a walk ended. */
export interface NavigationOutcome {
  /** Whether the character arrived at the target. False at the end of a partial path. */
  reached: boolean;
  /** Whether the path stopped short of the target. */
  partial: boolean;
  /** Where the character is now. */
  location: Vec3;
  /** The actor that kept it from going on. */
  hit: ActorState | null;
}

/** A line between two points. */
export interface Ray {
  /** Where it starts. */
  start: Vec3Input;
  /** Where it ends. */
  end: Vec3Input;
}

/** Where a ray or a swept shape meets an actor. */
export interface Hit {
  /** The actor. */
  actor: ActorId;
  /** How far it came from its start, in cm. */
  distance: number;
  /** The point on the actor's surface. */
  point: Vec3;
  /** The surface's unit normal there, on the side that was hit. */
  normal: Vec3;
}

export interface LineTraceRequest {
  /** The rays. */
  rays: ReadonlyArray<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
  /** Whether to hit what a camera sees, in place of what has collision. By default, `false`. */
  visual?: boolean;
}

/** The first thing that each ray or sweep met. */
export interface FirstHits {
  /** For each one, in order, its hit or null. */
  hits: Array<Hit | null>;
}

export interface MultiLineTraceRequest {
  /** The rays. */
  rays: ReadonlyArray<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
  /** Whether to hit what a camera sees, in place of what has collision. By default, `false`. */
  visual?: boolean;
}

/** Everything that each ray met. */
export interface AllHits {
  /** For each ray, in order, one hit for each actor, nearest first. */
  hits: Array<Array<Hit>>;
}

/** Where a fan of rays starts. */
export interface Fan {
  /** The start of all its rays. */
  location: Vec3Input;
  /** What turns `directions` for this fan. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
}

export interface FanTraceRequest {
  /** The fans. */
  fans: ReadonlyArray<Fan>;
  /** The rays of each fan, along its own axes. Their lengths do not matter. */
  directions: ReadonlyArray<Vec3Input>;
  /** How far each ray goes, in cm. */
  range: number;
  /** Gives a result for each tag, in which only actors with that tag count. By default, `[]`. */
  tags?: ReadonlyArray<string>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** The first thing that each ray met: fan by fan, then tag by tag, then direction by direction. */
export interface FanHits {
  /** Little-endian f32, in cm. It is infinity where a ray met nothing. */
  distances: string;
  /** Little-endian u64: the actor's id, or 0. */
  actors: string;
}

export interface OverlapRequest {
  /** The shape. */
  shape: ProbeShape;
  /** Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`. */
  size: Vec3Input;
  /** Its centre. */
  location: Vec3Input;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** The actors in a shape. */
export interface Overlaps {
  /** Their ids, oldest first. */
  actors: Array<ActorId>;
}

export interface ShapeTraceRequest {
  /** The shape. */
  shape: ProbeShape;
  /** Its full extent along each of its own axes, in cm. */
  size: Vec3Input;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
  /** The lines that its centre follows. */
  rays: ReadonlyArray<Ray>;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** How many cells a grid has along each of its own axes. */
export type GridCounts = [x: number, y: number, z: number];
/** How many cells a grid has along each of its own axes. */
export type GridCountsInput = readonly number[] | { x: number; y: number; z: number };

export interface QueryVoxelsRequest {
  /** The grid's centre. */
  location: Vec3Input;
  /** Which way it faces. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
  /** Its full edge lengths, in cm. */
  size: Vec3Input;
  /** Its cells along each edge; 2^26 in all at most. */
  counts: GridCountsInput;
  /** Only actors of these types. By default, all but triggers. */
  objectTypes?: ReadonlyArray<ObjectType>;
  /** Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`. */
  ignore?: ReadonlyArray<ActorRef>;
  /** Looks only at this arena, in its coordinates. */
  arena?: ArenaId;
}

/** Which cells of a grid are occupied. */
export interface VoxelGrid {
  /**
   * Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first.
   * Index 0 is at each axis's negative end.
   */
  bits: string;
  /** How many bits are set. */
  occupied: number;
}

/** A new camera. */
export interface CreatedCamera {
  /** Its actor's id. Move it, change its `camera.*` properties and destroy it like any other. */
  camera: ActorId;
}

export interface CaptureSnapshotRequest {
  /** The camera. */
  camera: ActorRef;
  /** Whether to give the lit picture. By default, `true`. */
  color?: boolean;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth?: boolean;
  /** Whether to give each pixel's actor, and each visible actor's box. By default, `false`. */
  segmentation?: boolean;
  /** The format of `color`. By default, `"png"`. */
  encoding?: ImageEncoding;
  /** For `jpeg`. By default, `90`. */
  quality?: number;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
  /** Whether to give the direction that each pixel's surface faces. By default, `false`. */
  normals?: boolean;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels?: ReadonlyArray<string>;
}

/**
 * A pinhole model, in pixels. The centre of column `u` and row `v` at depth `d` is at
 * `[d, d * (u + 0.5 - cx) / fx, -d * (v + 0.5 - cy) / fy]` along the camera's own axes.
 */
export interface Intrinsics {
  /** The focal length across. */
  fx: number;
  /** The focal length down. */
  fy: number;
  /** How far the view axis is from the left edge. By default, half the width. */
  cx: number;
  /** How far the view axis is from the top edge. By default, half the height. */
  cy: number;
}

export interface CreateCameraRequest {
  /** Where it is; with a `parent`, along the parent's own axes. */
  location: Vec3Input;
  /** Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** The horizontal field of view, in degrees. By default, `90`. */
  fov?: number;
  /** An actor to follow. */
  parent?: ActorRef;
  /** A name that is unique in its arena. */
  name?: string;
  /** The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else. */
  arena?: ArenaId;
  /** A calibrated camera's pinhole model, in place of `fov`. */
  intrinsics?: Intrinsics;
}

/** The smallest rectangle that holds an actor's visible pixels. */
export interface ImageBox {
  /** The actor. */
  actor: ActorId;
  /** Its first column. */
  x: number;
  /** Its first row. */
  y: number;
  /** How many columns. */
  width: number;
  /** How many rows. */
  height: number;
  /** How many pixels show the actor. */
  pixels: number;
  /** With `labels`: its value in `mask`. */
  label?: number;
}

/** What a camera saw on one frame. */
export interface Snapshot {
  /** The camera. */
  camera: ActorId;
  /** The frame. */
  frame: number;
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** How pixels map to directions. */
  intrinsics: Intrinsics;
  /** Where the camera was. */
  location: Vec3;
  /** Which way it looked. */
  rotation: Rotator;
  /** The format of `color`. */
  encoding: ImageEncoding;
  /** The lit picture. */
  color?: string;
  /** A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing. */
  depth?: string;
  /** The camera's `camera.far` property, in cm. */
  far: number;
  /** A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`. */
  segmentation?: string;
  /** With `segmentation` or `labels`: the visible actors, oldest first. */
  actors: Array<ActorId>;
  /** With `segmentation` or `labels`: each visible actor's box, in the order of `actors`. */
  boxes: Array<ImageBox>;
  /**
   * Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side
   * that is seen, or zeros where there is nothing.
   */
  normals?: string;
  /** A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them. */
  mask?: string;
}

export interface CaptureSnapshotsRequest {
  /** The cameras. */
  cameras: ReadonlyArray<ActorRef>;
  /** Whether to give the lit picture. By default, `true`. */
  color?: boolean;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth?: boolean;
  /** Whether to give each pixel's actor, and each visible actor's box. By default, `false`. */
  segmentation?: boolean;
  /** The format of `color`. By default, `"png"`. */
  encoding?: ImageEncoding;
  /** For `jpeg`. By default, `90`. */
  quality?: number;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
  /** Whether to give the direction that each pixel's surface faces. By default, `false`. */
  normals?: boolean;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels?: ReadonlyArray<string>;
}

/** What several cameras saw on one frame. */
export interface SnapshotList {
  /** One for each camera, in order. */
  snapshots: Array<Snapshot>;
}

export interface CaptureBatchRequest {
  /** The cameras, which must all have one size. */
  cameras: ReadonlyArray<ActorRef>;
  /** Whether to give the lit pictures. By default, `true`. */
  color?: boolean;
  /** Whether to give each pixel's depth. By default, `false`. */
  depth?: boolean;
  /** Classes or tags, to give a `mask` of. The first that an actor has is its label. */
  labels?: ReadonlyArray<string>;
}

/** What several cameras saw on one frame. Each buffer has one picture after another, top row first. */
export interface PictureBatch {
  /** How many pictures. */
  count: number;
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** Three bytes a pixel, RGB. */
  color?: string;
  /** A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing. */
  depth?: string;
  /** A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them. */
  mask?: string;
}

/** Where an arena's origin is in the world. */
export interface Anchor {
  /** The point. */
  location: Vec3Input;
  /** Which way its axes point. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
}

export interface LoadArenaRequest {
  /** The level's path. A bare name means `/Game/Maps/NAME`. */
  levelPath: string;
  /** Where it goes. */
  anchor: Anchor;
  /** Whether queries and cameras outside it see it. By default, `true`. */
  visible?: boolean;
  /** Decides everything random in it. By default, one is drawn from the world's seed. */
  seed?: number;
  /** Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`. */
  background?: boolean;
}

/** A new arena. */
export interface LoadedArena {
  /** Its id. */
  arena: ArenaId;
}

export interface ResetArenaRequest {
  /** The arena. */
  arena: ArenaId;
  /** Decides everything random in it. By default, the seed in use. */
  seed?: number;
}

export interface DestroyArenaRequest {
  /** The arena. */
  arena: ArenaId;
}

export interface SetArenaVisibleRequest {
  /** The arena. */
  arena: ArenaId;
  /** Whether queries and cameras outside it see it. */
  visible: boolean;
}

/** A place and a direction. */
export interface Placement {
  /** The point. */
  location: Vec3;
  /** The orientation. */
  rotation: Rotator;
}

/** One arena of a world. */
export interface ArenaInfo {
  /** Its id. */
  arena: ArenaId;
  /** The path of its level. */
  levelPath: string;
  /** Where its origin is in the world. */
  anchor: Placement;
  /** Whether queries and cameras outside it see it. */
  visible: boolean;
  /** The seed in use. */
  seed: number;
  /** How many actors it has. */
  actorCount: number;
  /** The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint. */
  bounds: Bounds;
}

/** The arenas of a world. */
export interface ArenaList {
  /** Each one, oldest first. */
  arenas: Array<ArenaInfo>;
}

export interface LocalToWorldRequest {
  /** The arena. */
  arena: ArenaId;
  /** A point in the arena's coordinates. */
  location: Vec3Input;
  /** A rotation in the arena's coordinates. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
}

export interface WorldToLocalRequest {
  /** The arena. */
  arena: ArenaId;
  /** A point in the world's coordinates. */
  location: Vec3Input;
  /** A rotation in the world's coordinates. By default, `[0,0,0]`. */
  rotation?: RotatorInput;
}

/** A stored file. */
export interface AssetInfo {
  /** To use as a `levelPath`, a `class` or a `texture`. */
  path: string;
  /** Its size in bytes. */
  size: number;
}

/** What can be loaded. */
export interface AssetList {
  /** The paths of the built-in levels, and of those given on the command line. */
  levels: Array<string>;
  /** The paths of the built-in textures. */
  textures: Array<string>;
  /** The uploaded files. */
  uploads: Array<AssetInfo>;
}

/** How fast a pointer moves, from -1 to 1 along each axis. */
export type Pointer = [x: number, y: number];
/** How fast a pointer moves, from -1 to 1 along each axis. */
export type PointerInput = readonly number[] | { x: number; y: number };

export interface SendInputRequest {
  /** An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own. */
  action?: string;
  /** A key, such as `W` or `Space`. */
  key?: string;
  /** A pointer's movement. Its X turns the player. */
  pointer?: PointerInput;
  /** Typed text. */
  text?: string;
  /** False lets go of the action or key. By default, `true`. */
  pressed?: boolean;
  /** How far the action or key is pressed; negative reverses a movement. By default, `1`. */
  value?: number;
  /** Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`. */
  player?: number;
  /** The arena whose player is meant. */
  arena?: ArenaId;
}

export interface GetInputRequest {
  /** Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`. */
  player?: number;
  /** The arena whose player is meant. */
  arena?: ArenaId;
}

/** What a player holds. */
export interface InputState {
  /** The character that the player drives. */
  actor: ActorId | null;
  /** An object of the held actions' values, by name. */
  actions: any;
  /** An object of the held keys' values, by name. */
  keys: any;
  /** The pointer's movement. */
  pointer: Pointer;
  /** The latest text. */
  text: string;
}

/** A point of the game's window, in pixels from its top left. */
export type ScreenPoint = [x: number, y: number];
/** A point of the game's window, in pixels from its top left. */
export type ScreenPointInput = readonly number[] | { x: number; y: number };

export interface SendMouseRequest {
  /** Where the mouse goes first. */
  point?: ScreenPointInput;
  /** The button to hold or let go. */
  button?: MouseButton;
  /** False lets go of the button. By default, `true`. */
  pressed?: boolean;
  /** Notches of the wheel downwards. Negative is up. By default, `0`. */
  down?: number;
  /** Notches to the right. Negative is left. By default, `0`. */
  right?: number;
}

export interface SendTouchRequest {
  /** Where the finger is. */
  point: ScreenPointInput;
  /** False lifts it. By default, `true`. */
  pressed?: boolean;
  /** Which finger. By default, `0`. */
  finger?: number;
}

export interface SendGamepadRequest {
  /**
   * `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
   * `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
   */
  button?: string;
  /** `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive. */
  axis?: string;
  /** False lets go of the button, or centres the axis. By default, `true`. */
  pressed?: boolean;
  /** How far the axis is pushed. By default, `1`. */
  value?: number;
  /** Which gamepad. By default, `0`. */
  player?: number;
}

/** An actor that is more than scenery. */
export interface PlayActor {
  /** Its id. */
  id: ActorId;
  /** Its name or path, unless the engine has made that up anew for this run. */
  name: string | null;
  /** Its class. */
  class: string;
  /** Where it is, if it is anywhere. */
  location: Vec3 | null;
  /** Whether `PickUpObject` may take it. */
  carriable: boolean;
  /** Whether it is attached to another. */
  carried: boolean;
  /** An object of the small values that say what state it is in. */
  variables: any;
}

/** What a player can do now, and among what. */
export interface PlayInfo {
  /** The path of the level that runs. */
  level: string;
  /** The actor that input seems to drive. */
  player: ActorId | null;
  /** Whether that lives in 2D, where down is +Y. */
  planar: boolean;
  /** The way that "forward" or "up" seems to move it. */
  forward: Vec3;
  /** The actions that `SendInput` takes. */
  actions: Array<string>;
  /** Those of them that also take a negative value. */
  axes: Array<string>;
  /** The keys that the game seems to read. */
  keys: Array<string>;
  /** The window's size, if the game seems to read the mouse. */
  mouse: ScreenPoint | null;
  /** Oldest first. */
  actors: Array<PlayActor>;
}

export interface ConsoleCommandRequest {
  /** A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them. */
  cmd: string;
}

/** What a console command printed. */
export interface ConsoleOutput {
  /** The text. */
  output: string;
  /** For `stat fps`: frames per second of real time, lately. */
  fps?: number;
  /** For `stat fps`: the average while frames ran. */
  avg_fps?: number;
  /** For `HighResScreenshot`: the file that was written. */
  path?: string;
}

/** A rectangle of the window. */
export interface ScreenRect {
  /** Its left side. */
  x: number;
  /** Its top. */
  y: number;
  /** Its width. */
  width: number;
  /** Its height. */
  height: number;
}

/** Picks the elements that match every field given. */
export interface UiFilter {
  /** Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`. */
  role?: string;
  /** The text that it shows. */
  text?: string;
  /** What it is called for the player. */
  label?: string;
  /** Its node's name. */
  name?: string;
  /** Its path, or the last steps of that. */
  path?: string;
  /** Only those that are visible, or only those that are not. */
  visible?: boolean;
  /** How `text` and `label` are compared. By default, `"contains"`. */
  compare?: TextMatch;
  /** Only this one of the matches, from 0. The last is -1. */
  nth?: number;
}

/** A control, or an item of a list, a tree, a tab bar or a menu. */
export interface UiElement {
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
  value: any;
  /** Whether a player can see it, or can scroll to it. */
  visible: boolean;
  /** Whether it takes input. */
  enabled: boolean;
  /** Whether keys go to it. */
  focused: boolean;
  /** Where it is. */
  rect: ScreenRect;
  /** The actor that it is, if it is one. */
  actor: ActorId | null;
}

export interface QueryUiRequest {
  /** Only those that show this text. */
  text?: string;
  /** Only those of this ARIA role. */
  role?: string;
  /** Only those whose node has this name. */
  name?: string;
  /** Only those that are visible, or only those that are not. */
  visible?: boolean;
  /** Only those that this picks. */
  element?: UiFilter;
  /** Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
}

/** The elements that a query found. */
export interface UiElements {
  /** In the order of the game's tree. */
  elements: Array<UiElement>;
  /** If there are none, the few that come nearest. */
  nearest: Array<UiElement>;
}

export interface ClickRequest {
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point?: ScreenPointInput;
  /** Which button. By default, `"left"`. */
  button?: MouseButton;
  /** 2 is a double click. By default, `1`. */
  count?: number;
  /** Taps with a finger instead. By default, `false`. */
  touch?: boolean;
}

export interface HoverRequest {
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point?: ScreenPointInput;
}

export interface FillRequest {
  /** What the field is to hold. */
  text: string;
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point?: ScreenPointInput;
}

export interface DragRequest {
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point?: ScreenPointInput;
  /** The element to drop on. Give this, `to-point` or `by`. */
  toElement?: UiFilter;
  /** What that is within. By default, `[]`. */
  toInside?: ReadonlyArray<UiFilter>;
  /** The point to drop on. */
  toPoint?: ScreenPointInput;
  /** How far to drag. */
  by?: ScreenPointInput;
  /** The frames that the way takes. By default, `10`. */
  frames?: number;
  /** Which button is held. By default, `"left"`. */
  button?: MouseButton;
  /** Drags with a finger instead. By default, `false`. */
  touch?: boolean;
}

export interface ScrollRequest {
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
  /** Without an element, a point of the window. With one, a point from its top left in place of its middle. */
  point?: ScreenPointInput;
  /** Notches of the wheel downwards. Negative is up. By default, `0`. */
  down?: number;
  /** Notches to the right. Negative is left. By default, `0`. */
  right?: number;
}

export interface FocusRequest {
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
}

export interface PressKeysRequest {
  /** A key, such as `Enter`, or a chord, such as `Control+A`. */
  keys: string;
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
}

export interface TypeTextRequest {
  /** What to type. A line break is `Enter`. */
  text: string;
  /** The element. */
  element?: UiFilter;
  /** What the element is within, outermost first. By default, `[]`. */
  inside?: ReadonlyArray<UiFilter>;
  /** Seconds of world time to wait for the element at most. By default, `10`. */
  within?: number;
}

export interface ScreenshotRequest {
  /** Only this part of the window. */
  clip?: ScreenRect;
}

/** What the player sees. */
export interface ScreenPicture {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** A PNG. */
  color: string;
}

export interface CreateJointRequest {
  /** How it lets the actor move. */
  kind: JointKind;
  /** The actor that it holds. This or `other` must be dynamic. */
  actor: ActorRef;
  /** What it holds the actor to. By default, the world. */
  other?: ActorRef;
  /** The point where it is. */
  anchor: Vec3Input;
  /** The direction that it turns about or slides along. By default, up, where a positive position adds yaw. */
  axis?: Vec3Input;
  /** The position that a hinge or a slider has now, in degrees or cm. By default, `0`. */
  position?: number;
  /** Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing. */
  limits?: ReadonlyArray<number>;
  /** The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`. */
  damping?: number;
  /** It breaks when its `reaction` is greater than this force. */
  breakForce?: number;
  /** Whether the two actors still collide with each other. By default, `false`. */
  collide?: boolean;
  /** A name that no actor of the level or arena has. By default, one is made up. */
  name?: string;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** A new joint. */
export interface CreatedJoint {
  /** Its id. A joint is also an actor, of the class `Joint`. */
  joint: ActorId;
  /** Its name. */
  name: string;
}

export interface SetJointMotorRequest {
  /** A hinge or a slider. */
  joint: ActorRef;
  /** The position to go to and hold, in degrees or cm. */
  position?: number;
  /**
   * The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by
   * default that of a robot's file, or else 360 degrees or 200 cm a second.
   */
  velocity?: number;
  /** The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs. */
  maxForce?: number;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

export interface SetJointPositionRequest {
  /** A hinge or a slider. */
  joint: ActorRef;
  /** In degrees or cm, within its limits. */
  position: number;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

export interface SolveIkRequest {
  /** A link at the end of a chain of joints. */
  actor: ActorRef;
  /** Where it is to be. */
  location: Vec3Input;
  /** Which way it is to face. By default, any. */
  rotation?: RotatorInput;
  /** The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`. */
  offset?: Vec3Input;
  /** Also sets the motors, to arrive together after about so many seconds. */
  driveSeconds?: number;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** A position for a joint. */
export interface JointPosition {
  /** Its id. */
  joint: ActorId;
  /** Its name. */
  name: string;
  /** In degrees or cm. */
  position: number;
}

/** The nearest that a chain gets to a goal. */
export interface IkSolution {
  /** Its hinges and sliders, from the base outwards. */
  joints: Array<JointPosition>;
  /** Whether that is within 0.1 mm and 0.02 degrees. */
  reached: boolean;
  /** How far it stays from `location`, in cm. */
  distance: number;
  /** How far it stays from `rotation`, in degrees. */
  angle: number;
}

export interface GetJointStateRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** How a joint stands. */
export interface JointState {
  /**
   * In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its
   * axis has swung.
   */
  position: number;
  /** In degrees or cm a second. */
  velocity: number;
  /**
   * The torque or force that its motor, damping and limits put on the actor, about or along the axis. For
   * a fixed or a ball joint, the size of `reaction`.
   */
  force: number;
  /** The force with which it holds the actor at the anchor. */
  reaction: Vec3;
  /** Whether it has broken, and holds nothing any more. */
  broken: boolean;
}

export interface DestroyJointRequest {
  /** The joint. */
  joint: ActorRef;
  /** The arena to look a name up in. */
  arena?: ArenaId;
}

export interface ListJointsRequest {
  /** Only the joints of this actor, or of this robot. */
  actor?: ActorRef;
  /** Only those of this arena, which is also where a name is looked up. */
  arena?: ArenaId;
}

/** One joint of a list. */
export interface JointInfo {
  /** Its id. */
  joint: ActorId;
  /** Its name. */
  name: string;
  /** How it lets the actor move. */
  kind: JointKind;
  /** The actor that it holds. */
  actor: ActorId;
  /** What it holds that to, unless it is the world. */
  other: ActorId | null;
  /** As `GetJointState` gives it. */
  position: number;
  /** Its lowest and highest position, if it has such. */
  limits: Array<number> | null;
  /** Whether it has broken. */
  broken: boolean;
}

/** Some joints. */
export interface JointList {
  /** Oldest first. */
  joints: Array<JointInfo>;
}

export interface GetContactsRequest {
  /** Any actor. Only a dynamic one touches anything, or is touched. */
  actor: ActorRef;
  /** The arena to look a name up in. Coordinates are then local to that arena. */
  arena?: ArenaId;
}

/** A point where an actor is touched. */
export interface ContactPoint {
  /** What touches it. */
  other: ActorId;
  /** Where. */
  point: Vec3;
  /** Of the other's surface. */
  normal: Vec3;
  /** On the actor, friction included. */
  force: Vec3;
}

/** Where an actor is touched. */
export interface ContactList {
  /** Each point. */
  contacts: Array<ContactPoint>;
  /** The sum of their forces. */
  force: Vec3;
}

export interface GetActorPosesRequest {
  /** The actors to read. */
  actors: ArrayLike<ActorId | Actor>;
  /** Whether to give `rotations`, which take many times as long as the rest. By default, `false`. */
  rotations?: boolean;
  /** Whether to give `velocities`. By default, `false`. */
  velocities?: boolean;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local?: boolean;
}

/** Where some actors are, in the order that they were asked for. */
export interface ActorPoses {
  /** X, Y and Z for each. */
  locations: Float64Array;
  /** X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`. */
  quaternions: Float64Array;
  /** Pitch, yaw and roll for each. It is empty unless it was asked for. */
  rotations: Float64Array;
  /** X, Y and Z for each, in cm/s. It is empty unless it was asked for. */
  velocities: Float64Array;
}

export interface SetActorPosesRequest {
  /** The actors to move. */
  actors: ArrayLike<ActorId | Actor>;
  /** X, Y and Z for each. By default, they stay. */
  locations?: ArrayLike<number>;
  /** X, Y, Z and W for each. By default, they face as before. */
  quaternions?: ArrayLike<number>;
  /** Pitch, yaw and roll for each, in place of `quaternions`. */
  rotations?: ArrayLike<number>;
  /** Lets dynamic actors and falling characters keep their velocities. By default, `false`. */
  keepVelocity?: boolean;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local?: boolean;
}

export interface SetActorVelocitiesRequest {
  /** Characters, or dynamic or kinematic actors. */
  actors: ArrayLike<ActorId | Actor>;
  /** X, Y and Z for each, in cm/s. By default, as before. */
  velocities?: ArrayLike<number>;
  /** X, Y and Z for each, in degrees a second. By default, as before. */
  angularVelocities?: ArrayLike<number>;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local?: boolean;
}

export interface MoveActorsRequest {
  /** The actors to move, each of them once. */
  actors: ArrayLike<ActorId | Actor>;
  /** X, Y and Z for each. Z is ignored. */
  targets: ArrayLike<number>;
  /** In cm/s. By default, `300`. */
  speed?: number;
  /** How near is near enough, in cm. By default, `5`. */
  tolerance?: number;
  /** By default, a character faces its travel and anything else keeps its rotation. */
  facing?: Facing;
  /** Whether each actor's numbers are in the coordinates of its own arena. By default, `false`. */
  local?: boolean;
}

/** How each of some straight moves ended. */
export interface MoveOutcomes {
  /** For each, whether it came within the tolerance. */
  reached: Array<boolean>;
  /** X, Y and Z for each: where it was as its move ended. */
  locations: Float64Array;
  /** For each, the actor that blocked it, or 0. */
  hits: Array<ActorId>;
}

/** What `world.call` takes and gives for each command. */
export interface Commands {
  Hello: { parameters: HelloRequest; result: Greeting };
  Ping: { parameters: Record<string, never>; result: object };
  ListCommands: { parameters: Record<string, never>; result: CommandList };
  Batch: { parameters: BatchRequest; result: BatchResults };
  Cancel: { parameters: CancelRequest; result: object };
  ListTasks: { parameters: Record<string, never>; result: TaskList };
  Step: { parameters: StepRequest; result: FrameReached };
  WaitFrames: { parameters: WaitFramesRequest; result: FrameReached };
  PauseScript: { parameters: Record<string, never>; result: object };
  WaitForEvent: { parameters: WaitForEventRequest; result: Event };
  Emit: { parameters: EmitRequest; result: object };
  ExpectError: { parameters: ExpectErrorRequest; result: object };
  ExpectQuit: { parameters: ExpectQuitRequest; result: object };
  SpawnActor: { parameters: SpawnActorRequest; result: SpawnedActor };
  DestroyActor: { parameters: DestroyActorRequest; result: object };
  QueryState: { parameters: QueryStateRequest; result: ActorList };
  GetActorState: { parameters: GetActorStateRequest; result: ActorState };
  GetActorLocation: { parameters: GetActorLocationRequest; result: ActorLocation };
  SetActorTransform: { parameters: SetActorTransformRequest; result: object };
  SetActorMaterial: { parameters: SetActorMaterialRequest; result: object };
  AttachActor: { parameters: AttachActorRequest; result: object };
  LoadLevel: { parameters: LoadLevelRequest; result: LoadedLevel };
  ResetLevel: { parameters: ResetLevelRequest; result: object };
  GetLevelInfo: { parameters: GetLevelInfoRequest; result: LevelInfo };
  SaveLevel: { parameters: SaveLevelRequest; result: SavedLevel };
  FindSpawnPoint: { parameters: FindSpawnPointRequest; result: RandomPoint };
  StateHash: { parameters: StateHashRequest; result: HashedState };
  SaveState: { parameters: Record<string, never>; result: SavedState };
  RestoreState: { parameters: RestoreStateRequest; result: object };
  GetProperty: { parameters: GetPropertyRequest; result: PropertyValue };
  SetProperty: { parameters: SetPropertyRequest; result: PropertyValue };
  CallMethod: { parameters: CallMethodRequest; result: PropertyValue };
  WaitForSignal: { parameters: WaitForSignalRequest; result: EmittedSignal };
  DescribeClass: { parameters: DescribeClassRequest; result: ClassInfo };
  MoveTowards: { parameters: MoveTowardsRequest; result: MoveOutcome };
  SetMovement: { parameters: SetMovementRequest; result: object };
  SetVelocity: { parameters: SetVelocityRequest; result: object };
  AddImpulse: { parameters: AddImpulseRequest; result: object };
  PickUpObject: { parameters: PickUpObjectRequest; result: HandledObject };
  DropObject: { parameters: DropObjectRequest; result: HandledObject };
  QueryNavigationPath: { parameters: QueryNavigationPathRequest; result: NavigationPath };
  GetRandomReachablePoint: { parameters: GetRandomReachablePointRequest; result: RandomPoint };
  NavigateToLocation: { parameters: NavigateToLocationRequest; result: NavigationOutcome };
  LineTrace: { parameters: LineTraceRequest; result: FirstHits };
  MultiLineTrace: { parameters: MultiLineTraceRequest; result: AllHits };
  FanTrace: { parameters: FanTraceRequest; result: FanHits };
  Overlap: { parameters: OverlapRequest; result: Overlaps };
  ShapeTrace: { parameters: ShapeTraceRequest; result: FirstHits };
  QueryVoxels: { parameters: QueryVoxelsRequest; result: VoxelGrid };
  CreateCamera: { parameters: CreateCameraRequest; result: CreatedCamera };
  CaptureSnapshot: { parameters: CaptureSnapshotRequest; result: Snapshot };
  CaptureSnapshots: { parameters: CaptureSnapshotsRequest; result: SnapshotList };
  CaptureBatch: { parameters: CaptureBatchRequest; result: PictureBatch };
  LoadArena: { parameters: LoadArenaRequest; result: LoadedArena };
  ResetArena: { parameters: ResetArenaRequest; result: object };
  DestroyArena: { parameters: DestroyArenaRequest; result: object };
  SetArenaVisible: { parameters: SetArenaVisibleRequest; result: object };
  ListArenas: { parameters: Record<string, never>; result: ArenaList };
  LocalToWorld: { parameters: LocalToWorldRequest; result: Placement };
  WorldToLocal: { parameters: WorldToLocalRequest; result: Placement };
  ListAssets: { parameters: Record<string, never>; result: AssetList };
  SendInput: { parameters: SendInputRequest; result: object };
  GetInput: { parameters: GetInputRequest; result: InputState };
  SendMouse: { parameters: SendMouseRequest; result: object };
  SendTouch: { parameters: SendTouchRequest; result: object };
  SendGamepad: { parameters: SendGamepadRequest; result: object };
  DescribePlay: { parameters: Record<string, never>; result: PlayInfo };
  ConsoleCommand: { parameters: ConsoleCommandRequest; result: ConsoleOutput };
  QueryUi: { parameters: QueryUiRequest; result: UiElements };
  Click: { parameters: ClickRequest; result: object };
  Hover: { parameters: HoverRequest; result: object };
  Fill: { parameters: FillRequest; result: object };
  Drag: { parameters: DragRequest; result: object };
  Scroll: { parameters: ScrollRequest; result: object };
  Focus: { parameters: FocusRequest; result: object };
  PressKeys: { parameters: PressKeysRequest; result: object };
  TypeText: { parameters: TypeTextRequest; result: object };
  Screenshot: { parameters: ScreenshotRequest; result: ScreenPicture };
  CreateJoint: { parameters: CreateJointRequest; result: CreatedJoint };
  SetJointMotor: { parameters: SetJointMotorRequest; result: object };
  SetJointPosition: { parameters: SetJointPositionRequest; result: object };
  SolveIk: { parameters: SolveIkRequest; result: IkSolution };
  GetJointState: { parameters: GetJointStateRequest; result: JointState };
  DestroyJoint: { parameters: DestroyJointRequest; result: object };
  ListJoints: { parameters: ListJointsRequest; result: JointList };
  GetContacts: { parameters: GetContactsRequest; result: ContactList };
  GetActorPoses: { parameters: GetActorPosesRequest; result: ActorPoses };
  SetActorPoses: { parameters: SetActorPosesRequest; result: object };
  SetActorVelocities: { parameters: SetActorVelocitiesRequest; result: object };
  MoveActors: { parameters: MoveActorsRequest; result: MoveOutcomes };
}

/** Each command, as a method of `world`. */
export interface WorldCommands {
  /** Tells which protocol version and capabilities the server has. Sending it is optional. */
  hello(parameters?: HelloRequest, options?: CallOptions): Task<Greeting>;
  /** Answers at once, even while a script keeps the world busy. */
  ping(parameters?: Record<string, never>, options?: CallOptions): Task<object>;
  /** Lists the commands that this world understands, with their schemas. */
  listCommands(parameters?: Record<string, never>, options?: CallOptions): Task<CommandList>;
  /**
   * Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
   * none of the others.
   */
  batch(parameters: BatchRequest, options?: CallOptions): Task<BatchResults>;
  /** Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`. */
  cancel(parameters?: CancelRequest, options?: CallOptions): Task<object>;
  /** Lists this world's running tasks and what each waits for. Ask this when a call seems stuck. */
  listTasks(parameters?: Record<string, never>, options?: CallOptions): Task<TaskList>;
  /**
   * Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
   * While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
   */
  step(parameters?: StepRequest, options?: CallOptions): Task<FrameReached>;
  /** Waits until frames have run. Under the manual clock, somebody else has to step them. */
  waitFrames(parameters?: WaitFramesRequest, options?: CallOptions): Task<FrameReached>;
  /**
   * Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
   * JavaScript and Python call it `world.pause()`.
   */
  pauseScript(parameters?: Record<string, never>, options?: CallOptions): Task<object>;
  /**
   * Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
   * It looks back to the caller's first command in this world, or to the last level load or reset, so
   * acting first and waiting afterwards misses nothing.
   */
  waitForEvent(parameters?: WaitForEventRequest, options?: CallOptions): Task<Event>;
  /** Reports an event of the caller's own to everyone who listens in this world. */
  emit(parameters: EmitRequest, options?: CallOptions): Task<object>;
  /**
   * Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
   * at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
   */
  expectError(parameters: ExpectErrorRequest, options?: CallOptions): Task<object>;
  /**
   * Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
   * before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
   */
  expectQuit(parameters?: ExpectQuitRequest, options?: CallOptions): Task<object>;
  /** Adds an actor to the world. */
  spawnActor(parameters: SpawnActorRequest, options?: CallOptions): Task<SpawnedActor>;
  /** Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on. */
  destroyActor(parameters: DestroyActorRequest, options?: CallOptions): Task<object>;
  /** Lists the actors that match every filter given. */
  queryState(parameters?: QueryStateRequest, options?: CallOptions): Task<ActorList>;
  /** Reads one actor's state. */
  getActorState(parameters: GetActorStateRequest, options?: CallOptions): Task<ActorState>;
  /** Reads where an actor is. */
  getActorLocation(parameters: GetActorLocationRequest, options?: CallOptions): Task<ActorLocation>;
  /** Puts an actor somewhere at once, whatever is in the way. */
  setActorTransform(parameters: SetActorTransformRequest, options?: CallOptions): Task<object>;
  /** Gives every part of an actor one material, and clears its `color` and `texture` properties. */
  setActorMaterial(parameters: SetActorMaterialRequest, options?: CallOptions): Task<object>;
  /** Makes an actor follow another. It blocks nothing while it is attached. */
  attachActor(parameters: AttachActorRequest, options?: CallOptions): Task<object>;
  /**
   * Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
   * and earlier ids give `STALE_ID`. If it fails, the old level goes on.
   */
  loadLevel(parameters: LoadLevelRequest, options?: CallOptions): Task<LoadedLevel>;
  /**
   * Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
   * earlier ids give `STALE_ID`.
   */
  resetLevel(parameters?: ResetLevelRequest, options?: CallOptions): Task<object>;
  /** Describes the level: its classes, materials and spawn regions. */
  getLevelInfo(parameters?: GetLevelInfoRequest, options?: CallOptions): Task<LevelInfo>;
  /**
   * Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
   * no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
   */
  saveLevel(parameters?: SaveLevelRequest, options?: CallOptions): Task<SavedLevel>;
  /**
   * Draws a location in a spawn region at which an actor of a class stands on the floor and touches
   * nothing else. Fails with `NOT_FOUND` if the region is full.
   */
  findSpawnPoint(parameters?: FindSpawnPointRequest, options?: CallOptions): Task<RandomPoint>;
  /**
   * Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
   * streams are left out.
   */
  stateHash(parameters?: StateHashRequest, options?: CallOptions): Task<HashedState>;
  /**
   * Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
   * scripts' memories are not saved. The world goes on as if nothing had happened.
   */
  saveState(parameters?: Record<string, never>, options?: CallOptions): Task<SavedState>;
  /**
   * Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
   * The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
   * stays as it is.
   */
  restoreState(parameters: RestoreStateRequest, options?: CallOptions): Task<object>;
  /** Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`). */
  getProperty(parameters: GetPropertyRequest, options?: CallOptions): Task<PropertyValue>;
  /** Writes a property, and returns what it now is. */
  setProperty(parameters: SetPropertyRequest, options?: CallOptions): Task<PropertyValue>;
  /** Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile. */
  callMethod(parameters: CallMethodRequest, options?: CallOptions): Task<PropertyValue>;
  /** Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first. */
  waitForSignal(parameters: WaitForSignalRequest, options?: CallOptions): Task<EmittedSignal>;
  /** Lists the properties and methods of a class or an actor. */
  describeClass(parameters?: DescribeClassRequest, options?: CallOptions): Task<ClassInfo>;
  /**
   * Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
   * result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
   * over the actor, or the actor ends.
   */
  moveTowards(parameters: MoveTowardsRequest, options?: CallOptions): Task<MoveOutcome>;
  /**
   * Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
   * falls. Its running move ends with `ABORTED`.
   */
  setMovement(parameters: SetMovementRequest, options?: CallOptions): Task<object>;
  /**
   * Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
   * through anything, until changed. Its running move ends with `ABORTED`.
   */
  setVelocity(parameters: SetVelocityRequest, options?: CallOptions): Task<object>;
  /** Strikes a dynamic actor. */
  addImpulse(parameters: AddImpulseRequest, options?: CallOptions): Task<object>;
  /**
   * Walks a character until an object is within its reach and sight, and puts the object in its hand.
   * Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
   */
  pickUpObject(parameters: PickUpObjectRequest, options?: CallOptions): Task<HandledObject>;
  /**
   * Lets go of a carried object, after walking to within reach of `location`. Fails with
   * `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
   */
  dropObject(parameters: DropObjectRequest, options?: CallOptions): Task<HandledObject>;
  /** Plans a path. Fails with `NOT_FOUND` if there is none. */
  queryNavigationPath(parameters: QueryNavigationPathRequest, options?: CallOptions): Task<NavigationPath>;
  /** Draws a point on the floor that a character can walk to, evenly by area. */
  getRandomReachablePoint(parameters: GetRandomReachablePointRequest, options?: CallOptions): Task<RandomPoint>;
  /**
   * Walks a character along a path: over ramps and stairs, and round other characters and loose things.
   * One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
   * there is no path, and with `ABORTED` when a newer move takes over.
   */
  navigateToLocation(parameters: NavigateToLocationRequest, options?: CallOptions): Task<NavigationOutcome>;
  /**
   * Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
   * starts inside.
   */
  lineTrace(parameters: LineTraceRequest, options?: CallOptions): Task<FirstHits>;
  /** Finds every actor along each ray, passing through them all. */
  multiLineTrace(parameters: MultiLineTraceRequest, options?: CallOptions): Task<AllHits>;
  /**
   * Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
   * several times as fast.
   */
  fanTrace(parameters: FanTraceRequest, options?: CallOptions): Task<FanHits>;
  /** Finds the actors that reach into a shape. Merely touching it does not count. */
  overlap(parameters: OverlapRequest, options?: CallOptions): Task<Overlaps>;
  /** Slides a shape along each ray, and finds the first actor that would stop it. */
  shapeTrace(parameters: ShapeTraceRequest, options?: CallOptions): Task<FirstHits>;
  /**
   * Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
   * cell passes through it.
   */
  queryVoxels(parameters: QueryVoxelsRequest, options?: CallOptions): Task<VoxelGrid>;
  /** Adds a camera. */
  createCamera(parameters: CreateCameraRequest, options?: CallOptions): Task<CreatedCamera>;
  /** Takes a picture of the world as it is now. It takes no world time. */
  captureSnapshot(parameters: CaptureSnapshotRequest, options?: CallOptions): Task<Snapshot>;
  /** Takes a picture with each of several cameras, on one frame and in parallel. */
  captureSnapshots(parameters: CaptureSnapshotsRequest, options?: CallOptions): Task<SnapshotList>;
  /** Takes a picture with each of several cameras, on one frame and in parallel, into one buffer. */
  captureBatch(parameters: CaptureBatchRequest, options?: CallOptions): Task<PictureBatch>;
  /** Adds a copy of a level to the world. It takes no world time. */
  loadArena(parameters: LoadArenaRequest, options?: CallOptions): Task<LoadedArena>;
  /**
   * Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
   * ids, and their moves end with `ABORTED`. Nothing outside it changes.
   */
  resetArena(parameters: ResetArenaRequest, options?: CallOptions): Task<object>;
  /** Removes an arena and its actors. */
  destroyArena(parameters: DestroyArenaRequest, options?: CallOptions): Task<object>;
  /** Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it. */
  setArenaVisible(parameters: SetArenaVisibleRequest, options?: CallOptions): Task<object>;
  /** Lists the arenas, hidden ones included. */
  listArenas(parameters?: Record<string, never>, options?: CallOptions): Task<ArenaList>;
  /** Converts from an arena's coordinates to the world's. */
  localToWorld(parameters: LocalToWorldRequest, options?: CallOptions): Task<Placement>;
  /** Converts from the world's coordinates to an arena's. */
  worldToLocal(parameters: WorldToLocalRequest, options?: CallOptions): Task<Placement>;
  /** Lists the built-in levels and textures, and the uploaded files. */
  listAssets(parameters?: Record<string, never>, options?: CallOptions): Task<AssetList>;
  /**
   * Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
   * frame at least.
   */
  sendInput(parameters?: SendInputRequest, options?: CallOptions): Task<object>;
  /** Reads a player's inputs, for a script that gives them a meaning of its own. */
  getInput(parameters?: GetInputRequest, options?: CallOptions): Task<InputState>;
  /**
   * Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
   * until changed, and for a frame at least.
   */
  sendMouse(parameters?: SendMouseRequest, options?: CallOptions): Task<object>;
  /** Puts a finger on the screen, drags it or lifts it, when the next frame starts. */
  sendTouch(parameters: SendTouchRequest, options?: CallOptions): Task<object>;
  /** Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least. */
  sendGamepad(parameters?: SendGamepadRequest, options?: CallOptions): Task<object>;
  /** Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this. */
  describePlay(parameters?: Record<string, never>, options?: CallOptions): Task<PlayInfo>;
  /** Runs a console command. */
  consoleCommand(parameters: ConsoleCommandRequest, options?: CallOptions): Task<ConsoleOutput>;
  /** Lists the elements that match every filter given. */
  queryUi(parameters?: QueryUiRequest, options?: CallOptions): Task<UiElements>;
  /** Clicks an element or a point. */
  click(parameters?: ClickRequest, options?: CallOptions): Task<object>;
  /** Moves the mouse onto an element or a point. The element need not be enabled. */
  hover(parameters?: HoverRequest, options?: CallOptions): Task<object>;
  /** Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number. */
  fill(parameters: FillRequest, options?: CallOptions): Task<object>;
  /** Presses on an element or a point, moves, and lets go. */
  drag(parameters?: DragRequest, options?: CallOptions): Task<object>;
  /** Turns the mouse's wheel over an element or a point. */
  scroll(parameters?: ScrollRequest, options?: CallOptions): Task<object>;
  /** Has keys go to an element, once that is visible and enabled. */
  focus(parameters?: FocusRequest, options?: CallOptions): Task<object>;
  /** Presses keys for a frame, and lets them go. With an element, it focuses that first. */
  pressKeys(parameters: PressKeysRequest, options?: CallOptions): Task<object>;
  /** Types a character on each frame. With an element, it focuses that first. */
  typeText(parameters: TypeTextRequest, options?: CallOptions): Task<object>;
  /** Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window. */
  screenshot(parameters?: ScreenshotRequest, options?: CallOptions): Task<ScreenPicture>;
  /** Joins an actor to another, or to the world, as they are now. The joint ends with either of them. */
  createJoint(parameters: CreateJointRequest, options?: CallOptions): Task<CreatedJoint>;
  /** Drives a joint until changed. With neither `position` nor `velocity`, the motor is off. */
  setJointMotor(parameters: SetJointMotorRequest, options?: CallOptions): Task<object>;
  /**
   * Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
   * motor that holds a position holds this one.
   */
  setJointPosition(parameters: SetJointPositionRequest, options?: CallOptions): Task<object>;
  /** Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles. */
  solveIk(parameters: SolveIkRequest, options?: CallOptions): Task<IkSolution>;
  /** Reads a joint. Its forces are those of the last frame on which its actors were awake. */
  getJointState(parameters: GetJointStateRequest, options?: CallOptions): Task<JointState>;
  /** Removes a joint. */
  destroyJoint(parameters: DestroyJointRequest, options?: CallOptions): Task<object>;
  /** Lists joints. */
  listJoints(parameters?: ListJointsRequest, options?: CallOptions): Task<JointList>;
  /** Reads the contacts of the last frame, or those that a body fell asleep with. */
  getContacts(parameters: GetContactsRequest, options?: CallOptions): Task<ContactList>;
  /** Reads where many actors are, and which way they face. */
  getActorPoses(parameters: GetActorPosesRequest, options?: CallOptions): Task<ActorPoses>;
  /** Does what `SetActorTransform` does, for each actor in turn. */
  setActorPoses(parameters: SetActorPosesRequest, options?: CallOptions): Task<object>;
  /** Does what `SetVelocity` does, for each actor in turn. */
  setActorVelocities(parameters: SetActorVelocitiesRequest, options?: CallOptions): Task<object>;
  /**
   * Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the
   * others stop.
   */
  moveActors(parameters: MoveActorsRequest, options?: CallOptions): Task<MoveOutcomes>;
}

/** Each command that takes no frames, as a method of `world.sync`. */
export interface SyncCommands {
  /** Tells which protocol version and capabilities the server has. Sending it is optional. */
  hello(parameters?: HelloRequest): Greeting;
  /** Answers at once, even while a script keeps the world busy. */
  ping(parameters?: Record<string, never>): object;
  /** Lists the commands that this world understands, with their schemas. */
  listCommands(parameters?: Record<string, never>): CommandList;
  /** Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`. */
  cancel(parameters?: CancelRequest): object;
  /** Lists this world's running tasks and what each waits for. Ask this when a call seems stuck. */
  listTasks(parameters?: Record<string, never>): TaskList;
  /** Reports an event of the caller's own to everyone who listens in this world. */
  emit(parameters: EmitRequest): object;
  /**
   * Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
   * at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
   */
  expectError(parameters: ExpectErrorRequest): object;
  /** Adds an actor to the world. */
  spawnActor(parameters: SpawnActorRequest): SpawnedActor;
  /** Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on. */
  destroyActor(parameters: DestroyActorRequest): object;
  /** Lists the actors that match every filter given. */
  queryState(parameters?: QueryStateRequest): ActorList;
  /** Reads one actor's state. */
  getActorState(parameters: GetActorStateRequest): ActorState;
  /** Reads where an actor is. */
  getActorLocation(parameters: GetActorLocationRequest): ActorLocation;
  /** Puts an actor somewhere at once, whatever is in the way. */
  setActorTransform(parameters: SetActorTransformRequest): object;
  /** Gives every part of an actor one material, and clears its `color` and `texture` properties. */
  setActorMaterial(parameters: SetActorMaterialRequest): object;
  /** Makes an actor follow another. It blocks nothing while it is attached. */
  attachActor(parameters: AttachActorRequest): object;
  /** Describes the level: its classes, materials and spawn regions. */
  getLevelInfo(parameters?: GetLevelInfoRequest): LevelInfo;
  /**
   * Draws a location in a spawn region at which an actor of a class stands on the floor and touches
   * nothing else. Fails with `NOT_FOUND` if the region is full.
   */
  findSpawnPoint(parameters?: FindSpawnPointRequest): RandomPoint;
  /**
   * Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
   * streams are left out.
   */
  stateHash(parameters?: StateHashRequest): HashedState;
  /**
   * Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
   * scripts' memories are not saved. The world goes on as if nothing had happened.
   */
  saveState(parameters?: Record<string, never>): SavedState;
  /**
   * Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
   * The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
   * stays as it is.
   */
  restoreState(parameters: RestoreStateRequest): object;
  /** Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`). */
  getProperty(parameters: GetPropertyRequest): PropertyValue;
  /** Writes a property, and returns what it now is. */
  setProperty(parameters: SetPropertyRequest): PropertyValue;
  /** Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile. */
  callMethod(parameters: CallMethodRequest): PropertyValue;
  /** Lists the properties and methods of a class or an actor. */
  describeClass(parameters?: DescribeClassRequest): ClassInfo;
  /**
   * Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
   * falls. Its running move ends with `ABORTED`.
   */
  setMovement(parameters: SetMovementRequest): object;
  /**
   * Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
   * through anything, until changed. Its running move ends with `ABORTED`.
   */
  setVelocity(parameters: SetVelocityRequest): object;
  /** Strikes a dynamic actor. */
  addImpulse(parameters: AddImpulseRequest): object;
  /** Plans a path. Fails with `NOT_FOUND` if there is none. */
  queryNavigationPath(parameters: QueryNavigationPathRequest): NavigationPath;
  /** Draws a point on the floor that a character can walk to, evenly by area. */
  getRandomReachablePoint(parameters: GetRandomReachablePointRequest): RandomPoint;
  /**
   * Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
   * starts inside.
   */
  lineTrace(parameters: LineTraceRequest): FirstHits;
  /** Finds every actor along each ray, passing through them all. */
  multiLineTrace(parameters: MultiLineTraceRequest): AllHits;
  /**
   * Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
   * several times as fast.
   */
  fanTrace(parameters: FanTraceRequest): FanHits;
  /** Finds the actors that reach into a shape. Merely touching it does not count. */
  overlap(parameters: OverlapRequest): Overlaps;
  /** Slides a shape along each ray, and finds the first actor that would stop it. */
  shapeTrace(parameters: ShapeTraceRequest): FirstHits;
  /**
   * Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
   * cell passes through it.
   */
  queryVoxels(parameters: QueryVoxelsRequest): VoxelGrid;
  /** Adds a camera. */
  createCamera(parameters: CreateCameraRequest): CreatedCamera;
  /** Removes an arena and its actors. */
  destroyArena(parameters: DestroyArenaRequest): object;
  /** Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it. */
  setArenaVisible(parameters: SetArenaVisibleRequest): object;
  /** Lists the arenas, hidden ones included. */
  listArenas(parameters?: Record<string, never>): ArenaList;
  /** Converts from an arena's coordinates to the world's. */
  localToWorld(parameters: LocalToWorldRequest): Placement;
  /** Converts from the world's coordinates to an arena's. */
  worldToLocal(parameters: WorldToLocalRequest): Placement;
  /** Lists the built-in levels and textures, and the uploaded files. */
  listAssets(parameters?: Record<string, never>): AssetList;
  /**
   * Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
   * frame at least.
   */
  sendInput(parameters?: SendInputRequest): object;
  /** Reads a player's inputs, for a script that gives them a meaning of its own. */
  getInput(parameters?: GetInputRequest): InputState;
  /**
   * Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
   * until changed, and for a frame at least.
   */
  sendMouse(parameters?: SendMouseRequest): object;
  /** Puts a finger on the screen, drags it or lifts it, when the next frame starts. */
  sendTouch(parameters: SendTouchRequest): object;
  /** Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least. */
  sendGamepad(parameters?: SendGamepadRequest): object;
  /** Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this. */
  describePlay(parameters?: Record<string, never>): PlayInfo;
  /** Runs a console command. */
  consoleCommand(parameters: ConsoleCommandRequest): ConsoleOutput;
  /** Lists the elements that match every filter given. */
  queryUi(parameters?: QueryUiRequest): UiElements;
  /** Joins an actor to another, or to the world, as they are now. The joint ends with either of them. */
  createJoint(parameters: CreateJointRequest): CreatedJoint;
  /** Drives a joint until changed. With neither `position` nor `velocity`, the motor is off. */
  setJointMotor(parameters: SetJointMotorRequest): object;
  /**
   * Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
   * motor that holds a position holds this one.
   */
  setJointPosition(parameters: SetJointPositionRequest): object;
  /** Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles. */
  solveIk(parameters: SolveIkRequest): IkSolution;
  /** Reads a joint. Its forces are those of the last frame on which its actors were awake. */
  getJointState(parameters: GetJointStateRequest): JointState;
  /** Removes a joint. */
  destroyJoint(parameters: DestroyJointRequest): object;
  /** Lists joints. */
  listJoints(parameters?: ListJointsRequest): JointList;
  /** Reads the contacts of the last frame, or those that a body fell asleep with. */
  getContacts(parameters: GetContactsRequest): ContactList;
  /** Reads where many actors are, and which way they face. */
  getActorPoses(parameters: GetActorPosesRequest): ActorPoses;
  /** Does what `SetActorTransform` does, for each actor in turn. */
  setActorPoses(parameters: SetActorPosesRequest): object;
  /** Does what `SetVelocity` does, for each actor in turn. */
  setActorVelocities(parameters: SetActorVelocitiesRequest): object;
}

/** Each command that acts on one actor, as a method of its handle. */
export interface ActorCommands {
  /** Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on. */
  destroy(options?: Omit<DestroyActorRequest, "actor"> & CallOptions): Task<object>;
  /** Reads one actor's state. */
  getState(options?: Omit<GetActorStateRequest, "actor"> & CallOptions): Task<ActorState>;
  /** Reads where an actor is. */
  getLocation(options?: Omit<GetActorLocationRequest, "actor"> & CallOptions): Task<ActorLocation>;
  /** Puts an actor somewhere at once, whatever is in the way. */
  setTransform(options?: Omit<SetActorTransformRequest, "actor"> & CallOptions): Task<object>;
  /** Gives every part of an actor one material, and clears its `color` and `texture` properties. */
  setMaterial(materialPath: string, options?: Omit<SetActorMaterialRequest, "actor" | "materialPath"> & CallOptions): Task<object>;
  /** Makes an actor follow another. It blocks nothing while it is attached. */
  attach(options?: Omit<AttachActorRequest, "actor"> & CallOptions): Task<object>;
  /** Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`). */
  getProperty(property: string, options?: Omit<GetPropertyRequest, "actor" | "property"> & CallOptions): Task<PropertyValue>;
  /** Writes a property, and returns what it now is. */
  setProperty(property: string, value: unknown, options?: Omit<SetPropertyRequest, "actor" | "property" | "value"> & CallOptions): Task<PropertyValue>;
  /** Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile. */
  callMethod(method: string, options?: Omit<CallMethodRequest, "actor" | "method"> & CallOptions): Task<PropertyValue>;
  /** Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first. */
  waitForSignal(signal: string, options?: Omit<WaitForSignalRequest, "actor" | "signal"> & CallOptions): Task<EmittedSignal>;
  /**
   * Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
   * result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
   * over the actor, or the actor ends.
   */
  moveTowards(target: Vec3Input, options?: Omit<MoveTowardsRequest, "actor" | "target"> & CallOptions): Task<MoveOutcome>;
  /**
   * Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
   * falls. Its running move ends with `ABORTED`.
   */
  setMovement(velocity: Vec3Input, options?: Omit<SetMovementRequest, "actor" | "velocity"> & CallOptions): Task<object>;
  /**
   * Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
   * through anything, until changed. Its running move ends with `ABORTED`.
   */
  setVelocity(options?: Omit<SetVelocityRequest, "actor"> & CallOptions): Task<object>;
  /** Strikes a dynamic actor. */
  addImpulse(impulse: Vec3Input, options?: Omit<AddImpulseRequest, "actor" | "impulse"> & CallOptions): Task<object>;
  /**
   * Walks a character until an object is within its reach and sight, and puts the object in its hand.
   * Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
   */
  pickUpObject(object: ActorRef, options?: Omit<PickUpObjectRequest, "actor" | "object"> & CallOptions): Task<HandledObject>;
  /**
   * Lets go of a carried object, after walking to within reach of `location`. Fails with
   * `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
   */
  dropObject(options?: Omit<DropObjectRequest, "actor"> & CallOptions): Task<HandledObject>;
  /**
   * Walks a character along a path: over ramps and stairs, and round other characters and loose things.
   * One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
   * there is no path, and with `ABORTED` when a newer move takes over.
   */
  navigateToLocation(target: Vec3Input, options?: Omit<NavigateToLocationRequest, "actor" | "target"> & CallOptions): Task<NavigationOutcome>;
  /** Joins an actor to another, or to the world, as they are now. The joint ends with either of them. */
  createJoint(kind: JointKind, anchor: Vec3Input, options?: Omit<CreateJointRequest, "actor" | "kind" | "anchor"> & CallOptions): Task<CreatedJoint>;
  /** Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles. */
  solveIk(location: Vec3Input, options?: Omit<SolveIkRequest, "actor" | "location"> & CallOptions): Task<IkSolution>;
  /** Reads the contacts of the last frame, or those that a body fell asleep with. */
  getContacts(options?: Omit<GetContactsRequest, "actor"> & CallOptions): Task<ContactList>;
}
