// Prints the nanoseconds of Resolve and of a map look-up, for exact names in random order.
// It fails if Resolve allocates.
package main

import (
	"fmt"
	"log"
	"math/rand"
	"testing"
	"time"

	"ascendsoc"
)

var found ascendsoc.Spec // keeps the optimiser from dropping a look-up

func main() {
	byName := map[string]ascendsoc.Spec{}
	var names []string
	for _, spec := range ascendsoc.Socs() {
		byName[spec.Soc.String()] = spec
		for repeat := 0; repeat < 100; repeat++ {
			names = append(names, spec.Soc.String())
		}
	}
	rand.New(rand.NewSource(1)).Shuffle(len(names), func(a, b int) {
		names[a], names[b] = names[b], names[a]
	})

	ours := func() {
		for _, name := range names {
			found, _ = ascendsoc.Resolve(name, ascendsoc.KindSoc)
		}
	}
	plain := func() {
		for _, name := range names {
			found = byName[name]
		}
	}
	if allocations := testing.AllocsPerRun(1, ours); allocations > 0 {
		log.Fatalf("Resolve allocated %v times", allocations)
	}
	fmt.Println(nanoseconds(ours)/float64(len(names)), nanoseconds(plain)/float64(len(names)))
}

// The time of the best of several rounds.
func nanoseconds(work func()) float64 {
	best := time.Hour
	for round := 0; round < 15; round++ {
		start := time.Now()
		work()
		best = min(best, time.Since(start))
	}
	return float64(best.Nanoseconds())
}
