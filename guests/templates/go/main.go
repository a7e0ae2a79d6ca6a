package main

import (
	"callboard"
	"fmt"
)

type outcome struct {
	Reached  bool           `json:"reached"`
	Location callboard.Vec3 `json:"location"`
}

// walk spawns a character and walks it forward.
func walk(distance float64) (result outcome, err error) {
	var hero struct{ Actor uint64 }
	if err = callboard.Call("SpawnActor", callboard.Object{"class": "Character", "location": callboard.Vec3{0, 0, 88}}, &hero); err != nil {
		return
	}
	err = callboard.Call("MoveTowards", callboard.Object{"actor": hero.Actor, "target": callboard.Vec3{distance, 0, 88}}, &result)
	return
}

func walksToItsTarget() error {
	result, err := walk(300)
	if err == nil && !result.Reached {
		return callboard.Errorf("it stopped at %v", result.Location)
	}
	return err
}

func main() {
	callboard.Run(callboard.Scenario{
		Main: func() (any, error) {
			fmt.Println("off we go")
			return walk(500)
		},
		Tests: []callboard.Test{{Name: "a character walks to its target", Run: walksToItsTarget}},
	})
}
