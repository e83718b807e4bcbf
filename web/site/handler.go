package site

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// contentTypes is spelt out because some systems' own tables are wrong about these.
// Any other file is packed already.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".wasm": "application/wasm", ".svg": "image/svg+xml", ".png": "image/png", ".txt": "text/plain; charset=utf-8",
	".json": "application/json", ".mjs": "text/javascript; charset=utf-8",
}

// Handler serves the site from memory, so that there is nothing else to reach.
func (s Site) Handler() http.Handler {
	mux := http.NewServeMux()
	for name, content := range s {
		serve := fileHandler(name, content)
		if mux.Handle("GET /"+name, serve); name == "index.html" {
			mux.Handle("GET /{$}", serve)
		}
	}
	return mux
}

func fileHandler(name string, content []byte) http.HandlerFunc {
	compressed := sync.OnceValue(func() []byte { return Gzip(content) })
	kind, compressible := contentTypes[path.Ext(name)]
	if compressible {
		go compressed()
	} else {
		kind = "application/octet-stream"
	}
	caching := "no-cache"
	if path.Dir(name) != "." {
		caching = "max-age=31536000, immutable"
	}
	return func(w http.ResponseWriter, r *http.Request) {
		header, body := w.Header(), content
		header.Set("Content-Type", kind)
		header.Set("Cache-Control", caching)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Vary", "Accept-Encoding")
		if compressible && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			body = compressed()
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	}
}

// Gzip compresses a file as the Handler sends it.
func Gzip(content []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, _ = w.Write(content)                                 // a Buffer never fails
	_ = w.Close()
	return out.Bytes()
}
