package browser

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"daytwelve/core/app/link"
)

// A line carries 10 Mbit/s in all, in packets, so that replies share it.
type line struct {
	sync.Mutex
	free time.Time
}

type throttled struct {
	http.ResponseWriter
	line *line
}

func (w throttled) Write(data []byte) (sent int, err error) {
	const packet, perByte, slack = 8 << 10, 800 * time.Nanosecond, 5 * time.Millisecond
	for sent < len(data) && err == nil {
		n := min(packet, len(data)-sent)
		w.line.Lock()
		if idle := time.Now().Add(-slack); w.line.free.Before(idle) { // a late wake-up is no gap in the line
			w.line.free = idle
		}
		w.line.free = w.line.free.Add(time.Duration(n) * perByte)
		arrival := w.line.free
		w.line.Unlock()
		time.Sleep(time.Until(arrival))
		n, err = w.ResponseWriter.Write(data[sent : sent+n])
		sent += n
	}
	return sent, err
}

// BenchmarkLoad times visits over that line, with each reply delayed by 20 ms.
func BenchmarkLoad(b *testing.B) {
	needBrowser(b)
	handler, shared := built.Handler(), new(line)
	hostThat := func(compresses bool) string {
		host, _ := serve(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !compresses {
				r.Header.Del("Accept-Encoding")
			}
			time.Sleep(20 * time.Millisecond)
			handler.ServeHTTP(throttled{w, shared}, r)
		}))
		return host
	}
	linkTo := func(kind string) string {
		fragment, _ := link.Encode([]byte(realistic(b, kind)[5]), "{}")
		return "#" + fragment
	}
	time.Sleep(5 * time.Second) // for the server to compress the site
	for _, visit := range [][2]string{
		{"first", hostThat(true)}, {"hill-link", hostThat(true) + linkTo("hill")}, {"caves-link", hostThat(true) + linkTo("caves")},
		{"uncompressed-link", hostThat(false) + linkTo("hill")}, {"warm", hostThat(true)},
	} {
		b.Run(visit[0], func(b *testing.B) {
			p := withHelpers(newTab(b))
			report(b, p, 5, "ms-answers ms-picture ms-ebiten", func(int) []float64 {
				q := p
				if visit[0] != "warm" {
					q = withHelpers(newTab(b))
					defer q.visit("about:blank")
				}
				q.size(1440, 900, 1)
				q.visit(visit[1])
				defer q.run(`await navigator.serviceWorker.ready`)
				return eval[[]float64](q, `first`)
			})
		})
	}
}

func withHelpers(p *tab) *tab {
	p.beforeLoad(helpers)
	p.visit("about:blank")
	return p
}
