// Code generated from wit/ by `cargo xtask codegen`. DO NOT EDIT.

//go:build wasip1

package callboard

import "encoding/json"

// An actor's id. Ids belong to one world and are never reused.
type ActorID uint64

// An arena's id. Ids belong to one world and are never reused.
type ArenaID uint64

// A multi-frame command that has started.
type TaskID uint64

// What kind of thing went wrong. Programs branch on this; people read the message.
type ErrorCode string

const (
	// A fault in Callboard itself.
	ErrorCodeInternal ErrorCode = "INTERNAL"
	// A parameter is missing, of the wrong type or out of range.
	ErrorCodeInvalidArgument ErrorCode = "INVALID_ARGUMENT"
	// No such actor, level, class, world, task or scenario.
	ErrorCodeNotFound ErrorCode = "NOT_FOUND"
	// The id was valid until a reset, a level change or a destroy.
	ErrorCodeStaleID ErrorCode = "STALE_ID"
	// The name is taken.
	ErrorCodeAlreadyExists ErrorCode = "ALREADY_EXISTS"
	// The world is not in a state that allows this.
	ErrorCodeFailedPrecondition ErrorCode = "FAILED_PRECONDITION"
	// A timeout ran out, in world time or real time.
	ErrorCodeDeadlineExceeded ErrorCode = "DEADLINE_EXCEEDED"
	// The caller cancelled it, or went away.
	ErrorCodeCancelled ErrorCode = "CANCELLED"
	// Something else took over: a newer move, a reset or a level change.
	ErrorCodeAborted ErrorCode = "ABORTED"
	// A limit was reached.
	ErrorCodeResourceExhausted ErrorCode = "RESOURCE_EXHAUSTED"
	// The server wants a token first.
	ErrorCodeUnauthenticated ErrorCode = "UNAUTHENTICATED"
	// The caller was not granted this.
	ErrorCodePermissionDenied ErrorCode = "PERMISSION_DENIED"
	// No such command, or not on this engine.
	ErrorCodeUnimplemented ErrorCode = "UNIMPLEMENTED"
	// The server or engine is stopping or gone.
	ErrorCodeUnavailable ErrorCode = "UNAVAILABLE"
	// A scenario ran and did not pass.
	ErrorCodeScenarioFailed ErrorCode = "SCENARIO_FAILED"
)

// Which way an actor turns while it moves.
type Facing string

const (
	// Towards where it is going.
	FacingTravel Facing = "travel"
	// It does not turn.
	FacingKeep Facing = "keep"
)

// One of a character's hands.
type Hand string

const (
	// The right hand.
	HandRight Hand = "right"
	// The left hand.
	HandLeft Hand = "left"
)

// The kinds of actor that a sensor tells apart.
type ObjectType string

const (
	// Scenery.
	ObjectTypeStatic ObjectType = "static"
	// Moved by commands, like a door.
	ObjectTypeKinematic ObjectType = "kinematic"
	// Moved by physics.
	ObjectTypeDynamic ObjectType = "dynamic"
	// A character.
	ObjectTypeCharacter ObjectType = "character"
	// A trigger.
	ObjectTypeTrigger ObjectType = "trigger"
)

// A shape to probe with.
type ProbeShape string

const (
	// A box.
	ProbeShapeBox ProbeShape = "box"
	// A ball.
	ProbeShapeSphere ProbeShape = "sphere"
	// A capsule along its own Z axis.
	ProbeShapeCapsule ProbeShape = "capsule"
)

// How a picture is stored.
type ImageEncoding string

const (
	// A PNG file.
	ImageEncodingPNG ImageEncoding = "png"
	// A JPEG file.
	ImageEncodingJPEG ImageEncoding = "jpeg"
	// Four bytes a pixel, RGBA, top row first.
	ImageEncodingRaw ImageEncoding = "raw"
)

// One of a mouse's buttons.
type MouseButton string

const (
	// The left one.
	MouseButtonLeft MouseButton = "left"
	// The right one.
	MouseButtonRight MouseButton = "right"
	// The wheel.
	MouseButtonMiddle MouseButton = "middle"
)

// How a `text` or a `label` is compared. Runs of white space count as one space.
type TextMatch string

const (
	// It is a part of the element's, in any letter case.
	TextMatchContains TextMatch = "contains"
	// It is all of the element's.
	TextMatchExact TextMatch = "exact"
	// It is a regular expression, which is found in the element's.
	TextMatchPattern TextMatch = "pattern"
)

// How a joint lets its actor move.
type JointKind string

const (
	// Not at all.
	JointKindFixed JointKind = "fixed"
	// It turns about the axis.
	JointKindHinge JointKind = "hinge"
	// It moves along the axis.
	JointKindSlider JointKind = "slider"
	// It turns every way about the anchor.
	JointKindBall JointKind = "ball"
)

// A point or a direction. Its items are x, y, z.
type Vec3 [3]float64

func packVec3(w *writer, it Vec3) {
	packFloat(w, it[0])
	packFloat(w, it[1])
	packFloat(w, it[2])
}

func unpackVec3(r *reader) (it Vec3) {
	it[0] = unpackFloat(r)
	it[1] = unpackFloat(r)
	it[2] = unpackFloat(r)
	return
}

// An orientation, in degrees. Its items are pitch, yaw, roll.
type Rotator [3]float64

func packRotator(w *writer, it Rotator) {
	packFloat(w, it[0])
	packFloat(w, it[1])
	packFloat(w, it[2])
}

func unpackRotator(r *reader) (it Rotator) {
	it[0] = unpackFloat(r)
	it[1] = unpackFloat(r)
	it[2] = unpackFloat(r)
	return
}

// What a server is.
type Greeting struct {
	_ growable
	// The protocol version that the server speaks.
	ProtocolVersion uint32 `json:"protocol_version"`
	// The parts of the protocol that the server offers.
	Capabilities []string `json:"capabilities"`
	// The server's name and version.
	Server string `json:"server"`
}

func unpackGreeting(r *reader) (it Greeting) {
	after := r.open()
	it.ProtocolVersion = unpackInteger[uint32](r)
	it.Capabilities = unpackList(r, unpackText[string])
	it.Server = unpackText[string](r)
	r.rest = after
	return
}

// One command that a world understands.
type CommandInfo struct {
	_ growable
	// The name to send as `command`.
	Name string `json:"name"`
	// What it does.
	Description string `json:"description"`
	// A JSON Schema for its `parameters`.
	Parameters json.RawMessage `json:"parameters"`
	// A JSON Schema for its reply's `data`.
	Result json.RawMessage `json:"result"`
	// Whether it may take frames or other work before it is answered.
	MultiFrame bool `json:"multiFrame"`
}

func unpackCommandInfo(r *reader) (it CommandInfo) {
	after := r.open()
	it.Name = unpackText[string](r)
	it.Description = unpackText[string](r)
	it.Parameters = unpackJSON(r)
	it.Result = unpackJSON(r)
	it.MultiFrame = unpackBool(r)
	r.rest = after
	return
}

// The commands of a world.
type CommandList struct {
	_ growable
	// Each command, by name.
	Commands []CommandInfo `json:"commands"`
}

func unpackCommandList(r *reader) (it CommandList) {
	after := r.open()
	it.Commands = unpackList(r, unpackCommandInfo)
	r.rest = after
	return
}

// One command of a batch.
type BatchItem struct {
	_ growable
	// The command's name.
	Command string `json:"command"`
	// Its parameters.
	Parameters any `json:"parameters,omitzero"`
	// Comes back unchanged in its reply. Without one, the reply's id is the item's index.
	ID any `json:"id,omitzero"`
	// Seconds of world time after which this command fails.
	Timeout *float64 `json:"timeout,omitzero"`
}

func packBatchItem(w *writer, it BatchItem) {
	start := w.open()
	packText[string](w, it.Command)
	if packPresence(w, it.Parameters != nil) {
		packJSON[any](w, it.Parameters)
	}
	if packPresence(w, it.ID != nil) {
		packJSON[any](w, it.ID)
	}
	packOptional(w, it.Timeout, packFloat)
	w.close(start)
}

// How each command of a batch ended.
type BatchResults struct {
	_ growable
	// One whole reply (`id`, `status`, `code`, `message`, `data`, `frame`) for each request.
	Results []json.RawMessage `json:"results"`
}

func unpackBatchResults(r *reader) (it BatchResults) {
	after := r.open()
	it.Results = unpackList(r, unpackJSON)
	r.rest = after
	return
}

// A command that has not ended yet.
type TaskInfo struct {
	_ growable
	// Its id, for `Cancel`.
	Task TaskID `json:"task"`
	// The command's name.
	Command string `json:"command"`
	// What has to happen before it can end.
	WaitingFor string `json:"waitingFor"`
	// Frames since it started.
	Age uint64 `json:"age"`
	// Who started it: a client, a script, or nobody for a detached task.
	Owner string `json:"owner"`
	// The `id` of its request, if a client sent it.
	RequestID json.RawMessage `json:"requestId"`
}

func unpackTaskInfo(r *reader) (it TaskInfo) {
	after := r.open()
	it.Task = unpackInteger[TaskID](r)
	it.Command = unpackText[string](r)
	it.WaitingFor = unpackText[string](r)
	it.Age = unpackInteger[uint64](r)
	it.Owner = unpackText[string](r)
	it.RequestID = unpackOrZero(r, unpackJSON)
	r.rest = after
	return
}

// What a world is working on.
type TaskList struct {
	_ growable
	// The running tasks, oldest first.
	Tasks []TaskInfo `json:"tasks"`
	// Requests that have not started, because a script or a load has the world.
	Queued uint32 `json:"queued"`
}

func unpackTaskList(r *reader) (it TaskList) {
	after := r.open()
	it.Tasks = unpackList(r, unpackTaskInfo)
	it.Queued = unpackInteger[uint32](r)
	r.rest = after
	return
}

// Where a world's clock stands.
type FrameReached struct {
	_ growable
	// Frames run since the world was created.
	Frame uint64 `json:"frame"`
}

func unpackFrameReached(r *reader) (it FrameReached) {
	after := r.open()
	it.Frame = unpackInteger[uint64](r)
	r.rest = after
	return
}

// Something that happened.
type Event struct {
	_ growable
	// Its name.
	Event string `json:"event"`
	// The world that it happened in.
	World string `json:"world"`
	// The frame that it happened on.
	Frame uint64 `json:"frame"`
	// Its place among that world's events, from 1.
	Seq uint64 `json:"seq"`
	// Its details.
	Data json.RawMessage `json:"data"`
}

func unpackEvent(r *reader) (it Event) {
	after := r.open()
	it.Event = unpackText[string](r)
	it.World = unpackText[string](r)
	it.Frame = unpackInteger[uint64](r)
	it.Seq = unpackInteger[uint64](r)
	it.Data = unpackJSON(r)
	r.rest = after
	return
}

// A new actor.
type SpawnedActor struct {
	_ growable
	// Its id.
	Actor ActorID `json:"actor"`
	// Its name.
	ActorName string `json:"actorName"`
	// Its path, which is unique in its world.
	ActorPath string `json:"actorPath"`
}

func unpackSpawnedActor(r *reader) (it SpawnedActor) {
	after := r.open()
	it.Actor = unpackInteger[ActorID](r)
	it.ActorName = unpackText[string](r)
	it.ActorPath = unpackText[string](r)
	r.rest = after
	return
}

// A box along the axes.
type Bounds struct {
	_ growable
	// The corner with the lowest coordinates.
	Min Vec3 `json:"min"`
	// The corner with the highest coordinates.
	Max Vec3 `json:"max"`
}

func unpackBounds(r *reader) (it Bounds) {
	after := r.open()
	it.Min = unpackVec3(r)
	it.Max = unpackVec3(r)
	r.rest = after
	return
}

// What an actor is and where.
type ActorState struct {
	_ growable
	// Its id.
	ID ActorID `json:"id"`
	// Its name, which is unique in its arena.
	Name string `json:"name"`
	// Its path, which is unique in its world.
	Path string `json:"path"`
	// Its class.
	Class string `json:"class"`
	// Its tags.
	Tags []string `json:"tags"`
	// Its arena, or none in the base level.
	Arena *ArenaID `json:"arena"`
	// The actor that it is attached to.
	Parent *ActorID `json:"parent"`
	// Where it is.
	Location Vec3 `json:"location"`
	// Which way it faces.
	Rotation Rotator `json:"rotation"`
	// Its size, as a multiple of the class's.
	Scale Vec3 `json:"scale"`
	// Its velocity, in cm/s.
	Velocity Vec3 `json:"velocity"`
	// Its own X axis.
	Forward Vec3 `json:"forward"`
	// Its own Y axis.
	Right Vec3 `json:"right"`
	// The box that holds it.
	Bounds Bounds `json:"bounds"`
	// The path of its material.
	Material *string `json:"material"`
	// The properties that the query asked for, by their paths.
	Properties json.RawMessage `json:"properties,omitzero"`
}

func unpackActorState(r *reader) (it ActorState) {
	after := r.open()
	it.ID = unpackInteger[ActorID](r)
	it.Name = unpackText[string](r)
	it.Path = unpackText[string](r)
	it.Class = unpackText[string](r)
	it.Tags = unpackList(r, unpackText[string])
	it.Arena = unpackOptional(r, unpackInteger[ArenaID])
	it.Parent = unpackOptional(r, unpackInteger[ActorID])
	it.Location = unpackVec3(r)
	it.Rotation = unpackRotator(r)
	it.Scale = unpackVec3(r)
	it.Velocity = unpackVec3(r)
	it.Forward = unpackVec3(r)
	it.Right = unpackVec3(r)
	it.Bounds = unpackBounds(r)
	it.Material = unpackOptional(r, unpackText[string])
	it.Properties = unpackOrZero(r, unpackJSON)
	r.rest = after
	return
}

// The actors that a query found.
type ActorList struct {
	_ growable
	// Their states, oldest first.
	Actors []ActorState `json:"actors"`
}

func unpackActorList(r *reader) (it ActorList) {
	after := r.open()
	it.Actors = unpackList(r, unpackActorState)
	r.rest = after
	return
}

// Where an actor is.
type ActorLocation struct {
	_ growable
	// Its location.
	Location Vec3 `json:"location"`
}

func unpackActorLocation(r *reader) (it ActorLocation) {
	after := r.open()
	it.Location = unpackVec3(r)
	r.rest = after
	return
}

// The level that a world now holds.
type LoadedLevel struct {
	_ growable
	// The level's full path.
	LoadedMap string `json:"loadedMap"`
}

func unpackLoadedLevel(r *reader) (it LoadedLevel) {
	after := r.open()
	it.LoadedMap = unpackText[string](r)
	r.rest = after
	return
}

// A named box of a level, in which things are spawned.
type RegionInfo struct {
	_ growable
	// Its name.
	Name string `json:"name"`
	// Its extent.
	Bounds Bounds `json:"bounds"`
}

func unpackRegionInfo(r *reader) (it RegionInfo) {
	after := r.open()
	it.Name = unpackText[string](r)
	it.Bounds = unpackBounds(r)
	r.rest = after
	return
}

// What a level offers.
type LevelInfo struct {
	_ growable
	// Its path.
	LevelPath string `json:"levelPath"`
	// What its file says about it.
	Description string `json:"description"`
	// The seed in use.
	Seed uint64 `json:"seed"`
	// The box that held its actors when it was loaded.
	Bounds Bounds `json:"bounds"`
	// The classes that can be spawned in it, the built-in ones included.
	Classes []string `json:"classes"`
	// The paths of the materials that can be used in it, the built-in ones included.
	Materials []string `json:"materials"`
	// Its spawn regions.
	Regions []RegionInfo `json:"regions"`
}

func unpackLevelInfo(r *reader) (it LevelInfo) {
	after := r.open()
	it.LevelPath = unpackText[string](r)
	it.Description = unpackText[string](r)
	it.Seed = unpackInteger[uint64](r)
	it.Bounds = unpackBounds(r)
	it.Classes = unpackList(r, unpackText[string])
	it.Materials = unpackList(r, unpackText[string])
	it.Regions = unpackList(r, unpackRegionInfo)
	r.rest = after
	return
}

// A world as a level.
type SavedLevel struct {
	_ growable
	// The text of a level file.
	Level string `json:"level"`
}

func unpackSavedLevel(r *reader) (it SavedLevel) {
	after := r.open()
	it.Level = unpackText[string](r)
	r.rest = after
	return
}

// A place drawn at random.
type RandomPoint struct {
	_ growable
	// Where it is.
	Location Vec3 `json:"location"`
}

func unpackRandomPoint(r *reader) (it RandomPoint) {
	after := r.open()
	it.Location = unpackVec3(r)
	r.rest = after
	return
}

// A fingerprint of a world.
type HashedState struct {
	_ growable
	// Equal for worlds in the same state.
	Hash string `json:"hash"`
}

func unpackHashedState(r *reader) (it HashedState) {
	after := r.open()
	it.Hash = unpackText[string](r)
	r.rest = after
	return
}

// A world as it was.
type SavedState struct {
	_ growable
	// Versioned, checksummed bytes that need no other file.
	State []byte `json:"state"`
}

