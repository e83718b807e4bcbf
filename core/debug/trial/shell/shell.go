// Package shell runs someone's command on one input after another, in a scratch
// copy of their folder. It is the app's own, and may change.
//
// Each input is offered in every way at once: on standard input, as the file that
// {} names, and in place of the user's input file within the copy.
package shell

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/output"
)

// A Command is a command line and the copy in which it runs.
type Command struct {
	ctx  context.Context
	line string
	copy *scratch
}

// New copies what a command line may need from the folder dir. file is the user's
// input, or empty. Cancelling ctx ends a run. The caller must call Close.
func New(ctx context.Context, line, dir, file string) (*Command, error) {
	s, err := newScratch(dir, file, strings.Fields(strings.NewReplacer(`"`, "", "'", "").Replace(line)))
	if err != nil {
		return nil, err
	}
	path := quote(s.inputs[0])
	line = strings.NewReplacer(`"{}"`, path, "'{}'", path, "{}", path).Replace(line)
	return &Command{ctx, line, s}, nil
}

// Close deletes the copy.
func (c *Command) Close() error { return c.copy.close() }

// missingFile matches how Python, Node, Go, Java, Ruby and C# name a file that is not there.
var missingFile = regexp.MustCompile(`No such file or directory: '(.+)'|ENOENT.* open '(.+)'|open (\S+): no such file|(?:FileNotFound|NoSuchFile)Exception: ([^\s']+)\s|rb_sysopen - (\S+)|Could not find file '(.+)'`)

// Run is a [trial.Program]. If the program looks for a file that is not there, the input is put there too.
func (c *Command) Run(job trial.Job) (trial.Run, error) {
	run, err := c.runOnce(job)
	if name := missingFile.FindStringSubmatch(run.Errors); err == nil && run.Ending == trial.Crashed && name != nil {
		if c.copy.offerAt(strings.Join(name[1:], "")) {
			return c.runOnce(job)
		}
	}
	return run, err
}

func (c *Command) runOnce(job trial.Job) (trial.Run, error) {
	if err := c.copy.setInput(job.Input); err != nil {
		return trial.Run{}, err
	}
	stdin, err := os.Open(c.copy.inputs[0])
	if err != nil {
		return trial.Run{}, err
	}
	defer stdin.Close()

	ctx, cancel := context.WithTimeout(c.ctx, job.Limit)
	defer cancel()
	var stdout, stderr ends
	process := command(ctx, c.line)
	process.Dir, process.Stdin, process.Stdout, process.Stderr = c.copy.dir, stdin, &stdout, &stderr
	process.Env = append(process.Environ(), "PYTHONDONTWRITEBYTECODE=1", "PYTHONUNBUFFERED=1", "MPLBACKEND=Agg")
	if job.NoAsserts {
		process.Env = append(process.Env, "PYTHONOPTIMIZE=1")
	}
	process.WaitDelay = 200 * time.Millisecond // for a child that outlives it and holds its output open

	began := time.Now()
	if err := process.Start(); err != nil {
		return trial.Run{}, err
	}
	err = process.Wait()
	took := time.Since(began)
	endStrays(process)

	// Paths in a traceback are shown as those of the user's own files.
	run := trial.Run{Ending: trial.Finished, Output: stdout.String(), Errors: strings.ReplaceAll(stderr.String(), c.copy.root+string(filepath.Separator), string(filepath.Separator)), Took: took}
	exit, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case failed && ctx.Err() != nil:
		run.Ending = trial.Hung
	case failed && run.Errors != "":
		run.Ending = trial.Crashed
	case failed && (!exit.Exited() || run.Output == ""): // else it may only be a main that returns nothing
		run.Ending, run.Errors = trial.Crashed, exit.String()
	}
	if c.ctx.Err() != nil {
		return run, errors.New("the trial was stopped")
	}
	return run, nil
}

// ends keeps the two ends of a stream, and so a fixed amount of an endless one.
type ends struct {
	head, tail []byte
	cut        bool
}

const kept = 128 << 10

func (e *ends) Write(p []byte) (int, error) {
	n := min(kept-len(e.head), len(p))
	e.head, e.tail = append(e.head, p[:n]...), append(e.tail, p[n:]...)
	if len(e.tail) > 2*kept {
		e.tail, e.cut = append(e.tail[:0], e.tail[len(e.tail)-kept:]...), true
	}
	return len(p), nil
}

func (e *ends) String() string {
	if e.cut {
		return string(e.head) + output.Gap + string(e.tail)
	}
	return string(e.head) + string(e.tail)
}
