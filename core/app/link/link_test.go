package link_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"daytwelve/core/app/link"
	"daytwelve/core/examples"
	"daytwelve/core/testing/cases"
	"daytwelve/core/testing/large"
)

// Links that people may hold. They must open, whole, in every later version.
var golden = []struct {
	fragment, text, view string
}{
	{"v1.eNoEwDEOwjAMQNGdY_zZCyxInrmIBRaJ1NSR405V7953Mi0LfQkjfo6y3PLbEGz7R_ZqA8VWWSJUS_cPWnm4MGP16rGjz_f1uAEAAP__Ck5MKizIz8vlSkxKLqqsqMjhSkxOLq5yrcgGMUpKy8qzuBKTUlLT0jMyuQABAAD__3q9KT0", examples.Hill, `{"part":2,"mode":"search","algorithm":"astar","threeD":true,"position":17}`},
	{"v1.eNqqVipILCpRsjLUUcrNT0lVslIqSCzJUNKBUFZK5kogibLUFCWr6Gql5MSyVCUrIx2lCiUrXUM9Ux2lSiUrEz0j09rYWi4AAAAA__8qLkksKtF15ILQSVyOuslcjrpJXEm6KVyOuql5KVxJYBIQAAD__43qIKw", examples.Caves, `{"part":1,"mode":"path","path":"7","moved":[{"cave":2,"x":-1.5,"y":4.25}]}`},
}

func TestGoldenLinksOpen(t *testing.T) {
	for _, g := range golden {
		fresh, _ := link.Encode([]byte(g.text), g.view)
		for _, fragment := range []string{g.fragment, fresh} {
			if text, view, err := link.Decode(fragment); err != nil || string(text) != g.text || strings.TrimSpace(view) != g.view {
				t.Errorf("%s: got %q, %s, %v; a new link is %s", fragment, text, view, err, fresh)
			}
		}
	}
}

func TestRealHillsFit(t *testing.T) {
	longest := 0
	for _, c := range cases.Under(t, "real/hill") {
		fragment, err := link.Encode(cases.Read(t, c.File), golden[0].view)
		if longest = max(longest, len(fragment)); err != nil || len(fragment) > 1900 {
			t.Errorf("%s: %d characters, %v", c.File, len(fragment), err)
		}
	}
	t.Log("longest:", longest)
}

func TestBadLinks(t *testing.T) {
	whole := golden[0].fragment
	for cut := range len(whole) {
		if _, _, err := link.Decode(whole[:cut]); !errors.Is(err, link.ErrDamaged) {
			t.Errorf("cut at %d: %v", cut, err)
		}
	}
	var bomb bytes.Buffer
	w := zlib.NewWriter(&bomb)
	if _, err := w.Write(make([]byte, 2*link.MaxInflated)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	for fragment, want := range map[string]error{
		whole[:40] + "AAAA" + whole[44:]: link.ErrDamaged,
		"v2" + whole[2:]:                 link.ErrNewer,
		"v1." + base64.RawURLEncoding.EncodeToString(bomb.Bytes()): link.ErrInflates,
	} {
		if _, _, err := link.Decode(fragment); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	for _, text := range [][]byte{large.Slope(800, 0.3, 1), []byte(strings.Repeat("a", link.MaxInflated))} {
		if _, err := link.Encode(text, "{}"); !errors.Is(err, link.ErrTooLong) {
			t.Errorf("%d bytes: %v", len(text), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, g := range golden {
		f.Add(g.fragment)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		text, view, err := link.Decode(fragment)
		if err != nil {
			return
		}
		again, err := link.Encode(text, view)
		if same, _, _ := link.Decode(again); err == nil && !bytes.Equal(same, text) {
			t.Errorf("%q came back as %q", text, same)
		}
	})
}

func TestLinksEndInALetterOrDigit(t *testing.T) {
	for n := range 600 {
		text := fmt.Sprint(examples.Caves, "b-c", n)
		fragment, _ := link.Encode([]byte(text), "{}")
		if got, _, err := link.Decode(fragment); strings.ContainsAny(fragment[len(fragment)-1:], "_-") || string(got) != text {
			t.Fatalf("%s gives %q, %v", fragment, got, err)
		}
	}
}