func unpackSavedState(r *reader) (it SavedState) {
	after := r.open()
	it.State = unpackBytes(r)
	r.rest = after
	return
}

// The value of a property, or what a method returned.
type PropertyValue struct {
	_ growable
	// The value.
	Value json.RawMessage `json:"value"`
}

func unpackPropertyValue(r *reader) (it PropertyValue) {
	after := r.open()
	it.Value = unpackJSON(r)
	r.rest = after
	return
}

// What a signal came with.
type EmittedSignal struct {
	_ growable
	// The list of its arguments.
	Args json.RawMessage `json:"args"`
}

func unpackEmittedSignal(r *reader) (it EmittedSignal) {
	after := r.open()
	it.Args = unpackJSON(r)
	r.rest = after
	return
}

// One property of a class.
type PropertyInfo struct {
	_ growable
	// Its dotted path.
	Name string `json:"name"`
	// What it means and which values it takes.
	Description string `json:"description"`
	// Whether `SetProperty` can change it.
	Writable bool `json:"writable"`
	// The class's or the actor's value.
	Value json.RawMessage `json:"value"`
}

func unpackPropertyInfo(r *reader) (it PropertyInfo) {
	after := r.open()
	it.Name = unpackText[string](r)
	it.Description = unpackText[string](r)
	it.Writable = unpackBool(r)
	it.Value = unpackJSON(r)
	r.rest = after
	return
}

// One method of a class.
type MethodInfo struct {
	_ growable
	// Its name.
	Name string `json:"name"`
	// What it does.
	Description string `json:"description"`
	// The names of its arguments, in order.
	Args []string `json:"args"`
}

func unpackMethodInfo(r *reader) (it MethodInfo) {
	after := r.open()
	it.Name = unpackText[string](r)
	it.Description = unpackText[string](r)
	it.Args = unpackList(r, unpackText[string])
	r.rest = after
	return
}

// What can be done with a class.
type ClassInfo struct {
	_ growable
	// Its name.
	Class string `json:"class"`
	// Its properties.
	Properties []PropertyInfo `json:"properties"`
	// Its methods.
	Methods []MethodInfo `json:"methods"`
}

func unpackClassInfo(r *reader) (it ClassInfo) {
	after := r.open()
	it.Class = unpackText[string](r)
	it.Properties = unpackList(r, unpackPropertyInfo)
	it.Methods = unpackList(r, unpackMethodInfo)
	r.rest = after
	return
}

// How a straight move ended.
type MoveOutcome struct {
	_ growable
	// Whether it came within the tolerance.
	Reached bool `json:"reached"`
	// Where the actor is now.
	Location Vec3 `json:"location"`
	// The actor that blocked it.
	Hit *ActorState `json:"hit"`
}

func unpackMoveOutcome(r *reader) (it MoveOutcome) {
	after := r.open()
	it.Reached = unpackBool(r)
	it.Location = unpackVec3(r)
	it.Hit = unpackOptional(r, unpackActorState)
	r.rest = after
	return
}

// What a hand took or let go.
type HandledObject struct {
	_ growable
	// The object.
	Object ActorID `json:"object"`
	// The hand.
	Hand Hand `json:"hand"`
	// Where the object is now.
	Location Vec3 `json:"location"`
}

func unpackHandledObject(r *reader) (it HandledObject) {
	after := r.open()
	it.Object = unpackInteger[ActorID](r)
	it.Hand = unpackText[Hand](r)
	it.Location = unpackVec3(r)
	r.rest = after
	return
}

// A way over the floor.
type NavigationPath struct {
	_ growable
	// Its corners, both ends included.
	Points []Vec3 `json:"points"`
	// The sum of the distances between them, in cm.
	Length float64 `json:"length"`
	// Whether it stops short of the end.
	Partial bool `json:"partial"`
}

func unpackNavigationPath(r *reader) (it NavigationPath) {
	after := r.open()
	it.Points = unpackList(r, unpackVec3)
	it.Length = unpackFloat(r)
	it.Partial = unpackBool(r)
	r.rest = after
	return
}

// How a walk ended.
type NavigationOutcome struct {
	_ growable
	// Whether the character arrived at the target. False at the end of a partial path.
	Reached bool `json:"reached"`
	// Whether the path stopped short of the target.
	Partial bool `json:"partial"`
	// Where the character is now.
	Location Vec3 `json:"location"`
	// The actor that kept it from going on.
	Hit *ActorState `json:"hit"`
}

func unpackNavigationOutcome(r *reader) (it NavigationOutcome) {
	after := r.open()
	it.Reached = unpackBool(r)
	it.Partial = unpackBool(r)
	it.Location = unpackVec3(r)
	it.Hit = unpackOptional(r, unpackActorState)
	r.rest = after
	return
}

// A line between two points.
type Ray struct {
	_ growable
	// Where it starts.
	Start Vec3 `json:"start"`
	// Where it ends.
	End Vec3 `json:"end"`
}

func packRay(w *writer, it Ray) {
	start := w.open()
	packVec3(w, it.Start)
	packVec3(w, it.End)
	w.close(start)
}

// Where a ray or a swept shape meets an actor.
type Hit struct {
	_ growable
	// The actor.
	Actor ActorID `json:"actor"`
	// How far it came from its start, in cm.
	Distance float64 `json:"distance"`
	// The point on the actor's surface.
	Point Vec3 `json:"point"`
	// The surface's unit normal there, on the side that was hit.
	Normal Vec3 `json:"normal"`
}

func unpackHit(r *reader) (it Hit) {
	after := r.open()
	it.Actor = unpackInteger[ActorID](r)
	it.Distance = unpackFloat(r)
	it.Point = unpackVec3(r)
	it.Normal = unpackVec3(r)
	r.rest = after
	return
}

// The first thing that each ray or sweep met.
type FirstHits struct {
	_ growable
	// For each one, in order, its hit or null.
	Hits []*Hit `json:"hits"`
}

func unpackFirstHits(r *reader) (it FirstHits) {
	after := r.open()
	it.Hits = unpackList(r, func(r *reader) *Hit { return unpackOptional(r, unpackHit) })
	r.rest = after
	return
}

// Everything that each ray met.
type AllHits struct {
	_ growable
	// For each ray, in order, one hit for each actor, nearest first.
	Hits [][]Hit `json:"hits"`
}

func unpackAllHits(r *reader) (it AllHits) {
	after := r.open()
	it.Hits = unpackList(r, func(r *reader) []Hit { return unpackList(r, unpackHit) })
	r.rest = after
	return
}

// Where a fan of rays starts.
type Fan struct {
	_ growable
	// The start of all its rays.
	Location Vec3 `json:"location"`
	// What turns `directions` for this fan. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
}

func packFan(w *writer, it Fan) {
	start := w.open()
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	w.close(start)
}

// The first thing that each ray met: fan by fan, then tag by tag, then direction by direction.
type FanHits struct {
	_ growable
	// Little-endian f32, in cm. It is infinity where a ray met nothing.
	Distances []byte `json:"distances"`
	// Little-endian u64: the actor's id, or 0.
	Actors []byte `json:"actors"`
}

func unpackFanHits(r *reader) (it FanHits) {
	after := r.open()
	it.Distances = unpackBytes(r)
	it.Actors = unpackBytes(r)
	r.rest = after
	return
}

// The actors in a shape.
type Overlaps struct {
	_ growable
	// Their ids, oldest first.
	Actors []ActorID `json:"actors"`
}

func unpackOverlaps(r *reader) (it Overlaps) {
	after := r.open()
	it.Actors = unpackList(r, unpackInteger[ActorID])
	r.rest = after
	return
}

// How many cells a grid has along each of its own axes. Its items are x, y, z.
type GridCounts [3]uint32

func packGridCounts(w *writer, it GridCounts) {
	packInteger[uint32](w, it[0])
	packInteger[uint32](w, it[1])
	packInteger[uint32](w, it[2])
}

// Which cells of a grid are occupied.
type VoxelGrid struct {
	_ growable
	// Cell (x, y, z) is bit number `(x * counts.y + y) * counts.z + z`, least significant bit first.
	// Index 0 is at each axis's negative end.
	Bits []byte `json:"bits"`
	// How many bits are set.
	Occupied uint64 `json:"occupied"`
}

func unpackVoxelGrid(r *reader) (it VoxelGrid) {
	after := r.open()
	it.Bits = unpackBytes(r)
	it.Occupied = unpackInteger[uint64](r)
	r.rest = after
	return
}

// A new camera.
type CreatedCamera struct {
	_ growable
	// Its actor's id. Move it, change its `camera.*` properties and destroy it like any other.
	Camera ActorID `json:"camera"`
}

func unpackCreatedCamera(r *reader) (it CreatedCamera) {
	after := r.open()
	it.Camera = unpackInteger[ActorID](r)
	r.rest = after
	return
}

// A pinhole model, in pixels. The centre of column `u` and row `v` at depth `d` is at
// `[d, d * (u + 0.5 - cx) / fx, -d * (v + 0.5 - cy) / fy]` along the camera's own axes.
type Intrinsics struct {
	_ growable
	// The focal length across.
	Fx float64 `json:"fx"`
	// The focal length down.
	Fy float64 `json:"fy"`
	// How far the view axis is from the left edge. By default, half the width.
	Cx float64 `json:"cx"`
	// How far the view axis is from the top edge. By default, half the height.
	Cy float64 `json:"cy"`
}

func packIntrinsics(w *writer, it Intrinsics) {
	start := w.open()
	packFloat(w, it.Fx)
	packFloat(w, it.Fy)
	packFloat(w, it.Cx)
	packFloat(w, it.Cy)
	w.close(start)
}

func unpackIntrinsics(r *reader) (it Intrinsics) {
	after := r.open()
	it.Fx = unpackFloat(r)
	it.Fy = unpackFloat(r)
	it.Cx = unpackFloat(r)
	it.Cy = unpackFloat(r)
	r.rest = after
	return
}

// The smallest rectangle that holds an actor's visible pixels.
type ImageBox struct {
	_ growable
	// The actor.
	Actor ActorID `json:"actor"`
	// Its first column.
	X uint32 `json:"x"`
	// Its first row.
	Y uint32 `json:"y"`
	// How many columns.
	Width uint32 `json:"width"`
	// How many rows.
	Height uint32 `json:"height"`
	// How many pixels show the actor.
	Pixels uint32 `json:"pixels"`
	// With `labels`: its value in `mask`.
	Label *uint32 `json:"label,omitzero"`
}

func unpackImageBox(r *reader) (it ImageBox) {
	after := r.open()
	it.Actor = unpackInteger[ActorID](r)
	it.X = unpackInteger[uint32](r)
	it.Y = unpackInteger[uint32](r)
	it.Width = unpackInteger[uint32](r)
	it.Height = unpackInteger[uint32](r)
	it.Pixels = unpackInteger[uint32](r)
	it.Label = unpackOptional(r, unpackInteger[uint32])
	r.rest = after
	return
}

// What a camera saw on one frame.
type Snapshot struct {
	_ growable
	// The camera.
	Camera ActorID `json:"camera"`
	// The frame.
	Frame uint64 `json:"frame"`
	// In pixels.
	Width uint32 `json:"width"`
	// In pixels.
	Height uint32 `json:"height"`
	// How pixels map to directions.
	Intrinsics Intrinsics `json:"intrinsics"`
	// Where the camera was.
	Location Vec3 `json:"location"`
	// Which way it looked.
	Rotation Rotator `json:"rotation"`
	// The format of `color`.
	Encoding ImageEncoding `json:"encoding"`
	// The lit picture.
	Color []byte `json:"color,omitzero"`
	// A little-endian f32 a pixel, top row first: cm along the view axis, or `far` where there is nothing.
	Depth []byte `json:"depth,omitzero"`
	// The camera's `camera.far` property, in cm.
	Far float64 `json:"far"`
	// A little-endian u32 a pixel, top row first: 0 for nothing, otherwise 1 + an index into `actors`.
	Segmentation []byte `json:"segmentation,omitzero"`
	// With `segmentation` or `labels`: the visible actors, oldest first.
	Actors []ActorID `json:"actors"`
	// With `segmentation` or `labels`: each visible actor's box, in the order of `actors`.
	Boxes []ImageBox `json:"boxes"`
	// Three little-endian f32 a pixel, top row first: a unit vector along the camera's own axes, on the side
	// that is seen, or zeros where there is nothing.
	Normals []byte `json:"normals,omitzero"`
	// A byte a pixel, top row first: 1 + an index into `labels`, or 0 for what has none of them.
	Mask []byte `json:"mask,omitzero"`
}

func unpackSnapshot(r *reader) (it Snapshot) {
	after := r.open()
	it.Camera = unpackInteger[ActorID](r)
	it.Frame = unpackInteger[uint64](r)
	it.Width = unpackInteger[uint32](r)
	it.Height = unpackInteger[uint32](r)
	it.Intrinsics = unpackIntrinsics(r)
	it.Location = unpackVec3(r)
	it.Rotation = unpackRotator(r)
	it.Encoding = unpackText[ImageEncoding](r)
	it.Color = unpackOrZero(r, unpackBytes)
	it.Depth = unpackOrZero(r, unpackBytes)
	it.Far = unpackFloat(r)
	it.Segmentation = unpackOrZero(r, unpackBytes)
	it.Actors = unpackList(r, unpackInteger[ActorID])
	it.Boxes = unpackList(r, unpackImageBox)
	it.Normals = unpackOrZero(r, unpackBytes)
	it.Mask = unpackOrZero(r, unpackBytes)
	r.rest = after
	return
}

// What several cameras saw on one frame.
type SnapshotList struct {
	_ growable
	// One for each camera, in order.
	Snapshots []Snapshot `json:"snapshots"`
}

func unpackSnapshotList(r *reader) (it SnapshotList) {
	after := r.open()
	it.Snapshots = unpackList(r, unpackSnapshot)
	r.rest = after
	return
}

// What several cameras saw on one frame. Each buffer has one picture after another, top row first.
type PictureBatch struct {
	_ growable
	// How many pictures.
	Count uint32 `json:"count"`
	// In pixels.
	Width uint32 `json:"width"`
	// In pixels.
	Height uint32 `json:"height"`
	// Three bytes a pixel, RGB.
	Color []byte `json:"color,omitzero"`
	// A little-endian f32 a pixel: cm along the view axis, or the camera's `far` where there is nothing.
	Depth []byte `json:"depth,omitzero"`
	// A byte a pixel: 1 + an index into `labels`, or 0 for what has none of them.
	Mask []byte `json:"mask,omitzero"`
}

func unpackPictureBatch(r *reader) (it PictureBatch) {
	after := r.open()
	it.Count = unpackInteger[uint32](r)
	it.Width = unpackInteger[uint32](r)
	it.Height = unpackInteger[uint32](r)
	it.Color = unpackOrZero(r, unpackBytes)
	it.Depth = unpackOrZero(r, unpackBytes)
	it.Mask = unpackOrZero(r, unpackBytes)
	r.rest = after
	return
}

// Where an arena's origin is in the world.
type Anchor struct {
	_ growable
	// The point.
	Location Vec3 `json:"location"`
	// Which way its axes point. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
}

func packAnchor(w *writer, it Anchor) {
	start := w.open()
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	w.close(start)
}

// A new arena.
type LoadedArena struct {
	_ growable
	// Its id.
	Arena ArenaID `json:"arena"`
}

func unpackLoadedArena(r *reader) (it LoadedArena) {
	after := r.open()
	it.Arena = unpackInteger[ArenaID](r)
	r.rest = after
	return
}

// A place and a direction.
type Placement struct {
	_ growable
	// The point.
	Location Vec3 `json:"location"`
	// The orientation.
	Rotation Rotator `json:"rotation"`
}

func unpackPlacement(r *reader) (it Placement) {
	after := r.open()
	it.Location = unpackVec3(r)
	it.Rotation = unpackRotator(r)
	r.rest = after
	return
}

// One arena of a world.
type ArenaInfo struct {
	_ growable
	// Its id.
	Arena ArenaID `json:"arena"`
	// The path of its level.
	LevelPath string `json:"levelPath"`
	// Where its origin is in the world.
	Anchor Placement `json:"anchor"`
	// Whether queries and cameras outside it see it.
	Visible bool `json:"visible"`
	// The seed in use.
	Seed uint64 `json:"seed"`
	// How many actors it has.
	ActorCount uint32 `json:"actorCount"`
	// The box that held its level when it was loaded, in its own coordinates. X and Y are its footprint.
	Bounds Bounds `json:"bounds"`
}

func unpackArenaInfo(r *reader) (it ArenaInfo) {
	after := r.open()
	it.Arena = unpackInteger[ArenaID](r)
	it.LevelPath = unpackText[string](r)
	it.Anchor = unpackPlacement(r)
	it.Visible = unpackBool(r)
	it.Seed = unpackInteger[uint64](r)
	it.ActorCount = unpackInteger[uint32](r)
	it.Bounds = unpackBounds(r)
	r.rest = after
	return
}

// The arenas of a world.
type ArenaList struct {
	_ growable
	// Each one, oldest first.
	Arenas []ArenaInfo `json:"arenas"`
}

func unpackArenaList(r *reader) (it ArenaList) {
	after := r.open()
	it.Arenas = unpackList(r, unpackArenaInfo)
	r.rest = after
	return
}

