package shell

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
)

// command hands a line to cmd as it is: Go's own quoting is not that of cmd.
func command(ctx context.Context, line string) *exec.Cmd {
	process := exec.CommandContext(ctx, "cmd")
	process.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /S /C "` + line + `"`}
	process.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(process.Process.Pid)).Run()
	}
	return process
}

// endStrays does nothing: once a process has gone, its number no longer names its children.
func endStrays(*exec.Cmd) {}

func quote(path string) string { return `"` + path + `"` }
