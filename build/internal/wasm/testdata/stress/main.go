// Stress uses every part of the runtime that reads the function table.
package main

import "runtime"

type link struct {
	next *link
	n    int
}

func (l link) value() int { return l.n }

// deep grows the stack, with pointers on it, and collects at the bottom.
func deep(next *link, n int) (sum int) {
	here := link{next, n}
	if n == 0 {
		runtime.GC()
		return 0
	}
	defer func() { sum += here.n + len(make([]byte, 1000+n)) - 1000 - n }()
	return deep(&here, n-1)
}

func caught(f func()) {
	defer func() { println(recover().(error).Error()) }()
	f()
}

func main() {
	sums := make(chan int)
	for range 3 {
		go func() { sums <- deep(nil, 5000) }()
	}
	println(<-sums + <-sums + <-sums)

	var none []int
	caught(func() { _ = none[cap(sums)+2] })
	var valued interface{ value() int } = (*link)(nil)
	caught(func() { valued.value() })
	panic("the end")
}