// A stored file.
type AssetInfo struct {
	_ growable
	// To use as a `levelPath`, a `class` or a `texture`.
	Path string `json:"path"`
	// Its size in bytes.
	Size uint64 `json:"size"`
}

func unpackAssetInfo(r *reader) (it AssetInfo) {
	after := r.open()
	it.Path = unpackText[string](r)
	it.Size = unpackInteger[uint64](r)
	r.rest = after
	return
}

// What can be loaded.
type AssetList struct {
	_ growable
	// The paths of the built-in levels, and of those given on the command line.
	Levels []string `json:"levels"`
	// The paths of the built-in textures.
	Textures []string `json:"textures"`
	// The uploaded files.
	Uploads []AssetInfo `json:"uploads"`
}

func unpackAssetList(r *reader) (it AssetList) {
	after := r.open()
	it.Levels = unpackList(r, unpackText[string])
	it.Textures = unpackList(r, unpackText[string])
	it.Uploads = unpackList(r, unpackAssetInfo)
	r.rest = after
	return
}

// How fast a pointer moves, from -1 to 1 along each axis. Its items are x, y.
type Pointer [2]float64

func packPointer(w *writer, it Pointer) {
	packFloat(w, it[0])
	packFloat(w, it[1])
}

func unpackPointer(r *reader) (it Pointer) {
	it[0] = unpackFloat(r)
	it[1] = unpackFloat(r)
	return
}

// What a player holds.
type InputState struct {
	_ growable
	// The character that the player drives.
	Actor *ActorID `json:"actor"`
	// An object of the held actions' values, by name.
	Actions json.RawMessage `json:"actions"`
	// An object of the held keys' values, by name.
	Keys json.RawMessage `json:"keys"`
	// The pointer's movement.
	Pointer Pointer `json:"pointer"`
	// The latest text.
	Text string `json:"text"`
}

func unpackInputState(r *reader) (it InputState) {
	after := r.open()
	it.Actor = unpackOptional(r, unpackInteger[ActorID])
	it.Actions = unpackJSON(r)
	it.Keys = unpackJSON(r)
	it.Pointer = unpackPointer(r)
	it.Text = unpackText[string](r)
	r.rest = after
	return
}

// A point of the game's window, in pixels from its top left. Its items are x, y.
type ScreenPoint [2]float64

func packScreenPoint(w *writer, it ScreenPoint) {
	packFloat(w, it[0])
	packFloat(w, it[1])
}

func unpackScreenPoint(r *reader) (it ScreenPoint) {
	it[0] = unpackFloat(r)
	it[1] = unpackFloat(r)
	return
}

// An actor that is more than scenery.
type PlayActor struct {
	_ growable
	// Its id.
	ID ActorID `json:"id"`
	// Its name or path, unless the engine has made that up anew for this run.
	Name *string `json:"name"`
	// Its class.
	Class string `json:"class"`
	// Where it is, if it is anywhere.
	Location *Vec3 `json:"location"`
	// Whether `PickUpObject` may take it.
	Carriable bool `json:"carriable"`
	// Whether it is attached to another.
	Carried bool `json:"carried"`
	// An object of the small values that say what state it is in.
	Variables json.RawMessage `json:"variables"`
}

func unpackPlayActor(r *reader) (it PlayActor) {
	after := r.open()
	it.ID = unpackInteger[ActorID](r)
	it.Name = unpackOptional(r, unpackText[string])
	it.Class = unpackText[string](r)
	it.Location = unpackOptional(r, unpackVec3)
	it.Carriable = unpackBool(r)
	it.Carried = unpackBool(r)
	it.Variables = unpackJSON(r)
	r.rest = after
	return
}

// What a player can do now, and among what.
type PlayInfo struct {
	_ growable
	// The path of the level that runs.
	Level string `json:"level"`
	// The actor that input seems to drive.
	Player *ActorID `json:"player"`
	// Whether that lives in 2D, where down is +Y.
	Planar bool `json:"planar"`
	// The way that "forward" or "up" seems to move it.
	Forward Vec3 `json:"forward"`
	// The actions that `SendInput` takes.
	Actions []string `json:"actions"`
	// Those of them that also take a negative value.
	Axes []string `json:"axes"`
	// The keys that the game seems to read.
	Keys []string `json:"keys"`
	// The window's size, if the game seems to read the mouse.
	Mouse *ScreenPoint `json:"mouse"`
	// Oldest first.
	Actors []PlayActor `json:"actors"`
}

func unpackPlayInfo(r *reader) (it PlayInfo) {
	after := r.open()
	it.Level = unpackText[string](r)
	it.Player = unpackOptional(r, unpackInteger[ActorID])
	it.Planar = unpackBool(r)
	it.Forward = unpackVec3(r)
	it.Actions = unpackList(r, unpackText[string])
	it.Axes = unpackList(r, unpackText[string])
	it.Keys = unpackList(r, unpackText[string])
	it.Mouse = unpackOptional(r, unpackScreenPoint)
	it.Actors = unpackList(r, unpackPlayActor)
	r.rest = after
	return
}

// What a console command printed.
type ConsoleOutput struct {
	_ growable
	// The text.
	Output string `json:"output"`
	// For `stat fps`: frames per second of real time, lately.
	FPS *float64 `json:"fps,omitzero"`
	// For `stat fps`: the average while frames ran.
	AvgFPS *float64 `json:"avg_fps,omitzero"`
	// For `HighResScreenshot`: the file that was written.
	Path *string `json:"path,omitzero"`
}

func unpackConsoleOutput(r *reader) (it ConsoleOutput) {
	after := r.open()
	it.Output = unpackText[string](r)
	it.FPS = unpackOptional(r, unpackFloat)
	it.AvgFPS = unpackOptional(r, unpackFloat)
	it.Path = unpackOptional(r, unpackText[string])
	r.rest = after
	return
}

// A rectangle of the window.
type ScreenRect struct {
	_ growable
	// Its left side.
	X float64 `json:"x"`
	// Its top.
	Y float64 `json:"y"`
	// Its width.
	Width float64 `json:"width"`
	// Its height.
	Height float64 `json:"height"`
}

func packScreenRect(w *writer, it ScreenRect) {
	start := w.open()
	packFloat(w, it.X)
	packFloat(w, it.Y)
	packFloat(w, it.Width)
	packFloat(w, it.Height)
	w.close(start)
}

func unpackScreenRect(r *reader) (it ScreenRect) {
	after := r.open()
	it.X = unpackFloat(r)
	it.Y = unpackFloat(r)
	it.Width = unpackFloat(r)
	it.Height = unpackFloat(r)
	r.rest = after
	return
}

// Picks the elements that match every field given.
type UiFilter struct {
	_ growable
	// Its ARIA role, such as `button`, `textbox`, `checkbox`, `slider`, `combobox` or `tab`.
	Role *string `json:"role,omitzero"`
	// The text that it shows.
	Text *string `json:"text,omitzero"`
	// What it is called for the player.
	Label *string `json:"label,omitzero"`
	// Its node's name.
	Name *string `json:"name,omitzero"`
	// Its path, or the last steps of that.
	Path *string `json:"path,omitzero"`
	// Only those that are visible, or only those that are not.
	Visible *bool `json:"visible,omitzero"`
	// How `text` and `label` are compared. By default, `"contains"`.
	Compare TextMatch `json:"compare,omitzero"`
	// Only this one of the matches, from 0. The last is -1.
	Nth *int32 `json:"nth,omitzero"`
}

func packUiFilter(w *writer, it UiFilter) {
	start := w.open()
	packOptional(w, it.Role, packText[string])
	packOptional(w, it.Text, packText[string])
	packOptional(w, it.Label, packText[string])
	packOptional(w, it.Name, packText[string])
	packOptional(w, it.Path, packText[string])
	packOptional(w, it.Visible, packBool)
	if packPresence(w, it.Compare != "") {
		packText[TextMatch](w, it.Compare)
	}
	packOptional(w, it.Nth, packInteger[int32])
	w.close(start)
}

// A control, or an item of a list, a tree, a tab bar or a menu.
type UiElement struct {
	_ growable
	// Its ARIA role. One that has none is `generic`, and a label is a `paragraph`.
	Role string `json:"role"`
	// Its node's name. An item has none.
	Name string `json:"name"`
	// Its node's path. An item's is that of its control, a colon and its text.
	Path string `json:"path"`
	// The text that it shows, translated.
	Text string `json:"text"`
	// What it is called for the player: its accessible name, or else its text or placeholder, or else its tooltip.
	Label string `json:"label"`
	// A field's or a combobox's text, a slider's number, whether it is checked or selected, or null.
	Value json.RawMessage `json:"value"`
	// Whether a player can see it, or can scroll to it.
	Visible bool `json:"visible"`
	// Whether it takes input.
	Enabled bool `json:"enabled"`
	// Whether keys go to it.
	Focused bool `json:"focused"`
	// Where it is.
	Rect ScreenRect `json:"rect"`
	// The actor that it is, if it is one.
	Actor *ActorID `json:"actor"`
}

func unpackUiElement(r *reader) (it UiElement) {
	after := r.open()
	it.Role = unpackText[string](r)
	it.Name = unpackText[string](r)
	it.Path = unpackText[string](r)
	it.Text = unpackText[string](r)
	it.Label = unpackText[string](r)
	it.Value = unpackJSON(r)
	it.Visible = unpackBool(r)
	it.Enabled = unpackBool(r)
	it.Focused = unpackBool(r)
	it.Rect = unpackScreenRect(r)
	it.Actor = unpackOptional(r, unpackInteger[ActorID])
	r.rest = after
	return
}

// The elements that a query found.
type UiElements struct {
	_ growable
	// In the order of the game's tree.
	Elements []UiElement `json:"elements"`
	// If there are none, the few that come nearest.
	Nearest []UiElement `json:"nearest"`
}

func unpackUiElements(r *reader) (it UiElements) {
	after := r.open()
	it.Elements = unpackList(r, unpackUiElement)
	it.Nearest = unpackList(r, unpackUiElement)
	r.rest = after
	return
}

// What the player sees.
type ScreenPicture struct {
	_ growable
	// In pixels.
	Width uint32 `json:"width"`
	// In pixels.
	Height uint32 `json:"height"`
	// A PNG.
	Color []byte `json:"color"`
}

func unpackScreenPicture(r *reader) (it ScreenPicture) {
	after := r.open()
	it.Width = unpackInteger[uint32](r)
	it.Height = unpackInteger[uint32](r)
	it.Color = unpackBytes(r)
	r.rest = after
	return
}

// A new joint.
type CreatedJoint struct {
	_ growable
	// Its id. A joint is also an actor, of the class `Joint`.
	Joint ActorID `json:"joint"`
	// Its name.
	Name string `json:"name"`
}

func unpackCreatedJoint(r *reader) (it CreatedJoint) {
	after := r.open()
	it.Joint = unpackInteger[ActorID](r)
	it.Name = unpackText[string](r)
	r.rest = after
	return
}

// A position for a joint.
type JointPosition struct {
	_ growable
	// Its id.
	Joint ActorID `json:"joint"`
	// Its name.
	Name string `json:"name"`
	// In degrees or cm.
	Position float64 `json:"position"`
}

func unpackJointPosition(r *reader) (it JointPosition) {
	after := r.open()
	it.Joint = unpackInteger[ActorID](r)
	it.Name = unpackText[string](r)
	it.Position = unpackFloat(r)
	r.rest = after
	return
}

// The nearest that a chain gets to a goal.
type IkSolution struct {
	_ growable
	// Its hinges and sliders, from the base outwards.
	Joints []JointPosition `json:"joints"`
	// Whether that is within 0.1 mm and 0.02 degrees.
	Reached bool `json:"reached"`
	// How far it stays from `location`, in cm.
	Distance float64 `json:"distance"`
	// How far it stays from `rotation`, in degrees.
	Angle float64 `json:"angle"`
}

func unpackIkSolution(r *reader) (it IkSolution) {
	after := r.open()
	it.Joints = unpackList(r, unpackJointPosition)
	it.Reached = unpackBool(r)
	it.Distance = unpackFloat(r)
	it.Angle = unpackFloat(r)
	r.rest = after
	return
}

// How a joint stands.
type JointState struct {
	_ growable
	// In degrees or cm from the pose at its creation. A hinge counts whole turns. For a ball joint, how far its
	// axis has swung.
	Position float64 `json:"position"`
	// In degrees or cm a second.
	Velocity float64 `json:"velocity"`
	// The torque or force that its motor, damping and limits put on the actor, about or along the axis. For
	// a fixed or a ball joint, the size of `reaction`.
	Force float64 `json:"force"`
	// The force with which it holds the actor at the anchor.
	Reaction Vec3 `json:"reaction"`
	// Whether it has broken, and holds nothing any more.
	Broken bool `json:"broken"`
}

func unpackJointState(r *reader) (it JointState) {
	after := r.open()
	it.Position = unpackFloat(r)
	it.Velocity = unpackFloat(r)
	it.Force = unpackFloat(r)
	it.Reaction = unpackVec3(r)
	it.Broken = unpackBool(r)
	r.rest = after
	return
}

// One joint of a list.
type JointInfo struct {
	_ growable
	// Its id.
	Joint ActorID `json:"joint"`
	// Its name.
	Name string `json:"name"`
	// How it lets the actor move.
	Kind JointKind `json:"kind"`
	// The actor that it holds.
	Actor ActorID `json:"actor"`
	// What it holds that to, unless it is the world.
	Other *ActorID `json:"other"`
	// As `GetJointState` gives it.
	Position float64 `json:"position"`
	// Its lowest and highest position, if it has such.
	Limits []float64 `json:"limits"`
	// Whether it has broken.
	Broken bool `json:"broken"`
}

func unpackJointInfo(r *reader) (it JointInfo) {
	after := r.open()
	it.Joint = unpackInteger[ActorID](r)
	it.Name = unpackText[string](r)
	it.Kind = unpackText[JointKind](r)
	it.Actor = unpackInteger[ActorID](r)
	it.Other = unpackOptional(r, unpackInteger[ActorID])
	it.Position = unpackFloat(r)
	it.Limits = unpackOrZero(r, func(r *reader) []float64 { return unpackList(r, unpackFloat) })
	it.Broken = unpackBool(r)
	r.rest = after
	return
}

// Some joints.
type JointList struct {
	_ growable
	// Oldest first.
	Joints []JointInfo `json:"joints"`
}

func unpackJointList(r *reader) (it JointList) {
	after := r.open()
	it.Joints = unpackList(r, unpackJointInfo)
	r.rest = after
	return
}

// A point where an actor is touched.
type ContactPoint struct {
	_ growable
	// What touches it.
	Other ActorID `json:"other"`
	// Where.
	Point Vec3 `json:"point"`
	// Of the other's surface.
	Normal Vec3 `json:"normal"`
	// On the actor, friction included.
	Force Vec3 `json:"force"`
}

func unpackContactPoint(r *reader) (it ContactPoint) {
	after := r.open()
	it.Other = unpackInteger[ActorID](r)
	it.Point = unpackVec3(r)
	it.Normal = unpackVec3(r)
	it.Force = unpackVec3(r)
	r.rest = after
	return
}

// Where an actor is touched.
type ContactList struct {
	_ growable
	// Each point.
	Contacts []ContactPoint `json:"contacts"`
	// The sum of their forces.
	Force Vec3 `json:"force"`
}

func unpackContactList(r *reader) (it ContactList) {
	after := r.open()
	it.Contacts = unpackList(r, unpackContactPoint)
	it.Force = unpackVec3(r)
	r.rest = after
	return
}

// Where some actors are, in the order that they were asked for.
type ActorPoses struct {
	_ growable
	// X, Y and Z for each.
	Locations []float64 `json:"locations"`
	// X, Y, Z and W for each: the unit quaternion that turns `[1, 0, 0]` into its `forward`.
	Quaternions []float64 `json:"quaternions"`
	// Pitch, yaw and roll for each. It is empty unless it was asked for.
	Rotations []float64 `json:"rotations"`
	// X, Y and Z for each, in cm/s. It is empty unless it was asked for.
	Velocities []float64 `json:"velocities"`
}

func unpackActorPoses(r *reader) (it ActorPoses) {
	after := r.open()
	it.Locations = unpackList(r, unpackFloat)
	it.Quaternions = unpackList(r, unpackFloat)
	it.Rotations = unpackList(r, unpackFloat)
	it.Velocities = unpackList(r, unpackFloat)
	r.rest = after
	return
}

// How each of some straight moves ended.
type MoveOutcomes struct {
	_ growable
	// For each, whether it came within the tolerance.
	Reached []bool `json:"reached"`
	// X, Y and Z for each: where it was as its move ended.
	Locations []float64 `json:"locations"`
	// For each, the actor that blocked it, or 0.
	Hits []ActorID `json:"hits"`
}

func unpackMoveOutcomes(r *reader) (it MoveOutcomes) {
	after := r.open()
	it.Reached = unpackList(r, unpackBool)
	it.Locations = unpackList(r, unpackFloat)
	it.Hits = unpackList(r, unpackInteger[ActorID])
	r.rest = after
	return
}

