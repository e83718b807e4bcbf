package solver

import (
	"errors"
	"math/big"

	"daytwelve/core/app/wire"
	"daytwelve/core/caves/count"
	"daytwelve/core/work"
)

// overlay gives each passage its share of the paths, or marks the loop that makes
// them infinitely many.
func (l *system) overlay(show wire.Showing, watch work.Watch) (wire.Overlay, error) {
	if loop, ok := l.Loop(show.Part); ok {
		return wire.Overlay{Loop: loop[:], Note: "Infinite: " + l.System.DescribeLoop(loop) + "."}, nil
	}
	total, err := l.total(show.Part, show.Answer, watch.Span(0, 0))
	if err == nil && l.usage[show.Part-1] == nil {
		var usage []*big.Int
		usage, err = count.Usage(&l.System.Graph, show.Part, total, watch)
		for _, paths := range usage {
			l.usage[show.Part-1] = append(l.usage[show.Part-1], share(paths, total))
		}
	}
	if errors.Is(err, count.ErrTooLarge) {
		return wire.Overlay{Note: "This system is too large for its tunnels to show their paths."}, nil
	} else if err != nil {
		return wire.Overlay{}, err
	}
	const mostPaths = 1e18
	paths, _ := total.Float64()
	return wire.Overlay{Usage: l.usage[show.Part-1], Paths: min(paths, mostPaths)}, nil
}

func share(part, whole *big.Int) float32 {
	const scale = 1 << 20
	if part.Sign() == 0 {
		return 0
	}
	scaled := new(big.Int).Mul(part, big.NewInt(scale))
	return float32(max(scaled.Quo(scaled, whole).Int64(), 1)) / scale
}
