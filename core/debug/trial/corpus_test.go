package trial_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"daytwelve/core"
	"daytwelve/core/debug/trial"
	"daytwelve/core/debug/trial/inputs"
	"daytwelve/core/debug/trial/shell"
)

// BenchmarkCorpus tries real programs: each row of testdata/programs.tsv is a
// base program with one change. It needs python3 and node, and a few minutes.
func BenchmarkCorpus(b *testing.B) {
	table, err := os.ReadFile("testdata/programs.tsv")
	if err != nil {
		b.Fatal(err)
	}
	var small, accused float64
	var times []time.Duration
	for _, row := range slices.Collect(strings.Lines(string(table)))[1:] {
		fields := strings.Split(strings.ReplaceAll(strings.TrimSuffix(row, "\n"), `\n`, "\n"), "\t")
		began := time.Now()
		report, isSmall := tryChanged(b, fields[0], fields[3], fields[4])
		switch isRight := fields[1] == "right"; {
		case isRight && report.Outcome != trial.Passed:
			accused++
			b.Errorf("%s, %s: %s", fields[0], fields[2], report.Headline)
		case isRight:
		case report.Outcome == trial.Failed && isSmall:
			small++
			times = append(times, time.Since(began))
			if took := times[len(times)-1]; took > 8*time.Second {
				b.Logf("%s, %s: %d runs in %v", fields[0], fields[2], report.Runs, took)
			}
		default:
			b.Logf("%s, %s: %s %s", fields[0], fields[2], report.Headline, report.Size)
		}
	}
	slices.Sort(times)
	b.ReportMetric(100*small/float64(strings.Count(string(table), "\twrong\t")), "%-found-small")
	b.ReportMetric(accused, "accused")
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "slowest-s")
}

func tryChanged(b *testing.B, base, old, changed string) (report trial.Report, isSmall bool) {
	source, err := os.ReadFile(filepath.Join("testdata", base))
	if err != nil || !strings.Contains(string(source), old) {
		b.Fatalf("%s has no %q: %v", base, old, err)
	}
	tool := map[string]string{".py": "python3", ".js": "node", ".mjs": "node"}[filepath.Ext(base)]
	if _, err := exec.LookPath(tool); err != nil {
		b.Skip(err)
	}
	kind, _, _ := strings.Cut(base, "_")
	puzzle := inputs.Of(core.Kind(kind))
	own, top := []byte(puzzle.Realistic().Text), b.TempDir()
	dir := filepath.Join(top, "day12")
	var p core.Puzzle
	if err := errors.Join(
		p.Load(own), os.Mkdir(dir, 0o700), os.Mkdir(filepath.Join(top, "inputs"), 0o700),
		os.WriteFile(filepath.Join(top, "inputs", "day12.txt"), own, 0o600),
		os.WriteFile(filepath.Join(dir, base), []byte(strings.Replace(string(source), old, changed, 1)), 0o600),
	); err != nil {
		b.Fatal(err)
	}
	command, err := shell.New(b.Context(), tool+" "+base+" {}", dir, "../inputs/day12.txt")
	if err != nil {
		b.Fatal(err)
	}
	defer command.Close()
	report, err = trial.Try(&p, command.Run, trial.Options{})
	if err != nil {
		b.Fatal(err)
	}
	in, ok := inputs.Read(puzzle, report.Input)
	return report, ok && in.Small
}
