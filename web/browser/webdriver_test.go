package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A session is a browser other than Chromium, driven through WebDriver on a screen of its own.
type session struct {
	testing.TB
	url string
}

// startProgram runs a program until the test ends. Without it the test is skipped, unless browsers are required.
func startProgram(t testing.TB, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil && !required {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Process.Signal(os.Interrupt); _ = command.Wait() })
}

func newScreen(t testing.TB) (display string) {
	t.Helper()
	screen := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp")
	out, _ := screen.StdoutPipe()
	startProgram(t, screen)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return ":" + strings.TrimSpace(number)
}

func newSession(t testing.TB, driver string, capabilities object) *session {
	t.Helper()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	port := free.Addr().(*net.TCPAddr).Port
	_ = free.Close()
	command := exec.Command(driver, fmt.Sprint("--port=", port))
	command.Env = append(os.Environ(), "DISPLAY="+newScreen(t), "HOME="+t.TempDir())
	startProgram(t, command)

	s := &session{t, fmt.Sprint("http://127.0.0.1:", port)}
	s.until(driver, func() bool { return s.try("GET", "/status", nil, nil) == nil })
	var made struct{ SessionID string }
	s.call("POST", "/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &made)
	s.url += "/session/" + made.SessionID
	t.Cleanup(func() { _ = s.try("DELETE", "", nil, nil) })
	s.call("POST", "/window/rect", object{"width": 1280, "height": 900}, nil)
	return s
}

func (s *session) try(method, path string, body object, value any) error {
	var sent bytes.Buffer
	if body != nil {
		_ = json.NewEncoder(&sent).Encode(body)
	}
	request, _ := http.NewRequest(method, s.url+path, &sent)
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s %s", method, path, response.Status, reply.Value)
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(reply.Value, value)
}

func (s *session) call(method, path string, body object, value any) {
	s.Helper()
	if err := s.try(method, path, body, value); err != nil {
		s.Fatal(err)
	}
}

func (s *session) until(what string, done func() bool) {
	s.Helper()
	for began := time.Now(); !done(); time.Sleep(30 * time.Millisecond) {
		if time.Since(began) > patience {
			s.Fatalf("gave up waiting for %s; the page says %s", what, s.text(pageSays+".join(' | ')"))
		}
	}
}

// text returns the value of an expression as a string.
func (s *session) text(format string, args ...any) (value string) {
	s.Helper()
	source := `const $ = (id) => document.getElementById(id); return String(` + script(format, args...) + `)`
	s.call("POST", "/execute/sync", object{"script": source, "args": []any{}}, &value)
	return value
}

func (s *session) wait(format string, args ...any) {
	s.Helper()
	s.until(script(format, args...), func() bool { return s.text("Boolean("+format+")", args...) == "true" })
}

func (s *session) says(id, words string) {
	s.Helper()
	s.wait(`$(%s).textContent.includes(%s)`, id, words)
}

func (s *session) visit(url string) {
	s.Helper()
	s.call("POST", "/url", object{"url": "about:blank"}, nil)
	s.call("POST", "/url", object{"url": url}, nil)
}

func (s *session) element(selector string) (reference object, path string) {
	s.Helper()
	s.call("POST", "/element", object{"using": "css selector", "value": selector}, &reference)
	for _, id := range reference {
		path = fmt.Sprint("/element/", id)
	}
	return reference, path
}

func (s *session) click(selector string) {
	s.Helper()
	_, path := s.element(selector)
	s.call("POST", path+"/click", object{}, nil)
}

func (s *session) typeInto(selector, text string) {
	s.Helper()
	_, path := s.element(selector)
	s.call("POST", path+"/value", object{"text": text}, nil)
}

// drag presses the middle of an element, and moves by some pixels.
func (s *session) drag(selector string, dx, dy int) {
	s.Helper()
	reference, _ := s.element(selector)
	s.call("POST", "/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "origin": reference, "x": 0, "y": 0}, {"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "origin": reference, "x": dx / 2, "y": dy / 2},
		{"type": "pointerMove", "origin": reference, "x": dx, "y": dy}, {"type": "pointerUp", "button": 0},
	}}}}, nil)
}
