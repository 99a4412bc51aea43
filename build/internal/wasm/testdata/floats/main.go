// Floats needs the parts of strconv that are dropped from other programs.
package main

import "strconv"

func main() {
	x, _ := strconv.ParseFloat("2.5e-70", 64)
	println(strconv.FormatFloat(x/2, 'g', -1, 64))
}
