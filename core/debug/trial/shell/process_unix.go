//go:build unix

package shell

import (
	"context"
	"os/exec"
	"strings"
	"syscall"
)

// command runs a line in a process group of its own, so that its children end with it.
func command(ctx context.Context, line string) *exec.Cmd {
	process := exec.CommandContext(ctx, "sh", "-c", line)
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	process.Cancel = func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	return process
}

// endStrays ends what a finished command left running, which is usually nothing.
func endStrays(process *exec.Cmd) { _ = process.Cancel() }

func quote(path string) string { return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'" }
