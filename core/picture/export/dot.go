package export

import (
	"bytes"
	"fmt"
	"strconv"

	"daytwelve/core/caves"
)

// DOT writes a cave system for Graphviz.
func DOT(s *caves.System) []byte {
	out, names := bytes.NewBufferString("graph caves {\n  rankdir=LR;\n"), s.Names()
	for cave, name := range names {
		style := "shape=circle"
		if cave <= caves.End {
			style = `shape=box, style="rounded,bold"`
		} else if s.Big[cave] {
			style = "shape=square"
		}
		fmt.Fprintf(out, "  %s [%s];\n", strconv.Quote(name), style)
	}
	for _, passage := range s.Passages {
		fmt.Fprintf(out, "  %s -- %s;\n", strconv.Quote(names[passage[0]]), strconv.Quote(names[passage[1]]))
	}
	fmt.Fprintf(out, "  { rank=min; %q }\n  { rank=max; %q }\n}\n", names[caves.Start], names[caves.End])
	return out.Bytes()
}