// HelloRequest holds the parameters of [Hello].
type HelloRequest struct {
	_ growable
	// The protocol version that the client speaks.
	Version *uint32 `json:"version,omitzero"`
	// Whether this connection gets the bytes in results as binary attachments from now on, not as base64.
	// By default, as before.
	Attachments *bool `json:"attachments,omitzero"`
}

func packHelloRequest(w *writer, it HelloRequest) {
	start := w.open()
	packOptional(w, it.Version, packInteger[uint32])
	packOptional(w, it.Attachments, packBool)
	w.close(start)
}

// Tells which protocol version and capabilities the server has. Sending it is optional.
func Hello(request HelloRequest) (result Greeting, err error) {
	return run("Hello", packHelloRequest, request, unpackGreeting)
}

// PingRequest holds the parameters of [Ping].
type PingRequest struct {
	_ growable
}

func packPingRequest(w *writer, it PingRequest) {
	start := w.open()
	w.close(start)
}

// Answers at once, even while a script keeps the world busy.
func Ping(request PingRequest) error {
	_, err := run("Ping", packPingRequest, request, unpackNothing)
	return err
}

// ListCommandsRequest holds the parameters of [ListCommands].
type ListCommandsRequest struct {
	_ growable
}

func packListCommandsRequest(w *writer, it ListCommandsRequest) {
	start := w.open()
	w.close(start)
}

// Lists the commands that this world understands, with their schemas.
func ListCommands(request ListCommandsRequest) (result CommandList, err error) {
	return run("ListCommands", packListCommandsRequest, request, unpackCommandList)
}

// BatchRequest holds the parameters of [Batch].
type BatchRequest struct {
	_ growable
	// The commands, in the order that they start. A batch cannot hold another batch.
	Requests []BatchItem `json:"requests"`
}

func packBatchRequest(w *writer, it BatchRequest) {
	start := w.open()
	packList(w, it.Requests, packBatchItem)
	w.close(start)
}

// Starts commands on one frame, in order, and answers when all have ended. A failure stops or undoes
// none of the others.
func Batch(request BatchRequest) (result BatchResults, err error) {
	return run("Batch", packBatchRequest, request, unpackBatchResults)
}

// StartBatch starts [Batch] without waiting for it.
func StartBatch(request BatchRequest) *Pending[BatchResults] {
	return begin("Batch", packBatchRequest, request, unpackBatchResults)
}

// CancelRequest holds the parameters of [Cancel].
type CancelRequest struct {
	_ growable
	// The `id` of an unanswered request of this connection.
	RequestID any `json:"requestId,omitzero"`
	// A task, as a detached request, `ListTasks` or a script's own start gave it.
	Task *TaskID `json:"task,omitzero"`
}

func packCancelRequest(w *writer, it CancelRequest) {
	start := w.open()
	if packPresence(w, it.RequestID != nil) {
		packJSON[any](w, it.RequestID)
	}
	packOptional(w, it.Task, packInteger[TaskID])
	w.close(start)
}

// Ends a running command, which is then answered with `CANCELLED`. Give `requestId` or `task`.
func Cancel(request CancelRequest) error {
	_, err := run("Cancel", packCancelRequest, request, unpackNothing)
	return err
}

// ListTasksRequest holds the parameters of [ListTasks].
type ListTasksRequest struct {
	_ growable
}

func packListTasksRequest(w *writer, it ListTasksRequest) {
	start := w.open()
	w.close(start)
}

// Lists this world's running tasks and what each waits for. Ask this when a call seems stuck.
func ListTasks(request ListTasksRequest) (result TaskList, err error) {
	return run("ListTasks", packListTasksRequest, request, unpackTaskList)
}

// StepRequest holds the parameters of [Step].
type StepRequest struct {
	_ growable
	// How many frames to run. By default, `1`.
	Frames *uint32 `json:"frames,omitzero"`
}

func packStepRequest(w *writer, it StepRequest) {
	start := w.open()
	packOptional(w, it.Frames, packInteger[uint32])
	w.close(start)
}

// Runs frames, under any clock. One caller's steps add up; the steps of different callers overlap.
// While a lockstep has members, anyone else's step fails with `FAILED_PRECONDITION`.
func Step(request StepRequest) (result FrameReached, err error) {
	return run("Step", packStepRequest, request, unpackFrameReached)
}

// StartStep starts [Step] without waiting for it.
func StartStep(request StepRequest) *Pending[FrameReached] {
	return begin("Step", packStepRequest, request, unpackFrameReached)
}

// WaitFramesRequest holds the parameters of [WaitFrames].
type WaitFramesRequest struct {
	_ growable
	// How many frames to wait for. With 0, a client waits for the captures and other work that hold the
	// next frame up. By default, `1`.
	Frames *uint32 `json:"frames,omitzero"`
}

func packWaitFramesRequest(w *writer, it WaitFramesRequest) {
	start := w.open()
	packOptional(w, it.Frames, packInteger[uint32])
	w.close(start)
}

// Waits until frames have run. Under the manual clock, somebody else has to step them.
func WaitFrames(request WaitFramesRequest) (result FrameReached, err error) {
	return run("WaitFrames", packWaitFramesRequest, request, unpackFrameReached)
}

// StartWaitFrames starts [WaitFrames] without waiting for it.
func StartWaitFrames(request WaitFramesRequest) *Pending[FrameReached] {
	return begin("WaitFrames", packWaitFramesRequest, request, unpackFrameReached)
}

// PauseScriptRequest holds the parameters of [PauseScript].
type PauseScriptRequest struct {
	_ growable
}

func packPauseScriptRequest(w *writer, it PauseScriptRequest) {
	start := w.open()
	w.close(start)
}

// Stops a test under `callboard test --ui`, with the clock, until `ResumeScripts`. Anywhere else it fails the script.
// JavaScript and Python call it `world.pause()`.
func PauseScript(request PauseScriptRequest) error {
	_, err := run("PauseScript", packPauseScriptRequest, request, unpackNothing)
	return err
}

// StartPauseScript starts [PauseScript] without waiting for it.
func StartPauseScript(request PauseScriptRequest) *Pending[struct{}] {
	return begin("PauseScript", packPauseScriptRequest, request, unpackNothing)
}

