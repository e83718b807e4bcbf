//go:build !unix && !windows

package shell

import (
	"context"
	"os/exec"
	"strconv"
)

// Where there are no processes, as in WebAssembly, the command fails to start.
func command(ctx context.Context, line string) *exec.Cmd {
	return exec.CommandContext(ctx, "sh", "-c", line)
}

func endStrays(*exec.Cmd) {}

func quote(path string) string { return strconv.Quote(path) }
