// Package parallel spreads independent jobs over all cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Map returns job(0) to job(n-1), in that order however they were scheduled.
func Map[T any](n int, job func(i int) T) []T {
	results := make([]T, n)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < n; i = int(taken.Add(1)) - 1 {
				results[i] = job(i)
			}
		})
	}
	workers.Wait()
	return results
}