// WaitForEventRequest holds the parameters of [WaitForEvent].
type WaitForEventRequest struct {
	_ growable
	// The names of the events to wait for. None means any. By default, `[]`.
	Events []string `json:"events,omitzero"`
	// Only an event that concerns this actor.
	Actor ActorRef `json:"actor,omitzero"`
	// Only an event that concerns an actor with this tag.
	Tag *string `json:"tag,omitzero"`
	// Gives the first match whose `seq` is greater than this, whether or not the caller has had it.
	Since *uint64 `json:"since,omitzero"`
	// Ignores everything that has happened so far. By default, `false`.
	Fresh *bool `json:"fresh,omitzero"`
	// The arena to look the actor's name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packWaitForEventRequest(w *writer, it WaitForEventRequest) {
	start := w.open()
	if packPresence(w, it.Events != nil) {
		packList(w, it.Events, packText[string])
	}
	if packPresence(w, it.Actor != nil) {
		packActorRef(w, it.Actor)
	}
	packOptional(w, it.Tag, packText[string])
	packOptional(w, it.Since, packInteger[uint64])
	packOptional(w, it.Fresh, packBool)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Gives the oldest matching event that this caller has not been given yet, and waits if there is none.
// It looks back to the caller's first command in this world, or to the last level load or reset, so
// acting first and waiting afterwards misses nothing.
func WaitForEvent(request WaitForEventRequest) (result Event, err error) {
	return run("WaitForEvent", packWaitForEventRequest, request, unpackEvent)
}

// StartWaitForEvent starts [WaitForEvent] without waiting for it.
func StartWaitForEvent(request WaitForEventRequest) *Pending[Event] {
	return begin("WaitForEvent", packWaitForEventRequest, request, unpackEvent)
}

// EmitRequest holds the parameters of [Emit].
type EmitRequest struct {
	_ growable
	// The event's name.
	Event string `json:"event"`
	// Its details: at most 64 KiB of JSON.
	Data any `json:"data,omitzero"`
	// An actor that it concerns, for listeners that filter by actor or tag.
	Actor ActorRef `json:"actor,omitzero"`
	// The arena to look the actor's name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packEmitRequest(w *writer, it EmitRequest) {
	start := w.open()
	packText[string](w, it.Event)
	if packPresence(w, it.Data != nil) {
		packJSON[any](w, it.Data)
	}
	if packPresence(w, it.Actor != nil) {
		packActorRef(w, it.Actor)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reports an event of the caller's own to everyone who listens in this world.
func Emit(request EmitRequest) error {
	_, err := run("Emit", packEmitRequest, request, unpackNothing)
	return err
}

// ExpectErrorRequest holds the parameters of [ExpectError].
type ExpectErrorRequest struct {
	_ growable
	// A part of the error's text.
	Text string `json:"text"`
}

func packExpectErrorRequest(w *writer, it ExpectErrorRequest) {
	start := w.open()
	packText[string](w, it.Text)
	w.close(start)
}

// Says that the game will log an error with this text. Such errors then do not fail the script, and it fails
// at its end if there was none. Call it before what causes the error; for one at the game's start, call it first.
func ExpectError(request ExpectErrorRequest) error {
	_, err := run("ExpectError", packExpectErrorRequest, request, unpackNothing)
	return err
}

// ExpectQuitRequest holds the parameters of [ExpectQuit].
type ExpectQuitRequest struct {
	_ growable
	// How much world time the game may take to quit. By default, `10`.
	Seconds *float64 `json:"seconds,omitzero"`
}

func packExpectQuitRequest(w *writer, it ExpectQuitRequest) {
	start := w.open()
	packOptional(w, it.Seconds, packFloat)
	w.close(start)
}

// Lets frames run until the game quits, after which a script goes on without it. The exit status must be 0. Start it
// before what makes the game quit, and wait for it afterwards. Fails with `DEADLINE_EXCEEDED` if the game goes on.
func ExpectQuit(request ExpectQuitRequest) error {
	_, err := run("ExpectQuit", packExpectQuitRequest, request, unpackNothing)
	return err
}

// StartExpectQuit starts [ExpectQuit] without waiting for it.
func StartExpectQuit(request ExpectQuitRequest) *Pending[struct{}] {
	return begin("ExpectQuit", packExpectQuitRequest, request, unpackNothing)
}

// SpawnActorRequest holds the parameters of [SpawnActor].
type SpawnActorRequest struct {
	_ growable
	// What to spawn, such as `Cube`, `PhysicsBall` or `Character`, or an uploaded mesh or URDF file.
	Class string `json:"class"`
	// Where its centre goes.
	Location Vec3 `json:"location"`
	// Which way it faces. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
	// Its size along each of its own axes, as a multiple of the class's. By default, `[1,1,1]`.
	Scale *Vec3 `json:"scale,omitzero"`
	// A name that is unique in its arena. By default, one is made from the class.
	Name *string `json:"name,omitzero"`
	// Tags, after those of the class. By default, `[]`.
	Tags []string `json:"tags,omitzero"`
	// An object of properties to set, by their dotted paths.
	Properties any `json:"properties,omitzero"`
	// The arena that it belongs to. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSpawnActorRequest(w *writer, it SpawnActorRequest) {
	start := w.open()
	packText[string](w, it.Class)
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	packOptional(w, it.Scale, packVec3)
	packOptional(w, it.Name, packText[string])
	if packPresence(w, it.Tags != nil) {
		packList(w, it.Tags, packText[string])
	}
	if packPresence(w, it.Properties != nil) {
		packJSON[any](w, it.Properties)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Adds an actor to the world.
func SpawnActor(request SpawnActorRequest) (result SpawnedActor, err error) {
	return run("SpawnActor", packSpawnActorRequest, request, unpackSpawnedActor)
}

// DestroyActorRequest holds the parameters of [DestroyActor].
type DestroyActorRequest struct {
	_ growable
	// The actor to remove.
	Actor ActorRef `json:"actor"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packDestroyActorRequest(w *writer, it DestroyActorRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Removes an actor. Its moves end with `ABORTED`, and its id gives `STALE_ID` from then on.
func DestroyActor(request DestroyActorRequest) error {
	_, err := run("DestroyActor", packDestroyActorRequest, request, unpackNothing)
	return err
}

// QueryStateRequest holds the parameters of [QueryState].
type QueryStateRequest struct {
	_ growable
	// Only actors with this tag.
	Tag *string `json:"tag,omitzero"`
	// Only actors of this very class, not of those that start from it; they share its tags.
	Class *string `json:"class,omitzero"`
	// Only actors of this name.
	Name *string `json:"name,omitzero"`
	// Dotted paths of properties to include in each state. By default, `[]`.
	Properties []string `json:"properties,omitzero"`
	// Only this arena's actors, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packQueryStateRequest(w *writer, it QueryStateRequest) {
	start := w.open()
	packOptional(w, it.Tag, packText[string])
	packOptional(w, it.Class, packText[string])
	packOptional(w, it.Name, packText[string])
	if packPresence(w, it.Properties != nil) {
		packList(w, it.Properties, packText[string])
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Lists the actors that match every filter given.
func QueryState(request QueryStateRequest) (result ActorList, err error) {
	return run("QueryState", packQueryStateRequest, request, unpackActorList)
}

// GetActorStateRequest holds the parameters of [GetActorState].
type GetActorStateRequest struct {
	_ growable
	// The actor to read.
	Actor ActorRef `json:"actor"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetActorStateRequest(w *writer, it GetActorStateRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads one actor's state.
func GetActorState(request GetActorStateRequest) (result ActorState, err error) {
	return run("GetActorState", packGetActorStateRequest, request, unpackActorState)
}

// GetActorLocationRequest holds the parameters of [GetActorLocation].
type GetActorLocationRequest struct {
	_ growable
	// The actor to read.
	Actor ActorRef `json:"actor"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetActorLocationRequest(w *writer, it GetActorLocationRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads where an actor is.
func GetActorLocation(request GetActorLocationRequest) (result ActorLocation, err error) {
	return run("GetActorLocation", packGetActorLocationRequest, request, unpackActorLocation)
}

// SetActorTransformRequest holds the parameters of [SetActorTransform].
type SetActorTransformRequest struct {
	_ growable
	// The actor to move.
	Actor ActorRef `json:"actor"`
	// Where it goes. By default, it stays.
	Location *Vec3 `json:"location,omitzero"`
	// Which way it faces. By default, as before.
	Rotation *Rotator `json:"rotation,omitzero"`
	// Its size, as a multiple of the class's. By default, as before.
	Scale *Vec3 `json:"scale,omitzero"`
	// Lets a dynamic actor or a falling character keep its velocity. By default, `false`.
	KeepVelocity *bool `json:"keepVelocity,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetActorTransformRequest(w *writer, it SetActorTransformRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Location, packVec3)
	packOptional(w, it.Rotation, packRotator)
	packOptional(w, it.Scale, packVec3)
	packOptional(w, it.KeepVelocity, packBool)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Puts an actor somewhere at once, whatever is in the way.
func SetActorTransform(request SetActorTransformRequest) error {
	_, err := run("SetActorTransform", packSetActorTransformRequest, request, unpackNothing)
	return err
}

// SetActorMaterialRequest holds the parameters of [SetActorMaterial].
type SetActorMaterialRequest struct {
	_ growable
	// The actor to paint.
	Actor ActorRef `json:"actor"`
	// A built-in material such as `/Game/Materials/Red`, or one of the level's. A bare name will do.
	MaterialPath string `json:"materialPath"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetActorMaterialRequest(w *writer, it SetActorMaterialRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packText[string](w, it.MaterialPath)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Gives every part of an actor one material, and clears its `color` and `texture` properties.
func SetActorMaterial(request SetActorMaterialRequest) error {
	_, err := run("SetActorMaterial", packSetActorMaterialRequest, request, unpackNothing)
	return err
}

// AttachActorRequest holds the parameters of [AttachActor].
type AttachActorRequest struct {
	_ growable
	// The actor that is to follow.
	Actor ActorRef `json:"actor"`
	// The actor to follow, in the same arena. Without one, the actor is set free where it is.
	Parent ActorRef `json:"parent,omitzero"`
	// Where it sits, along the parent's own axes. By default, it stays where it is.
	Location *Vec3 `json:"location,omitzero"`
	// Which way it faces, relative to the parent. By default, as before.
	Rotation *Rotator `json:"rotation,omitzero"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packAttachActorRequest(w *writer, it AttachActorRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	if packPresence(w, it.Parent != nil) {
		packActorRef(w, it.Parent)
	}
	packOptional(w, it.Location, packVec3)
	packOptional(w, it.Rotation, packRotator)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Makes an actor follow another. It blocks nothing while it is attached.
func AttachActor(request AttachActorRequest) error {
	_, err := run("AttachActor", packAttachActorRequest, request, unpackNothing)
	return err
}

// LoadLevelRequest holds the parameters of [LoadLevel].
type LoadLevelRequest struct {
	_ growable
	// The level's path. A bare name means `/Game/Maps/NAME`.
	LevelPath string `json:"levelPath"`
	// Decides everything random in the level. By default, the seed in use.
	Seed *uint64 `json:"seed,omitzero"`
}

func packLoadLevelRequest(w *writer, it LoadLevelRequest) {
	start := w.open()
	packText[string](w, it.LevelPath)
	packOptional(w, it.Seed, packInteger[uint64])
	w.close(start)
}

// Replaces everything in the world with a level. It takes no world time. Moves end with `ABORTED`,
// and earlier ids give `STALE_ID`. If it fails, the old level goes on.
func LoadLevel(request LoadLevelRequest) (result LoadedLevel, err error) {
	return run("LoadLevel", packLoadLevelRequest, request, unpackLoadedLevel)
}

// StartLoadLevel starts [LoadLevel] without waiting for it.
func StartLoadLevel(request LoadLevelRequest) *Pending[LoadedLevel] {
	return begin("LoadLevel", packLoadLevelRequest, request, unpackLoadedLevel)
}

// ResetLevelRequest holds the parameters of [ResetLevel].
type ResetLevelRequest struct {
	_ growable
	// Decides everything random in the level. By default, the seed in use.
	Seed *uint64 `json:"seed,omitzero"`
}

func packResetLevelRequest(w *writer, it ResetLevelRequest) {
	start := w.open()
	packOptional(w, it.Seed, packInteger[uint64])
	w.close(start)
}

// Puts the world back as its level was loaded. It takes no world time. Moves end with `ABORTED`, and
// earlier ids give `STALE_ID`.
func ResetLevel(request ResetLevelRequest) error {
	_, err := run("ResetLevel", packResetLevelRequest, request, unpackNothing)
	return err
}

// StartResetLevel starts [ResetLevel] without waiting for it.
func StartResetLevel(request ResetLevelRequest) *Pending[struct{}] {
	return begin("ResetLevel", packResetLevelRequest, request, unpackNothing)
}

// GetLevelInfoRequest holds the parameters of [GetLevelInfo].
type GetLevelInfoRequest struct {
	_ growable
	// Describes this arena's level, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetLevelInfoRequest(w *writer, it GetLevelInfoRequest) {
	start := w.open()
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Describes the level: its classes, materials and spawn regions.
func GetLevelInfo(request GetLevelInfoRequest) (result LevelInfo, err error) {
	return run("GetLevelInfo", packGetLevelInfoRequest, request, unpackLevelInfo)
}

// SaveLevelRequest holds the parameters of [SaveLevel].
type SaveLevelRequest struct {
	_ growable
	// Saves this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSaveLevelRequest(w *writer, it SaveLevelRequest) {
	start := w.open()
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Writes the actors as they are now, with the level's classes, materials and regions, as a level file. It has
// no velocities, attachments or arenas, and refers to meshes, textures and scripts by their files.
func SaveLevel(request SaveLevelRequest) (result SavedLevel, err error) {
	return run("SaveLevel", packSaveLevelRequest, request, unpackSavedLevel)
}

// StartSaveLevel starts [SaveLevel] without waiting for it.
func StartSaveLevel(request SaveLevelRequest) *Pending[SavedLevel] {
	return begin("SaveLevel", packSaveLevelRequest, request, unpackSavedLevel)
}

// FindSpawnPointRequest holds the parameters of [FindSpawnPoint].
type FindSpawnPointRequest struct {
	_ growable
	// One of the level's regions. By default, one is drawn in proportion to its area.
	Region *string `json:"region,omitzero"`
	// What has to fit there. By default, `"Character"`.
	Class *string `json:"class,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packFindSpawnPointRequest(w *writer, it FindSpawnPointRequest) {
	start := w.open()
	packOptional(w, it.Region, packText[string])
	packOptional(w, it.Class, packText[string])
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Draws a location in a spawn region at which an actor of a class stands on the floor and touches
// nothing else. Fails with `NOT_FOUND` if the region is full.
func FindSpawnPoint(request FindSpawnPointRequest) (result RandomPoint, err error) {
	return run("FindSpawnPoint", packFindSpawnPointRequest, request, unpackRandomPoint)
}

// StateHashRequest holds the parameters of [StateHash].
type StateHashRequest struct {
	_ growable
	// Hashes only this arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packStateHashRequest(w *writer, it StateHashRequest) {
	start := w.open()
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Hashes what is simulated. Ids, generated names, paths, frame numbers, anchors and scripts' random
// streams are left out.
func StateHash(request StateHashRequest) (result HashedState, err error) {
	return run("StateHash", packStateHashRequest, request, unpackHashedState)
}

// SaveStateRequest holds the parameters of [SaveState].
type SaveStateRequest struct {
	_ growable
}

func packSaveStateRequest(w *writer, it SaveStateRequest) {
	start := w.open()
	w.close(start)
}

// Saves all that is simulated: levels, arenas, actors, contacts, inputs and random streams. Tasks and
// scripts' memories are not saved. The world goes on as if nothing had happened.
func SaveState(request SaveStateRequest) (result SavedState, err error) {
	return run("SaveState", packSaveStateRequest, request, unpackSavedState)
}

// RestoreStateRequest holds the parameters of [RestoreState].
type RestoreStateRequest struct {
	_ growable
	// What `SaveState` gave, in any world or process.
	State []byte `json:"state"`
}

func packRestoreStateRequest(w *writer, it RestoreStateRequest) {
	start := w.open()
	packBytes(w, it.State)
	w.close(start)
}

// Replaces the world's content with a saved state, from which it goes on exactly as the saved world did.
// The saved ids come back, running moves end with `ABORTED`, the level's scripts start again, and `frame`
// stays as it is.
func RestoreState(request RestoreStateRequest) error {
	_, err := run("RestoreState", packRestoreStateRequest, request, unpackNothing)
	return err
}

// GetPropertyRequest holds the parameters of [GetProperty].
type GetPropertyRequest struct {
	_ growable
	// The actor.
	Actor ActorRef `json:"actor"`
	// Its dotted path, such as `mass`, `door.open` or `user.score`.
	Property string `json:"property"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetPropertyRequest(w *writer, it GetPropertyRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packText[string](w, it.Property)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads a property. A path may go on into a value (`location.z`, `tags.0`) or stop at a group (`door`).
func GetProperty(request GetPropertyRequest) (result PropertyValue, err error) {
	return run("GetProperty", packGetPropertyRequest, request, unpackPropertyValue)
}

// SetPropertyRequest holds the parameters of [SetProperty].
type SetPropertyRequest struct {
	_ growable
	// The actor.
	Actor ActorRef `json:"actor"`
	// Its dotted path, such as `mass`, `door.open` or `user.score`.
	Property string `json:"property"`
	// The new value. Anything can be stored under `user.`.
	Value any `json:"value"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetPropertyRequest(w *writer, it SetPropertyRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packText[string](w, it.Property)
	packJSON[any](w, it.Value)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Writes a property, and returns what it now is.
func SetProperty(request SetPropertyRequest) (result PropertyValue, err error) {
	return run("SetProperty", packSetPropertyRequest, request, unpackPropertyValue)
}

// CallMethodRequest holds the parameters of [CallMethod].
type CallMethodRequest struct {
	_ growable
	// The actor.
	Actor ActorRef `json:"actor"`
	// The method's name, such as a door's `Open`.
	Method string `json:"method"`
	// Its arguments: a list, or an object by name.
	Args any `json:"args,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packCallMethodRequest(w *writer, it CallMethodRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packText[string](w, it.Method)
	if packPresence(w, it.Args != nil) {
		packJSON[any](w, it.Args)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Calls one of an actor's methods. In Godot 4, one that awaits answers when it returns, and frames run meanwhile.
func CallMethod(request CallMethodRequest) (result PropertyValue, err error) {
	return run("CallMethod", packCallMethodRequest, request, unpackPropertyValue)
}

// WaitForSignalRequest holds the parameters of [WaitForSignal].
type WaitForSignalRequest struct {
	_ growable
	// The actor.
	Actor ActorRef `json:"actor"`
	// The signal's name, or a dotted path to that of a child, such as `Timer.timeout`.
	Signal string `json:"signal"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packWaitForSignalRequest(w *writer, it WaitForSignalRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packText[string](w, it.Signal)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Waits until an actor next emits a signal, one of the engine's own included. Fails with `ABORTED` if it ends first.
func WaitForSignal(request WaitForSignalRequest) (result EmittedSignal, err error) {
	return run("WaitForSignal", packWaitForSignalRequest, request, unpackEmittedSignal)
}

// StartWaitForSignal starts [WaitForSignal] without waiting for it.
func StartWaitForSignal(request WaitForSignalRequest) *Pending[EmittedSignal] {
	return begin("WaitForSignal", packWaitForSignalRequest, request, unpackEmittedSignal)
}

// DescribeClassRequest holds the parameters of [DescribeClass].
type DescribeClassRequest struct {
	_ growable
	// A class. Give this or `actor`.
	Class *string `json:"class,omitzero"`
	// An actor, for its class with its own values.
	Actor ActorRef `json:"actor,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packDescribeClassRequest(w *writer, it DescribeClassRequest) {
	start := w.open()
	packOptional(w, it.Class, packText[string])
	if packPresence(w, it.Actor != nil) {
		packActorRef(w, it.Actor)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Lists the properties and methods of a class or an actor.
func DescribeClass(request DescribeClassRequest) (result ClassInfo, err error) {
	return run("DescribeClass", packDescribeClassRequest, request, unpackClassInfo)
}

// MoveTowardsRequest holds the parameters of [MoveTowards].
type MoveTowardsRequest struct {
	_ growable
	// The actor to move, of any kind.
	Actor ActorRef `json:"actor"`
	// Where to. Its Z is ignored.
	Target Vec3 `json:"target"`
	// In cm/s. By default, `300`.
	Speed *float64 `json:"speed,omitzero"`
	// How near is near enough, in cm. By default, `5`.
	Tolerance *float64 `json:"tolerance,omitzero"`
	// By default, a character faces its travel and anything else keeps its rotation.
	Facing Facing `json:"facing,omitzero"`
	// A direction to face instead.
	Direction *Vec3 `json:"direction,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packMoveTowardsRequest(w *writer, it MoveTowardsRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packVec3(w, it.Target)
	packOptional(w, it.Speed, packFloat)
	packOptional(w, it.Tolerance, packFloat)
	if packPresence(w, it.Facing != "") {
		packText[Facing](w, it.Facing)
	}
	packOptional(w, it.Direction, packVec3)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Moves an actor straight and level, and ends at the first thing that blocks it. Being blocked is a
// result: `reached` is false and `hit` is the obstacle. Fails with `ABORTED` when a newer move takes
// over the actor, or the actor ends.
func MoveTowards(request MoveTowardsRequest) (result MoveOutcome, err error) {
	return run("MoveTowards", packMoveTowardsRequest, request, unpackMoveOutcome)
}

// StartMoveTowards starts [MoveTowards] without waiting for it.
func StartMoveTowards(request MoveTowardsRequest) *Pending[MoveOutcome] {
	return begin("MoveTowards", packMoveTowardsRequest, request, unpackMoveOutcome)
}

// SetMovementRequest holds the parameters of [SetMovement].
type SetMovementRequest struct {
	_ growable
	// The character or wheeled base to drive.
	Actor ActorRef `json:"actor"`
	// In cm/s. An upward Z makes it jump once, if it stands on something. Wheels take the part along their way.
	Velocity Vec3 `json:"velocity"`
	// In degrees a second. By default, `0`.
	YawRate *float64 `json:"yawRate,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetMovementRequest(w *writer, it SetMovementRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packVec3(w, it.Velocity)
	packOptional(w, it.YawRate, packFloat)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Drives a character until changed. It slides along walls, climbs steps, pushes dynamic actors and
// falls. Its running move ends with `ABORTED`.
func SetMovement(request SetMovementRequest) error {
	_, err := run("SetMovement", packSetMovementRequest, request, unpackNothing)
	return err
}

// SetVelocityRequest holds the parameters of [SetVelocity].
type SetVelocityRequest struct {
	_ growable
	// A dynamic or kinematic actor.
	Actor ActorRef `json:"actor"`
	// In cm/s. By default, as before.
	Velocity *Vec3 `json:"velocity,omitzero"`
	// In degrees a second about X, Y and Z; a positive Z adds yaw. By default, as before.
	AngularVelocity *Vec3 `json:"angularVelocity,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetVelocityRequest(w *writer, it SetVelocityRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Velocity, packVec3)
	packOptional(w, it.AngularVelocity, packVec3)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Sets an actor's velocity. Physics then takes a dynamic actor on; a kinematic one keeps going,
// through anything, until changed. Its running move ends with `ABORTED`.
func SetVelocity(request SetVelocityRequest) error {
	_, err := run("SetVelocity", packSetVelocityRequest, request, unpackNothing)
	return err
}

// AddImpulseRequest holds the parameters of [AddImpulse].
type AddImpulseRequest struct {
	_ growable
	// A dynamic actor.
	Actor ActorRef `json:"actor"`
	// In kg·cm/s: the velocity changes by this divided by the `mass` property.
	Impulse Vec3 `json:"impulse"`
	// The point that is struck. By default, the centre of mass.
	Location *Vec3 `json:"location,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packAddImpulseRequest(w *writer, it AddImpulseRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packVec3(w, it.Impulse)
	packOptional(w, it.Location, packVec3)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Strikes a dynamic actor.
func AddImpulse(request AddImpulseRequest) error {
	_, err := run("AddImpulse", packAddImpulseRequest, request, unpackNothing)
	return err
}

// PickUpObjectRequest holds the parameters of [PickUpObject].
type PickUpObjectRequest struct {
	_ growable
	// The character.
	Actor ActorRef `json:"actor"`
	// What to pick up: a dynamic actor, or one whose `pickable` property is true.
	Object ActorRef `json:"object"`
	// By default, the right hand if it is free, otherwise the left.
	Hand Hand `json:"hand,omitzero"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packPickUpObjectRequest(w *writer, it PickUpObjectRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packActorRef(w, it.Object)
	if packPresence(w, it.Hand != "") {
		packText[Hand](w, it.Hand)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Walks a character until an object is within its reach and sight, and puts the object in its hand.
// Fails with `FAILED_PRECONDITION` if the hand is full or the character cannot get there.
func PickUpObject(request PickUpObjectRequest) (result HandledObject, err error) {
	return run("PickUpObject", packPickUpObjectRequest, request, unpackHandledObject)
}

// StartPickUpObject starts [PickUpObject] without waiting for it.
func StartPickUpObject(request PickUpObjectRequest) *Pending[HandledObject] {
	return begin("PickUpObject", packPickUpObjectRequest, request, unpackHandledObject)
}

// DropObjectRequest holds the parameters of [DropObject].
type DropObjectRequest struct {
	_ growable
	// The character.
	Actor ActorRef `json:"actor"`
	// By default, the right hand if it holds something, otherwise the left.
	Hand Hand `json:"hand,omitzero"`
	// Where to let go of it; an object that would be sunk into a surface is put on top. By default,
	// beside the character.
	Location *Vec3 `json:"location,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packDropObjectRequest(w *writer, it DropObjectRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	if packPresence(w, it.Hand != "") {
		packText[Hand](w, it.Hand)
	}
	packOptional(w, it.Location, packVec3)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Lets go of a carried object, after walking to within reach of `location`. Fails with
// `FAILED_PRECONDITION`, still holding it, if the character cannot get there or there is no room.
func DropObject(request DropObjectRequest) (result HandledObject, err error) {
	return run("DropObject", packDropObjectRequest, request, unpackHandledObject)
}

// StartDropObject starts [DropObject] without waiting for it.
func StartDropObject(request DropObjectRequest) *Pending[HandledObject] {
	return begin("DropObject", packDropObjectRequest, request, unpackHandledObject)
}

// QueryNavigationPathRequest holds the parameters of [QueryNavigationPath].
type QueryNavigationPathRequest struct {
	_ growable
	// Where from. It snaps to walkable floor within 100 cm across and 300 cm up or down.
	Start Vec3 `json:"start"`
	// Where to. It snaps likewise.
	End Vec3 `json:"end"`
	// If there is no complete path, gives one to the nearest place that can be reached. By default, `false`.
	AllowPartial *bool `json:"allowPartial,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packQueryNavigationPathRequest(w *writer, it QueryNavigationPathRequest) {
	start := w.open()
	packVec3(w, it.Start)
	packVec3(w, it.End)
	packOptional(w, it.AllowPartial, packBool)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Plans a path. Fails with `NOT_FOUND` if there is none.
func QueryNavigationPath(request QueryNavigationPathRequest) (result NavigationPath, err error) {
	return run("QueryNavigationPath", packQueryNavigationPathRequest, request, unpackNavigationPath)
}

// GetRandomReachablePointRequest holds the parameters of [GetRandomReachablePoint].
type GetRandomReachablePointRequest struct {
	_ growable
	// Where it has to be reachable from.
	Origin Vec3 `json:"origin"`
	// How far across from there it may be, in cm. By default, any distance.
	Radius *float64 `json:"radius,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetRandomReachablePointRequest(w *writer, it GetRandomReachablePointRequest) {
	start := w.open()
	packVec3(w, it.Origin)
	packOptional(w, it.Radius, packFloat)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Draws a point on the floor that a character can walk to, evenly by area.
func GetRandomReachablePoint(request GetRandomReachablePointRequest) (result RandomPoint, err error) {
	return run("GetRandomReachablePoint", packGetRandomReachablePointRequest, request, unpackRandomPoint)
}

// NavigateToLocationRequest holds the parameters of [NavigateToLocation].
type NavigateToLocationRequest struct {
	_ growable
	// The character or wheeled base.
	Actor ActorRef `json:"actor"`
	// Where to. It snaps to walkable floor within 100 cm across and 300 cm up or down.
	Target Vec3 `json:"target"`
	// In cm/s. By default, the character's `speed` property, 300; on wheels, 50.
	Speed *float64 `json:"speed,omitzero"`
	// How near to the path's end is near enough, in cm. By default, `10`.
	AcceptRadius *float64 `json:"acceptRadius,omitzero"`
	// If there is no complete path, walks to the nearest place that can be reached. By default, `false`.
	AllowPartial *bool `json:"allowPartial,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packNavigateToLocationRequest(w *writer, it NavigateToLocationRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packVec3(w, it.Target)
	packOptional(w, it.Speed, packFloat)
	packOptional(w, it.AcceptRadius, packFloat)
	packOptional(w, it.AllowPartial, packBool)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Walks a character along a path: over ramps and stairs, and round other characters and loose things.
// One that cannot go on ends with `reached` false and the obstacle in `hit`. Fails with `NOT_FOUND` if
// there is no path, and with `ABORTED` when a newer move takes over.
func NavigateToLocation(request NavigateToLocationRequest) (result NavigationOutcome, err error) {
	return run("NavigateToLocation", packNavigateToLocationRequest, request, unpackNavigationOutcome)
}

// StartNavigateToLocation starts [NavigateToLocation] without waiting for it.
func StartNavigateToLocation(request NavigateToLocationRequest) *Pending[NavigationOutcome] {
	return begin("NavigateToLocation", packNavigateToLocationRequest, request, unpackNavigationOutcome)
}

// LineTraceRequest holds the parameters of [LineTrace].
type LineTraceRequest struct {
	_ growable
	// The rays.
	Rays []Ray `json:"rays"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
	// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
	Visual *bool `json:"visual,omitzero"`
}

func packLineTraceRequest(w *writer, it LineTraceRequest) {
	start := w.open()
	packList(w, it.Rays, packRay)
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	packOptional(w, it.Visual, packBool)
	w.close(start)
}

// Finds the first actor along each ray. A ray does not hit a box, ball, capsule or cylinder that it
// starts inside.
func LineTrace(request LineTraceRequest) (result FirstHits, err error) {
	return run("LineTrace", packLineTraceRequest, request, unpackFirstHits)
}

// MultiLineTraceRequest holds the parameters of [MultiLineTrace].
type MultiLineTraceRequest struct {
	_ growable
	// The rays.
	Rays []Ray `json:"rays"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
	// Whether to hit what a camera sees, in place of what has collision. By default, `false`.
	Visual *bool `json:"visual,omitzero"`
}

func packMultiLineTraceRequest(w *writer, it MultiLineTraceRequest) {
	start := w.open()
	packList(w, it.Rays, packRay)
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	packOptional(w, it.Visual, packBool)
	w.close(start)
}

// Finds every actor along each ray, passing through them all.
func MultiLineTrace(request MultiLineTraceRequest) (result AllHits, err error) {
	return run("MultiLineTrace", packMultiLineTraceRequest, request, unpackAllHits)
}

// FanTraceRequest holds the parameters of [FanTrace].
type FanTraceRequest struct {
	_ growable
	// The fans.
	Fans []Fan `json:"fans"`
	// The rays of each fan, along its own axes. Their lengths do not matter.
	Directions []Vec3 `json:"directions"`
	// How far each ray goes, in cm.
	Range float64 `json:"range"`
	// Gives a result for each tag, in which only actors with that tag count. By default, `[]`.
	Tags []string `json:"tags,omitzero"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packFanTraceRequest(w *writer, it FanTraceRequest) {
	start := w.open()
	packList(w, it.Fans, packFan)
	packList(w, it.Directions, packVec3)
	packFloat(w, it.Range)
	if packPresence(w, it.Tags != nil) {
		packList(w, it.Tags, packText[string])
	}
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Measures distances along many rays from a few points, as a lidar does. It hits what `LineTrace` hits,
// several times as fast.
func FanTrace(request FanTraceRequest) (result FanHits, err error) {
	return run("FanTrace", packFanTraceRequest, request, unpackFanHits)
}

// OverlapRequest holds the parameters of [Overlap].
type OverlapRequest struct {
	_ growable
	// The shape.
	Shape ProbeShape `json:"shape"`
	// Its full extent along each of its own axes, in cm: a ball of radius 50 is `[100, 100, 100]`.
	Size Vec3 `json:"size"`
	// Its centre.
	Location Vec3 `json:"location"`
	// Which way it faces. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packOverlapRequest(w *writer, it OverlapRequest) {
	start := w.open()
	packText[ProbeShape](w, it.Shape)
	packVec3(w, it.Size)
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Finds the actors that reach into a shape. Merely touching it does not count.
func Overlap(request OverlapRequest) (result Overlaps, err error) {
	return run("Overlap", packOverlapRequest, request, unpackOverlaps)
}

// ShapeTraceRequest holds the parameters of [ShapeTrace].
type ShapeTraceRequest struct {
	_ growable
	// The shape.
	Shape ProbeShape `json:"shape"`
	// Its full extent along each of its own axes, in cm.
	Size Vec3 `json:"size"`
	// Which way it faces. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
	// The lines that its centre follows.
	Rays []Ray `json:"rays"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packShapeTraceRequest(w *writer, it ShapeTraceRequest) {
	start := w.open()
	packText[ProbeShape](w, it.Shape)
	packVec3(w, it.Size)
	packOptional(w, it.Rotation, packRotator)
	packList(w, it.Rays, packRay)
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Slides a shape along each ray, and finds the first actor that would stop it.
func ShapeTrace(request ShapeTraceRequest) (result FirstHits, err error) {
	return run("ShapeTrace", packShapeTraceRequest, request, unpackFirstHits)
}

// QueryVoxelsRequest holds the parameters of [QueryVoxels].
type QueryVoxelsRequest struct {
	_ growable
	// The grid's centre.
	Location Vec3 `json:"location"`
	// Which way it faces. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
	// Its full edge lengths, in cm.
	Size Vec3 `json:"size"`
	// Its cells along each edge; 2^26 in all at most.
	Counts GridCounts `json:"counts"`
	// Only actors of these types. By default, all but triggers.
	ObjectTypes []ObjectType `json:"objectTypes,omitzero"`
	// Actors to leave out. The ids of actors that have ended are skipped. By default, `[]`.
	Ignore []ActorRef `json:"ignore,omitzero"`
	// Looks only at this arena, in its coordinates.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packQueryVoxelsRequest(w *writer, it QueryVoxelsRequest) {
	start := w.open()
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	packVec3(w, it.Size)
	packGridCounts(w, it.Counts)
	if packPresence(w, it.ObjectTypes != nil) {
		packList(w, it.ObjectTypes, packText[ObjectType])
	}
	if packPresence(w, it.Ignore != nil) {
		packList(w, it.Ignore, packActorRef)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Samples a grid. A cell is occupied if its centre is inside an actor, or if something thinner than a
// cell passes through it.
func QueryVoxels(request QueryVoxelsRequest) (result VoxelGrid, err error) {
	return run("QueryVoxels", packQueryVoxelsRequest, request, unpackVoxelGrid)
}

// CreateCameraRequest holds the parameters of [CreateCamera].
type CreateCameraRequest struct {
	_ growable
	// Where it is; with a `parent`, along the parent's own axes.
	Location Vec3 `json:"location"`
	// Which way it looks; with a `parent`, relative to the parent. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
	// In pixels.
	Width uint32 `json:"width"`
	// In pixels.
	Height uint32 `json:"height"`
	// The horizontal field of view, in degrees. By default, `90`.
	FOV *float64 `json:"fov,omitzero"`
	// An actor to follow.
	Parent ActorRef `json:"parent,omitzero"`
	// A name that is unique in its arena.
	Name *string `json:"name,omitzero"`
	// The arena that it belongs to. Coordinates are then local to that arena, and it sees nothing else.
	Arena *ArenaID `json:"arena,omitzero"`
	// A calibrated camera's pinhole model, in place of `fov`.
	Intrinsics *Intrinsics `json:"intrinsics,omitzero"`
}

func packCreateCameraRequest(w *writer, it CreateCameraRequest) {
	start := w.open()
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	packInteger[uint32](w, it.Width)
	packInteger[uint32](w, it.Height)
	packOptional(w, it.FOV, packFloat)
	if packPresence(w, it.Parent != nil) {
		packActorRef(w, it.Parent)
	}
	packOptional(w, it.Name, packText[string])
	packOptional(w, it.Arena, packInteger[ArenaID])
	packOptional(w, it.Intrinsics, packIntrinsics)
	w.close(start)
}

// Adds a camera.
func CreateCamera(request CreateCameraRequest) (result CreatedCamera, err error) {
	return run("CreateCamera", packCreateCameraRequest, request, unpackCreatedCamera)
}

// CaptureSnapshotRequest holds the parameters of [CaptureSnapshot].
type CaptureSnapshotRequest struct {
	_ growable
	// The camera.
	Camera ActorRef `json:"camera"`
	// Whether to give the lit picture. By default, `true`.
	Color *bool `json:"color,omitzero"`
	// Whether to give each pixel's depth. By default, `false`.
	Depth *bool `json:"depth,omitzero"`
	// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
	Segmentation *bool `json:"segmentation,omitzero"`
	// The format of `color`. By default, `"png"`.
	Encoding ImageEncoding `json:"encoding,omitzero"`
	// For `jpeg`. By default, `90`.
	Quality *uint32 `json:"quality,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
	// Whether to give the direction that each pixel's surface faces. By default, `false`.
	Normals *bool `json:"normals,omitzero"`
	// Classes or tags, to give a `mask` of. The first that an actor has is its label.
	Labels []string `json:"labels,omitzero"`
}

func packCaptureSnapshotRequest(w *writer, it CaptureSnapshotRequest) {
	start := w.open()
	packActorRef(w, it.Camera)
	packOptional(w, it.Color, packBool)
	packOptional(w, it.Depth, packBool)
	packOptional(w, it.Segmentation, packBool)
	if packPresence(w, it.Encoding != "") {
		packText[ImageEncoding](w, it.Encoding)
	}
	packOptional(w, it.Quality, packInteger[uint32])
	packOptional(w, it.Arena, packInteger[ArenaID])
	packOptional(w, it.Normals, packBool)
	if packPresence(w, it.Labels != nil) {
		packList(w, it.Labels, packText[string])
	}
	w.close(start)
}

// Takes a picture of the world as it is now. It takes no world time.
func CaptureSnapshot(request CaptureSnapshotRequest) (result Snapshot, err error) {
	return run("CaptureSnapshot", packCaptureSnapshotRequest, request, unpackSnapshot)
}

// StartCaptureSnapshot starts [CaptureSnapshot] without waiting for it.
func StartCaptureSnapshot(request CaptureSnapshotRequest) *Pending[Snapshot] {
	return begin("CaptureSnapshot", packCaptureSnapshotRequest, request, unpackSnapshot)
}

// CaptureSnapshotsRequest holds the parameters of [CaptureSnapshots].
type CaptureSnapshotsRequest struct {
	_ growable
	// The cameras.
	Cameras []ActorRef `json:"cameras"`
	// Whether to give the lit picture. By default, `true`.
	Color *bool `json:"color,omitzero"`
	// Whether to give each pixel's depth. By default, `false`.
	Depth *bool `json:"depth,omitzero"`
	// Whether to give each pixel's actor, and each visible actor's box. By default, `false`.
	Segmentation *bool `json:"segmentation,omitzero"`
	// The format of `color`. By default, `"png"`.
	Encoding ImageEncoding `json:"encoding,omitzero"`
	// For `jpeg`. By default, `90`.
	Quality *uint32 `json:"quality,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
	// Whether to give the direction that each pixel's surface faces. By default, `false`.
	Normals *bool `json:"normals,omitzero"`
	// Classes or tags, to give a `mask` of. The first that an actor has is its label.
	Labels []string `json:"labels,omitzero"`
}

func packCaptureSnapshotsRequest(w *writer, it CaptureSnapshotsRequest) {
	start := w.open()
	packList(w, it.Cameras, packActorRef)
	packOptional(w, it.Color, packBool)
	packOptional(w, it.Depth, packBool)
	packOptional(w, it.Segmentation, packBool)
	if packPresence(w, it.Encoding != "") {
		packText[ImageEncoding](w, it.Encoding)
	}
	packOptional(w, it.Quality, packInteger[uint32])
	packOptional(w, it.Arena, packInteger[ArenaID])
	packOptional(w, it.Normals, packBool)
	if packPresence(w, it.Labels != nil) {
		packList(w, it.Labels, packText[string])
	}
	w.close(start)
}

// Takes a picture with each of several cameras, on one frame and in parallel.
func CaptureSnapshots(request CaptureSnapshotsRequest) (result SnapshotList, err error) {
	return run("CaptureSnapshots", packCaptureSnapshotsRequest, request, unpackSnapshotList)
}

// StartCaptureSnapshots starts [CaptureSnapshots] without waiting for it.
func StartCaptureSnapshots(request CaptureSnapshotsRequest) *Pending[SnapshotList] {
	return begin("CaptureSnapshots", packCaptureSnapshotsRequest, request, unpackSnapshotList)
}

// CaptureBatchRequest holds the parameters of [CaptureBatch].
type CaptureBatchRequest struct {
	_ growable
	// The cameras, which must all have one size.
	Cameras []ActorRef `json:"cameras"`
	// Whether to give the lit pictures. By default, `true`.
	Color *bool `json:"color,omitzero"`
	// Whether to give each pixel's depth. By default, `false`.
	Depth *bool `json:"depth,omitzero"`
	// Classes or tags, to give a `mask` of. The first that an actor has is its label.
	Labels []string `json:"labels,omitzero"`
}

func packCaptureBatchRequest(w *writer, it CaptureBatchRequest) {
	start := w.open()
	packList(w, it.Cameras, packActorRef)
	packOptional(w, it.Color, packBool)
	packOptional(w, it.Depth, packBool)
	if packPresence(w, it.Labels != nil) {
		packList(w, it.Labels, packText[string])
	}
	w.close(start)
}

// Takes a picture with each of several cameras, on one frame and in parallel, into one buffer.
func CaptureBatch(request CaptureBatchRequest) (result PictureBatch, err error) {
	return run("CaptureBatch", packCaptureBatchRequest, request, unpackPictureBatch)
}

// StartCaptureBatch starts [CaptureBatch] without waiting for it.
func StartCaptureBatch(request CaptureBatchRequest) *Pending[PictureBatch] {
	return begin("CaptureBatch", packCaptureBatchRequest, request, unpackPictureBatch)
}

// LoadArenaRequest holds the parameters of [LoadArena].
type LoadArenaRequest struct {
	_ growable
	// The level's path. A bare name means `/Game/Maps/NAME`.
	LevelPath string `json:"levelPath"`
	// Where it goes.
	Anchor Anchor `json:"anchor"`
	// Whether queries and cameras outside it see it. By default, `true`.
	Visible *bool `json:"visible,omitzero"`
	// Decides everything random in it. By default, one is drawn from the world's seed.
	Seed *uint64 `json:"seed,omitzero"`
	// Lets frames go on while the level is read, so the frame on which it appears is not exact. By default, `false`.
	Background *bool `json:"background,omitzero"`
}

func packLoadArenaRequest(w *writer, it LoadArenaRequest) {
	start := w.open()
	packText[string](w, it.LevelPath)
	packAnchor(w, it.Anchor)
	packOptional(w, it.Visible, packBool)
	packOptional(w, it.Seed, packInteger[uint64])
	packOptional(w, it.Background, packBool)
	w.close(start)
}

// Adds a copy of a level to the world. It takes no world time.
func LoadArena(request LoadArenaRequest) (result LoadedArena, err error) {
	return run("LoadArena", packLoadArenaRequest, request, unpackLoadedArena)
}

// StartLoadArena starts [LoadArena] without waiting for it.
func StartLoadArena(request LoadArenaRequest) *Pending[LoadedArena] {
	return begin("LoadArena", packLoadArenaRequest, request, unpackLoadedArena)
}

// ResetArenaRequest holds the parameters of [ResetArena].
type ResetArenaRequest struct {
	_ growable
	// The arena.
	Arena ArenaID `json:"arena"`
	// Decides everything random in it. By default, the seed in use.
	Seed *uint64 `json:"seed,omitzero"`
}

func packResetArenaRequest(w *writer, it ResetArenaRequest) {
	start := w.open()
	packInteger[ArenaID](w, it.Arena)
	packOptional(w, it.Seed, packInteger[uint64])
	w.close(start)
}

// Puts an arena back as it was loaded. It keeps its id, anchor and visibility; its actors get new
// ids, and their moves end with `ABORTED`. Nothing outside it changes.
func ResetArena(request ResetArenaRequest) error {
	_, err := run("ResetArena", packResetArenaRequest, request, unpackNothing)
	return err
}

// StartResetArena starts [ResetArena] without waiting for it.
func StartResetArena(request ResetArenaRequest) *Pending[struct{}] {
	return begin("ResetArena", packResetArenaRequest, request, unpackNothing)
}

// DestroyArenaRequest holds the parameters of [DestroyArena].
type DestroyArenaRequest struct {
	_ growable
	// The arena.
	Arena ArenaID `json:"arena"`
}

func packDestroyArenaRequest(w *writer, it DestroyArenaRequest) {
	start := w.open()
	packInteger[ArenaID](w, it.Arena)
	w.close(start)
}

// Removes an arena and its actors.
func DestroyArena(request DestroyArenaRequest) error {
	_, err := run("DestroyArena", packDestroyArenaRequest, request, unpackNothing)
	return err
}

// SetArenaVisibleRequest holds the parameters of [SetArenaVisible].
type SetArenaVisibleRequest struct {
	_ growable
	// The arena.
	Arena ArenaID `json:"arena"`
	// Whether queries and cameras outside it see it.
	Visible bool `json:"visible"`
}

func packSetArenaVisibleRequest(w *writer, it SetArenaVisibleRequest) {
	start := w.open()
	packInteger[ArenaID](w, it.Arena)
	packBool(w, it.Visible)
	w.close(start)
}

// Hides or shows an arena. A hidden one is still simulated, and commands that name it still see it.
func SetArenaVisible(request SetArenaVisibleRequest) error {
	_, err := run("SetArenaVisible", packSetArenaVisibleRequest, request, unpackNothing)
	return err
}

// ListArenasRequest holds the parameters of [ListArenas].
type ListArenasRequest struct {
	_ growable
}

func packListArenasRequest(w *writer, it ListArenasRequest) {
	start := w.open()
	w.close(start)
}

// Lists the arenas, hidden ones included.
func ListArenas(request ListArenasRequest) (result ArenaList, err error) {
	return run("ListArenas", packListArenasRequest, request, unpackArenaList)
}

// LocalToWorldRequest holds the parameters of [LocalToWorld].
type LocalToWorldRequest struct {
	_ growable
	// The arena.
	Arena ArenaID `json:"arena"`
	// A point in the arena's coordinates.
	Location Vec3 `json:"location"`
	// A rotation in the arena's coordinates. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
}

func packLocalToWorldRequest(w *writer, it LocalToWorldRequest) {
	start := w.open()
	packInteger[ArenaID](w, it.Arena)
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	w.close(start)
}

// Converts from an arena's coordinates to the world's.
func LocalToWorld(request LocalToWorldRequest) (result Placement, err error) {
	return run("LocalToWorld", packLocalToWorldRequest, request, unpackPlacement)
}

// WorldToLocalRequest holds the parameters of [WorldToLocal].
type WorldToLocalRequest struct {
	_ growable
	// The arena.
	Arena ArenaID `json:"arena"`
	// A point in the world's coordinates.
	Location Vec3 `json:"location"`
	// A rotation in the world's coordinates. By default, `[0,0,0]`.
	Rotation *Rotator `json:"rotation,omitzero"`
}

func packWorldToLocalRequest(w *writer, it WorldToLocalRequest) {
	start := w.open()
	packInteger[ArenaID](w, it.Arena)
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	w.close(start)
}

// Converts from the world's coordinates to an arena's.
func WorldToLocal(request WorldToLocalRequest) (result Placement, err error) {
	return run("WorldToLocal", packWorldToLocalRequest, request, unpackPlacement)
}

// ListAssetsRequest holds the parameters of [ListAssets].
type ListAssetsRequest struct {
	_ growable
}

func packListAssetsRequest(w *writer, it ListAssetsRequest) {
	start := w.open()
	w.close(start)
}

// Lists the built-in levels and textures, and the uploaded files.
func ListAssets(request ListAssetsRequest) (result AssetList, err error) {
	return run("ListAssets", packListAssetsRequest, request, unpackAssetList)
}

// SendInputRequest holds the parameters of [SendInput].
type SendInputRequest struct {
	_ growable
	// An action, such as `MoveForward`, `Turn`, `Jump` or `Interact`, or a game's own.
	Action *string `json:"action,omitzero"`
	// A key, such as `W` or `Space`.
	Key *string `json:"key,omitzero"`
	// A pointer's movement. Its X turns the player.
	Pointer *Pointer `json:"pointer,omitzero"`
	// Typed text.
	Text *string `json:"text,omitzero"`
	// False lets go of the action or key. By default, `true`.
	Pressed *bool `json:"pressed,omitzero"`
	// How far the action or key is pressed; negative reverses a movement. By default, `1`.
	Value *float64 `json:"value,omitzero"`
	// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
	Player *uint32 `json:"player,omitzero"`
	// The arena whose player is meant.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSendInputRequest(w *writer, it SendInputRequest) {
	start := w.open()
	packOptional(w, it.Action, packText[string])
	packOptional(w, it.Key, packText[string])
	packOptional(w, it.Pointer, packPointer)
	packOptional(w, it.Text, packText[string])
	packOptional(w, it.Pressed, packBool)
	packOptional(w, it.Value, packFloat)
	packOptional(w, it.Player, packInteger[uint32])
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Sets one input: give one of `action`, `key`, `pointer` and `text`. It holds until changed, and for a
// frame at least.
func SendInput(request SendInputRequest) error {
	_, err := run("SendInput", packSendInputRequest, request, unpackNothing)
	return err
}

// GetInputRequest holds the parameters of [GetInput].
type GetInputRequest struct {
	_ growable
	// Which player. Player N is the Nth character tagged `player`, or the Nth of all if none is. By default, `0`.
	Player *uint32 `json:"player,omitzero"`
	// The arena whose player is meant.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetInputRequest(w *writer, it GetInputRequest) {
	start := w.open()
	packOptional(w, it.Player, packInteger[uint32])
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads a player's inputs, for a script that gives them a meaning of its own.
func GetInput(request GetInputRequest) (result InputState, err error) {
	return run("GetInput", packGetInputRequest, request, unpackInputState)
}

// SendMouseRequest holds the parameters of [SendMouse].
type SendMouseRequest struct {
	_ growable
	// Where the mouse goes first.
	Point *ScreenPoint `json:"point,omitzero"`
	// The button to hold or let go.
	Button MouseButton `json:"button,omitzero"`
	// False lets go of the button. By default, `true`.
	Pressed *bool `json:"pressed,omitzero"`
	// Notches of the wheel downwards. Negative is up. By default, `0`.
	Down *int32 `json:"down,omitzero"`
	// Notches to the right. Negative is left. By default, `0`.
	Right *int32 `json:"right,omitzero"`
}

func packSendMouseRequest(w *writer, it SendMouseRequest) {
	start := w.open()
	packOptional(w, it.Point, packScreenPoint)
	if packPresence(w, it.Button != "") {
		packText[MouseButton](w, it.Button)
	}
	packOptional(w, it.Pressed, packBool)
	packOptional(w, it.Down, packInteger[int32])
	packOptional(w, it.Right, packInteger[int32])
	w.close(start)
}

// Moves the mouse, sets a button and turns the wheel, in that order, when the next frame starts. A button holds
// until changed, and for a frame at least.
func SendMouse(request SendMouseRequest) error {
	_, err := run("SendMouse", packSendMouseRequest, request, unpackNothing)
	return err
}

// SendTouchRequest holds the parameters of [SendTouch].
type SendTouchRequest struct {
	_ growable
	// Where the finger is.
	Point ScreenPoint `json:"point"`
	// False lifts it. By default, `true`.
	Pressed *bool `json:"pressed,omitzero"`
	// Which finger. By default, `0`.
	Finger *uint32 `json:"finger,omitzero"`
}

func packSendTouchRequest(w *writer, it SendTouchRequest) {
	start := w.open()
	packScreenPoint(w, it.Point)
	packOptional(w, it.Pressed, packBool)
	packOptional(w, it.Finger, packInteger[uint32])
	w.close(start)
}

// Puts a finger on the screen, drags it or lifts it, when the next frame starts.
func SendTouch(request SendTouchRequest) error {
	_, err := run("SendTouch", packSendTouchRequest, request, unpackNothing)
	return err
}

// SendGamepadRequest holds the parameters of [SendGamepad].
type SendGamepadRequest struct {
	_ growable
	// `A`, `B`, `X`, `Y`, `Back`, `Guide`, `Start`, `LeftStick`, `RightStick`, `LeftShoulder`, `RightShoulder`,
	// `DpadUp`, `DpadDown`, `DpadLeft` or `DpadRight`.
	Button *string `json:"button,omitzero"`
	// `LeftX`, `LeftY`, `RightX`, `RightY`, `LeftTrigger` or `RightTrigger`. A stick's right and down are positive.
	Axis *string `json:"axis,omitzero"`
	// False lets go of the button, or centres the axis. By default, `true`.
	Pressed *bool `json:"pressed,omitzero"`
	// How far the axis is pushed. By default, `1`.
	Value *float64 `json:"value,omitzero"`
	// Which gamepad. By default, `0`.
	Player *uint32 `json:"player,omitzero"`
}

func packSendGamepadRequest(w *writer, it SendGamepadRequest) {
	start := w.open()
	packOptional(w, it.Button, packText[string])
	packOptional(w, it.Axis, packText[string])
	packOptional(w, it.Pressed, packBool)
	packOptional(w, it.Value, packFloat)
	packOptional(w, it.Player, packInteger[uint32])
	w.close(start)
}

// Sets one `button` or `axis` of a gamepad. It holds until changed, and for a frame at least.
func SendGamepad(request SendGamepadRequest) error {
	_, err := run("SendGamepad", packSendGamepadRequest, request, unpackNothing)
	return err
}

// DescribePlayRequest holds the parameters of [DescribePlay].
type DescribePlayRequest struct {
	_ growable
}

func packDescribePlayRequest(w *writer, it DescribePlayRequest) {
	start := w.open()
	w.close(start)
}

// Tells who the player is, what it can press, and what it can meet. `callboard explore` plays by this.
func DescribePlay(request DescribePlayRequest) (result PlayInfo, err error) {
	return run("DescribePlay", packDescribePlayRequest, request, unpackPlayInfo)
}

// ConsoleCommandRequest holds the parameters of [ConsoleCommand].
type ConsoleCommandRequest struct {
	_ growable
	// A line such as `stat fps`, `open MyTestMap` or `HighResScreenshot 1920x1080`. `help` lists them.
	Cmd string `json:"cmd"`
}

func packConsoleCommandRequest(w *writer, it ConsoleCommandRequest) {
	start := w.open()
	packText[string](w, it.Cmd)
	w.close(start)
}

// Runs a console command.
func ConsoleCommand(request ConsoleCommandRequest) (result ConsoleOutput, err error) {
	return run("ConsoleCommand", packConsoleCommandRequest, request, unpackConsoleOutput)
}

// QueryUiRequest holds the parameters of [QueryUi].
type QueryUiRequest struct {
	_ growable
	// Only those that show this text.
	Text *string `json:"text,omitzero"`
	// Only those of this ARIA role.
	Role *string `json:"role,omitzero"`
	// Only those whose node has this name.
	Name *string `json:"name,omitzero"`
	// Only those that are visible, or only those that are not.
	Visible *bool `json:"visible,omitzero"`
	// Only those that this picks.
	Element *UiFilter `json:"element,omitzero"`
	// Only those within what the last of these picks, which is within what the one before it picks. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
}

func packQueryUiRequest(w *writer, it QueryUiRequest) {
	start := w.open()
	packOptional(w, it.Text, packText[string])
	packOptional(w, it.Role, packText[string])
	packOptional(w, it.Name, packText[string])
	packOptional(w, it.Visible, packBool)
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	w.close(start)
}

// Lists the elements that match every filter given.
func QueryUi(request QueryUiRequest) (result UiElements, err error) {
	return run("QueryUi", packQueryUiRequest, request, unpackUiElements)
}

// ClickRequest holds the parameters of [Click].
type ClickRequest struct {
	_ growable
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
	// Without an element, a point of the window. With one, a point from its top left in place of its middle.
	Point *ScreenPoint `json:"point,omitzero"`
	// Which button. By default, `"left"`.
	Button MouseButton `json:"button,omitzero"`
	// 2 is a double click. By default, `1`.
	Count *uint32 `json:"count,omitzero"`
	// Taps with a finger instead. By default, `false`.
	Touch *bool `json:"touch,omitzero"`
}

func packClickRequest(w *writer, it ClickRequest) {
	start := w.open()
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	packOptional(w, it.Point, packScreenPoint)
	if packPresence(w, it.Button != "") {
		packText[MouseButton](w, it.Button)
	}
	packOptional(w, it.Count, packInteger[uint32])
	packOptional(w, it.Touch, packBool)
	w.close(start)
}

// Clicks an element or a point.
func Click(request ClickRequest) error {
	_, err := run("Click", packClickRequest, request, unpackNothing)
	return err
}

// StartClick starts [Click] without waiting for it.
func StartClick(request ClickRequest) *Pending[struct{}] {
	return begin("Click", packClickRequest, request, unpackNothing)
}

// HoverRequest holds the parameters of [Hover].
type HoverRequest struct {
	_ growable
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
	// Without an element, a point of the window. With one, a point from its top left in place of its middle.
	Point *ScreenPoint `json:"point,omitzero"`
}

func packHoverRequest(w *writer, it HoverRequest) {
	start := w.open()
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	packOptional(w, it.Point, packScreenPoint)
	w.close(start)
}

// Moves the mouse onto an element or a point. The element need not be enabled.
func Hover(request HoverRequest) error {
	_, err := run("Hover", packHoverRequest, request, unpackNothing)
	return err
}

// StartHover starts [Hover] without waiting for it.
func StartHover(request HoverRequest) *Pending[struct{}] {
	return begin("Hover", packHoverRequest, request, unpackNothing)
}

// FillRequest holds the parameters of [Fill].
type FillRequest struct {
	_ growable
	// What the field is to hold.
	Text string `json:"text"`
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
	// Without an element, a point of the window. With one, a point from its top left in place of its middle.
	Point *ScreenPoint `json:"point,omitzero"`
}

func packFillRequest(w *writer, it FillRequest) {
	start := w.open()
	packText[string](w, it.Text)
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	packOptional(w, it.Point, packScreenPoint)
	w.close(start)
}

// Clicks a text field or a spin box, selects all and types. A slider is dragged until it has that number.
func Fill(request FillRequest) error {
	_, err := run("Fill", packFillRequest, request, unpackNothing)
	return err
}

// StartFill starts [Fill] without waiting for it.
func StartFill(request FillRequest) *Pending[struct{}] {
	return begin("Fill", packFillRequest, request, unpackNothing)
}

// DragRequest holds the parameters of [Drag].
type DragRequest struct {
	_ growable
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
	// Without an element, a point of the window. With one, a point from its top left in place of its middle.
	Point *ScreenPoint `json:"point,omitzero"`
	// The element to drop on. Give this, `to-point` or `by`.
	ToElement *UiFilter `json:"toElement,omitzero"`
	// What that is within. By default, `[]`.
	ToInside []UiFilter `json:"toInside,omitzero"`
	// The point to drop on.
	ToPoint *ScreenPoint `json:"toPoint,omitzero"`
	// How far to drag.
	By *ScreenPoint `json:"by,omitzero"`
	// The frames that the way takes. By default, `10`.
	Frames *uint32 `json:"frames,omitzero"`
	// Which button is held. By default, `"left"`.
	Button MouseButton `json:"button,omitzero"`
	// Drags with a finger instead. By default, `false`.
	Touch *bool `json:"touch,omitzero"`
}

func packDragRequest(w *writer, it DragRequest) {
	start := w.open()
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	packOptional(w, it.Point, packScreenPoint)
	packOptional(w, it.ToElement, packUiFilter)
	if packPresence(w, it.ToInside != nil) {
		packList(w, it.ToInside, packUiFilter)
	}
	packOptional(w, it.ToPoint, packScreenPoint)
	packOptional(w, it.By, packScreenPoint)
	packOptional(w, it.Frames, packInteger[uint32])
	if packPresence(w, it.Button != "") {
		packText[MouseButton](w, it.Button)
	}
	packOptional(w, it.Touch, packBool)
	w.close(start)
}

// Presses on an element or a point, moves, and lets go.
func Drag(request DragRequest) error {
	_, err := run("Drag", packDragRequest, request, unpackNothing)
	return err
}

// StartDrag starts [Drag] without waiting for it.
func StartDrag(request DragRequest) *Pending[struct{}] {
	return begin("Drag", packDragRequest, request, unpackNothing)
}

// ScrollRequest holds the parameters of [Scroll].
type ScrollRequest struct {
	_ growable
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
	// Without an element, a point of the window. With one, a point from its top left in place of its middle.
	Point *ScreenPoint `json:"point,omitzero"`
	// Notches of the wheel downwards. Negative is up. By default, `0`.
	Down *int32 `json:"down,omitzero"`
	// Notches to the right. Negative is left. By default, `0`.
	Right *int32 `json:"right,omitzero"`
}

func packScrollRequest(w *writer, it ScrollRequest) {
	start := w.open()
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	packOptional(w, it.Point, packScreenPoint)
	packOptional(w, it.Down, packInteger[int32])
	packOptional(w, it.Right, packInteger[int32])
	w.close(start)
}

// Turns the mouse's wheel over an element or a point.
func Scroll(request ScrollRequest) error {
	_, err := run("Scroll", packScrollRequest, request, unpackNothing)
	return err
}

// StartScroll starts [Scroll] without waiting for it.
func StartScroll(request ScrollRequest) *Pending[struct{}] {
	return begin("Scroll", packScrollRequest, request, unpackNothing)
}

// FocusRequest holds the parameters of [Focus].
type FocusRequest struct {
	_ growable
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
}

func packFocusRequest(w *writer, it FocusRequest) {
	start := w.open()
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	w.close(start)
}

// Has keys go to an element, once that is visible and enabled.
func Focus(request FocusRequest) error {
	_, err := run("Focus", packFocusRequest, request, unpackNothing)
	return err
}

// StartFocus starts [Focus] without waiting for it.
func StartFocus(request FocusRequest) *Pending[struct{}] {
	return begin("Focus", packFocusRequest, request, unpackNothing)
}

// PressKeysRequest holds the parameters of [PressKeys].
type PressKeysRequest struct {
	_ growable
	// A key, such as `Enter`, or a chord, such as `Control+A`.
	Keys string `json:"keys"`
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
}

func packPressKeysRequest(w *writer, it PressKeysRequest) {
	start := w.open()
	packText[string](w, it.Keys)
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	w.close(start)
}

// Presses keys for a frame, and lets them go. With an element, it focuses that first.
func PressKeys(request PressKeysRequest) error {
	_, err := run("PressKeys", packPressKeysRequest, request, unpackNothing)
	return err
}

// StartPressKeys starts [PressKeys] without waiting for it.
func StartPressKeys(request PressKeysRequest) *Pending[struct{}] {
	return begin("PressKeys", packPressKeysRequest, request, unpackNothing)
}

// TypeTextRequest holds the parameters of [TypeText].
type TypeTextRequest struct {
	_ growable
	// What to type. A line break is `Enter`.
	Text string `json:"text"`
	// The element.
	Element *UiFilter `json:"element,omitzero"`
	// What the element is within, outermost first. By default, `[]`.
	Inside []UiFilter `json:"inside,omitzero"`
	// Seconds of world time to wait for the element at most. By default, `10`.
	Within *float64 `json:"within,omitzero"`
}

func packTypeTextRequest(w *writer, it TypeTextRequest) {
	start := w.open()
	packText[string](w, it.Text)
	packOptional(w, it.Element, packUiFilter)
	if packPresence(w, it.Inside != nil) {
		packList(w, it.Inside, packUiFilter)
	}
	packOptional(w, it.Within, packFloat)
	w.close(start)
}

// Types a character on each frame. With an element, it focuses that first.
func TypeText(request TypeTextRequest) error {
	_, err := run("TypeText", packTypeTextRequest, request, unpackNothing)
	return err
}

// StartTypeText starts [TypeText] without waiting for it.
func StartTypeText(request TypeTextRequest) *Pending[struct{}] {
	return begin("TypeText", packTypeTextRequest, request, unpackNothing)
}

// ScreenshotRequest holds the parameters of [Screenshot].
type ScreenshotRequest struct {
	_ growable
	// Only this part of the window.
	Clip *ScreenRect `json:"clip,omitzero"`
}

func packScreenshotRequest(w *writer, it ScreenshotRequest) {
	start := w.open()
	packOptional(w, it.Clip, packScreenRect)
	w.close(start)
}

// Gives the last frame that the game drew. Fails with `FAILED_PRECONDITION` if it has no window.
func Screenshot(request ScreenshotRequest) (result ScreenPicture, err error) {
	return run("Screenshot", packScreenshotRequest, request, unpackScreenPicture)
}

// StartScreenshot starts [Screenshot] without waiting for it.
func StartScreenshot(request ScreenshotRequest) *Pending[ScreenPicture] {
	return begin("Screenshot", packScreenshotRequest, request, unpackScreenPicture)
}

// CreateJointRequest holds the parameters of [CreateJoint].
type CreateJointRequest struct {
	_ growable
	// How it lets the actor move.
	Kind JointKind `json:"kind"`
	// The actor that it holds. This or `other` must be dynamic.
	Actor ActorRef `json:"actor"`
	// What it holds the actor to. By default, the world.
	Other ActorRef `json:"other,omitzero"`
	// The point where it is.
	Anchor Vec3 `json:"anchor"`
	// The direction that it turns about or slides along. By default, up, where a positive position adds yaw.
	Axis *Vec3 `json:"axis,omitzero"`
	// The position that a hinge or a slider has now, in degrees or cm. By default, `0`.
	Position *float64 `json:"position,omitzero"`
	// Its lowest and highest position. For a ball joint, 0 and the most that its axis may swing.
	Limits []float64 `json:"limits,omitzero"`
	// The torque against each degree a second, or the force against each cm/s, while no motor runs. By default, `0`.
	Damping *float64 `json:"damping,omitzero"`
	// It breaks when its `reaction` is greater than this force.
	BreakForce *float64 `json:"breakForce,omitzero"`
	// Whether the two actors still collide with each other. By default, `false`.
	Collide *bool `json:"collide,omitzero"`
	// A name that no actor of the level or arena has. By default, one is made up.
	Name *string `json:"name,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packCreateJointRequest(w *writer, it CreateJointRequest) {
	start := w.open()
	packText[JointKind](w, it.Kind)
	packActorRef(w, it.Actor)
	if packPresence(w, it.Other != nil) {
		packActorRef(w, it.Other)
	}
	packVec3(w, it.Anchor)
	packOptional(w, it.Axis, packVec3)
	packOptional(w, it.Position, packFloat)
	if packPresence(w, it.Limits != nil) {
		packList(w, it.Limits, packFloat)
	}
	packOptional(w, it.Damping, packFloat)
	packOptional(w, it.BreakForce, packFloat)
	packOptional(w, it.Collide, packBool)
	packOptional(w, it.Name, packText[string])
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Joins an actor to another, or to the world, as they are now. The joint ends with either of them.
func CreateJoint(request CreateJointRequest) (result CreatedJoint, err error) {
	return run("CreateJoint", packCreateJointRequest, request, unpackCreatedJoint)
}

// SetJointMotorRequest holds the parameters of [SetJointMotor].
type SetJointMotorRequest struct {
	_ growable
	// A hinge or a slider.
	Joint ActorRef `json:"joint"`
	// The position to go to and hold, in degrees or cm.
	Position *float64 `json:"position,omitzero"`
	// The velocity to keep, in degrees or cm a second. With `position`, the most on the way there: by
	// default that of a robot's file, or else 360 degrees or 200 cm a second.
	Velocity *float64 `json:"velocity,omitzero"`
	// The most torque or force that it uses. By default, the effort in a robot's file, or else as much as it needs.
	MaxForce *float64 `json:"maxForce,omitzero"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetJointMotorRequest(w *writer, it SetJointMotorRequest) {
	start := w.open()
	packActorRef(w, it.Joint)
	packOptional(w, it.Position, packFloat)
	packOptional(w, it.Velocity, packFloat)
	packOptional(w, it.MaxForce, packFloat)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Drives a joint until changed. With neither `position` nor `velocity`, the motor is off.
func SetJointMotor(request SetJointMotorRequest) error {
	_, err := run("SetJointMotor", packSetJointMotorRequest, request, unpackNothing)
	return err
}

// SetJointPositionRequest holds the parameters of [SetJointPosition].
type SetJointPositionRequest struct {
	_ growable
	// A hinge or a slider.
	Joint ActorRef `json:"joint"`
	// In degrees or cm, within its limits.
	Position float64 `json:"position"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSetJointPositionRequest(w *writer, it SetJointPositionRequest) {
	start := w.open()
	packActorRef(w, it.Joint)
	packFloat(w, it.Position)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Puts a joint at a position at once, through anything. Its actor and what hangs from that go along, and stop. A
// motor that holds a position holds this one.
func SetJointPosition(request SetJointPositionRequest) error {
	_, err := run("SetJointPosition", packSetJointPositionRequest, request, unpackNothing)
	return err
}

// SolveIkRequest holds the parameters of [SolveIk].
type SolveIkRequest struct {
	_ growable
	// A link at the end of a chain of joints.
	Actor ActorRef `json:"actor"`
	// Where it is to be.
	Location Vec3 `json:"location"`
	// Which way it is to face. By default, any.
	Rotation *Rotator `json:"rotation,omitzero"`
	// The point of it that is to be at `location`, along its own axes. By default, `[0,0,0]`.
	Offset *Vec3 `json:"offset,omitzero"`
	// Also sets the motors, to arrive together after about so many seconds.
	DriveSeconds *float64 `json:"driveSeconds,omitzero"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packSolveIkRequest(w *writer, it SolveIkRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packVec3(w, it.Location)
	packOptional(w, it.Rotation, packRotator)
	packOptional(w, it.Offset, packVec3)
	packOptional(w, it.DriveSeconds, packFloat)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Finds joint positions, within their limits, that take a link to a place. It knows nothing of obstacles.
func SolveIk(request SolveIkRequest) (result IkSolution, err error) {
	return run("SolveIk", packSolveIkRequest, request, unpackIkSolution)
}

// GetJointStateRequest holds the parameters of [GetJointState].
type GetJointStateRequest struct {
	_ growable
	// The joint.
	Joint ActorRef `json:"joint"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetJointStateRequest(w *writer, it GetJointStateRequest) {
	start := w.open()
	packActorRef(w, it.Joint)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads a joint. Its forces are those of the last frame on which its actors were awake.
func GetJointState(request GetJointStateRequest) (result JointState, err error) {
	return run("GetJointState", packGetJointStateRequest, request, unpackJointState)
}

// DestroyJointRequest holds the parameters of [DestroyJoint].
type DestroyJointRequest struct {
	_ growable
	// The joint.
	Joint ActorRef `json:"joint"`
	// The arena to look a name up in.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packDestroyJointRequest(w *writer, it DestroyJointRequest) {
	start := w.open()
	packActorRef(w, it.Joint)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Removes a joint.
func DestroyJoint(request DestroyJointRequest) error {
	_, err := run("DestroyJoint", packDestroyJointRequest, request, unpackNothing)
	return err
}

// ListJointsRequest holds the parameters of [ListJoints].
type ListJointsRequest struct {
	_ growable
	// Only the joints of this actor, or of this robot.
	Actor ActorRef `json:"actor,omitzero"`
	// Only those of this arena, which is also where a name is looked up.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packListJointsRequest(w *writer, it ListJointsRequest) {
	start := w.open()
	if packPresence(w, it.Actor != nil) {
		packActorRef(w, it.Actor)
	}
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Lists joints.
func ListJoints(request ListJointsRequest) (result JointList, err error) {
	return run("ListJoints", packListJointsRequest, request, unpackJointList)
}

// GetContactsRequest holds the parameters of [GetContacts].
type GetContactsRequest struct {
	_ growable
	// Any actor. Only a dynamic one touches anything, or is touched.
	Actor ActorRef `json:"actor"`
	// The arena to look a name up in. Coordinates are then local to that arena.
	Arena *ArenaID `json:"arena,omitzero"`
}

func packGetContactsRequest(w *writer, it GetContactsRequest) {
	start := w.open()
	packActorRef(w, it.Actor)
	packOptional(w, it.Arena, packInteger[ArenaID])
	w.close(start)
}

// Reads the contacts of the last frame, or those that a body fell asleep with.
func GetContacts(request GetContactsRequest) (result ContactList, err error) {
	return run("GetContacts", packGetContactsRequest, request, unpackContactList)
}

// GetActorPosesRequest holds the parameters of [GetActorPoses].
type GetActorPosesRequest struct {
	_ growable
	// The actors to read.
	Actors []ActorID `json:"actors"`
	// Whether to give `rotations`, which take many times as long as the rest. By default, `false`.
	Rotations *bool `json:"rotations,omitzero"`
	// Whether to give `velocities`. By default, `false`.
	Velocities *bool `json:"velocities,omitzero"`
	// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
	Local *bool `json:"local,omitzero"`
}

func packGetActorPosesRequest(w *writer, it GetActorPosesRequest) {
	start := w.open()
	packList(w, it.Actors, packInteger[ActorID])
	packOptional(w, it.Rotations, packBool)
	packOptional(w, it.Velocities, packBool)
	packOptional(w, it.Local, packBool)
	w.close(start)
}

// Reads where many actors are, and which way they face.
func GetActorPoses(request GetActorPosesRequest) (result ActorPoses, err error) {
	return run("GetActorPoses", packGetActorPosesRequest, request, unpackActorPoses)
}

// SetActorPosesRequest holds the parameters of [SetActorPoses].
type SetActorPosesRequest struct {
	_ growable
	// The actors to move.
	Actors []ActorID `json:"actors"`
	// X, Y and Z for each. By default, they stay.
	Locations []float64 `json:"locations,omitzero"`
	// X, Y, Z and W for each. By default, they face as before.
	Quaternions []float64 `json:"quaternions,omitzero"`
	// Pitch, yaw and roll for each, in place of `quaternions`.
	Rotations []float64 `json:"rotations,omitzero"`
	// Lets dynamic actors and falling characters keep their velocities. By default, `false`.
	KeepVelocity *bool `json:"keepVelocity,omitzero"`
	// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
	Local *bool `json:"local,omitzero"`
}

func packSetActorPosesRequest(w *writer, it SetActorPosesRequest) {
	start := w.open()
	packList(w, it.Actors, packInteger[ActorID])
	if packPresence(w, it.Locations != nil) {
		packList(w, it.Locations, packFloat)
	}
	if packPresence(w, it.Quaternions != nil) {
		packList(w, it.Quaternions, packFloat)
	}
	if packPresence(w, it.Rotations != nil) {
		packList(w, it.Rotations, packFloat)
	}
	packOptional(w, it.KeepVelocity, packBool)
	packOptional(w, it.Local, packBool)
	w.close(start)
}

// Does what `SetActorTransform` does, for each actor in turn.
func SetActorPoses(request SetActorPosesRequest) error {
	_, err := run("SetActorPoses", packSetActorPosesRequest, request, unpackNothing)
	return err
}

// SetActorVelocitiesRequest holds the parameters of [SetActorVelocities].
type SetActorVelocitiesRequest struct {
	_ growable
	// Characters, or dynamic or kinematic actors.
	Actors []ActorID `json:"actors"`
	// X, Y and Z for each, in cm/s. By default, as before.
	Velocities []float64 `json:"velocities,omitzero"`
	// X, Y and Z for each, in degrees a second. By default, as before.
	AngularVelocities []float64 `json:"angularVelocities,omitzero"`
	// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
	Local *bool `json:"local,omitzero"`
}

func packSetActorVelocitiesRequest(w *writer, it SetActorVelocitiesRequest) {
	start := w.open()
	packList(w, it.Actors, packInteger[ActorID])
	if packPresence(w, it.Velocities != nil) {
		packList(w, it.Velocities, packFloat)
	}
	if packPresence(w, it.AngularVelocities != nil) {
		packList(w, it.AngularVelocities, packFloat)
	}
	packOptional(w, it.Local, packBool)
	w.close(start)
}

// Does what `SetVelocity` does, for each actor in turn.
func SetActorVelocities(request SetActorVelocitiesRequest) error {
	_, err := run("SetActorVelocities", packSetActorVelocitiesRequest, request, unpackNothing)
	return err
}

// MoveActorsRequest holds the parameters of [MoveActors].
type MoveActorsRequest struct {
	_ growable
	// The actors to move, each of them once.
	Actors []ActorID `json:"actors"`
	// X, Y and Z for each. Z is ignored.
	Targets []float64 `json:"targets"`
	// In cm/s. By default, `300`.
	Speed *float64 `json:"speed,omitzero"`
	// How near is near enough, in cm. By default, `5`.
	Tolerance *float64 `json:"tolerance,omitzero"`
	// By default, a character faces its travel and anything else keeps its rotation.
	Facing Facing `json:"facing,omitzero"`
	// Whether each actor's numbers are in the coordinates of its own arena. By default, `false`.
	Local *bool `json:"local,omitzero"`
}

func packMoveActorsRequest(w *writer, it MoveActorsRequest) {
	start := w.open()
	packList(w, it.Actors, packInteger[ActorID])
	packList(w, it.Targets, packFloat)
	packOptional(w, it.Speed, packFloat)
	packOptional(w, it.Tolerance, packFloat)
	if packPresence(w, it.Facing != "") {
		packText[Facing](w, it.Facing)
	}
	packOptional(w, it.Local, packBool)
	w.close(start)
}

// Starts a `MoveTowards` for each actor, and answers when all have ended. If one fails, so does this, and the
// others stop.
func MoveActors(request MoveActorsRequest) (result MoveOutcomes, err error) {
	return run("MoveActors", packMoveActorsRequest, request, unpackMoveOutcomes)
}

// StartMoveActors starts [MoveActors] without waiting for it.
func StartMoveActors(request MoveActorsRequest) *Pending[MoveOutcomes] {
	return begin("MoveActors", packMoveActorsRequest, request, unpackMoveOutcomes)
}
