.PHONY: run test race lint bench bench-page dist

run:
	go run .

# The browser tests run last and aloud, so that they say what they skip.
test:
	go test $$(go list ./... | grep -v /web/browser)
	go test -count=1 -timeout 30m -v ./web/browser

race:
	go test -race -short ./core/...

# Needs the tools that .ci/run installs.
lint:
	.ci/bin/golangci-lint run
	GOOS=js GOARCH=wasm .ci/bin/golangci-lint run ./core/... ./wasm/...
	.ci/bin/actionlint
	.ci/node_modules/.bin/biome ci --error-on-warnings .
	.ci/node_modules/.bin/tsc -p .ci

# make bench INPUTS=DIR also times the inputs under DIR. make bench-page times the whole page.
export DAYTWELVE_INPUTS = $(abspath $(INPUTS))

bench:
	go test -p 1 -run '^$$' -bench . ./core ./core/picture/... ./core/app/... ./core/cmd/...
	go test -run '^$$' -bench CoreInWasm -benchtime 1x ./web/browser

bench-page:
	go test -run '^$$' -bench 'Load|Realistic|Playback|Learn|Export|Large' -benchtime 1x -timeout 30m ./web/browser

dist:
	dir=$$(mktemp -d) && go run . -o "$$dir/daytwelve-site" && tar -czf daytwelve-site.tar.gz -C "$$dir" daytwelve-site && rm -r "$$dir"
