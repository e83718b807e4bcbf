// Daytwelve builds the Day Twelve site and serves it, or writes it to a folder.
//
//	daytwelve [-addr HOST:PORT]
//	daytwelve -o DIR [-url ADDRESS]
//
// It carries the site's sources, so it needs Go but not its own checkout.
package main

import (
	"embed"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"daytwelve/web/site"
)

//go:embed go.mod go.sum index.html core wasm web
var sources embed.FS

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "serve on `HOST:PORT`")
	dir := flag.String("o", "", "write the static site to `DIR` instead of serving it")
	url := flag.String("url", "", "the `ADDRESS` at which the site will be hosted, for link previews")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*addr, *dir, *url); err != nil {
		fmt.Fprintln(os.Stderr, "daytwelve:", err)
		os.Exit(1)
	}
}

func run(addr, dir, url string) error {
	built, err := site.Build(sources, url, os.Stderr)
	if err != nil {
		return err
	}
	if dir != "" {
		if err := built.Write(dir); err != nil {
			return err
		}
		fmt.Println("Wrote the site to", dir)
		return nil
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	fmt.Printf("Day Twelve is at http://%s/\n", listener.Addr())
	server := &http.Server{Handler: built.Handler(), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
