# Generated from wit/ by `cargo xtask codegen`. Do not edit.
"""For guests/packed/shapes.h."""

SHAPES = """\
-
-
-
Hello version:?i attachments:?b
- protocol_version:i capabilities:[s server:s
-
-
- name:s description:s parameters:j result:j multiFrame:b
- commands:[#7
-
-
-
-
- command:s parameters:?j id:?j timeout:?f
Batch requests:[#13
- results:[j
Cancel requestId:?j task:?i
-
- task:i command:s waitingFor:s age:i owner:s requestId:?j
- tasks:[#18 queued:i
-
- frame:i
Step frames:?i
WaitFrames frames:?i
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
-
WaitForEvent events:?[s actor:?a tag:?s since:?i fresh:?b arena:?i
- event:s world:s frame:i seq:i data:j
Emit event:s data:?j actor:?a arena:?i
ExpectError text:s
ExpectQuit seconds:?f
-
SpawnActor class:s location:v3f rotation:?v3f scale:?v3f name:?s tags:?[s properties:?j arena:?i
- actor:I actorName:s actorPath:s
DestroyActor actor:a arena:?i
- min:v3f max:v3f
- id:I name:s path:s class:s tags:[s arena:?i parent:?I location:v3f rotation:v3f scale:v3f velocity:v3f forward:v3f right:v3f bounds:#54 material:?s properties:!j
QueryState tag:?s class:?s name:?s properties:?[s arena:?i
- actors:[#55
GetActorState actor:a arena:?i
GetActorLocation actor:a arena:?i
- location:v3f
SetActorTransform actor:a location:?v3f rotation:?v3f scale:?v3f keepVelocity:?b arena:?i
SetActorMaterial actor:a materialPath:s arena:?i
AttachActor actor:a parent:?a location:?v3f rotation:?v3f arena:?i
LoadLevel levelPath:s seed:?i
- loadedMap:s
ResetLevel seed:?i
GetLevelInfo arena:?i
- name:s bounds:#54
- levelPath:s description:s seed:i bounds:#54 classes:[s materials:[s regions:[#68
SaveLevel arena:?i
- level:s
FindSpawnPoint region:?s class:?s arena:?i
- location:v3f
StateHash arena:?i
- hash:s
- state:y
RestoreState state:y
- value:j
GetProperty actor:a property:s arena:?i
SetProperty actor:a property:s value:j arena:?i
CallMethod actor:a method:s args:?j arena:?i
WaitForSignal actor:a signal:s arena:?i
- args:j
DescribeClass class:?s actor:?a arena:?i
- name:s description:s writable:b value:j
- name:s description:s args:[s
- class:s properties:[#85 methods:[#86
MoveTowards actor:a target:v3f speed:?f tolerance:?f facing:?s direction:?v3f arena:?i
- reached:b location:v3f hit:?#55
SetMovement actor:a velocity:v3f yawRate:?f arena:?i
SetVelocity actor:a velocity:?v3f angularVelocity:?v3f arena:?i
AddImpulse actor:a impulse:v3f location:?v3f arena:?i
PickUpObject actor:a object:a hand:?s arena:?i
- object:I hand:s location:v3f
DropObject actor:a hand:?s location:?v3f arena:?i
QueryNavigationPath start:v3f end:v3f allowPartial:?b arena:?i
- points:[v3f length:f partial:b
GetRandomReachablePoint origin:v3f radius:?f arena:?i
NavigateToLocation actor:a target:v3f speed:?f acceptRadius:?f allowPartial:?b arena:?i
- reached:b partial:b location:v3f hit:?#55
- start:v3f end:v3f
- actor:I distance:f point:v3f normal:v3f
LineTrace rays:[#101 objectTypes:?[s ignore:?[a arena:?i visual:?b
- hits:[?#102
MultiLineTrace rays:[#101 objectTypes:?[s ignore:?[a arena:?i visual:?b
- hits:[[#102
- location:v3f rotation:?v3f
FanTrace fans:[#107 directions:[v3f range:f tags:?[s objectTypes:?[s ignore:?[a arena:?i
- distances:y actors:y
Overlap shape:s size:v3f location:v3f rotation:?v3f objectTypes:?[s ignore:?[a arena:?i
- actors:[I
ShapeTrace shape:s size:v3f rotation:?v3f rays:[#101 objectTypes:?[s ignore:?[a arena:?i
-
QueryVoxels location:v3f rotation:?v3f size:v3f counts:v3i objectTypes:?[s ignore:?[a arena:?i
- bits:y occupied:i
- camera:I
CaptureSnapshot camera:a color:?b depth:?b segmentation:?b encoding:?s quality:?i arena:?i normals:?b labels:?[s
- fx:f fy:f cx:f cy:f
CreateCamera location:v3f rotation:?v3f width:i height:i fov:?f parent:?a name:?s arena:?i intrinsics:?#118
- actor:I x:i y:i width:i height:i pixels:i label:!i
- camera:I frame:i width:i height:i intrinsics:#118 location:v3f rotation:v3f encoding:s color:!y depth:!y far:f segmentation:!y actors:[I boxes:[#120 normals:!y mask:!y
CaptureSnapshots cameras:[a color:?b depth:?b segmentation:?b encoding:?s quality:?i arena:?i normals:?b labels:?[s
- snapshots:[#121
CaptureBatch cameras:[a color:?b depth:?b labels:?[s
- count:i width:i height:i color:!y depth:!y mask:!y
- location:v3f rotation:?v3f
LoadArena levelPath:s anchor:#126 visible:?b seed:?i background:?b
- arena:i
ResetArena arena:i seed:?i
DestroyArena arena:i
SetArenaVisible arena:i visible:b
- location:v3f rotation:v3f
- arena:i levelPath:s anchor:#132 visible:b seed:i actorCount:i bounds:#54
- arenas:[#133
LocalToWorld arena:i location:v3f rotation:?v3f
WorldToLocal arena:i location:v3f rotation:?v3f
-
- path:s size:i
-
- levels:[s textures:[s uploads:[#138
-
SendInput action:?s key:?s pointer:?v2f text:?s pressed:?b value:?f player:?i arena:?i
GetInput player:?i arena:?i
- actor:?I actions:j keys:j pointer:v2f text:s
-
SendMouse point:?v2f button:?s pressed:?b down:?i right:?i
SendTouch point:v2f pressed:?b finger:?i
SendGamepad button:?s axis:?s pressed:?b value:?f player:?i
- id:I name:?s class:s location:?v3f carriable:b carried:b variables:j
- level:s player:?I planar:b forward:v3f actions:[s axes:[s keys:[s mouse:?v2f actors:[#149
ConsoleCommand cmd:s
- output:s fps:!f avg_fps:!f path:!s
- x:f y:f width:f height:f
- role:?s text:?s label:?s name:?s path:?s visible:?b compare:?s nth:?i
- role:s name:s path:s text:s label:s value:j visible:b enabled:b focused:b rect:#153 actor:?I
QueryUi text:?s role:?s name:?s visible:?b element:?#154 inside:?[#154
- elements:[#155 nearest:[#155
Click element:?#154 inside:?[#154 within:?f point:?v2f button:?s count:?i touch:?b
Hover element:?#154 inside:?[#154 within:?f point:?v2f
Fill text:s element:?#154 inside:?[#154 within:?f point:?v2f
Drag element:?#154 inside:?[#154 within:?f point:?v2f toElement:?#154 toInside:?[#154 toPoint:?v2f by:?v2f frames:?i button:?s touch:?b
Scroll element:?#154 inside:?[#154 within:?f point:?v2f down:?i right:?i
Focus element:?#154 inside:?[#154 within:?f
PressKeys keys:s element:?#154 inside:?[#154 within:?f
TypeText text:s element:?#154 inside:?[#154 within:?f
Screenshot clip:?#153
- width:i height:i color:y
CreateJoint kind:s actor:a other:?a anchor:v3f axis:?v3f position:?f limits:?[f damping:?f breakForce:?f collide:?b name:?s arena:?i
- joint:I name:s
SetJointMotor joint:a position:?f velocity:?f maxForce:?f arena:?i
SetJointPosition joint:a position:f arena:?i
SolveIk actor:a location:v3f rotation:?v3f offset:?v3f driveSeconds:?f arena:?i
- joint:I name:s position:f
- joints:[#173 reached:b distance:f angle:f
GetJointState joint:a arena:?i
- position:f velocity:f force:f reaction:v3f broken:b
DestroyJoint joint:a arena:?i
ListJoints actor:?a arena:?i
- joint:I name:s kind:s actor:I other:?I position:f limits:?[f broken:b
- joints:[#179
GetContacts actor:a arena:?i
- other:I point:v3f normal:v3f force:v3f
- contacts:[#182 force:v3f
GetActorPoses actors:[I rotations:?b velocities:?b local:?b
- locations:F quaternions:F rotations:F velocities:F
SetActorPoses actors:[I locations:?F quaternions:?F rotations:?F keepVelocity:?b local:?b
SetActorVelocities actors:[I velocities:?F angularVelocities:?F local:?b
MoveActors actors:[I targets:F speed:?f tolerance:?f facing:?s local:?b
- reached:[b locations:F hits:[I
-
Ping
ListCommands
ListTasks
PauseScript
SaveState
ListArenas
ListAssets
DescribePlay
"""
