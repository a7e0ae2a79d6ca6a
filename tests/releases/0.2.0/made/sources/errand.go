// One errand in seven languages, which all leave the world in the same state.
package main

import (
	cb "callboard"
	"errors"
	"fmt"
)

func spawn(class, name string, location cb.Vec3) error {
	_, err := cb.SpawnActor(cb.SpawnActorRequest{Class: class, Location: location, Name: &name})
	return err
}

func errand() (any, error) {
	if err := errors.Join(
		spawn("Cube", "Crate", cb.Vec3{400, 0, 50}),
		spawn("Character", "Hero", cb.Vec3{0, 0, 88}),
		spawn("Character", "Friend", cb.Vec3{0, -300, 88}),
	); err != nil {
		return nil, err
	}

	found, err := cb.LineTrace(cb.LineTraceRequest{Rays: []cb.Ray{{Start: cb.Vec3{50, 0, 60}, End: cb.Vec3{800, 0, 60}}}})
	if err != nil {
		return nil, err
	}
	goal := cb.Vec3{800, 0, 88}
	if hit := found.Hits[0]; hit != nil {
		goal = cb.Vec3{hit.Distance, 200, 88}
	}

	walk := cb.StartMoveTowards(cb.MoveTowardsRequest{Actor: cb.ActorName("Hero"), Target: goal})
	_, err = cb.MoveTowards(cb.MoveTowardsRequest{Actor: cb.ActorName("Friend"), Target: cb.Vec3{600, -300, 88}, Speed: cb.Ptr(450.0)})
	if err != nil {
		return nil, err
	}
	outcome, err := walk.Wait()
	if err != nil {
		return nil, err
	}

	err = cb.DestroyActor(cb.DestroyActorRequest{Actor: cb.ActorName("Ghost")})
	if cb.CodeOf(err) == cb.ErrorCodeNotFound {
		err = spawn("Cube", "Gravestone", cb.Vec3{0, 600, 50})
	}
	fmt.Println("the errand is done")
	return cb.Object{"reached": outcome.Reached}, err
}

func main() {
	cb.Run(cb.Scenario{Main: errand})
}
