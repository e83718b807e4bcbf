// Package words writes numbers for people. It is the app's own, and may change.
package words

import "fmt"

// Plural returns "1 cave" or "2 caves".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Grouped(n) + " " + noun
}

// Grouped puts thousands separators into a whole number of any type.
func Grouped(n any) string {
	digits := fmt.Sprint(n)
	var out []byte
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			out = append(out, ',')
		}
		out = append(out, digits[i])
	}
	return string(out)
}
