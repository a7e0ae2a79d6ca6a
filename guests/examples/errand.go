// One errand in seven languages, which all leave the world in the same state.
package main

import (
	cb "callboard"
	"errors"
	"fmt"
)

func spawn(class, name string, location cb.Vec3) error {
	return cb.Call("SpawnActor", cb.Object{"class": class, "name": name, "location": location}, nil)
}

func errand() (any, error) {
	var found struct{ Hits []*struct{ Distance float64 } }
	if err := errors.Join(
		spawn("Cube", "Crate", cb.Vec3{400, 0, 50}),
		spawn("Character", "Hero", cb.Vec3{0, 0, 88}),
		spawn("Character", "Friend", cb.Vec3{0, -300, 88}),
		cb.Call("LineTrace", cb.Object{"rays": []cb.Object{{"start": cb.Vec3{50, 0, 60}, "end": cb.Vec3{800, 0, 60}}}}, &found),
	); err != nil {
		return nil, err
	}
	goal := cb.Vec3{800, 0, 88}
	if hit := found.Hits[0]; hit != nil {
		goal = cb.Vec3{hit.Distance, 200, 88}
	}

	walk := cb.Start("MoveTowards", cb.Object{"actor": "Hero", "target": goal})
	other := cb.Start("MoveTowards", cb.Object{"actor": "Friend", "target": cb.Vec3{600, -300, 88}, "speed": 450})
	var outcome struct {
		Reached bool `json:"reached"`
	}
	if err := errors.Join(walk.Wait(&outcome), other.Wait(nil)); err != nil {
		return nil, err
	}

	err := cb.Call("DestroyActor", cb.Object{"actor": "Ghost"}, nil)
	if failure := (*cb.Error)(nil); errors.As(err, &failure) && failure.Code == "NOT_FOUND" {
		err = spawn("Cube", "Gravestone", cb.Vec3{0, 600, 50})
	}
	fmt.Println("the errand is done")
	return outcome, err
}

func main() {
	cb.Run(cb.Scenario{Main: errand})
}
