package count

import (
	"math/big"
	"slices"

	"daytwelve/core/caves"
	"daytwelve/core/work"
)

// Avoiding returns how many paths of a finite part use none of the passages for
// which closed is true. The rest of all the paths are those that use one.
func (c *Counter) Avoiding(g *caves.Graph, part int, closed func(passage [2]int32) bool, watch work.Watch) (*big.Int, error) {
	c.Reset(&caves.Graph{Big: g.Big, Passages: slices.DeleteFunc(slices.Clone(g.Passages), closed)})
	return c.Count(part, false, watch)
}
