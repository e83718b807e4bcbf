package main

import (
	"errors"
	"fmt"
	"strings"

	"daytwelve/core"
)

// A result is what -json prints for one file.
type result struct {
	File   string      `json:"file"`
	Puzzle core.Kind   `json:"puzzle,omitempty"`
	Part1  core.Answer `json:"part1,omitempty"`
	Part2  core.Answer `json:"part2,omitempty"`
	Error  string      `json:"error,omitempty"`
}

// solveAll answers each file. A bad one does not stop the rest.
func (c *command) solveAll(files []string) int {
	if len(files) == 0 {
		files = []string{"-"}
	}
	for _, file := range files[1:] {
		if strings.HasPrefix(file, "-") && file != "-" {
			return c.misused("%s must come before the files", file)
		}
	}
	code := exitOK
	for _, file := range files {
		switch err := c.load(file); {
		case err != nil:
			code = c.fail(err)
		case c.json:
			code = max(code, c.emitAnswers())
		default:
			code = max(code, c.printAnswers(len(files) > 1))
		}
	}
	return code
}

// parts returns the parts that were asked for.
func (c *command) parts() []int {
	if c.part == 0 {
		return []int{1, 2}
	}
	return []int{c.part}
}

func (c *command) answer(part int) (core.Answer, error) {
	bar := newProgressBar(c.stderr, fmt.Sprint("Part ", part))
	defer bar.erase()
	return c.puzzle.Answer(part, c.part == 0, bar.watch)
}

// printAnswers prints each part as soon as it is known, under the file's name if headed.
func (c *command) printAnswers(headed bool) int {
	if headed {
		fmt.Fprintf(c.stdout, "%s:\n", c.name)
	}
	code := exitOK
	for _, part := range c.parts() {
		answer, err := c.answer(part)
		if err != nil {
			code = c.fail(err)
			continue
		}
		fmt.Fprintf(c.stdout, "Part %d: %s\n", part, answer)
		if loop, ok := c.puzzle.Loop(part); ok {
			fmt.Fprintf(c.stderr, "%s: part %d: %s\n", c.name, part, c.puzzle.System.DescribeLoop(loop))
		}
	}
	return code
}

func (c *command) emitAnswers() int {
	var answers [2]core.Answer
	var failures [2]error
	for _, part := range c.parts() {
		answers[part-1], failures[part-1] = c.answer(part)
	}
	r, code := result{File: c.name, Puzzle: c.puzzle.Kind, Part1: answers[0], Part2: answers[1]}, exitOK
	if err := errors.Join(failures[:]...); err != nil {
		r.Error, code = err.Error(), exitFailed
	}
	c.emit(r)
	return code
}
